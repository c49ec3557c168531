"""Hand-drawn strokes, as smooth curves in data coordinates."""

from dataclasses import dataclass, replace
from functools import lru_cache, reduce

import numpy as np
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPen, QTransform
from PySide6.QtWidgets import QGraphicsItem

from gdengine.core.types import Floats
from gdgui.model.scene import Scene, Stroke
from gdgui.render import drawing
from gdgui.render.figure.frame import Frame
from gdgui.render.figure.item import LayerItem, Sketch
from gdgui.render.figure.plot import Plot
from gdgui.render.figure.shapes import Outline
from gdgui.render.style import Style

KINDS = ("highlighter", "pen")  # painted in this order, so that the pen's strokes stay legible
WIDTHS = {"pen": 2.6, "highlighter": 15.0}  # in the style's units
_OPACITIES = {"pen": 1.0, "highlighter": 0.38}
_GREYS = {"pen": "#111111", "highlighter": "#999999"}
_SIDE = 1000  # of the square in which a curve is kept; Qt merges points that are very close
_DOT = 0.01  # pixels; a line of no length is not drawn
_MOST_WITHOUT_IMAGE = 20  # up to this many strokes are painted as quickly as an image of the pane


@lru_cache(maxsize=16)
def pen_for(kind: str, colour: str, style: Style) -> QPen:
    ink = drawing.colour(_GREYS[kind] if style.grey else colour, _OPACITIES[kind])
    return QPen(ink, WIDTHS[kind] * style.unit, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)


def curve_through(points: Floats) -> QPainterPath:
    """A quadratic B-spline, which smooths a shaky stroke."""
    path = QPainterPath()
    path.moveTo(*points[0].tolist())
    for control_and_end in np.hstack([points[1:-1], (points[1:-1] + points[2:]) / 2]).tolist():
        path.quadTo(*control_and_end)
    path.lineTo(*points[-1].tolist())
    return path


@dataclass(frozen=True, eq=False)
class _Placed:
    """A stroke in the pixels of one view."""

    outline: Outline
    bounds: QRect  # of the part inside the frame


class _Curve:
    """A stroke's curve, which is made once and mapped to each view."""

    def __init__(self, stroke: Stroke) -> None:
        self.stroke, points = stroke, np.array(stroke.points)
        self._corner: Floats = points.min(axis=0)
        self._unit: Floats = np.ptp(points, axis=0) / _SIDE
        self._path = curve_through((points - self._corner) / np.where(self._unit, self._unit, 1))

    def placed_in(self, plot: Plot) -> _Placed:
        path, pen = self._path_in(plot.frame), pen_for(self.stroke.kind, self.stroke.colour, plot.style)
        reach = pen.widthF()
        bounds = path.controlPointRect().adjusted(-reach, -reach, reach, reach)
        return _Placed(Outline(path, pen), bounds.intersected(plot.frame.box).toAlignedRect())

    def _path_in(self, frame: Frame) -> QPainterPath:
        corner, *ends = frame.to_pixels(self._corner + np.vstack([(0, 0), np.diag(self._unit * _SIDE)]))
        sides, (x, y) = np.array(ends) - corner, corner.tolist()
        if np.abs(sides).max() > _DOT:
            across, up = (sides / _SIDE).tolist()
            return QTransform(across[0], across[1], up[0], up[1], x, y).map(self._path)
        dot = QPainterPath()
        dot.moveTo(x, y)
        dot.lineTo(x + _DOT, y)
        return dot


class _StrokeImage:
    """Many strokes as one image, for the screen. Adding or removing a stroke repaints only its area."""

    def __init__(self, frame: Frame, pixel_ratio: float) -> None:
        self._box = frame.box.toAlignedRect()
        self._image = QImage(self._box.size() * pixel_ratio, QImage.Format.Format_ARGB32_Premultiplied)
        self._image.setDevicePixelRatio(pixel_ratio)
        self._image.fill(Qt.GlobalColor.transparent)
        self._shown: list[_Placed] = []

    def show(self, strokes: list[_Placed]) -> None:
        before, self._shown = self._shown, strokes
        with QPainter(self._image) as painter:
            painter.translate(-self._box.topLeft())
            if strokes[: len(before)] == before:
                area, due = self._box, strokes[len(before) :]
            else:
                area, due = _changed_area(before, strokes), strokes
                painter.setClipRect(area)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
                painter.fillRect(area, Qt.GlobalColor.transparent)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for each in due:
                if each.bounds.intersects(area):
                    each.outline.paint(painter)

    def paint(self, painter: QPainter) -> None:
        painter.drawImage(self._box.topLeft(), self._image)


def _changed_area(before: list[_Placed], after: list[_Placed]) -> QRect:
    """The bounds of the strokes that only one of the lists has."""
    return reduce(QRect.united, (each.bounds for each in set(before) ^ set(after)), QRect())


class Ink(LayerItem[Plot]):
    layer, needs_classes = "ink", False

    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self._view: object = None  # all that the placed strokes and the images depend on
        self._curves: dict[int, _Curve] = {}  # by the identity of their strokes, as are the placed ones
        self._placed: dict[int, _Placed] = {}
        self._images: dict[str, _StrokeImage] = {}  # by the kind of stroke

    @classmethod
    def is_on(cls, scene: Scene) -> bool:
        return bool(scene.ink) and super().is_on(scene)

    def inputs(self, plot: Plot) -> object:
        return plot.scene.ink

    def build(self, plot: Plot, sketch: Sketch) -> None:
        self._place(plot)
        for kind in KINDS:
            strokes = [self._placed[id(stroke)] for stroke in plot.scene.ink if stroke.kind == kind]
            if len(strokes) > _MOST_WITHOUT_IMAGE and not plot.style.export:
                if kind not in self._images:
                    self._images[kind] = _StrokeImage(plot.frame, plot.style.pixel_ratio)
                self._images[kind].show(strokes[:-1])  # the last one may still be growing
                sketch.add(self._images[kind])
                strokes = strokes[-1:]
            sketch.add(*(each.outline for each in strokes if not each.bounds.isEmpty()))

    def _place(self, plot: Plot) -> None:
        """Map the new strokes to pixels, or all of them if the view has changed."""
        if (view := (plot.frame, replace(plot.style, draft=False))) != self._view:
            self._view, self._placed, self._images = view, {}, {}
        self._curves = {id(stroke): self._curves.get(id(stroke)) or _Curve(stroke) for stroke in plot.scene.ink}
        self._placed = {key: self._placed.get(key) or curve.placed_in(plot) for key, curve in self._curves.items()}
