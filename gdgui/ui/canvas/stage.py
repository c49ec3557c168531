"""The place where a scene is shown: the canvas, the landscape or the view of three features."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget

from gdgui.render.figure.stack import is_landscape
from gdgui.render.style import Style
from gdgui.session.editing import Editing
from gdgui.ui.canvas.landscape_view import LandscapeView
from gdgui.ui.canvas.space_view import SpaceView
from gdgui.ui.canvas.widget import Canvas


class Stage(QStackedWidget):
    touched = Signal()  # a press or a turn of the wheel is about to be handled

    def __init__(self, editing: Editing, look: Style | None = None) -> None:
        super().__init__()
        self.editing, self.canvas = editing, Canvas(editing, look)
        self.space: SpaceView | None = None
        self.landscape: LandscapeView | None = None
        self._scene = editing.scene  # as last seen
        self.addWidget(self.canvas)
        self.canvas.touched.connect(self.touched)
        editing.changed.connect(self._follow)
        self._choose()

    @property
    def view(self) -> Canvas | SpaceView:
        """The view that shows the present scene."""
        if is_landscape(self.editing.scene) or (self.landscape and self.landscape.is_tilting):
            return self._landscape_view()
        if self.editing.scene.problem.dimension < 3:
            return self.canvas
        if self.space is None:
            self.space = SpaceView(self.editing, self.canvas.figure_style)
            self.space.touched.connect(self.touched)
            self.addWidget(self.space)
        return self.space

    def _landscape_view(self) -> LandscapeView:
        if self.landscape is None:
            self.landscape = LandscapeView(self.editing, self.canvas.figure_style)
            self.landscape.touched.connect(self.touched)
            self.landscape.flattened.connect(self._choose)
            self.addWidget(self.landscape)
        return self.landscape

    def _follow(self) -> None:
        """Animate the tilt when a scene's landscape is switched on or off, but not when another scene is shown."""
        before, scene = self._scene, self.editing.scene
        self._scene = scene
        same = before.key == scene.key and before.compare == scene.compare
        same = same and before.problem.dimension == scene.problem.dimension
        if same and self.isVisible() and is_landscape(before) != is_landscape(scene):
            view, quantity = self._landscape_view(), scene.landscape or before.landscape
            assert quantity
            view.resize(self.size())
            view.tilt(quantity, up=is_landscape(scene))
        elif self.landscape and self.landscape.is_tilting and (not same or before.landscape != scene.landscape):
            self.landscape.stop_tilting()
        self._choose()

    def _choose(self) -> None:
        if self.focusProxy() is not self.view:
            self.setCurrentWidget(self.view)
            self.setFocusProxy(self.view)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.canvas.resize(self.size())  # Even while it is hidden, its size sets the style of the other views.
