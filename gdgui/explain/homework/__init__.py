"""Homework in words: the sheets, their answers, and both as LaTeX."""
