"""All that a layer needs to draw: a scene, a frame and a style."""

from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPen

from gdengine.analysis import Analysis
from gdengine.basics import REJECT, Floats, View, lazy
from gdengine.classifier import Classifier
from gdengine.geometry import Partition, partition
from gdgui.model.scene import Look, Scene
from gdgui.render import drawing
from gdgui.render.figure.frame import Frame
from gdgui.render.style import Style

_REJECT_LOOK = Look("#7d8590", 0)


@lru_cache(maxsize=12)
def _partition(classifier: Classifier, view: View, size: tuple[float, float], draft: bool) -> Partition:
    return partition(classifier, view, size, draft=draft)


@dataclass(frozen=True, eq=False)
class Plot:
    scene: Scene
    frame: Frame
    style: Style
    side_axis: bool = True
    taken: list[QRectF] = field(default_factory=list)  # by labels, which later ones avoid
    strokes: list[QPainterPath] = field(default_factory=list)  # lines that labels would rather not cover

    @lazy
    def analysis(self) -> Analysis:
        return self.scene.analysis

    @property
    def dimension(self) -> int:
        return self.scene.problem.dimension

    @property
    def sharpness(self) -> float:
        """Device pixels for each unit, as far as geometry cares. An exported figure may be enlarged."""
        return 3.0 if self.style.export else self.style.pixel_ratio

    @lazy
    def partition(self) -> Partition:
        return self.partition_of(self.analysis.classifier)

    def partition_of(self, classifier: Classifier) -> Partition:
        frame = self.frame
        size = (frame.width * self.sharpness, frame.height * self.sharpness)
        return _partition(classifier, frame.view, size, self.style.draft and classifier.shifts is None)

    def look(self, position: int) -> Look:
        """Of a member, or of the reject region."""
        return _REJECT_LOOK if position == REJECT else self.scene.looks[self.analysis.active[position]]

    def colour(self, position: int) -> str:
        return self.style.colour(self.look(position))

    def to_pixels(self, points: Floats, index: int | None = None) -> Floats:
        """(n, d) → (n, 2). With one feature, points lie on the axis, or on the lane of the class `index`."""
        if self.dimension > 1:
            return self.frame.to_pixels(points)
        pixels = self.frame.to_pixels(np.repeat(points, 2, axis=-1))
        lane = -1 if index is None else index
        pixels[..., 1] = self.baseline + (lane + 1) * lane_height(self.scene, self.style)
        return pixels

    @property
    def baseline(self) -> float:
        """With one feature: the pixel row on which the curves stand."""
        return self.frame.top + self.frame.height - lanes_height(self.scene, self.style)

    def line(self, painter: QPainter, start: Floats, end: Floats, pen: QPen) -> None:
        ends = self.frame.clipped(start, end)
        if ends is not None and abs(ends[1] - ends[0]).max() > 1e-3:  # Qt writes a line of no length as faulty PDF
            painter.setPen(pen)
            painter.drawLine(QLineF(*ends.ravel().tolist()))
            self.avoid(ends)

    def label(
        self, painter: QPainter, at: Floats, text: str, ink: str, gap: float = 9, bold: bool = False, plate: bool = True
    ) -> None:
        """Write beside a pixel, on the first side that is free, inside the frame and, if one is, clear of lines."""
        if not self.frame.shows(at):
            return
        size, (x, y), gap = self.style.text, at.tolist(), gap * self.style.unit
        width, height = drawing.text_width(text, size, bold) + 0.35 * size, 1.25 * size
        sides = ((1, -1), (1, 1), (-1, -1), (-1, 1), (1, 0), (-1, 0), (0, -1), (0, 1)) if gap else ((0, 0),)
        boxes = (
            QRectF(x + a * (reach + width / 2) - width / 2, y + b * (reach + height / 2) - height / 2, width, height)
            for distance in (gap, gap + height)
            for a, b in sides
            for reach in [distance * (0.6 if a and b else 1)]
        )
        free = (box for box in boxes if self.frame.box.contains(box) and self.is_free(box))
        if (box := next(free, None)) is None:
            return
        if gap and self._is_crossed(box):
            box = next((other for other in free if not self._is_crossed(other)), box)
        self.taken.append(box)
        if plate:
            drawing.draw_plate(painter, box, drawing.colour(self.style.palette.paper, 0.72), size / 3)
        drawing.draw_text(painter, box.center().x(), box.center().y(), text, size, ink, 0.5, bold)

    def _is_crossed(self, box: QRectF) -> bool:
        return any(outline.intersects(box) for outline in self.strokes)

    def avoid(self, polyline: Floats) -> None:
        """Have labels keep off a line. Traced there and back it encloses nothing, so only crossing it counts."""
        path = QPainterPath()
        path.addPolygon(drawing.polygon(np.concatenate([polyline, polyline[::-1]])))
        self.strokes.append(path)

    def is_free(self, box: QRectF) -> bool:
        return not any(box.intersects(other) for other in self.taken)

    def reserve(self, at: Floats, radius: float) -> None:
        x, y = at.tolist()
        self.taken.append(QRectF(x - radius, y - radius, 2 * radius, 2 * radius))


def lane_height(scene: Scene, style: Style) -> float:
    """Given Gaussians without points need only a little room under the axis."""
    empty = scene.analysis.is_given and not any(sample.count for sample in scene.analysis.samples)
    return style.unit * min(14, (10 if empty else 70) / len(scene.looks))


def lanes_height(scene: Scene, style: Style) -> float:
    """With one feature, each class's points have a lane under the curves."""
    return (len(scene.looks) + 1) * lane_height(scene, style)
