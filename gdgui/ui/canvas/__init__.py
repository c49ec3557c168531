"""A figure on screen, and the tools that edit its scene."""
