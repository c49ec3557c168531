"""A slider that edits the scene."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QSlider

from gdgui.model.scene import Scene
from gdgui.session.editing import Editing
from gdgui.ui.widgets.accessible import Role, announce, describe_with, description_changed
from gdgui.ui.widgets.layout import configured


class EditSlider(QSlider):
    """A drag is one gesture, which Esc abandons, and a key is one edit. `change` takes the slider's position."""

    def __init__(self, editing: Editing, name: str, undo_name: str, change: Callable[[Scene, int], Scene]) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._reading = ""
        describe_with(self, self.in_words, Role.Slider)
        configured(self, accessibleName=name, focusPolicy=Qt.FocusPolicy.StrongFocus)
        self._editing, self._undo_name, self._change = editing, undo_name, change
        self._shown = 0
        self.sliderPressed.connect(lambda: editing.document.begin(undo_name))
        self.sliderReleased.connect(self._release)
        self.actionTriggered.connect(self._slide)

    def show_position(self, position: int, reading: str = "") -> None:
        """Move the handle to the scene's value. During a drag that waits for the release.

        `reading` is that value for a screen reader, if it is not the position itself.
        """
        self._shown, self._reading = position, reading
        if not self.isSliderDown():
            self.setValue(position)
            description_changed(self)

    def in_words(self) -> str:
        return self._reading or str(self.value())

    def _release(self) -> None:
        self._editing.document.commit()
        self.setValue(self._shown)

    def _slide(self) -> None:
        position = self.sliderPosition()
        if not self.isSliderDown():
            self._editing.edit(self._undo_name, lambda scene: self._change(scene, position))
            announce(self, self.in_words)
        elif self._editing.document.in_gesture:  # Esc may have ended the gesture.
            self._editing.preview(lambda scene: self._change(scene, position))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """A press on the groove repeats until its release, which a dialog may now take."""
        self.setRepeatAction(QSlider.SliderAction.SliderNoAction)
        super().focusOutEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling a panel across the slider must change nothing.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.isSliderDown():
            self._editing.document.cancel()
        else:
            super().keyPressEvent(event)
