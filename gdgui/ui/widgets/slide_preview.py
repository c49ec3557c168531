"""A slide as it is presented, shrunk to fit."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gdgui.base.i18n import tr
from gdgui.export.devices import Page, image_of
from gdgui.export.pages import step_page
from gdgui.export.spec import SLIDE, Spec
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.style import LIGHT, Palette
from gdgui.session.background import Background
from gdgui.ui.widgets.layout import centred

_REST = 120  # milliseconds after the last key
_POINTS_IN_AN_INCH = 72


class SlidePreview(QWidget):
    """The last picture stays until the next one's numbers are ready."""

    def __init__(self) -> None:
        super().__init__()
        self._palette = LIGHT
        self._wanted: tuple[Scene, int, Spec] | None = None
        self._page: Page | None = None
        self.image = QImage()
        self.background = Background(self, _REST)
        self.background.ready.connect(self._fetch)
        self.setAccessibleName(tr("Preview"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_step(self, scene: Scene, position: int, palette: Palette) -> None:
        self._wanted, self._palette = (scene, position, replace(SLIDE, dark=palette.dark)), palette
        self._fetch()

    def _fetch(self) -> None:
        assert self._wanted
        page = self.background.get(self._wanted, partial(step_page, *self._wanted))
        if self.background.failure or (page and page is not self._page):
            self._page, self.image = page, QImage()
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        sheet = QRectF(centred(SLIDE.points, QRectF(self.rect()).adjusted(1, 1, -1, -1)))
        pixels = round(sheet.width() * self.devicePixelRatioF())
        if self._page and self.image.width() != pixels:
            self.image = image_of(SLIDE.points, self._page, _POINTS_IN_AN_INCH * pixels / SLIDE.points[0])
        with QPainter(self) as painter:
            painter.fillRect(sheet, drawing.colour(self._palette.paper))
            painter.drawImage(sheet, self.image)
            painter.setPen(drawing.colour(self._palette.muted))
            painter.drawText(
                sheet, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.background.failure or ""
            )
            painter.setPen(drawing.colour(self._palette.rule))
            painter.drawRect(sheet.adjusted(-1, -1, 0, 0))
