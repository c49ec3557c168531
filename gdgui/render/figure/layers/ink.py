"""What the lecturer has drawn by hand, as smooth curves that keep to the data."""

from functools import lru_cache

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainterPath, QPen, QTransform

from gdengine.basics import Floats
from gdgui.model.scene import Scene, Stroke
from gdgui.render import drawing
from gdgui.render.figure.frame import Frame
from gdgui.render.figure.item import LayerItem, Sketch
from gdgui.render.figure.plot import Plot
from gdgui.render.figure.shapes import Outline
from gdgui.render.style import Style

WIDTHS = {"pen": 2.6, "highlighter": 15.0}  # in the style's units
_OPACITIES = {"pen": 1.0, "highlighter": 0.38}
_GREYS = {"pen": "#111111", "highlighter": "#999999"}
_SIDE = 1000  # of the square in which a curve is kept; Qt merges points that are very close
_DOT = 0.01  # pixels; a line of no length is not drawn


@lru_cache(maxsize=16)
def _pen(kind: str, colour: str, style: Style) -> QPen:
    ink = drawing.colour(_GREYS[kind] if style.grey else colour, _OPACITIES[kind])
    return QPen(ink, WIDTHS[kind] * style.unit, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)


class _Curve:
    """A stroke's quadratic B-spline, which rounds off the hand's tremor. It is made once for any view."""

    def __init__(self, stroke: Stroke) -> None:
        self.stroke, points = stroke, np.array(stroke.points)
        self._corner: Floats = points.min(axis=0)
        self._unit: Floats = np.ptp(points, axis=0) / _SIDE
        local = (points - self._corner) / np.where(self._unit, self._unit, 1)
        self._path = QPainterPath()
        self._path.moveTo(*local[0].tolist())
        for control_and_end in np.hstack([local[1:-1], (local[1:-1] + local[2:]) / 2]).tolist():
            self._path.quadTo(*control_and_end)
        self._path.lineTo(*local[-1].tolist())

    def path_in(self, frame: Frame) -> QPainterPath:
        corner, *ends = frame.to_pixels(self._corner + np.vstack([(0, 0), np.diag(self._unit * _SIDE)]))
        sides, (x, y) = np.array(ends) - corner, corner.tolist()
        if np.abs(sides).max() > _DOT:
            across, up = (sides / _SIDE).tolist()
            return QTransform(across[0], across[1], up[0], up[1], x, y).map(self._path)
        dot = QPainterPath()
        dot.moveTo(x, y)
        dot.lineTo(x + _DOT, y)
        return dot


class Ink(LayerItem[Plot]):
    layer, needs_classes = "ink", False
    _curves: tuple[_Curve, ...] = ()

    @classmethod
    def is_on(cls, scene: Scene) -> bool:
        return bool(scene.ink) and super().is_on(scene)

    def inputs(self, plot: Plot) -> object:
        return plot.scene.ink

    def build(self, plot: Plot, sketch: Sketch) -> None:
        known = {id(curve.stroke): curve for curve in self._curves}
        self._curves = tuple(known.get(id(stroke)) or _Curve(stroke) for stroke in plot.scene.ink)
        for curve in sorted(self._curves, key=lambda curve: curve.stroke.kind == "pen"):  # the pen's stay legible
            path, pen = curve.path_in(plot.frame), _pen(curve.stroke.kind, curve.stroke.colour, plot.style)
            reach = pen.widthF()
            bounds: QRectF = path.controlPointRect().adjusted(-reach, -reach, reach, reach)
            if bounds.intersects(plot.frame.box):
                sketch.add(Outline(path, pen))
