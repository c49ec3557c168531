"""What stands in the canvas's place for a slide of text."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QAction, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QWidget

from gdgui.base.i18n import tr
from gdgui.export.devices import paint_page
from gdgui.export.pages import slide_page
from gdgui.export.spec import SLIDE
from gdgui.render import drawing
from gdgui.session.editing import Editing
from gdgui.ui.widgets.layout import column, row

_MARGIN, _BUTTON_ROOM = 12, 48


class TextSlide(QWidget):
    """While it shows, the `replaced` widgets are hidden. The `idle` ones are only disabled, so that nothing moves."""

    def __init__(self, editing: Editing, edit: QAction, replaced: Sequence[QWidget], idle: Sequence[QWidget]) -> None:
        super().__init__()
        self._editing, self._edit, self._replaced, self._idle = editing, edit, replaced, idle
        self.button = QPushButton(tr("Edit the Text…"))
        self.button.clicked.connect(edit.trigger)
        column(self, row(None, self.button, None), margin=_MARGIN).setAlignment(Qt.AlignmentFlag.AlignBottom)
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
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, scene = self._editing.palette, self._editing.scene
        room = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_BUTTON_ROOM)
        sheet = QRectF(room.topLeft(), QSizeF(*SLIDE.points).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
        sheet.moveCenter(room.center())
        with QPainter(self) as painter:
            page = slide_page(replace(scene, steps=()), replace(SLIDE, dark=palette.dark))
            paint_page(painter, sheet, SLIDE.points, page)
            painter.setPen(drawing.colour(palette.rule))
            painter.drawRect(sheet)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._edit.trigger()
