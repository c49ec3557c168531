"""A list of pictures that take a while to draw."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSignalBlocker, QSize
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyledItemDelegate, QStyleOptionViewItem

from gdgui.session.editing import Editing
from gdgui.ui.widgets.layout import Index, configured, timer, tip


class _Cells(QStyledItemDelegate):
    def __init__(self, view: "PictureList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, row = self._view, index.row()
        _, picture = view.pictures.get(view.key(row), (None, QImage()))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        view.paint_cell(painter, option.rect, row, picture)
        painter.restore()
        if not view.drawing_timer.isActive():
            view.drawing_timer.start(0)


class PictureList(QListWidget):
    """Only visible pictures are drawn, one at a time, and never during a drag. An old one shows until then."""

    def __init__(self, editing: Editing, name: str) -> None:
        super().__init__()
        self.editing = editing
        self.pictures: dict[int, tuple[object, QImage]] = {}  # by `key`, with the subject of each
        self.drawing_timer = timer(self, self._draw_one)
        configured(self, accessibleName=name, itemDelegate=_Cells(self), uniformItemSizes=True)
        configured(self, flow=self.Flow.LeftToRight, wrapping=True, resizeMode=self.ResizeMode.Adjust)
        configured(self, horizontalScrollMode=self.ScrollMode.ScrollPerPixel)
        configured(self, verticalScrollMode=self.ScrollMode.ScrollPerPixel)

    def key(self, row: int) -> int:
        """The key under which the row's picture is kept."""
        return row

    def subject(self, row: int) -> object:
        """All that the row's picture depends on, apart from the colours and the cell's size."""
        raise NotImplementedError

    def draw(self, row: int) -> QImage:
        raise NotImplementedError

    def paint_cell(self, painter: QPainter, cell: QRect, row: int, picture: QImage) -> None:
        painter.drawImage(cell.topLeft(), picture)

    def show_rows(self, names: Sequence[str]) -> None:
        """Have a row for each name, without emitting a signal."""
        with QSignalBlocker(self):
            while self.count() > len(names):
                self.takeItem(self.count() - 1)
            while self.count() < len(names):
                self.addItem(QListWidgetItem())
            for row, name in enumerate(names):
                if self.item(row).text() != name:
                    configured(self.item(row), text=name, toolTip=tip(name))
        self.pictures = {key: self.pictures[key] for key in map(self.key, range(len(names))) if key in self.pictures}
        self.viewport().update()

    def _draw_one(self) -> None:
        """Draw the first picture that is out of date. Painting it starts the timer for the next."""
        if self.editing.document.in_gesture or not self.isVisible():
            return
        in_view = self.viewport().rect()
        for row in range(self.count()):
            if not in_view.intersects(cell := self.visualItemRect(self.item(row))):
                continue
            key, subject = self.key(row), (self.subject(row), self.editing.palette, self.gridSize())
            if key not in self.pictures or self.pictures[key][0] != subject:
                self.pictures[key] = subject, self.draw(row)
                self.viewport().update(cell)
                return
