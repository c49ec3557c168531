"""The plot: `figure` paints a scene on any QPainter, and `widget` lets tools edit it."""
