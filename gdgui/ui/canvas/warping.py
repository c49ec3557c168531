"""Deforms the canvas's plane smoothly when it is whitened, and holds it still during a gesture."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QVariantAnimation
from PySide6.QtWidgets import QWidget

from gdgui.model.whitening import deforms, is_same_plane, whitened_plane
from gdgui.render.figure.frame import Frame
from gdgui.render.figure.whitened import Warp
from gdgui.session.editing import Editing

_SWITCH_TIME, _SETTLE_TIME = 1200, 250  # milliseconds: on or off, and to the new Σ after a gesture


class Warping(QVariantAnimation):
    def __init__(self, canvas: QWidget, editing: Editing, last_frame: Callable[[], Frame | None]) -> None:
        super().__init__(canvas, startValue=0.0, endValue=1.0, easingCurve=QEasingCurve(QEasingCurve.Type.InOutSine))
        self._canvas, self._editing, self._last_frame = canvas, editing, last_frame
        self._scene, self._was_held = editing.scene, False  # as last seen outside a gesture
        self._plane = whitened_plane(editing.scene)
        self._start: Frame | None = None
        self.finished.connect(self._arrive)
        editing.changed.connect(self._follow)

    @property
    def warp(self) -> Warp:
        return Warp(self._plane, self._start, self.currentValue()) if self._start else Warp(self._plane)

    @property
    def is_moving(self) -> bool:
        return self._start is not None

    def _follow(self) -> None:
        before, scene = self._scene, self._editing.scene
        if self._editing.document.in_gesture:
            self._was_held = True
            self.stop()
            return
        was_held, old, new = self._was_held, self._plane, whitened_plane(scene)
        self._scene, self._was_held, self._plane = scene, False, new
        if not (self._canvas.isVisible() and is_same_plane(before, scene)):
            self.stop()
            self._start = None
        elif (old is None) != (new is None) or deforms(before, scene):
            self._glide(_SWITCH_TIME)
        elif was_held and (new != old or self._start):
            self._glide(_SETTLE_TIME)

    def _glide(self, time: int) -> None:
        self.stop()
        self._start = self._last_frame()
        self.setDuration(time)
        self.start()

    def _arrive(self) -> None:
        self._start = None
