"""A row of thumbnails: click one to show it, drag it to move it."""

from dataclasses import replace

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem

from gdgui.base.i18n import tr, tr_scene
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.rendering import render_figure
from gdgui.render.style import Palette, Style
from gdgui.session import arranging
from gdgui.session.editing import Editing
from gdgui.ui.widgets.keys import finish_typing
from gdgui.ui.widgets.layout import configured, tip

_CELL, _PICTURE = QSize(92, 62), QSize(84, 54)
_OVERSIZE = 3  # thumbnails are painted larger, since nothing in a figure is made to be so small
_REST = 120  # milliseconds without a change before thumbnails are made
_SLACK = 8  # pixels that a click may wander


def thumbnail(scene: Scene, palette: Palette, ratio: float) -> QImage:
    image = QImage(_PICTURE * _OVERSIZE, QImage.Format.Format_RGB32)
    style = Style(palette, text=7, thinnest=2.5, draft=True)
    plain = replace(scene, layers=scene.layers - {"legend", "grid"})
    with QPainter(image) as painter:
        # The axes' labels fall outside the image.
        render_figure(painter, QRectF(image.rect()).adjusted(-32, -7, 8, 23), plain, style)
    return image.scaled(_PICTURE * ratio, mode=Qt.TransformationMode.SmoothTransformation)


class SceneList(QListWidget):
    """Only thumbnails in sight are made, one at a time, and never during a drag."""

    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self.editing = editing
        self.pictures: dict[int, tuple[object, QImage]] = {}  # by the scene's key, with what each shows
        self._pressed: QPoint | None = None
        self._gap: int | None = None  # where the dragged scene would land
        configured(self, accessibleName=tr("Scenes"), frameShape=QFrame.Shape.NoFrame, flow=self.Flow.LeftToRight)
        configured(self, focusPolicy=Qt.FocusPolicy.TabFocus, fixedHeight=_CELL.height() + 10)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._make_one)
        self.horizontalScrollBar().valueChanged.connect(lambda: self._timer.start(0))
        self.horizontalScrollBar().rangeChanged.connect(lambda: self._timer.start(_REST))
        self.currentRowChanged.connect(editing.document.go_to)

    def refresh(self) -> None:
        document = self.editing.document
        keys = {scene.key for scene in document.deck}
        self.pictures = {key: made for key, made in self.pictures.items() if key in keys}
        self.blockSignals(True)
        while self.count() > len(document.deck):
            self.takeItem(self.count() - 1)
        while self.count() < len(document.deck):
            self.addItem(configured(QListWidgetItem(), sizeHint=_CELL))
        for row, scene in enumerate(document.deck):
            name = tr_scene(scene.title) or tr("Scene {number}", number=row + 1)
            if self.item(row).text() != name:
                configured(self.item(row), text=name, toolTip=tip(name))
        self.setCurrentRow(document.index)
        self.blockSignals(False)
        self.viewport().update()
        self._timer.start(_REST)

    def _in_sight(self) -> range:
        left = self.horizontalScrollBar().value()
        end = (left + self.viewport().width()) // _CELL.width() + 1
        return range(left // _CELL.width(), min(end, self.count(), len(self.editing.document.deck)))

    def _make_one(self) -> None:
        document, palette = self.editing.document, self.editing.palette
        if document.in_gesture or not self.isVisible():
            return
        for row in self._in_sight():
            scene = document.deck[row]
            subject = scene, scene.viewpoint, palette
            if scene.key not in self.pictures or self.pictures[scene.key][0] != subject:
                self.pictures[scene.key] = subject, thumbnail(scene, palette, self.devicePixelRatioF())
                self.viewport().update()
                self._timer.start(0)
                return

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, deck, left = self.editing.palette, self.editing.document.deck, self.horizontalScrollBar().value()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), drawing.colour(palette.surface))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for row in self._in_sight():
                box = QRectF(row * _CELL.width() - left + 4, 4, _PICTURE.width(), _PICTURE.height())
                if made := self.pictures.get(deck[row].key):
                    painter.drawImage(box, made[1])
                current, number = row == self.currentRow(), str(row + 1)
                ink = palette.accent if current else palette.muted
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.setPen(drawing.pen(ink, 2 + self.hasFocus()) if current else drawing.pen(palette.rule, 1))
                painter.drawRoundedRect(box.adjusted(-0.5, -0.5, 0.5, 0.5), 3, 3)
                badge = QRectF(box.left(), box.top(), drawing.text_width(number, 11, True) + 8, 15)
                drawing.draw_plate(painter, badge, drawing.colour(ink), 3)
                drawing.draw_text(painter, *badge.center().toTuple(), number, 11, palette.paper, 0.5, bold=True)
            if self._gap is not None:
                x = max(self._gap * _CELL.width() - left - 1, 0)
                painter.fillRect(x, 0, 3, _CELL.height(), drawing.colour(palette.accent))

    def wheelEvent(self, event: QWheelEvent) -> None:
        bar, turn = self.horizontalScrollBar(), event.angleDelta()
        bar.setValue(bar.value() - (turn.x() or turn.y()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # The list takes no focus from a click, so half-typed text would land in the next scene.
        finish_typing(self.window())
        at = event.position().toPoint()
        if (row := self.indexAt(at).row()) >= 0:
            self.setCurrentRow(row)
            self._pressed = at if event.button() == Qt.MouseButton.LeftButton else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x, bar = round(event.position().x()), self.horizontalScrollBar()
        if self._pressed is not None and (self._gap is not None or abs(x - self._pressed.x()) > _SLACK):
            bar.setValue(bar.value() + (x - min(max(x, 0), self.viewport().width())) // 2)
            self._gap = min(max(round((x + bar.value()) / _CELL.width()), 0), self.count())
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        gap, self._gap, self._pressed = self._gap, None, None
        if gap is not None:
            arranging.move(self.editing.document, gap - (gap > self.editing.document.index))
            self.viewport().update()
