"""The ROC curve of two classes, with the point at which the classifier works."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from gdengine.error import errors_of
from gdgui.base.i18n import tr
from gdgui.base.notation import indexed, number, probability
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.frame import Frame
from gdgui.session.background import Background
from gdgui.session.editing import Editing
from gdgui.ui.widgets.panel import Panel

_SIZE = 12


class RocPlot(Panel):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self.curve = None
        self._background = Background(self)
        self._background.ready.connect(self.redo)
        self.setAccessibleName(tr("ROC curve"))

    def inputs(self, scene: Scene) -> object:
        return scene.problem

    def refresh(self, scene: Scene) -> None:
        errors, two = errors_of(scene.analysis), len(scene.analysis.members) == 2
        self.curve = self._background.get(scene.problem, lambda: errors.roc) if two else None
        self.setFixedHeight(250 if two else 24)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, active = self.editing.palette, self.editing.scene.analysis.active
        with QPainter(self) as painter:
            if len(active) != 2:
                drawing.draw_text(painter, 0, 10, tr("An ROC curve needs exactly two classes."), _SIZE, palette.muted)
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            side = min(self.width() - 48, self.height() - 44)
            frame = Frame(40, 8, side, side, (0, 1, 0, 1))
            self._paint_axes(painter, frame, *(indexed("ω", index) for index in active))
            if not (curve := self.curve):
                return
            painter.setPen(drawing.pen(palette.accent, 2))
            painter.drawPolyline(drawing.polygon(frame.to_pixels(np.column_stack([curve.false_alarm, curve.hit]))))
            painter.setPen(drawing.pen(palette.paper, 1.5))
            painter.setBrush(drawing.colour(palette.ink))
            painter.drawEllipse(QPointF(*frame.to_pixels(curve.operating_point).tolist()), 5, 5)
            point = ", ".join(probability(rate) for rate in curve.operating_point)
            for k, text in enumerate((tr("area {area}", area=probability(curve.area, 4)), f"● ({point})")):
                drawing.draw_text(
                    painter, frame.box.right() - 8, frame.box.bottom() - 14 - 18 * k, text, _SIZE, palette.ink, 1
                )

    def _paint_axes(self, painter: QPainter, frame: Frame, first: str, second: str) -> None:
        palette, box = self.editing.palette, QRectF(frame.box)
        painter.setPen(drawing.pen(palette.rule, 1))
        painter.setBrush(drawing.colour(palette.paper))
        painter.drawRect(box)
        painter.drawLine(box.bottomLeft(), box.topRight())
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for value in (0, 0.5, 1):
            drawing.draw_text(
                painter, frame.x_pixel(value), box.bottom() + 11, number(value), _SIZE, palette.muted, 0.5
            )
            drawing.draw_text(painter, box.left() - 4, frame.y_pixel(value), number(value), _SIZE, palette.muted, 1)
        across = tr("false alarm {rate}", rate=f"P({first} | {second})")
        drawing.draw_text(painter, box.center().x(), box.bottom() + 27, across, _SIZE, palette.ink, 0.5)
        painter.save()
        painter.translate(7, box.center().y())
        painter.rotate(-90)
        drawing.draw_text(painter, 0, 0, tr("hit {rate}", rate=f"P({first} | {first})"), _SIZE, palette.ink, 0.5)
        painter.restore()
