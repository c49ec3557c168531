"""A row of thumbnails: click one to show it, with Shift or Ctrl to select several, and drag to move them."""

from collections.abc import Collection

from PySide6.QtCore import QPoint, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem

from gdgui.base.i18n import tr, tr_scene
from gdgui.render import drawing
from gdgui.session import arranging
from gdgui.session.editing import Editing
from gdgui.ui.widgets.keys import finish_typing
from gdgui.ui.widgets.layout import configured, timer, tip
from gdgui.ui.widgets.thumbnails import thumbnail

_CELL, _PICTURE = QSize(92, 62), QSize(84, 54)
_DEBOUNCE = 120  # milliseconds without a change before thumbnails are made
_DRAG_THRESHOLD = 8  # pixels that the pointer may move during a click
_SELECTED_TINT = 0.22
_Key = Qt.Key


class SceneList(QListWidget):
    """Only visible thumbnails are made, one at a time, and never during a drag."""

    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self.editing = editing
        self.pictures: dict[int, tuple[object, QImage]] = {}  # by the scene's key, with what each shows
        self._pressed: QPoint | None = None
        self._gap: int | None = None  # where the dragged scenes would land
        self._anchor = 0  # the row from which Shift selects
        configured(self, accessibleName=tr("Scenes"), frameShape=QFrame.Shape.NoFrame, flow=self.Flow.LeftToRight)
        configured(self, focusPolicy=Qt.FocusPolicy.TabFocus, fixedHeight=_CELL.height() + 10)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._timer = timer(self, self._make_one)
        self.horizontalScrollBar().valueChanged.connect(lambda: self._timer.start(0))
        self.horizontalScrollBar().rangeChanged.connect(self._make_later)
        editing.changed.connect(self._make_later)  # Thumbnails follow the viewpoint too.
        self.currentRowChanged.connect(editing.document.go_to)

    def refresh(self) -> None:
        document = self.editing.document
        keys = {scene.key for scene in document.deck}
        self.pictures = {key: made for key, made in self.pictures.items() if key in keys}
        with QSignalBlocker(self):
            while self.count() > len(document.deck):
                self.takeItem(self.count() - 1)
            while self.count() < len(document.deck):
                self.addItem(configured(QListWidgetItem(), sizeHint=_CELL))
            for row, scene in enumerate(document.deck):
                name = tr_scene(scene.title) or tr("Scene {number}", number=row + 1)
                if self.item(row).text() != name:
                    configured(self.item(row), text=name, toolTip=tip(name))
            self.setCurrentRow(document.index)
        self.viewport().update()
        self._make_later()

    def _make_later(self) -> None:
        self._timer.start(_DEBOUNCE)

    def _visible_rows(self) -> range:
        left = self.horizontalScrollBar().value()
        end = (left + self.viewport().width()) // _CELL.width() + 1
        return range(left // _CELL.width(), min(end, self.count(), len(self.editing.document.deck)))

    def _make_one(self) -> None:
        document, palette = self.editing.document, self.editing.palette
        if document.in_gesture or not self.isVisible():
            return
        for row in self._visible_rows():
            scene = document.deck[row]
            subject = scene, scene.viewpoint, palette
            if scene.key not in self.pictures or self.pictures[scene.key][0] != subject:
                self.pictures[scene.key] = subject, thumbnail(scene, _PICTURE, palette, self.devicePixelRatioF())
                self.viewport().update()
                self._timer.start(0)
                return

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, deck, left = self.editing.palette, self.editing.document.deck, self.horizontalScrollBar().value()
        selected = self.editing.selected_places
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), drawing.colour(palette.surface))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for row in self._visible_rows():
                box = QRectF(row * _CELL.width() - left + 4, 4, _PICTURE.width(), _PICTURE.height())
                if made := self.pictures.get(deck[row].key):
                    painter.drawImage(box, made[1])
                current, number = row == self.currentRow(), str(row + 1)
                ink, outline = palette.muted, drawing.pen(palette.rule, 1)
                if row in selected:
                    ink, outline = palette.accent, drawing.pen(palette.accent, 2 + (current and self.hasFocus()))
                tinted = row in selected and len(selected) > 1
                painter.setBrush(drawing.colour(palette.accent, _SELECTED_TINT * tinted))
                painter.setPen(outline)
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
        if (row := self.indexAt(at).row()) < 0:
            return
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._extend_to(row)
        elif event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._select(set(self.editing.selected_places) ^ {row} or {row}, row)
        else:
            self._anchor = row
            self.editing.document.go_to(row)  # A selection that holds this scene stays, to be dragged.
            self._pressed = at if event.button() == Qt.MouseButton.LeftButton else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x, bar = round(event.position().x()), self.horizontalScrollBar()
        if self._pressed is not None and (self._gap is not None or abs(x - self._pressed.x()) > _DRAG_THRESHOLD):
            bar.setValue(bar.value() + (x - min(max(x, 0), self.viewport().width())) // 2)
            self._gap = min(max(round((x + bar.value()) / _CELL.width()), 0), self.count())
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        gap, pressed, self._gap, self._pressed = self._gap, self._pressed, None, None
        if gap is not None:
            arranging.move_selected(self.editing, gap)
        elif pressed is not None:
            self.editing.select_scenes(())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        item = self.itemAt(event.position().toPoint())
        if item and event.button() == Qt.MouseButton.LeftButton and not event.modifiers():
            self.itemActivated.emit(item)
        else:
            self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row, last = self.editing.document.index, self.count() - 1
        rows: dict[int, int] = {_Key.Key_Left: row - 1, _Key.Key_Right: row + 1, _Key.Key_Home: 0, _Key.Key_End: last}
        if event.key() not in rows:
            super().keyPressEvent(event)
            return
        target = min(max(rows[event.key()], 0), last)
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._extend_to(target)
        else:
            self._select({target}, target)

    def _extend_to(self, row: int) -> None:
        if self._anchor not in self.editing.selected_places:
            self._anchor = self.editing.document.index
        self._select(range(min(self._anchor, row), max(self._anchor, row) + 1), row)

    def _select(self, rows: Collection[int], near: int) -> None:
        """Select these rows, and show the scene among them that is nearest to `near`."""
        self.editing.document.go_to(min(rows, key=lambda row: abs(row - near)))
        self.editing.select_scenes(rows)
