"""Dragging a label. Whatever else is under the pointer goes first, and a mere click passes through."""

from collections.abc import Callable, Sequence

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from gdengine.core.types import Floats
from gdgui.base.i18n import tr
from gdgui.model.ink import with_label_at
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.placement import Placed
from gdgui.render.figure.plot import Plot
from gdgui.session.editing import Editing


def label_at(labels: Sequence[Placed], pixel: Floats) -> Placed | None:
    return next((label for label in reversed(labels) if label.box.contains(*pixel.tolist())), None)


def moving_label(label: Placed, plot: Plot, start: Floats) -> Callable[[Scene, Floats], Scene]:
    """A function that moves a label, which was pressed at `start`, with the pointer to another pixel."""
    box, centre = plot.frame.box, np.array(label.box.center().toTuple())

    def moved(scene: Scene, pixel: Floats) -> Scene:
        place = np.clip(centre + pixel - start, (box.left(), box.top()), (box.right(), box.bottom()))
        return with_label_at(scene, label.key, tuple(((place - label.subject) / plot.style.text).round(2).tolist()))

    return moved


def reset_label(editing: Editing, label: Placed | None) -> bool:
    """Place a label automatically again. Return whether it had been moved."""
    if label is None or all(offset.label != label.key for offset in editing.scene.label_offsets):
        return False
    return editing.edit(tr("Reset Label"), lambda scene: with_label_at(scene, label.key, None))


def paint_grip(painter: QPainter, label: Placed, plot: Plot) -> None:
    """Show that the label under the pointer can be dragged."""
    painter.setPen(drawing.pen(plot.style.palette.muted, 1, drawing.DOTTED))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(label.box, plot.style.text / 3, plot.style.text / 3)
