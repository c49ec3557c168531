"""A transparent widget over the whole slide, which shows the slide's ink and takes the input of the ink tools."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap, QTransform, QWheelEvent
from PySide6.QtWidgets import QApplication, QWidget

from gdengine.core.types import Floats
from gdgui.model import ink
from gdgui.model.scene import Scene, Stroke
from gdgui.render import drawing
from gdgui.render.slides.ink import in_place, inked_screen, mapped, paint_strokes, part_boxes, placing, strokes_on_show
from gdgui.render.slides.layout import Layout
from gdgui.render.slides.slide import style_for
from gdgui.render.style import Style
from gdgui.session.editing import Editing
from gdgui.ui.canvas.contacts import Contacts
from gdgui.ui.canvas.pen import Pen, Polylines, with_points
from gdgui.ui.canvas.spotlight import Spotlight
from gdgui.ui.canvas.stage import Stage
from gdgui.ui.canvas.tools.base import pixel_of
from gdgui.ui.widgets.layout import configured


class Glass(QWidget):
    """A stroke within a flat picture is saved in the data's coordinates, and any other in the slide's pixels."""

    touched = Signal()

    def __init__(self, editing: Editing, stage: Stage, parent: QWidget) -> None:
        super().__init__(parent)
        self._editing, self._stage = editing, stage
        self._pen = Pen(self, self, editing)
        self._dragged: QWidget | None = None  # the viewport that is being panned or turned
        self._parts, self._boxes = dict[str, str](), dict[str, QRectF]()  # in the pixels of `_screen`
        # The finished strokes are kept as an image, since every frame of a drag below them would paint them again.
        self._image, self._painted = QPixmap(), list[Stroke]()
        Contacts(self, self, editing)
        Spotlight(self, editing, lambda: bool(editing.scene.text))  # A figure has its own spotlight.
        self.setCursor(Qt.CursorShape.CrossCursor)
        editing.changed.connect(self._follow)
        self.hide()

    def lie_over(self, layout: Layout, parts: dict[str, str]) -> None:
        """`parts` are the slide's `changing_parts`."""
        self.setGeometry(self.window().rect())
        to_screen = self._placing.inverted()[0]
        boxes = {name: to_screen.mapRect(box) for name, box in part_boxes(layout, parts).items()}
        if boxes != self._boxes:
            self._image = QPixmap()
        self._parts, self._boxes = parts, boxes
        self.raise_()
        self._follow()

    @property
    def strokes(self) -> list[Stroke]:
        return strokes_on_show(self._editing.scene, self._parts)

    @property
    def _screen(self) -> QRectF:
        """The screen in whose pixels the slide's ink is saved."""
        slide_ink = self._editing.scene.slide_ink
        return QRectF(0, 0, *slide_ink.size) if slide_ink else QRectF(self.rect())

    @property
    def _placing(self) -> QTransform:
        return placing(self._screen, QRectF(self.rect()))

    def figure_style(self) -> Style:
        return self._stage.canvas.figure_style()

    def _follow(self) -> None:
        editing, scene = self._editing, self._editing.scene
        is_used = editing.tool in ink.INK_TOOLS or (editing.tool == "spotlight" and bool(scene.text))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not is_used)
        self.setVisible(is_used or inked_screen(scene) is not None)
        self._paint_image()

    def _paint_image(self) -> None:
        strokes, ratio, count = self.strokes, self.devicePixelRatioF(), len(self._painted)
        fits = self._image.size() == self.size() * ratio
        if strokes == self._painted and (fits or not strokes):
            return
        # A highlighter's stroke goes below the others, so only the pen's can be added.
        if not (fits and strokes[:count] == self._painted and all(each.kind == "pen" for each in strokes[count:])):
            self._image, count = configured(QPixmap(self.size() * ratio), devicePixelRatio=ratio), 0
            self._image.fill(Qt.GlobalColor.transparent)
        with QPainter(self._image) as painter:
            painter.setTransform(self._placing)
            paint_strokes(painter, strokes[count:], self._boxes, style_for(self._screen, self._editing.palette))
        self._painted = strokes
        self.update()

    def press_at(self, pixel: Floats, tool: str) -> None:
        self.touched.emit()
        if tool in ink.INK_TOOLS:
            self._pen.press_at(pixel, tool)

    def move_to(self, pixel: Floats) -> None:
        self._pen.move_to(pixel)

    def let_go(self) -> None:
        self._editing.document.commit()

    @property
    def _canvas_corner(self) -> Floats:
        return np.array(self._stage.pos().toTuple(), dtype=float)

    @property
    def _shows_canvas(self) -> bool:
        return ink.is_flat(self._editing.scene) and not self._editing.scene.text

    def with_stroke(self, scene: Scene, stroke: Stroke) -> Scene:
        canvas, pixels = self._stage.canvas, np.array(stroke.points)
        on_canvas = pixels - self._canvas_corner
        if self._shows_canvas and canvas.pointer_at(on_canvas[0]).plot.frame.shows(on_canvas).all():
            return canvas.with_stroke(scene, with_points(stroke, on_canvas))
        points, screen = mapped(self._placing.inverted()[0], pixels).round(1), self._screen
        written, middle = with_points(stroke, points), drawing.polygon(points).boundingRect().center()
        for name, box in self._boxes.items():
            if box.contains(middle):
                # A derivation's lines hang from the top of their box, whatever its height.
                place = None if name == self._parts["derivation"] else (box.x(), box.y(), box.width(), box.height())
                written = replace(written, over=name, box=place)
        return ink.with_slide_stroke(scene, written, (screen.width(), screen.height()))

    def erasable_strokes(self, pixel: Floats) -> Polylines:
        transform, corner = self._placing, self._canvas_corner
        on_slide = [(each, mapped(transform, in_place(each, self._boxes))) for each in self.strokes]
        on_data = self._stage.canvas.erasable_strokes(pixel - corner) if self._shows_canvas else []
        return on_slide + [(each, line + corner) for each, line in on_data]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """The left button writes. A drag with another one pans or turns the picture under it."""
        if event.buttons() != event.button():
            return
        is_left = event.button() == Qt.MouseButton.LeftButton
        self._dragged = None if is_left else self._viewport_at(event.position())
        if self._dragged:
            send_mouse_event(self._dragged, event, event.position())
        elif is_left:
            self.press_at(pixel_of(event), self._editing.tool)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._dragged:
            send_mouse_event(self._dragged, event, event.position())
        else:
            self.move_to(pixel_of(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            return
        if viewport := self._dragged:
            self._dragged = None
            send_mouse_event(viewport, event, event.position())
            QApplication.sendEvent(self._stage.view, QEvent(QEvent.Type.Leave))
        self.let_go()

    def _viewport_at(self, at: QPointF) -> QWidget | None:
        is_on_stage = self._stage.isVisible() and self._stage.geometry().contains(at.toPoint())
        return self._stage.view.viewport() if is_on_stage else None

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.scroll_picture(event.position(), event)

    def scroll_picture(self, at: QPointF, event: QWheelEvent) -> None:
        """Pass a wheel event on to the picture, if that is at this place on the slide."""
        if viewport := self._viewport_at(at):
            local = viewport.mapFrom(self.window(), at)
            turn = event.pixelDelta(), event.angleDelta(), event.buttons(), event.modifiers(), event.phase()
            QApplication.sendEvent(viewport, QWheelEvent(local, viewport.mapToGlobal(local), *turn, event.inverted()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._painted:
                painter.drawPixmap(0, 0, self._image)
            if self._pen.is_down:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._pen.paint(painter)


def send_mouse_event(target: QWidget, event: QMouseEvent, at: QPointF) -> None:
    """Repeat an event on `target`, at a position in its window."""
    local, buttons = target.mapFrom(target.window(), at), (event.button(), event.buttons(), event.modifiers())
    QApplication.sendEvent(target, QMouseEvent(event.type(), local, target.mapToGlobal(local), *buttons))
