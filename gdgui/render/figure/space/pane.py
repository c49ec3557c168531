"""A pane of three features: a camera in place of a view box, and the same kind of layers."""

from typing import NamedTuple

from pyqtgraph import GraphicsWidget
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from gdengine.space.box import Box, box_around
from gdgui.base.symbols import spelling_of
from gdgui.model.scene import Scene, overshoot_of
from gdgui.render.figure.frame import Frame
from gdgui.render.figure.item import LayerGroup, ShapesItem, Stack
from gdgui.render.figure.legend import entries_of
from gdgui.render.figure.plot import Plot
from gdgui.render.figure.space.margin import Margin, hint_shapes
from gdgui.render.figure.space.plot import Camera, SpacePlot
from gdgui.render.figure.space.walls import inside_ticks
from gdgui.render.style import Style


class CameraPane(GraphicsWidget):
    """What the panes of three features and of a landscape share."""

    def __init__(self, parent: QGraphicsItem, stack: Stack) -> None:
        super().__init__(parent)
        self.setFlag(self.GraphicsItemFlag.ItemClipsChildrenToShape)
        self.layers, self.texts = LayerGroup(self), ShapesItem(self)
        self.stack = stack

    def place(self, box: QRectF) -> None:
        self.setGeometry(box)
        for item in (self.layers, self.texts):
            item.setPos(-box.topLeft())  # shapes are in the figure's pixels

    def clear_plot(self) -> None:
        self.layers.clear()
        self.texts.clear()


class _Setting(NamedTuple):
    """What stays the same while the camera moves."""

    inputs: object
    margin: Margin
    box: Box
    room: QRectF  # for the box


class SpacePane(CameraPane):
    _setting: _Setting | None = None

    def arrange(self, box: QRectF, scene: Scene, style: Style) -> SpacePlot:
        self.place(box)
        viewpoint, setting = scene.viewpoint, self._setting
        inputs = box, scene, style, viewpoint.equal_scales, spelling_of(scene.problem)
        if setting is None or setting.inputs != inputs:
            entries = () if scene.compare else entries_of(scene, self.stack, style=style)  # else the figure has it
            margin = Margin(box, scene, entries, style)
            shown = box_around(scene.analysis, viewpoint.equal_scales, overshoot_of(scene))
            setting = self._setting = _Setting(inputs, margin, shown, inside_ticks(margin.room, shown, style.text))
        camera = Camera.fitting(setting.box, setting.room, *viewpoint.camera)
        frame = Frame(box.left(), box.top(), box.width(), box.height(), viewpoint.view)
        return SpacePlot(scene, frame, style, camera=camera)

    def show_plot(self, plot: Plot) -> None:
        assert self._setting and isinstance(plot, SpacePlot)
        margin, hinted = self._setting.margin, not plot.analysis.members and not plot.style.export
        self.layers.show_plot(plot, self.stack, margin.places)
        inputs = plot.scene, plot.style, hinted and plot.camera
        self.texts.follow(inputs, plot.frame.box, lambda: [*(hint_shapes(plot) if hinted else ()), *margin.shapes()])

    def clear_plot(self) -> None:
        super().clear_plot()
        self._setting = None
