"""A page as it will come out, shrunk to fit."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QBrush, QHideEvent, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QWidget

from gdengine.cancellation import Cancelled
from gdgui.base.i18n import tr
from gdgui.export.devices import Page, Size, paint_page
from gdgui.export.pages import step_page
from gdgui.export.spec import SLIDE
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.style import Palette, mixed
from gdgui.render.waiting import waiting
from gdgui.session.background import Background
from gdgui.ui.widgets.layout import column, configured, label, timer
from gdgui.ui.widgets.painting import Responsive, handle_events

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
        self._slow_painting = timer(self, self._paint_slowly)
        self._is_slow = False  # whether the page is being painted outside `paintEvent`
        layout = column(self, self.message, self._bar, margin=_MESSAGE_MARGIN, spacing=12)
        layout.setAlignment(Qt.AlignmentFlag.AlignVCenter)

    def show_page(self, page: Page, size: Size, behind: Palette) -> None:
        """`behind` has the colours that suit the page where it is transparent."""
        if self._shown != (page, size, behind):
            self.show_message("")
            self._shown = page, size, behind

    def show_message(self, text: str, busy: bool = False) -> None:
        """Show text in place of a page."""
        self._shown, self.image, self._is_slow = None, QImage(), False
        self.message.setText(text)
        self._bar.setVisible(busy)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            backdrop = drawing.colour(mixed(self._palette.surface, self._palette.ink, 0.1))
            drawing.draw_plate(painter, QRectF(self.rect()), backdrop, 8)
            if not self._shown or self._is_slow:
                return
            sheet = self._sheet(self._shown[1])
            try:
                if self.image.size() != sheet.size() * self.devicePixelRatioF():
                    self.image = self._page_image(meanwhile=_give_up)
                painter.drawImage(sheet, self.image)
            except Cancelled:  # No event can be handled within this one.
                self._is_slow = True
                self._slow_painting.start()

    def hideEvent(self, event: QHideEvent) -> None:
        if self._is_slow:
            self._is_slow = False
            self._bar.hide()

    def _paint_slowly(self) -> None:
        """Paint the page under a moving bar. It is abandoned once it is replaced or hidden."""
        if not self._is_slow:
            return
        shown = self._shown
        give_way = partial(handle_events, lambda: self._shown is shown and self._is_slow)
        self._bar.show()
        with suppress(Cancelled):
            self.image, self._is_slow = self._page_image(give_way), False
            self._bar.hide()
            self.update()

    def _sheet(self, size: Size) -> QRect:
        room = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        box = QRectF(room.topLeft(), QSizeF(*size).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
        box.moveCenter(room.center())
        return box.toRect()

    def _page_image(self, meanwhile: Callable[[], object]) -> QImage:
        assert self._shown
        page, size, behind = self._shown
        with waiting(Responsive(meanwhile)):
            return _on_chequers(page, size, behind, self._sheet(size).size(), self.devicePixelRatioF())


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


def _give_up() -> None:
    raise Cancelled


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
