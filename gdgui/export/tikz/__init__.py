"""A page as a TikZ picture: its shapes are read from the SVG that Qt writes, and LaTeX sets its text."""
