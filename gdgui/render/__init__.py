"""Scenes as pictures: the figure and its layers, slides and typesetting."""
