"""LaTeX formulas, set as vector outlines."""
