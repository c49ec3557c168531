"""What can hide a presented slide: a black screen, or the card of keys."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gdgui.base.i18n import tr
from gdgui.render import drawing
from gdgui.render.slides.slide import paint_title
from gdgui.render.style import Style
from gdgui.render.typesetting import typeset
from gdgui.ui.presenter.keys import key_card

_CARD_WIDTH = 32  # text sizes


class Cover(QWidget):
    """A click takes it away."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.look: Style | None = None  # of the card; None is black
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.hide()

    @property
    def blank(self) -> bool:
        return self.isVisible() and self.look is None

    def cover(self, look: Style | None) -> None:
        self.look = look
        self.setCursor(Qt.CursorShape.ArrowCursor if look else Qt.CursorShape.BlankCursor)
        self.setAccessibleName(tr("Keys while presenting") if look else tr("Blank screen"))
        self.show()
        self.raise_()
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), drawing.colour(self.look.palette.paper if self.look else "#000000"))
            if look := self.look:
                size = look.text
                width = min(_CARD_WIDTH * size, self.width() - 2 * size)
                card, left = typeset(key_card(), width, look), (self.width() - width) / 2
                top = max((self.height() - card.height - 3 * size) / 2, 0)
                paint_title(painter, QRectF(left + 0.3 * size, top, width, 3 * size), self.accessibleName(), look)
                card.paint_at(painter, left, top + 3 * size)
