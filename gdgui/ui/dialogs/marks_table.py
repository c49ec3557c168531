"""The marks as a table: each cell shows what the student wrote, tinted and signed by its mark."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QTableView

from gdengine.homework import Mark
from gdgui.base.i18n import tr
from gdgui.base.numbers import shown
from gdgui.explain.homework.answers import right_answer
from gdgui.explain.homework.marks import MarkedAnswer, MarkedRow, Marks
from gdgui.render import drawing
from gdgui.ui.widgets.layout import configured, tip

_SIGNS = {Mark.RIGHT: "✓", Mark.FOLLOWS: "→", Mark.WRONG: "✗", Mark.UNREADABLE: "?", Mark.BLANK: ""}
_GREEN, _RED, _AMBER = "#1a9850", "#e0301e", "#f0a500"
_TINTS = {Mark.RIGHT: _GREEN, Mark.FOLLOWS: "#3b82f6", Mark.WRONG: _RED, Mark.UNREADABLE: _AMBER}
_OPACITY = 0.18
_ROW_HEIGHT, _NAME_WIDTH, _PADDING = 26, 130, 16
_NAME_COLUMN, _FIRST_ANSWER = 2, 4
_LONGEST_TIP = 500  # characters
_PLACE = Qt.ItemDataRole.UserRole  # holds a row's place among the marks, whatever the sorting


class MarksTable(QTableView):
    def __init__(self) -> None:
        super().__init__()
        self._rows: Sequence[MarkedRow] = ()
        self.cells = QStandardItemModel(self)
        configured(self, model=self.cells, accessibleName=tr("Marks"), tabKeyNavigation=False, wordWrap=False)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        configured(self.verticalHeader(), visible=False, defaultSectionSize=_ROW_HEIGHT)
        self.setSortingEnabled(True)
        self.horizontalHeader().setSortIndicatorShown(False)  # It would not fit beside a heading.
        self.horizontalHeader().setHighlightSections(False)  # Nor would a heading in bold.

    @property
    def current_row(self) -> MarkedRow | None:
        index = self.currentIndex()
        return self._rows[index.siblingAtColumn(0).data(_PLACE)] if index.isValid() else None

    @property
    def current_text(self) -> str:
        """The whole of the current answer, which its cell may cut short, and the right one if that differs."""
        place, current = self.currentIndex().column() - _FIRST_ANSWER, self.current_row
        if not current or place < 0:
            return ""
        name, answer = list(current.answers.items())[place]
        written = f"{name}: {shown(answer.text, _LONGEST_TIP)}"
        if answer.mark == Mark.RIGHT or not current.exercise or not answer.title:
            return written
        return f"{written}\n{tr('Right answer: {answer}', answer=right_answer(current.exercise.scene, name))}"

    def show_marks(self, marks: Marks | None) -> None:
        self.cells.clear()
        self._rows = marks.rows if marks else ()
        if not marks:
            return
        self.cells.setHorizontalHeaderLabels([tr("Line"), tr("Variant"), tr("Name"), tr("Score"), *marks.columns])
        for place, each in enumerate(marks.rows):
            about = (each.row.line, each.exercise and each.exercise.number, shown(each.student), each.points)
            items = [_item(value, _AMBER if each.faults else None, " ".join(each.faults)) for value in about]
            items[0].setData(place, _PLACE)
            self.cells.appendRow([*items, *(_answer_item(each.answers[name]) for name in marks.columns)])
        self.sortByColumn(0, Qt.SortOrder.AscendingOrder)
        self._fit_columns()
        self.setCurrentIndex(self.cells.index(0, 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def _fit_columns(self) -> None:
        """The answers share the room that is left, so that all marks of a row are in sight if their headings fit."""
        room, count = self.viewport().width(), self.cells.columnCount()
        for place in range(count):
            title = str(self.cells.headerData(place, Qt.Orientation.Horizontal))
            heading = self.fontMetrics().horizontalAdvance(title) + _PADDING
            wanted = _NAME_WIDTH * (place == _NAME_COLUMN) if place < _FIRST_ANSWER else room // (count - place)
            self.setColumnWidth(place, max(heading, wanted))
            room -= self.columnWidth(place)


def _item(value: object, tint: str | None, explanation: str) -> QStandardItem:
    """A number stays a number, so that it is sorted as one."""
    item = configured(QStandardItem(), toolTip=tip(explanation))
    item.setData(value, Qt.ItemDataRole.DisplayRole)
    if tint:
        item.setBackground(drawing.colour(tint, _OPACITY))
    return item


def _answer_item(answer: MarkedAnswer) -> QStandardItem:
    explanation = " — ".join(filter(None, (shown(answer.text, _LONGEST_TIP), answer.comment)))
    return _item(f"{_SIGNS[answer.mark]} {shown(answer.text)}", _TINTS.get(answer.mark), explanation)
