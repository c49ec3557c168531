"""A clear sheet over the whole slide, which takes the pen wherever it writes."""

from dataclasses import replace
from typing import Literal

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap, QTransform, QWheelEvent
from PySide6.QtWidgets import QApplication, QWidget

from gdengine.core.types import Floats
from gdgui.base.i18n import tr
from gdgui.model import ink
from gdgui.model.scene import Scene, Stroke
from gdgui.render import drawing
from gdgui.render.figure.layers.ink import WIDTHS, curve_through, pen_for
from gdgui.render.slides.ink import in_place, inked_screen, mapped, paint_strokes, part_boxes, placing, strokes_on_show
from gdgui.render.slides.layout import Layout
from gdgui.render.slides.slide import style_for
from gdgui.session.editing import Editing
from gdgui.ui.canvas.contacts import Contacts
from gdgui.ui.canvas.spotlight import Spotlight
from gdgui.ui.canvas.stage import Stage
from gdgui.ui.canvas.tools.base import Pointer, pixel_of
from gdgui.ui.canvas.tools.ink import LEAST_MOVE, Eraser
from gdgui.ui.widgets.layout import configured


class Glass(QWidget):
    """A stroke that stays within a flat picture keeps to its data. Any other keeps to the slide."""

    touched = Signal()

    def __init__(self, editing: Editing, stage: Stage, parent: QWidget) -> None:
        super().__init__(parent)
        self._editing, self._stage = editing, stage
        self._tool, self._way = "", list[Floats]()  # of the gesture under way; the way is in this widget's pixels
        self._eraser: Eraser | None = None
        self._parts, self._boxes = dict[str, str](), dict[str, QRectF]()  # the boxes are in the pixels of `_screen`
        # The finished strokes are kept as an image, since every frame of a drag below them would paint them again.
        self._image, self._painted = QPixmap(), list[Stroke]()
        Contacts(self, self, editing)
        Spotlight(self, editing, lambda: bool(editing.scene.text))  # a figure has its own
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
        """The slide's ink is in its pixels."""
        slide_ink = self._editing.scene.slide_ink
        return QRectF(0, 0, *slide_ink.size) if slide_ink else QRectF(self.rect())

    @property
    def _placing(self) -> QTransform:
        return placing(self._screen, QRectF(self.rect()))

    @property
    def _unit(self) -> float:
        return self._stage.canvas.figure_style().unit

    def _follow(self) -> None:
        editing, scene = self._editing, self._editing.scene
        is_used = editing.tool in ink.INK_TOOLS or (editing.tool == "spotlight" and bool(scene.text))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not is_used)
        self.setVisible(is_used or inked_screen(scene) is not None)
        if self._way and not editing.document.in_gesture:  # Esc, or another command, has ended the stroke
            self._way = []
            self.update()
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

    def press_at(self, pixel: Floats, tool: str | None = None) -> None:
        self.touched.emit()
        self._tool = tool or self._editing.tool
        if self._tool not in ink.INK_TOOLS:
            return
        names = {"pen": tr("Draw"), "highlighter": tr("Highlight"), "ink_eraser": tr("Erase Ink")}
        self._editing.document.begin(names[self._tool])
        self._way = [pixel]
        self._eraser = self._eraser_at(pixel) if self._tool == "ink_eraser" else None
        self._take_move()

    def move_to(self, pixel: Floats) -> None:
        if self._way and np.hypot(*(pixel - self._way[-1])) >= LEAST_MOVE:
            self._way.append(pixel)
            self._take_move()

    def let_go(self) -> None:
        if self._way:
            way, self._way = np.array(self._way), []
            if not self._eraser:
                self._editing.preview(lambda scene: self._with_stroke(scene, way))
            self._editing.document.commit()
            self.update()

    def _take_move(self) -> None:
        tip = np.array(self._way[-3:])  # a new point bends the curve back to the last but one
        if eraser := self._eraser:
            self._editing.preview(lambda scene: ink.without_strokes(scene, eraser.touched(tip[-2:])))
        else:
            reach = WIDTHS[self._tool] * self._unit
            self.update(drawing.polygon(tip).boundingRect().adjusted(-reach, -reach, reach, reach).toAlignedRect())

    @property
    def _canvas_corner(self) -> Floats:
        return np.array(self._stage.pos().toTuple(), dtype=float)

    def _pointer_at(self, pixel: Floats) -> Pointer | None:
        """On the canvas, if that is on show."""
        scene = self._editing.scene
        is_shown = ink.is_flat(scene) and not scene.text
        return self._stage.canvas.pointer_at(pixel - self._canvas_corner) if is_shown else None

    def _with_stroke(self, scene: Scene, way: Floats) -> Scene:
        def stroke(points: Floats) -> Stroke:
            kind: Literal["pen", "highlighter"] = "pen" if self._tool == "pen" else "highlighter"
            return Stroke(kind, ink.COLOURS[kind], tuple((x, y) for x, y in points.tolist()))

        pointer, on_canvas = self._pointer_at(way[0]), way - self._canvas_corner
        if pointer and pointer.plot.frame.shows(on_canvas).all():
            return ink.with_strokes(scene, (*scene.ink, stroke(pointer.rounded(pointer.plot.frame.to_data(on_canvas)))))
        points, screen = mapped(self._placing.inverted()[0], way).round(1), self._screen
        written, middle = stroke(points), drawing.polygon(points).boundingRect().center()
        for name, box in self._boxes.items():
            if box.contains(middle):
                # A derivation's lines hang from the top of their box, whatever its height.
                place = None if name == self._parts["derivation"] else (box.x(), box.y(), box.width(), box.height())
                written = replace(written, over=name, box=place)
        return ink.with_slide_stroke(scene, written, (screen.width(), screen.height()))

    def _eraser_at(self, pixel: Floats) -> Eraser:
        scene, transform = self._editing.scene, self._placing
        lines = [(each, mapped(transform, in_place(each, self._boxes))) for each in self.strokes]
        if "ink" in scene.layers and (pointer := self._pointer_at(pixel)):
            lines += [(each, pointer.plot.frame.to_pixels(each.points) + self._canvas_corner) for each in scene.ink]
        if not lines:
            self._editing.said.emit(tr("There is no ink to erase."))
        return Eraser(lines, self._unit)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.press_at(pixel_of(event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.move_to(pixel_of(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not event.buttons():
            self.let_go()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.scroll_picture(event.position(), event)

    def scroll_picture(self, at: QPointF, event: QWheelEvent) -> None:
        """Turn the wheel at a place on the slide."""
        viewport = self._stage.view.viewport()
        local = viewport.mapFrom(self.window(), at)
        if viewport.isVisible() and viewport.rect().contains(local.toPoint()):
            turn = event.pixelDelta(), event.angleDelta(), event.buttons(), event.modifiers(), event.phase()
            QApplication.sendEvent(viewport, QWheelEvent(local, viewport.mapToGlobal(local), *turn, event.inverted()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._painted:
                painter.drawPixmap(0, 0, self._image)
            if len(self._way) > 1 and not self._eraser:
                pen = pen_for(self._tool, ink.COLOURS[self._tool], self._stage.canvas.figure_style())
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.strokePath(curve_through(np.array(self._way)), pen)
