"""The preview that replaces the canvas for a slide of text."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QWidget

from gdgui.base.i18n import tr
from gdgui.render.slides.speech import slide_in_words
from gdgui.session.editing import Editing
from gdgui.session.images import put_image, remove_image
from gdgui.ui.widgets.accessible import make_readable
from gdgui.ui.widgets.images import choose_image
from gdgui.ui.widgets.layout import column, configured, push_button, row
from gdgui.ui.widgets.preview import SlidePreview

_LONGEST_WAIT = 0.1  # seconds for which the window blocks until the slide is ready


def _cover(widget: QWidget) -> QWidget:
    """A blank child that hides the widget. It has the largest possible size, since its parent clips it."""
    cover = configured(QWidget(widget), autoFillBackground=True, visible=False)
    cover.resize(cover.maximumSize())
    return cover


class TextSlide(QWidget):
    """While it shows, the `replaced` widgets are hidden. The `idle` ones go blank but keep their room."""

    def __init__(self, editing: Editing, edit: QAction, replaced: Sequence[QWidget], idle: Sequence[QWidget]) -> None:
        super().__init__()
        self._editing, self._edit, self._replaced = editing, edit, replaced
        self._covers = {widget: _cover(widget) for widget in idle}
        self.button = push_button(tr("Edit the Text…"), edit.trigger)
        self.choose = push_button(tr("Add a Picture…"), lambda: choose_image(self, partial(put_image, editing)))
        configured(self.choose, toolTip=tr("A PNG, JPEG or SVG. You can also paste or drop one."))
        self.remove = push_button(tr("Remove Picture"), lambda: remove_image(editing))
        self.slide = SlidePreview(editing.palette)
        make_readable(self, self.in_words)
        column(self, self.slide, row(None, self.button, self.choose, self.remove, None), margin=12)
        self.setAccessibleName(tr("Text Slide"))
        self.hide()

    def in_words(self) -> str:
        return slide_in_words(self._editing.scene)

    def follow(self) -> None:
        """Show or hide the slide. Call this once the widget has a parent, and whenever the scene changes."""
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
            image = self._editing.scene.image
            self.choose.setText(tr("Replace the Picture…") if image else tr("Add a Picture…"))
            self.remove.setVisible(image is not None)
            self.slide.show_step(self._editing.scene, 0, self._editing.palette)
            self.slide.background.hurry(_LONGEST_WAIT)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._edit.trigger()
