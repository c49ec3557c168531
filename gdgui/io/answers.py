"""Students' answers as a form or a spreadsheet saves them: text under a header, among other columns."""

import re
import unicodedata
from collections.abc import Collection
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.numbers import number
from gdgui.io.tables.names import cell_name
from gdgui.io.tables.reader import reading, text_tables
from gdgui.io.tables.rows import HEAD_ROWS, Row, used_width
from gdgui.io.tables.writer import quoted

VARIANT, NAME = "variant", "name"
MOST_ROWS = 10_000
_SYNONYMS = {"varianta": VARIANT, "jmeno": NAME, "boundary12": "boundary"}
_MONTHS = (
    *("jan led i", "feb uno ii", "mar bre iii", "apr dub iv", "may kve v", "jun cvn vi"),
    *("jul cvc vii", "aug srp viii", "sep zar ix", "oct rij x", "nov lis xi", "dec pro xii"),
)
_MONTH_NUMBERS = {name: month for month, names in enumerate(_MONTHS, 1) for name in names.split()}
_TIME = r"(?:[ t]\d\d?:[\d:]+(?: [ap]m)?)?"
_ISO_DATE = re.compile(r"\d\d(?P<year>\d\d)-(?P<month>\d\d)-(?P<day>\d\d)" + _TIME)
_DATES = (
    _ISO_DATE,
    re.compile(r"(?P<day>\d\d?)(?P<mark>[./-]) ?(?P<month>\d\d?)(?P=mark) ?(?:\d\d)?(?P<year>\d\d)" + _TIME),
    re.compile(r"(?P<day>\d\d?)(?:[-.] ?| )(?P<month>[a-z]{3})(?:[-. ](?:\d\d)?(?P<year>\d\d))?"),
    re.compile(r"(?P<month>[a-z]{3})[-. ](?P<day>\d\d?)"),
    re.compile(r"(?P<day>\d\d)\.(?P<month>[iv][ivx]*)"),  # Czech Excel's months; "10.x" would be a product
)


@dataclass(frozen=True)
class Answers:
    header: tuple[str, ...]  # as written
    places: dict[str, int]  # of the wanted columns that are there
    rows: tuple[Row, ...]  # each is as wide as the header, or wider if it has cells beyond it

    def cell(self, row: Row, column: str) -> str:
        return row.cells[self.places[column]].strip() if column in self.places else ""


def plain_words(text: str) -> list[str]:
    """Without letter case, accents and punctuation."""
    letters = (each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
    return re.findall(r"[^\W_]+", "".join(letters).casefold())


def _key(heading: str) -> str:
    key = "".join(plain_words(heading))
    return _SYNONYMS.get(key, key)


def read_answers(path: Path, parts: Collection[str]) -> Answers:
    """The header is the first row that names a student's column and one of the `parts`."""
    wanted = {_key(name): name for name in (VARIANT, NAME, *parts)}
    with reading(path), closing(text_tables(path, MOST_ROWS)) as tables:
        for rows in tables:
            for start, row in enumerate(rows[:HEAD_ROWS]):
                found = [wanted.get(_key(cell)) for cell in row.cells]
                if {VARIANT, NAME} & set(found) and set(parts) & set(found):
                    return _answers(rows[start:], found)
        text = tr("No row names the columns. One must hold “variant” or “name”, and some of: {parts}.")
        raise UserError(text.format(parts=", ".join(parts)))


def _answers(rows: list[Row], found: list[str | None]) -> Answers:
    for name in filter(None, found):
        if found.count(name) > 1:
            raise UserError(tr("Two columns are called “{name}”; rename one of them.", name=name))
    header, *body = (Row(row.line, list(map(cell_name, row.cells))) for row in rows)
    width = len(header.cells)
    padded = (
        Row(line, (cells + [""] * width)[: max(width, used_width(cells))])
        for line, cells in body
        if used_width(cells) and cells != header.cells  # forms that were joined end to end repeat the header
    )
    return Answers(tuple(header.cells), {name: place for place, name in enumerate(found) if name}, tuple(padded))


def before_date(cell: str) -> list[str]:
    """What may have been typed, if the cell is a date: spreadsheets turn 4/3 into one, and Czech ones 1.5 too."""
    text = "".join(each for each in unicodedata.normalize("NFKD", cell.casefold()) if not unicodedata.combining(each))
    found = next(filter(None, (pattern.fullmatch(text) for pattern in _DATES)), None)
    month = found and (int(found["month"]) if found["month"].isdecimal() else _MONTH_NUMBERS.get(found["month"]))
    if not (found and month):
        return []
    day, year = int(found["day"]), found.groupdict().get("year")
    pairs = [(str(day), str(month)), (str(month), str(day))]
    if year and 1 in (day, month):  # 1/50 becomes the first of January 1950
        pairs.append((str(day * month), year))
    return [mark.join(pair) for mark in "/." for pair in pairs]


def before_number(cell: str) -> list[str]:
    """What may have been typed, if the cell is a decimal: with a decimal comma, the list 3,6 becomes 3.6."""
    return [cell.replace(".", ", ")] if re.fullmatch(r"-?\d+\.\d+", cell) else []


def text_cell(text: str) -> str:
    """For a CSV file. What a spreadsheet could take for a formula starts with an apostrophe."""
    is_formula = unicodedata.normalize("NFKC", text).lstrip().startswith((*"=+-@'",)) and number(text) is None
    return quoted("'" * is_formula + text)
