"""Figures, slides, handouts and tables as pages, for files, the clipboard and the printer."""
