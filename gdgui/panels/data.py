"""The Data panel: the points as a table to read and to type in, tied to the canvas's selection."""

import numpy as np
from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from gdgui import drawing
from gdgui.editing import Editing
from gdgui.i18n import tr
from gdgui.notation import class_name
from gdgui.panels.base import Panel
from gdgui.panels.data_model import Index, PointsModel
from gdgui.panels.fields import TypingTable
from gdgui.scene import Scene
from gdgui.widgets import column, configured, label

Key = Qt.Key
Modifier = Qt.KeyboardModifier
_ENTER, _DELETE = (Key.Key_Return, Key.Key_Enter), (Key.Key_Delete, Key.Key_Backspace)
_LEAVING = (*_ENTER, Key.Key_Tab, Key.Key_Backtab)


class _Cells(QStyledItemDelegate):
    """A cell that is refused stays open, to be corrected."""

    def __init__(self, table: "PointsTable") -> None:
        super().__init__(table)
        self._table, self._points = table, table.points
        self._points.rowsAboutToBeInserted.connect(self._abandon)
        self._points.rowsAboutToBeRemoved.connect(self._abandon)

    def _abandon(self) -> None:
        """Another command is changing the rows, so a half-typed cell would land on the wrong point."""
        editor = self._table.indexWidget(self._table.currentIndex())
        if editor and editor.property("cell"):
            editor.setProperty("cell", None)
            self.closeEditor.emit(editor, self.EndEditHint.NoHint)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        focused = option.state & QStyle.StateFlag.State_HasFocus
        option.state &= ~QStyle.StateFlag.State_HasFocus
        super().paint(painter, option, index)
        if focused:
            painter.save()
            painter.setPen(drawing.pen(option.palette.accent().color().name(), 2))
            painter.drawRect(QRectF(option.rect).adjusted(1, 1, -1, -1))
            painter.restore()

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor: QLineEdit | QComboBox
        if index.column() < self._points.class_column:
            editor = configured(QLineEdit(parent), alignment=Qt.AlignmentFlag.AlignRight)
        else:
            problem = self._points.scene.problem
            editor = configured(QComboBox(parent), editable=True, completer=None)
            editor.addItems([class_name(problem, k) for k in range(len(problem.classes))])
            # Closing the editor activates it once more.
            editor.activated.connect(lambda: editor.property("cell") and self._finish(editor))
        editor.setAccessibleName(str(self._points.headerData(index.column(), Qt.Orientation.Horizontal)))
        editor.setProperty("cell", [index.row(), index.column()])
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        line, text = _line_of(editor), index.data(Qt.ItemDataRole.EditRole)
        if not line.isModified():
            if isinstance(editor, QComboBox):
                editor.setCurrentIndex(editor.findText(text))
            line.setText(text)
            line.selectAll()

    def setModelData(self, editor: QWidget, model: object, index: Index) -> None:
        self._enter(editor)

    def _enter(self, editor: QWidget) -> bool:
        """Each editor's text is taken once, although losing the focus offers it again."""
        cell = editor.property("cell")
        editor.setProperty("cell", None)
        taken = not cell or self._points.enter(cell[0], cell[1], _line_of(editor).text())
        editor.setProperty("cell", None if taken else cell)
        return taken

    def _finish(self, editor: QWidget) -> bool:
        cell = editor.property("cell")
        if not self._enter(editor):
            _line_of(editor).selectAll()
            return False
        self.closeEditor.emit(editor, self.EndEditHint.NoHint)
        if cell:
            self._table.go_to(*cell)
        return True

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in _LEAVING:
            if isinstance(editor, QWidget) and self._finish(editor):
                self._table.move_on(event.key())
            return True
        return super().eventFilter(editor, event)


def _line_of(editor: QWidget) -> QLineEdit:
    line = editor.lineEdit() if isinstance(editor, QComboBox) else editor
    assert isinstance(line, QLineEdit)
    return line


class PointsTable(TypingTable):
    """Selects through `editing`: Qt's own selections visit every row, which is too slow for millions."""

    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self._editing, self.points = editing, PointsModel(editing)
        self._anchor = 0  # the row that a range starts from
        self.picking = False
        self._fitted: object = None
        configured(self, accessibleName=tr("Points"), model=self.points, itemDelegate=_Cells(self), wordWrap=False)
        configured(self, selectionMode=self.SelectionMode.NoSelection, cornerButtonEnabled=False)
        configured(self.horizontalHeader(), sectionsClickable=False, minimumSectionSize=40)
        configured(self.verticalHeader(), sectionResizeMode=QHeaderView.ResizeMode.Fixed, defaultSectionSize=26)
        self.points.modelReset.connect(self.scrollToTop)
        self.verticalHeader().sectionPressed.connect(self._pick_from_header)

    def fit_columns(self) -> None:
        """Row numbers and class names take the room that they need, and the coordinates share the rest."""
        points, header = self.points, self.horizontalHeader()
        names = tuple(each.name[:40] for each in points.scene.problem.classes)
        if (
            content := (max(len(str(len(points.rows))), 2), points.scene.key, points.scene.problem.used, names)
        ) != self._fitted:
            self._fitted = content
            self.verticalHeader().setFixedWidth(int(drawing.text_width("0" * content[0], 13)) + 16)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
            header.setSectionResizeMode(points.class_column, QHeaderView.ResizeMode.Fixed)
            widest = max(drawing.text_width(name, 13) for name in names)
            header.resizeSection(points.class_column, int(min(max(widest + 34, 58), 130 - 15 * points.class_column)))

    def visible_rows(self) -> range:
        first = max(self.rowAt(0), 0)
        return range(first, first + self.viewport().height() // self.verticalHeader().defaultSectionSize() + 2)

    def go_to(self, row: int, column: int) -> None:
        self.setCurrentIndex(self.points.index(row, column))

    def move_on(self, key: int) -> bool:
        """Tab goes along the row. Enter goes down, and in the blank row to the next cell that needs a number."""
        points, row, place = self.points, self.currentIndex().row(), self.currentIndex().column()
        blank, width = len(points.rows), points.columnCount()
        if key in _ENTER:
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
        self._start_somewhere()
        before, key = self.currentIndex().row(), event.key()
        if self.state() == self.State.EditingState:
            super().keyPressEvent(event)
        elif key in _LEAVING:
            event.setAccepted(self.move_on(key))
        elif key in (*_DELETE, Key.Key_Escape) and self.points.draft:
            self.points.drop_draft()
        elif key in _DELETE:
            self.points.delete_selected()
            self.go_to(min(before, self._anchor, len(self.points.rows)), self.currentIndex().column())
        elif key == Key.Key_Escape:
            self._editing.select({})
            self.clearFocus()  # so that the keys for tools and classes work again
        else:
            super().keyPressEvent(event)
        if key not in (*_LEAVING, Key.Key_Escape) and (key in _DELETE or self.currentIndex().row() != before):
            self._pick(event.modifiers() & Modifier.ShiftModifier)

    def event(self, event: QEvent) -> bool:
        """Deleting and F2 are done here too, so that the other rows keep their order."""
        overriding = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride
        if overriding and event.key() in (*_DELETE, Key.Key_F2):  # type: ignore[attr-defined]
            event.accept()
            return True
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.MouseFocusReason:
            self._start_somewhere()
        super().focusInEvent(event)

    def _start_somewhere(self) -> None:
        if not self.currentIndex().isValid():
            self.go_to(len(self.points.rows), 0)


class DataPanel(Panel):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self.table = PointsTable(editing)
        self._selection = editing.selection
        hint = tr(
            "Type a point in the last row: Tab between cells, Enter for the next row. Give the class by number or name."
        )
        column(self, self.table, label(hint, "muted", wrap=True), margin=10)
        self.setFocusProxy(self.table)

    def inputs(self, scene: Scene) -> object:
        return scene.key, scene.problem, scene.looks, id(self.editing.selection), self.editing.current

    def refresh(self, scene: Scene) -> None:
        table, points, selection = self.table, self.table.points, self.editing.selection
        visible = table.visible_rows()
        points.show(scene, visible)
        table.fit_columns()
        picked_elsewhere, self._selection = selection is not self._selection and not table.picking, selection
        if picked_elsewhere and selection and not points.selected[visible.start : visible.stop - 2].any():
            table.scrollTo(points.index(int(points.selected.argmax()), 0), table.ScrollHint.PositionAtCenter)
