"""All scenes as thumbnails, to jump to one by a click, the arrows or its number."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QKeyEvent, QKeySequence, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from gdgui.base.i18n import tr, tr_scene
from gdgui.base.notation import one_line
from gdgui.explain.slide_steps import concluded
from gdgui.render import drawing
from gdgui.render.style import Style
from gdgui.render.text import text_block
from gdgui.session.presentation import Presentation
from gdgui.ui.presenter.cover import FullWindowWidget
from gdgui.ui.widgets.layout import column, configured, label, row
from gdgui.ui.widgets.number_row import digit_of
from gdgui.ui.widgets.thumbnails import thumbnail

_NARROWEST_CELL, _MOST_COLUMNS = 190, 8  # pixels; columns
_CELL_MARGIN, _SCROLL_BAR, _CAPTION_HEIGHT, _TITLE_SIZE = 10, 16, 44, 14  # pixels
_PADDING = 2  # pixels
_PICTURE_ASPECT = 14 / 9


class _Titles(QStyledItemDelegate):
    """Writes a scene's number and title under its picture, with any mathematics set."""

    def __init__(self, presentation: Presentation, parent: QWidget) -> None:
        super().__init__(parent)
        self._presentation = presentation

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().paint(painter, option, index)
        scene, cell = self._presentation.deck[index.row()], option.rect
        style = Style(self._presentation.editing.palette)
        title, width = index.data(Qt.ItemDataRole.AccessibleTextRole), cell.width() - _CELL_MARGIN
        block = text_block(title, _TITLE_SIZE, width, _CAPTION_HEIGHT - 3 * _PADDING, style, align=0.5, math=scene.math)
        painter.save()
        block.paint_at(painter, cell.left() + _CELL_MARGIN / 2, cell.bottom() - _CAPTION_HEIGHT + _PADDING)
        painter.restore()


class Overview(FullWindowWidget):
    """Only thumbnails in sight are made, one at a time."""

    def __init__(self, presentation: Presentation, parent: QWidget) -> None:
        super().__init__(parent)
        self._presentation = presentation
        self._typed, self._columns = "", 1
        self._listed: object = None
        self._pictured: set[int] = set()
        self.heading = configured(label(), font=drawing.font(18, True))
        self.list = configured(QListWidget(), viewMode=QListWidget.ViewMode.IconMode, objectName="overview")
        configured(self.list, movement=QListWidget.Movement.Static, resizeMode=QListWidget.ResizeMode.Adjust)
        configured(self.list, focusPolicy=Qt.FocusPolicy.NoFocus, accessibleName=tr("Scenes"))
        configured(self.list, verticalScrollMode=QListWidget.ScrollMode.ScrollPerPixel)
        self.list.setItemDelegate(_Titles(presentation, self))
        self.list.itemClicked.connect(self._go)
        close = configured(QPushButton(tr("Close")), focusPolicy=Qt.FocusPolicy.NoFocus)
        close.clicked.connect(self.hide)
        column(self, row(self.heading, None, close), self.list, margin=_CELL_MARGIN)
        self.setAutoFillBackground(True)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._timer = QTimer(self, singleShot=True, interval=1)
        self._timer.timeout.connect(self._make_thumbnail)
        self.list.verticalScrollBar().valueChanged.connect(lambda: self._timer.start())

    def open(self, window: QWidget) -> None:
        deck = self._presentation.deck
        if (listed := (deck, self._presentation.editing.palette)) != self._listed:
            self._listed, self._pictured = listed, set()
            self.list.clear()
            for number, scene in enumerate(deck, 1):
                title = " · ".join(filter(None, (str(number), one_line(tr_scene(scene.title)))))
                QListWidgetItem(self.list).setData(Qt.ItemDataRole.AccessibleTextRole, title)
        self.lie_over(window)
        self._lay_out()
        self._choose(self._presentation.index)

    def press(self, event: QKeyEvent) -> None:
        key = digit_of(event) or QKeySequence(event.key()).toString()
        here, last = self.list.currentRow(), self.list.count() - 1
        moves = {"Left": here - 1, "Right": here + 1, "PgUp": here - 1, "PgDown": here + 1, "Home": 0, "End": last}
        moves |= {"Up": here - self._columns, "Down": here + self._columns}
        if key in moves:
            self._choose(min(max(moves[key], 0), last))
        elif key.isdigit() or key == "Backspace":
            typed = self._typed + key if key.isdigit() else self._typed[:-1]
            self._choose(int(typed) - 1 if self._is_scene(typed) else here, typed)
        elif key in ("Return", "Enter", "Space"):
            if self._typed and not self._is_scene(self._typed):
                self._choose(here)
            else:
                self._go()
        elif key in ("Esc", "G"):
            self.hide()

    def _is_scene(self, typed: str) -> bool:
        return 1 <= int(typed or 0) <= self.list.count()

    def _choose(self, index: int, typed: str = "") -> None:
        self._typed = typed[: len(str(self.list.count())) + 1]  # one digit too many already names no scene
        self.list.setCurrentRow(index)
        self.list.scrollToItem(self.list.currentItem())
        if not typed:
            self.heading.setText(tr("Click a scene, or type its number and press Enter."))
        elif self._is_scene(typed):
            self.heading.setText(tr("Enter goes to scene {number}.", number=int(typed)))
        else:
            self.heading.setText(tr("There is no scene {number}.", number=self._typed))

    def _go(self) -> None:
        self.hide()
        self._presentation.go_to(self.list.currentRow())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _lay_out(self) -> None:
        room = self.width() - 2 * _CELL_MARGIN - _SCROLL_BAR
        self._columns = min(max(room // _NARROWEST_CELL, 1), _MOST_COLUMNS)
        width = room // self._columns - 2 * _CELL_MARGIN
        picture = QSize(width, round(width / _PICTURE_ASPECT))
        cell = picture + QSize(2 * _CELL_MARGIN, _CAPTION_HEIGHT + _CELL_MARGIN)
        if picture != self.list.iconSize():
            self._pictured = set()
        configured(self.list, iconSize=picture, gridSize=cell)
        empty = QPixmap(picture)
        empty.fill(Qt.GlobalColor.transparent)
        for index in range(self.list.count()):
            self.list.item(index).setSizeHint(cell - QSize(_PADDING, _PADDING) * 2)
            if index not in self._pictured:
                self.list.item(index).setIcon(QIcon(empty))
        self._timer.start()

    def _make_thumbnail(self) -> None:
        palette = self._presentation.editing.palette
        for index, scene in enumerate(self._presentation.deck if self.isVisible() else ()):
            item = self.list.item(index)
            if index not in self._pictured and self.list.visualItemRect(item).intersects(self.list.viewport().rect()):
                image = thumbnail(concluded(scene), self.list.iconSize(), palette, self.devicePixelRatioF())
                icon = QIcon(picture := QPixmap.fromImage(image))
                icon.addPixmap(picture, QIcon.Mode.Selected)  # or Qt tints it
                item.setIcon(icon)
                self._pictured.add(index)
                self._timer.start()
                return
