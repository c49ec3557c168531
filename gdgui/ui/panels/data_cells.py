"""A cell of the Data panel while it is typed in."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QComboBox,
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from gdgui.base.symbols import class_name
from gdgui.render import drawing
from gdgui.ui.panels.data_model import PointsModel
from gdgui.ui.widgets.keys import ENTER
from gdgui.ui.widgets.layout import Index, configured

LEAVING = (*ENTER, Qt.Key.Key_Tab, Qt.Key.Key_Backtab)


class Cells(QStyledItemDelegate):
    """Paints and edits the cells. An editor whose text is refused stays open, to be corrected."""

    entered = Signal(int, int)  # the row and the column of a cell that was taken
    left = Signal(int)  # the key with which the user left the cell

    def __init__(self, table: QTableView, points: PointsModel) -> None:
        super().__init__(table)
        self._table, self._points = table, points
        self._points.rowsAboutToBeInserted.connect(self._abandon)
        self._points.rowsAboutToBeRemoved.connect(self._abandon)

    def _abandon(self) -> None:
        """Close the editor when another command changes the rows, or its text would go to the wrong point."""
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
            self.entered.emit(*cell)
        return True

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in LEAVING:
            if isinstance(editor, QWidget) and self._finish(editor):
                self.left.emit(event.key())
            return True
        return super().eventFilter(editor, event)


def _line_of(editor: QWidget) -> QLineEdit:
    line = editor.lineEdit() if isinstance(editor, QComboBox) else editor
    assert isinstance(line, QLineEdit)
    return line
