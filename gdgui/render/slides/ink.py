"""Ink that lies on a slide rather than on its data. Such a slide keeps the layout that it was written on."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from gdgui.model.scene import Scene, Stroke
from gdgui.model.validity import MAX_STROKES
from gdgui.render.figure.layers.ink import KINDS, WIDTHS, curve_through, pen_for
from gdgui.render.style import Style

_DOT = 0.01  # pixels; a line of no length is not drawn


def inked_screen(scene: Scene) -> QRectF | None:
    """The screen on which the slide was written on, if that ink is on show."""
    return QRectF(0, 0, *scene.slide_ink.size) if scene.slide_ink and "ink" in scene.layers else None


def placing(screen: QRectF, box: QRectF) -> QTransform:
    """Maps the screen to the middle of `box`, as large as it fits."""
    size = screen.size().scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio)
    scale, centre = size.width() / screen.width(), box.center()
    return QTransform(scale, 0, 0, scale, centre.x() - size.width() / 2, centre.y() - size.height() / 2)


@lru_cache(maxsize=MAX_STROKES)
def _path_of(stroke: Stroke) -> QPainterPath:
    (x, y), *rest = stroke.points
    return curve_through(np.array(stroke.points if rest else [(x, y), (x + _DOT, y)]))


def paint_strokes(painter: QPainter, strokes: Iterable[Stroke], style: Style, area: QRectF) -> None:
    """Those that reach into `area`."""
    reach = max(WIDTHS.values()) * style.unit
    near = area.adjusted(-reach, -reach, reach, reach)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for stroke in sorted(strokes, key=lambda each: KINDS.index(each.kind)):
        path = _path_of(stroke)
        if path.controlPointRect().adjusted(-1, -1, 1, 1).intersects(near):
            painter.strokePath(path, pen_for(stroke.kind, stroke.colour, style))
