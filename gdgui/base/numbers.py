"""Numbers as people write them in a cell."""

import math
import re
import unicodedata

from gdengine.core.types import LARGEST_VALUE
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr

# These cells never name a class. The others in MISSING may, since NA is also North America.
NO_VALUE = frozenset({"", "?", "nan", "#n/a", "#div/0!", "#value!", "#num!", "#ref!", "#name?", "#null!"})
MISSING = NO_VALUE | {"na", "n/a", "n.a.", "<na>", "null", "none", "missing", "-", "--", "—", ".", "\\n"}

_PLAIN = re.compile(r"[+-]?(?:(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?|inf|infinity)(?<!,)")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([ '’.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_TWO_READINGS = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}")
_DECORATED = re.compile(r"[-+(<>~≈$€£ ]*\d[\d., ]*(?:[-%‰°$€£)]|°[cf]|(?<= )[^\W\d]{1,3})?|-?\d+[.,]\d+[^\W\d]{1,3}")
_LONGEST_DECORATED = 40  # characters; the pattern is slow on long text
_SIGNS = str.maketrans({"·": "*", "×": "*", "⁄": "/", "÷": "/", "√": "sqrt", "π": "pi", "²": "^2", "³": "^3", ",": "."})
# A date such as 2026-03-11 would pass for arithmetic, and the unfinished 2e or the word "pie" for a product.
_NO_ARITHMETIC = re.compile(r"\d+([-/])\d+\1\d+|.*[\d.,]e|(?:pi|e){2,}")


def _tidy(cell: str) -> str:
    if not cell.isascii():
        # Only full-width forms and spaces are normalised, since NFKC would turn 10² into 102.
        cell = re.sub(r"[！-～\s]", lambda found: unicodedata.normalize("NFKC", found[0]), cell)
        cell = re.sub("[−–‐‑]", "-", cell)
    return cell.strip().lower()


def is_missing(cell: str) -> bool:
    return _tidy(cell) in MISSING


def number(cell: str) -> float | None:
    """The cell's value with either decimal mark, or None if it is not a plain number."""
    text = _tidy(cell)
    if _PLAIN.fullmatch(text):
        return float(text.replace(",", "."))
    if grouped := _GROUPED.fullmatch(text):
        return float(text.replace(grouped[1], "").replace(",", "."))
    return None


def looks_numeric(cell: str) -> bool:
    """Whether the cell is a number, perhaps with a unit or sign that is not read: 5 %, $3, (2.5), 12 cm."""
    return number(cell) is not None or (len(cell) < _LONGEST_DECORATED and bool(_DECORATED.fullmatch(_tidy(cell))))


def doubtful_mark(cell: str) -> str | None:
    """The mark in 1,234 or 1.234, which could be a decimal mark or separate thousands."""
    found = _TWO_READINGS.fullmatch(_tidy(cell))
    return found[1] if found else None


def cell_value(cell: str, decimal: str) -> float | None:
    """A feature's value in a table with this decimal mark: NaN if missing, None if it cannot be used."""
    value = number(cell)
    if value is None:
        return math.nan if is_missing(cell) else None
    return value if abs(value) <= LARGEST_VALUE and doubtful_mark(cell) in (None, decimal) else None


def shown(text: str, length: int = 40) -> str:
    """A user's text, short and on one line, for a message."""
    text = "".join(letter if letter.isprintable() else " " for letter in text.strip()[: length + 1])
    return text if len(text) <= length else text[: length - 1] + "…"


def as_argument(text: str) -> str:
    """The text as one shell argument, for a message. Double quotes work in every system's shell."""
    return text if re.fullmatch(r"[\w=,.+-]+", text) else f'"{text}"'


def parse_coordinate(text: str) -> float | None:
    """A typed coordinate of a test point. An empty one, or a question mark, is a missing feature."""
    return None if text.strip() in ("", "?") else parse_number(text)


def _evaluated(text: str) -> float | None:
    """The value of arithmetic, or None if it has none. A value that overflows is infinite."""
    from gdengine.homework.reading import Overflow, Parser, Unreadable

    if _NO_ARITHMETIC.fullmatch(text):
        return None
    try:
        return Parser({}).parse(text.translate(_SIGNS).replace("**", "^")).constant.value
    except Unreadable as failure:
        return math.inf if isinstance(failure, Overflow) else None


def parse_number(text: str) -> float:
    """The value of typed text: 1.5, 1,5, −2, or arithmetic such as 1/2, 80%, sqrt(3) or 10^6."""
    value = number(text)
    if value is None:
        value = _evaluated(_tidy(text))
    if value is None:
        raise UserError(
            tr("“{value}” is not a number; type it as 1.5, 1,5, 3/2, 80%, sqrt(3) or 10^6.", value=shown(text))
        )
    if not abs(value) <= LARGEST_VALUE:
        raise UserError(tr("“{value}” is too large; the limit is {limit}.", value=shown(text), limit=LARGEST_VALUE))
    return value
