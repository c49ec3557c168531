"""A page as it will come out, shrunk to fit."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QWidget

from gdgui.base.i18n import tr
from gdgui.export.devices import Page, Size, paint_page
from gdgui.render import drawing
from gdgui.render.style import Palette, mixed
from gdgui.ui.widgets.layout import centred, column, configured, label

_MARGIN, _MESSAGE_MARGIN, _CHEQUER = 14, 90, 8


class Preview(QWidget):
    def __init__(self, palette: Palette) -> None:
        super().__init__()
        self._palette = palette
        self._shown: tuple[Page, Size, Palette] | None = None
        self._image = QImage()  # of the page; one with many points is too slow to paint whenever it is uncovered
        self.setAccessibleName(tr("Preview"))
        self.setMinimumSize(360, 300)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.message = configured(label(wrap=True), alignment=Qt.AlignmentFlag.AlignCenter)
        self._bar = configured(QProgressBar(), maximum=0, textVisible=False, accessibleName=tr("Preview"))
        layout = column(self, self.message, self._bar, margin=_MESSAGE_MARGIN, spacing=12)
        layout.setAlignment(Qt.AlignmentFlag.AlignVCenter)

    def show_page(self, page: Page, size: Size, behind: Palette) -> None:
        """`behind` has the colours that suit the page where it is transparent."""
        self.show_message("")
        self._shown = page, size, behind

    def show_message(self, text: str, busy: bool = False) -> None:
        """In place of a page."""
        self._shown, self._image = None, QImage()
        self.message.setText(text)
        self._bar.setVisible(busy)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            backdrop = drawing.colour(mixed(self._palette.surface, self._palette.ink, 0.1))
            drawing.draw_plate(painter, QRectF(self.rect()), backdrop, 8)
            if not self._shown:
                return
            page, size, behind = self._shown
            room = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
            sheet, ratio = centred(size, room), self.devicePixelRatioF()
            if self._image.size() != sheet.size() * ratio:
                self._image = _on_chequers(page, size, behind, sheet.size(), ratio)
            painter.drawImage(sheet, self._image)


def _on_chequers(page: Page, size: Size, behind: Palette, sheet: QSize, ratio: float) -> QImage:
    image = QImage(sheet * ratio, QImage.Format.Format_RGB32)
    image.fill(drawing.colour(behind.paper))
    with QPainter(image) as painter:
        painter.scale(ratio, ratio)
        for y in range(0, sheet.height(), _CHEQUER):
            for x in range(y % (2 * _CHEQUER), sheet.width(), 2 * _CHEQUER):
                painter.fillRect(x, y, _CHEQUER, _CHEQUER, drawing.colour(behind.ink, 0.06))
        paint_page(painter, QRectF(0, 0, sheet.width(), sheet.height()), size, page)
    return image
