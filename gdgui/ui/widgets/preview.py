"""A page as it will come out, shrunk to fit."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QWidget

from gdgui.base.i18n import tr
from gdgui.export.devices import Page, Size, paint_page
from gdgui.export.pages import step_page
from gdgui.export.spec import SLIDE
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.style import Palette, mixed
from gdgui.session.background import Background
from gdgui.ui.widgets.layout import column, configured, label

_MARGIN, _MESSAGE_MARGIN, _CHEQUER = 14, 60, 8
_DEBOUNCE = 120  # milliseconds after the last key


class Preview(QWidget):
    def __init__(self, palette: Palette) -> None:
        super().__init__()
        self._palette = palette
        self._shown: tuple[Page, Size, Palette] | None = None
        self.image = QImage()  # A page with many points is too slow to paint whenever it is uncovered.
        self.setAccessibleName(tr("Preview"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.message = configured(label(wrap=True), alignment=Qt.AlignmentFlag.AlignCenter)
        self._bar = configured(QProgressBar(), maximum=0, textVisible=False, accessibleName=tr("Preview"))
        self._bar.hide()
        layout = column(self, self.message, self._bar, margin=_MESSAGE_MARGIN, spacing=12)
        layout.setAlignment(Qt.AlignmentFlag.AlignVCenter)

    def show_page(self, page: Page, size: Size, behind: Palette) -> None:
        """`behind` has the colours that suit the page where it is transparent."""
        self.show_message("")
        self._shown = page, size, behind

    def show_message(self, text: str, busy: bool = False) -> None:
        """Show text in place of a page."""
        self._shown, self.image = None, QImage()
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
            box = QRectF(room.topLeft(), QSizeF(*size).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
            box.moveCenter(room.center())
            sheet, ratio = box.toRect(), self.devicePixelRatioF()
            if self.image.size() != sheet.size() * ratio:
                self.image = _on_chequers(page, size, behind, sheet.size(), ratio)
            painter.drawImage(sheet, self.image)


class SlidePreview(Preview):
    """A slide as it is presented. The last picture stays until the next one's numbers are ready."""

    def __init__(self, palette: Palette) -> None:
        super().__init__(palette)
        self.background = Background(self, self._fetch, _DEBOUNCE)

    def show_step(self, scene: Scene, position: int, palette: Palette) -> None:
        self._wanted, self._palette = (scene, position, replace(SLIDE, dark=palette.dark)), palette
        self._fetch()

    def _fetch(self) -> None:
        page = self.background.get(self._wanted, partial(step_page, *self._wanted))
        if self.background.failure:
            self.show_message(self.background.failure)
        elif page and (page, SLIDE.points, self._palette) != self._shown:
            self.show_page(page, SLIDE.points, self._palette)


def _on_chequers(page: Page, size: Size, behind: Palette, sheet: QSize, ratio: float) -> QImage:
    tile = QImage(2, 2, QImage.Format.Format_RGB32)
    tile.fill(drawing.colour(behind.paper))
    for corner in (0, 1):
        tile.setPixelColor(corner, corner, drawing.colour(mixed(behind.paper, behind.ink, 0.06)))
    image = QImage(sheet * ratio, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.scale(ratio, ratio)
        painter.fillRect(image.rect(), QBrush(tile.scaled(2 * _CHEQUER, 2 * _CHEQUER)))
        paint_page(painter, QRectF(0, 0, sheet.width(), sheet.height()), size, page)
    return image
