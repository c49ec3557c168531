"""A passing message. Its owner places it over a line of words, never over the figure."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from gdgui.render import drawing
from gdgui.render.style import Style
from gdgui.render.text import text_block
from gdgui.session.editing import Editing
from gdgui.ui.widgets.accessible import announce
from gdgui.ui.widgets.layout import timer

_NOTICING_TIME, _READING_TIME = 2500, 60  # milliseconds for each message, and for each character
_PADDING, _INSET = 0.6, 0.3  # in text sizes: on each side, and above and below together


class MessageLine(QLabel):
    """Shows what `editing` says until it has been read, or until the scene or the tool that it was about changes."""

    def __init__(self, editing: Editing, parent: QWidget) -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText)
        self._editing = editing
        self.text_size = 13.0
        self._subject: object = None
        self._hide_timer = timer(self, self.hide)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        editing.said.connect(self.say)
        editing.changed.connect(self._follow)

    def say(self, text: str) -> None:
        self._subject = self._state()
        self.setText(text)
        self.show()
        self.raise_()
        announce(self, text)
        self._hide_timer.start(_NOTICING_TIME + _READING_TIME * len(text))

    def warn(self, text: str) -> None:
        """Show a message for its whole reading time, whatever the user does next."""
        self.say(text)
        self._subject = None

    def _state(self) -> object:
        editing = self._editing
        return editing.scene.key, editing.scene, editing.tool, editing.current, editing.selected_count

    def _follow(self) -> None:
        if not self.isHidden() and self._subject not in (None, self._state()):
            self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, size, box = self._editing.palette, self.text_size, QRectF(self.rect())
        padding = _PADDING * size
        room = box.width() - 2 * padding, box.height() - _INSET * size
        block = text_block(self.text(), size, *room, Style(palette), palette.paper)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(box, drawing.colour(palette.paper))
            drawing.draw_plate(painter, box.adjusted(0, 0, -block.spare, 0), drawing.colour(palette.ink), 0.3 * size)
            block.paint_at(painter, padding, (box.height() - block.height) / 2)
