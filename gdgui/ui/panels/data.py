"""The Data panel: the points as a table to read and to type in, tied to the canvas's selection."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QHeaderView

from gdgui.base.i18n import mark, tr, trn
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.session.editing import Editing
from gdgui.ui.panels.data_cells import LEAVING, Cells
from gdgui.ui.panels.data_model import PointsModel
from gdgui.ui.panels.fields import TypingTable
from gdgui.ui.widgets.keys import ENTER
from gdgui.ui.widgets.layout import column, configured, label
from gdgui.ui.widgets.panel import Panel

Key = Qt.Key
Modifier = Qt.KeyboardModifier
_DELETE = (Key.Key_Delete, Key.Key_Backspace)
# These sizes are in pixels.
_TEXT, _NUMBER_PADDING = 13, 16
_CLASS_PADDING, _NARROWEST_CLASS = 34, 58  # The padding of the class's column holds the marker.
_WIDEST_CLASS = {1: 115, 2: 100, 3: 85}  # by the number of features beside it


class PointsTable(TypingTable):
    """The table of points. It selects through `editing`: Qt's own selections visit every row, which is too slow."""

    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self._editing, self.points = editing, PointsModel(editing)
        self._anchor = 0  # the row that a range starts from
        self.picking = False
        self._fitted: object = None
        cells = Cells(self, self.points)
        cells.entered.connect(self.go_to)
        cells.left.connect(self.move_on)
        configured(self, accessibleName=tr("Points"), model=self.points, itemDelegate=cells, wordWrap=False)
        configured(self, selectionMode=self.SelectionMode.NoSelection, cornerButtonEnabled=False)
        configured(self.horizontalHeader(), sectionsClickable=False, minimumSectionSize=40)
        configured(self.verticalHeader(), sectionResizeMode=QHeaderView.ResizeMode.Fixed, defaultSectionSize=26)
        self.points.modelReset.connect(self.scrollToTop)
        self.verticalHeader().sectionPressed.connect(self._pick_from_header)

    def fit_columns(self) -> None:
        """Row numbers and class names take the room that they need, and the coordinates share the rest."""
        points, header = self.points, self.horizontalHeader()
        names = points.scene.problem.class_names
        digits = max(len(str(len(points.rows))), 2)
        content = digits, points.scene.key, points.scene.problem.projection, names
        if content == self._fitted:
            return
        self._fitted = content
        self.verticalHeader().setFixedWidth(int(drawing.text_width("0" * digits, _TEXT)) + _NUMBER_PADDING)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(points.class_column, QHeaderView.ResizeMode.Fixed)
        wanted = int(max(drawing.text_width(name, _TEXT) for name in names)) + _CLASS_PADDING
        widest = _WIDEST_CLASS[points.scene.problem.dimension]
        header.resizeSection(points.class_column, min(max(wanted, _NARROWEST_CLASS), widest))

    def visible_rows(self) -> range:
        first = max(self.rowAt(0), 0)
        return range(first, first + self.viewport().height() // self.verticalHeader().defaultSectionSize() + 2)

    def go_to(self, row: int, column: int) -> None:
        self.setCurrentIndex(self.points.index(row, column))

    def move_on(self, key: int) -> bool:
        """Tab goes along the row. Enter goes down, and in the blank row to the next cell that needs a number."""
        points, row, place = self.points, self.currentIndex().row(), self.currentIndex().column()
        blank, width = len(points.rows), points.columnCount()
        if key in ENTER:
            row = min(row + 1, blank)
            place = place if row < blank else next((k for k in range(width) if k not in points.draft), 0)
        else:
            row, place = divmod(row * width + place + (1 if key == Key.Key_Tab else -1), width)
        if not 0 <= row <= blank:
            return False
        self.go_to(row, place)
        self._pick(Modifier.NoModifier)
        return True

    def _pick(self, modifiers: Modifier) -> None:
        """Select the current row: alone, with Shift from the last one picked, with Ctrl in addition."""
        row, mask = self.currentIndex().row(), self.points.selected.copy()
        if not modifiers & Modifier.ShiftModifier:
            self._anchor = row
        if modifiers & Modifier.ControlModifier and not modifiers & Modifier.ShiftModifier:
            mask[row : row + 1] ^= True
        else:
            mask[:] = False
            mask[min(row, self._anchor) : max(row, self._anchor) + 1] = True
        if row >= 0 and not np.array_equal(mask, self.points.selected):
            self.picking = True
            self._editing.select(self.points.rows.selection_of(mask))
            self.picking = False

    def _pick_from_header(self, row: int) -> None:
        self.go_to(row, 0)
        self._pick(QApplication.keyboardModifiers())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if not self.indexAt(event.position().toPoint()).isValid():
            self.go_to(len(self.points.rows), 0)
        self._pick(event.modifiers())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        before = self.currentIndex().row()
        super().mouseMoveEvent(event)
        if self.currentIndex().row() != before:
            self._pick(Modifier.ShiftModifier)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._ensure_current_cell()
        before, key = self.currentIndex().row(), event.key()
        if self.state() == self.State.EditingState:
            super().keyPressEvent(event)
        elif key in LEAVING:
            event.setAccepted(self.move_on(key))
        elif key in (*_DELETE, Key.Key_Escape) and self.points.draft:
            self.points.drop_draft()
        elif key in _DELETE:
            self.points.delete_selected()
            self.go_to(min(before, self._anchor, len(self.points.rows)), self.currentIndex().column())
        elif key == Key.Key_Escape:
            self._editing.select({})
            self.clearFocus()  # The keys for tools and classes work again.
        elif (key == Key.Key_F2 or (event.text() and event.text().isprintable())) and self._is_read_only():
            self._editing.said.emit(tr(self._editing.scene.problem.projection.why_not_editable))
        else:
            super().keyPressEvent(event)
        if key not in (*LEAVING, Key.Key_Escape) and (key in _DELETE or self.currentIndex().row() != before):
            self._pick(event.modifiers() & Modifier.ShiftModifier)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        super().mouseDoubleClickEvent(event)
        if self._is_read_only():
            self._editing.said.emit(tr(self._editing.scene.problem.projection.why_not_editable))

    def _is_read_only(self) -> bool:
        return not self.points.flags(self.currentIndex()) & Qt.ItemFlag.ItemIsEditable

    def claims(self, event: QKeyEvent) -> bool:
        """The table also takes F2, and the keys that delete, so that the other rows keep their order."""
        return event.key() in (*_DELETE, Key.Key_F2) or super().claims(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.MouseFocusReason:
            self._ensure_current_cell()
        super().focusInEvent(event)

    def _ensure_current_cell(self) -> None:
        if not self.currentIndex().isValid():
            self.go_to(len(self.points.rows), 0)


def _hint(scene: Scene) -> str:
    typing = mark(
        "Type a point in the last row: Tab between cells, Enter for the next row. Give the class by number or name."
    )
    text = tr(scene.problem.projection.why_not_editable or typing)
    if test := scene.problem.test:
        text += " " + trn("{n} test row is not listed.", "{n} test rows are not listed.", len(test))
    return text


class DataPanel(Panel):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self.table = PointsTable(editing)
        self._selection = editing.selection
        self.hint = label(tone="muted", wrap=True)
        column(self, self.table, self.hint, margin=10)
        self.setFocusProxy(self.table)

    def inputs(self, scene: Scene) -> object:
        return scene.key, scene.problem, scene.looks, id(self.editing.selection), self.editing.current

    def refresh(self, scene: Scene) -> None:
        table, points, selection = self.table, self.table.points, self.editing.selection
        visible = table.visible_rows()
        points.show(scene, visible)
        table.fit_columns()
        self.hint.setText(_hint(scene))
        picked_elsewhere, self._selection = selection is not self._selection and not table.picking, selection
        if picked_elsewhere and selection and not points.selected[visible.start : visible.stop - 2].any():
            table.scrollTo(points.index(int(points.selected.argmax()), 0), table.ScrollHint.PositionAtCenter)
