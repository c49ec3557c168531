"""The first rows of a table in the import preview, with the label tinted and the ignored columns greyed."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem

from gdgui.base.i18n import tr
from gdgui.base.numbers import shown
from gdgui.io.tables import Table
from gdgui.render import drawing
from gdgui.ui.widgets.layout import configured

_ROW_HEIGHT = 24
_WIDEST_COLUMN = 180
_LONGEST_LINE = 200  # characters
_TINT = 0.14


class PreviewCells(QTableWidget):
    def __init__(self) -> None:
        super().__init__()
        configured(self, accessibleName=tr("Preview"), tabKeyNavigation=False, wordWrap=False)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)

    def show_table(self, table: Table) -> None:
        self._fill([[shown(cell) for cell in cells] for cells in table.preview], len(table.columns), as_lines=False)
        self.setHorizontalHeaderLabels([shown(name) for name in table.columns])
        for line in range(self.rowCount()):
            for place in table.numeric:
                alignment = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                configured(self.item(line, place), textAlignment=alignment)
        self.resizeColumnsToContents()
        for place in range(self.columnCount()):
            self.setColumnWidth(place, min(self.columnWidth(place), _WIDEST_COLUMN))

    def show_lines(self, lines: Sequence[str]) -> None:
        """Show the numbered lines of a file that cannot be read as a table."""
        self._fill([[shown(line, _LONGEST_LINE)] for line in lines], 1, as_lines=True)

    def _fill(self, rows: Sequence[Sequence[str]], width: int, as_lines: bool) -> None:
        configured(self, rowCount=len(rows), columnCount=width)
        self.verticalHeader().setVisible(as_lines)
        configured(self.horizontalHeader(), visible=not as_lines, stretchLastSection=as_lines)
        for line, cells in enumerate(rows):
            for place, cell in enumerate(cells):
                self.setItem(line, place, QTableWidgetItem(cell))

    def show_roles(self, label: int | None, features: Collection[int]) -> None:
        colours = self.palette()
        tint = drawing.colour(colours.accent().color().name(), _TINT)
        grey = colours.brush(colours.ColorGroup.Disabled, colours.ColorRole.Text)
        for place in range(self.columnCount()):
            ink = colours.text() if place == label or place in features else grey
            background = tint if place == label else Qt.GlobalColor.transparent
            for line in range(self.rowCount()):
                configured(self.item(line, place), foreground=ink, background=background)
