"""A scene's points, or the decisions about its test rows, as CSV."""

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.notation import one_line
from gdgui.base.spreadsheet import PLAIN_CSV, CellFormat
from gdgui.export.devices import Page
from gdgui.export.kinds import Export, Finish, Part
from gdgui.export.pages import Progress, no_progress
from gdgui.io.tables import csv_text, decisions_csv
from gdgui.render import drawing
from gdgui.render.style import LIGHT

_ROWS, _COLUMNS, _TEXT, _MARGIN = 18, 8, 9, 12  # of the preview; the last two in points


@dataclass(frozen=True)
class Table(Export):
    """The first scene's CSV. Its one part is the text, and its one page previews the first rows."""

    decisions: bool = False
    cells: CellFormat = PLAIN_CSV

    def check(self) -> None:
        if not (self.decisions or any(len(each.points) for each in self.deck[0].problem.classes)):
            raise UserError(tr("There are no points."))

    def parts(self) -> Sequence[Part]:
        if self.decisions:
            return [partial(decisions_csv, self.deck[0], self.cells)]
        return [partial(csv_text, self.deck[0].problem, self.cells)]

    def pages(self, built: list[str], progress: Progress = no_progress) -> Iterable[Page]:
        rows = csv.reader(io.StringIO(built[0][: csv.field_size_limit()], None), delimiter=self.cells.separator)
        return [partial(_paint_cells, [_shortened(row, _COLUMNS, "…") for row in _shortened(rows, _ROWS, ["…"])])]

    def paint(self, built: list[str], progress: Progress = no_progress) -> Finish:
        return partial(built[0].encode, "utf-8-sig", "replace")  # The byte order mark makes Excel read UTF-8.


def _shortened(items: Iterable, most: int, ellipsis: object) -> list:
    first = list(islice(items, most + 1))
    return first if len(first) <= most else [*first[: most - 1], ellipsis]


def _paint_cells(rows: list[list[str]], painter: QPainter, box: QRectF) -> None:
    painter.fillRect(box, drawing.colour(LIGHT.paper))
    width, height = (box.width() - 2 * _MARGIN) / len(rows[0]), (box.height() - 2 * _MARGIN) / _ROWS
    for down, row in enumerate(rows):
        for across, cell in enumerate(row):
            text = drawing.elided(one_line(cell), _TEXT, width - _TEXT, bold=not down)
            x, y = _MARGIN + across * width, _MARGIN + (down + 0.5) * height
            drawing.draw_text(painter, x, y, text, _TEXT, LIGHT.ink, bold=not down)
