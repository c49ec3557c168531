"""Exporting to files, the clipboard and the printer."""
