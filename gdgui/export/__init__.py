"""Every way out for figures: files, the clipboard and the printer."""
