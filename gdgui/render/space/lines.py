"""Many short lines at once."""

from PySide6.QtGui import QPainter, QPen

from gdengine.basics import Floats, Indices
from gdengine.space.mesh import chains
from gdgui.render import drawing


def draw_segments(painter: QPainter, ends: Floats, pen: QPen) -> None:
    """`ends` holds pixels, two for each segment."""
    if ends.size:
        points = drawing.polygon(ends.reshape(-1, 2))
        painter.setPen(pen)
        painter.drawLines(points.data(), points.size() // 2)


def draw_chains(painter: QPainter, pixels: Floats, edges: Indices, pen: QPen) -> None:
    """Edges joined into polylines, which wide pens need to leave no cracks."""
    painter.setPen(pen)
    for chain in chains(edges):
        painter.drawPolyline(drawing.polygon(pixels[chain]))
