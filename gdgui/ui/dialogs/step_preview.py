"""The slide after some of its steps. For a zoom, a probe or the data it is a canvas, on which the user sets them."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from gdgui.explain.slide_steps import at_step
from gdgui.model.scene import Scene
from gdgui.render.style import Palette
from gdgui.session.document import Document
from gdgui.session.editing import Editing
from gdgui.ui.canvas.widget import Canvas
from gdgui.ui.widgets.preview import SlidePreview

_HANDLE_LAYERS = {"given": {"means", "contours"}, "points": {"means", "points"}}  # by the source of the Gaussians


class StepPreview(QStackedWidget):
    adjusted = Signal(object)  # the canvas's scene, after the user has moved its view or its probe
    data_edited = Signal(object)  # the canvas's problem, after the user has changed it

    def __init__(self, palette: Palette) -> None:
        super().__init__()
        self.slide = SlidePreview(palette)
        self.addWidget(self.slide)
        self.editing = Editing(Document(), palette)
        self.canvas = Canvas(self.editing)
        self.addWidget(self.canvas)
        self._shown: Scene | None = None
        self.editing.document.changed.connect(self._follow)

    def show_step(self, scene: Scene, position: int, adjustable: bool) -> None:
        """Show the slide at this step. An `adjustable` one of one or two features shows on the canvas."""
        shown = at_step(scene, position) if adjustable else None
        if shown and shown.problem.dimension < 3:
            self._show_on_canvas(shown, "probe")
        else:
            self.slide.show_step(scene, position, self.editing.palette)
            self.setCurrentWidget(self.slide)

    def show_data(self, scene: Scene, position: int, keeps_view: bool) -> None:
        """Show the data after this step on the canvas, with all that can be dragged."""
        shown = at_step(scene, position)
        layers = (shown.layers | _HANDLE_LAYERS[shown.problem.source]) - {"probe"}
        viewpoint = self.editing.scene.viewpoint if keeps_view else shown.viewpoint
        self._show_on_canvas(replace(shown, layers=layers, viewpoint=viewpoint, steps=()), "point")

    def _show_on_canvas(self, shown: Scene, tool: str) -> None:
        self._shown = replace(shown, landscape=None, compare=False)
        self.editing.document.preview(self._shown)
        self.editing.set(tool=tool)
        self.setCurrentWidget(self.canvas)

    def _follow(self) -> None:
        scene = self.editing.scene
        if self._shown is None or scene is self._shown or self.editing.document.in_gesture:
            return
        if self.editing.tool == "probe":
            self.adjusted.emit(scene)
        elif scene.problem != self._shown.problem:
            self.data_edited.emit(scene.problem)
