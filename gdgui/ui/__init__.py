"""The window and all that it holds."""
