"""What stands in the canvas's place for a slide of text."""

from collections.abc import Sequence

from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QPushButton, QWidget

from gdgui.base.i18n import tr
from gdgui.session.editing import Editing
from gdgui.ui.widgets.layout import column, row
from gdgui.ui.widgets.slide_preview import SlidePreview

_UNNOTICED = 0.1  # seconds


class TextSlide(QWidget):
    """While it shows, the `replaced` widgets are hidden. The `idle` ones are only disabled, so that nothing moves."""

    def __init__(self, editing: Editing, edit: QAction, replaced: Sequence[QWidget], idle: Sequence[QWidget]) -> None:
        super().__init__()
        self._editing, self._edit, self._replaced, self._idle = editing, edit, replaced, idle
        self.button = QPushButton(tr("Edit the Text…"))
        self.button.clicked.connect(edit.trigger)
        self.slide = SlidePreview()
        column(self, self.slide, row(None, self.button, None), margin=12)
        self.setAccessibleName(tr("Text Slide"))
        self.hide()

    def follow(self) -> None:
        """Call it once it has a parent, and whenever the scene changes."""
        is_text = bool(self._editing.scene.text)
        if is_text == self.isHidden():
            for widget in self._replaced:
                widget.setVisible(not is_text)
            self.setVisible(is_text)
            for widget in self._idle:
                widget.setEnabled(not is_text)
                widget.setToolTip(tr("A slide of text has no classes.") if is_text else "")
            (self if is_text else self._replaced[-1]).setFocus()
        if is_text:
            self.slide.show_step(self._editing.scene, 0, self._editing.palette)
            self.slide.background.hurry(_UNNOTICED)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._edit.trigger()
