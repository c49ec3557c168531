"""What can hide a presented slide: a black screen, or the card of keys."""

from dataclasses import replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gdgui.base.i18n import tr
from gdgui.render import drawing
from gdgui.render.slides.slide import style_for
from gdgui.render.style import Palette, Style
from gdgui.render.typesetting import Setting
from gdgui.ui.presenter.full_window import FullWindowWidget
from gdgui.ui.presenter.keys import KEY_SECTIONS

_CARD_TEXT = 0.8  # of a slide's text size
# All in the card's text sizes.
_COLUMN, _GUTTER, _KEYS_WIDTH, _ROW, _SECTION_GAP = 25.5, 0.8, 8.6, 1.75, 1.0


def key_card(look: Style) -> Setting:
    """The sections in two columns."""
    card, size, sections = Setting(look), look.text, list(KEY_SECTIONS.items())
    half = len(sections) // 2
    for place, column in enumerate((sections[:half], sections[half:])):
        x, y = place * (_COLUMN + _GUTTER) * size, _ROW * size / 2
        for title, groups in column:
            card.text(x, y, tr(title), look.palette.accent, bold=True)
            for group in groups:
                y += _ROW * size
                card.text(x, y, group.shown, look.palette.ink, bold=True)
                card.text(x + _KEYS_WIDTH * size, y, tr(group.meaning), look.palette.ink)
            card.height = max(card.height, y + _ROW * size / 2)
            y += (_ROW + _SECTION_GAP) * size
    return card


class Cover(FullWindowWidget):
    """A click takes it away."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._card_colours: Palette | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def blank(self) -> bool:
        return self.isVisible() and self._card_colours is None

    def cover(self, window: QWidget, card_colours: Palette | None) -> None:
        """Without a card it is black."""
        self._card_colours = card_colours
        self.setCursor(Qt.CursorShape.ArrowCursor if card_colours else Qt.CursorShape.BlankCursor)
        self.setAccessibleName(tr("Keys while presenting") if card_colours else tr("Blank screen"))
        self.lie_over(window)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, box = self._card_colours, QRectF(self.rect())
        with QPainter(self) as painter:
            painter.fillRect(box, drawing.colour(palette.paper if palette else "#000000"))
            if palette:
                look = style_for(box, palette)
                look = replace(look, text=round(_CARD_TEXT * look.text))
                card, width = key_card(look), (2 * _COLUMN + _GUTTER) * look.text
                scale = min(box.width() / (width + look.text), box.height() / (card.height + look.text), 1)
                painter.translate(box.center())
                painter.scale(scale, scale)
                card.paint_at(painter, -width / 2, -card.height / 2)
