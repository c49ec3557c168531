"""A row of thumbnails: click one to show it, with Shift or Ctrl to select several, and drag to move them."""

from collections.abc import Collection

from PySide6.QtCore import QPoint, QRect, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QImage, QKeyEvent, QMouseEvent, QPainter, QWheelEvent

from gdgui.base.i18n import tr, tr_scene
from gdgui.model.scene import Deck
from gdgui.render import drawing
from gdgui.session import arranging
from gdgui.session.editing import Editing
from gdgui.ui.widgets.keys import finish_typing
from gdgui.ui.widgets.layout import configured
from gdgui.ui.widgets.picture_list import PictureList
from gdgui.ui.widgets.thumbnails import thumbnail

_CELL, _PICTURE = QSize(92, 62), QSize(84, 54)
_DEBOUNCE = 120  # milliseconds without a change before thumbnails are made
_DRAG_THRESHOLD = 8  # pixels that the pointer may move during a click
_SELECTED_TINT = 0.22
_Key = Qt.Key


class SceneList(PictureList):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing, tr("Scenes"))
        self._pressed: QPoint | None = None
        self._gap: int | None = None  # where the dragged scenes would land
        self._anchor = 0  # the row from which Shift selects
        configured(self, objectName="scenes", gridSize=_CELL, wrapping=False)
        configured(self, focusPolicy=Qt.FocusPolicy.TabFocus, fixedHeight=_CELL.height() + 10)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        editing.changed.connect(self._draw_later)  # Thumbnails follow the viewpoint too.
        self.currentRowChanged.connect(editing.document.go_to)

    @property
    def _deck(self) -> Deck:
        return self.editing.document.deck

    def refresh(self) -> None:
        scenes = enumerate(self._deck, 1)
        self.show_rows([tr_scene(scene.title) or tr("Scene {number}", number=number) for number, scene in scenes])
        with QSignalBlocker(self):
            self.setCurrentRow(self.editing.document.index)

    def _draw_later(self) -> None:
        self.drawing_timer.start(_DEBOUNCE)

    def key(self, row: int) -> int:
        return self._deck[row].key

    def subject(self, row: int) -> object:
        return self._deck[row], self._deck[row].viewpoint

    def draw(self, row: int) -> QImage:
        return thumbnail(self._deck[row], _PICTURE, self.editing.palette, self.devicePixelRatioF())

    def paint_cell(self, painter: QPainter, cell: QRect, row: int, picture: QImage) -> None:
        palette, selected, number = self.editing.palette, self.editing.selected_places, str(row + 1)
        box = QRectF(cell.left() + 4, 4, _PICTURE.width(), _PICTURE.height())
        painter.drawImage(box, picture)
        ink, outline = palette.muted, drawing.pen(palette.rule, 1)
        if row in selected:
            focused = row == self.currentRow() and self.hasFocus()
            ink, outline = palette.accent, drawing.pen(palette.accent, 2 + focused)
        tinted = row in selected and len(selected) > 1
        painter.setBrush(drawing.colour(palette.accent, _SELECTED_TINT * tinted))
        painter.setPen(outline)
        painter.drawRoundedRect(box.adjusted(-0.5, -0.5, 0.5, 0.5), 3, 3)
        badge = QRectF(box.left(), box.top(), drawing.text_width(number, 11, True) + 8, 15)
        drawing.draw_plate(painter, badge, drawing.colour(ink), 3)
        drawing.draw_text(painter, *badge.center().toTuple(), number, 11, palette.paper, 0.5, bold=True)
        if self._gap in (row, row + 1):
            edge = cell.left() if self._gap == row else cell.right() + 1
            painter.fillRect(QRectF(edge - 2, 0, 4, _CELL.height()), drawing.colour(palette.accent))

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
