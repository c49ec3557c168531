"""The console's two pictures: what the audience sees now, and what it will see next."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QHideEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap, QWheelEvent
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from gdgui.explain.slide_steps import at_step
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.slides.slide import has_slow_numbers, paint_slide, slow_numbers
from gdgui.session.background import Background
from gdgui.ui.presenter.glass import send_mouse_event
from gdgui.ui.presenter.slide_view import SlideView

# Milliseconds from a change until it is copied. The projector's frames come first, unless the pointer is on the copy.
_UNDER_POINTER, _AT_REST, _IN_MOTION = 15, 40, 400
_NEXT_DELAY = 90


class _Upcoming(NamedTuple):
    scene: Scene
    position: int
    shown: Scene  # the scene at that step


class Preview(QWidget):
    """A picture in the shape of the projector's screen, at the top of the widget."""

    def __init__(self, view: SlideView) -> None:
        super().__init__()
        self._view = view
        self.picture = QPixmap()
        self.timer = QTimer(self, singleShot=True)

    @property
    def box(self) -> QRectF:
        size = QSizeF(self._view.size()).scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio)
        return QRectF(QPointF(), size)

    def _show(self, picture: QPixmap) -> None:
        """Scaling it beforehand averages the pixels, where a painter would drop thin lines."""
        size = (self.box.size() * self.devicePixelRatioF()).toSize()
        self.picture = picture.scaled(size, mode=Qt.TransformationMode.SmoothTransformation) if picture else picture
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(self.box, self.picture, QRectF(self.picture.rect()))
            painter.setPen(drawing.pen(self._view.editing.palette.rule, 1))
            painter.drawRect(self.box.adjusted(0, 0, -1, -1))


class Mirror(Preview):
    """A copy of the projector's picture. The pointer acts on it as on the slide itself."""

    def __init__(self, view: SlideView) -> None:
        super().__init__(view)
        self._target: QWidget = view
        self.timer.timeout.connect(self.copy)
        self.setMouseTracking(True)
        view.installEventFilter(self)

    def copy(self) -> None:
        if self.isVisible():
            self._show(self._view.grab())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.UpdateRequest and self.isVisible() and not self.timer.isActive():
            moving = self._view.presentation.is_moving
            self.timer.start(_UNDER_POINTER if self.underMouse() else _IN_MOTION if moving else _AT_REST)
        return False

    def _pass_on(self, event: QMouseEvent) -> None:
        at = self._on_slide(event.position())
        dragging = event.type() == QEvent.Type.MouseButtonRelease or event.buttons() != event.button()
        if not dragging or not isValid(self._target):  # A change of resolution remakes the derivation.
            self._aim(self._view.childAt(at) or self._view)
        send_mouse_event(self._target, event, at)
        self.setCursor(self._target.cursor())

    mousePressEvent = mouseMoveEvent = mouseReleaseEvent = mouseDoubleClickEvent = _pass_on

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._view.glass.scroll_picture(self._on_slide(event.position()), event)

    def _on_slide(self, at: QPointF) -> QPointF:
        return at * (self._view.width() / self.box.width())

    def _aim(self, target: QWidget) -> None:
        if target is not self._target:
            QApplication.sendEvent(self._view.stage.view, QEvent(QEvent.Type.Leave))
            self._target = target

    def leaveEvent(self, event: QEvent) -> None:
        self._aim(self._view)


class NextSlide(Preview):
    """The next step or scene. Its slow numbers are computed in the background, and appear later."""

    def __init__(self, view: SlideView) -> None:
        super().__init__(view)
        self._upcoming: _Upcoming | None = None
        self.numbers = Background(self, self._draw)
        self.timer.timeout.connect(self._follow)
        view.presentation.moved.connect(self.refresh)
        view.presentation.rewritten.connect(self.refresh)

    def refresh(self) -> None:
        self.numbers.cancel()
        self.timer.start(_NEXT_DELAY)

    def hideEvent(self, event: QHideEvent) -> None:
        self.numbers.cancel()

    def _follow(self) -> None:
        presentation = self._view.presentation
        if not self.isVisible():
            return
        if presentation.is_moving:  # The projector's frames come first.
            self.refresh()
            return
        upcoming = presentation.upcoming()
        self._upcoming = _Upcoming(*upcoming, at_step(*upcoming)) if upcoming else None
        self._draw()

    def _draw(self) -> None:
        if self._upcoming is None:
            self._show(QPixmap())
            return
        scene, position, shown = self._upcoming
        is_slow = has_slow_numbers(scene, shown)
        numbers = self.numbers.get(self._upcoming, partial(slow_numbers, scene, shown)) if is_slow else None
        chart, waiting = numbers.chart if numbers else None, is_slow and not numbers
        picture, look = QPixmap(self._view.size()), replace(self._view.look, draft=True)
        with QPainter(picture) as painter:
            paint_slide(painter, QRectF(picture.rect()), scene, position, look, "", chart, waiting, shown)
        self._show(picture)
