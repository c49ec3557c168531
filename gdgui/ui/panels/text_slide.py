"""What stands in the canvas's place for a slide of text."""

from collections.abc import Sequence

from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QPushButton, QWidget

from gdgui.base.i18n import tr
from gdgui.session.editing import Editing
from gdgui.ui.widgets.layout import column, configured, row
from gdgui.ui.widgets.preview import SlidePreview

_UNNOTICED = 0.1  # seconds


def _cover(widget: QWidget) -> QWidget:
    """As large as a widget can be, since its parent clips it."""
    cover = configured(QWidget(widget), autoFillBackground=True, visible=False)
    cover.resize(cover.maximumSize())
    return cover


class TextSlide(QWidget):
    """While it shows, the `replaced` widgets are hidden. The `idle` ones go blank but keep their room."""

    def __init__(self, editing: Editing, edit: QAction, replaced: Sequence[QWidget], idle: Sequence[QWidget]) -> None:
        super().__init__()
        self._editing, self._edit, self._replaced = editing, edit, replaced
        self._covers = {widget: _cover(widget) for widget in idle}
        self.button = QPushButton(tr("Edit the Text…"))
        self.button.clicked.connect(edit.trigger)
        self.slide = SlidePreview(editing.palette)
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
            for widget, cover in self._covers.items():
                widget.setEnabled(not is_text)
                cover.setVisible(is_text)
                cover.raise_()
            (self if is_text else self._replaced[-1]).setFocus()
        if is_text:
            self.slide.show_step(self._editing.scene, 0, self._editing.palette)
            self.slide.background.hurry(_UNNOTICED)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._edit.trigger()
