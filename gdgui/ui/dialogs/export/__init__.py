"""The ways out for figures: files, the clipboard and the printer."""
