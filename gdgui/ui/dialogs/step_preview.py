"""The slide after some of its steps. For a zoom or a probe it is a canvas, on which the user sets them."""

from dataclasses import replace

from PySide6.QtCore import QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from gdgui.base.i18n import tr
from gdgui.explain.slide_steps import at_step
from gdgui.export.devices import Page, image_of
from gdgui.export.pages import slide_page
from gdgui.export.spec import SLIDE
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.style import Palette
from gdgui.session.background import Background
from gdgui.session.document import Document
from gdgui.session.editing import Editing
from gdgui.ui.canvas.widget import Canvas

_REST = 120  # milliseconds after the last key
_POINTS_IN_AN_INCH = 72


class _Slide(QWidget):
    """The last picture stays until the next one's numbers are ready."""

    def __init__(self, palette: Palette) -> None:
        super().__init__()
        self._palette, self._spec = palette, replace(SLIDE, dark=palette.dark)
        self._wanted: tuple[Scene, int] | None = None
        self._page: Page | None = None
        self.image = QImage()
        self.background = Background(self, _REST)
        self.background.ready.connect(self._fetch)
        self.setAccessibleName(tr("Preview"))

    def show_step(self, scene: Scene, position: int) -> None:
        self._wanted = scene, position
        self._fetch()

    def _fetch(self) -> None:
        assert self._wanted
        (scene, position), spec = self._wanted, self._spec
        page = self.background.get(self._wanted, lambda: slide_page(replace(at_step(scene, position), steps=()), spec))
        if self.background.failure or (page and page is not self._page):
            self._page, self.image = page, QImage()
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        room = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        sheet = QRectF(room.topLeft(), QSizeF(*SLIDE.points).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
        sheet.moveCenter(room.center())
        sheet = QRectF(sheet.toRect())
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


class StepPreview(QStackedWidget):
    handled = Signal(object)  # the canvas's scene, after the user has moved its view or its probe

    def __init__(self, palette: Palette) -> None:
        super().__init__()
        self.slide = _Slide(palette)
        self.addWidget(self.slide)
        self.editing = Editing(Document(), palette)
        self.editing.set(tool="probe")
        self.canvas = Canvas(self.editing)
        self.addWidget(self.canvas)
        self._put: Scene | None = None
        self.editing.document.changed.connect(self._follow)

    def show_step(self, scene: Scene, position: int, handles: bool) -> None:
        """`handles`: on a canvas, if there is one for so many features."""
        shown = at_step(scene, position) if handles else None
        if shown and shown.problem.dimension < 3:
            self._put = replace(shown, landscape=None, compare=False)
            self.editing.document.preview(self._put)
            self.setCurrentWidget(self.canvas)
        else:
            self.slide.show_step(scene, position)
            self.setCurrentWidget(self.slide)

    def _follow(self) -> None:
        if self.editing.scene is not self._put and not self.editing.document.in_gesture:
            self.handled.emit(self.editing.scene)
