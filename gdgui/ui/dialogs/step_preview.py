"""The slide after some of its steps. For a zoom or a probe it is a canvas, on which the user sets them."""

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


class StepPreview(QStackedWidget):
    adjusted = Signal(object)  # the canvas's scene, after the user has moved its view or its probe

    def __init__(self, palette: Palette) -> None:
        super().__init__()
        self.slide = SlidePreview(palette)
        self.addWidget(self.slide)
        self.editing = Editing(Document(), palette)
        self.editing.set(tool="probe")
        self.canvas = Canvas(self.editing)
        self.addWidget(self.canvas)
        self._shown: Scene | None = None
        self.editing.document.changed.connect(self._follow)

    def show_step(self, scene: Scene, position: int, adjustable: bool) -> None:
        """Show the slide at this step. An `adjustable` one of one or two features shows on the canvas."""
        shown = at_step(scene, position) if adjustable else None
        if shown and shown.problem.dimension < 3:
            self._shown = replace(shown, landscape=None, compare=False)
            self.editing.document.preview(self._shown)
            self.setCurrentWidget(self.canvas)
        else:
            self.slide.show_step(scene, position, self.editing.palette)
            self.setCurrentWidget(self.slide)

    def _follow(self) -> None:
        if self.editing.scene is not self._shown and not self.editing.document.in_gesture:
            self.adjusted.emit(self.editing.scene)
