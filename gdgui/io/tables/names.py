"""Names of classes and columns, on their way into and out of cells."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from gdgui.base.numbers import is_missing, number

_CLASS_NAME = re.compile(
    r"(class|classes|cls|labels?|target|species|třída|trida)( id| code| name| no| number)?|class .*"
)
OUTCOME_NAMES = frozenset({"outcome", "diagnosis", "response", "survived", "diagnóza"})
GROUP_NAMES = frozenset({"category", "group", "group id", "skupina", "druh", "kategorie"})
REMARK_NAMES = re.compile(r"(note|remark|comment)s?|pozn(ámk[ay])?|komentář")
_IN_QUOTES = re.compile(r"'((?:[^']|'')*)'")
_SUMMARY = re.compile(r"(grand )?totals?|sum|mean|average|avg|celkem|součet|suma|průměr")
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\ufeff\u200b]")


def _clean(cell: str) -> str:
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", cell)).replace("\N{NO-BREAK SPACE}", " ").strip()


def words_of(heading: str) -> str:
    """A heading as lower-case words: `PassengerId` gives `passenger id`, and `is_train` gives `is train`."""
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|[_.]", " ", heading).lower().split())


def is_class_name(words: str) -> bool:
    return _CLASS_NAME.fullmatch(words) is not None


def is_label_name(words: str) -> bool:
    return is_class_name(words) or words in OUTCOME_NAMES or words in GROUP_NAMES


def names_a_summary(name: str) -> bool:
    """Whether a row of this name, under a table, would hold totals or averages."""
    return _SUMMARY.fullmatch(likeness(name).removesuffix(":")) is not None


def needs_escape(name: str) -> bool:
    """Whether a spreadsheet, or this reader, would take the name for something else."""
    plain = name[:1].isalpha() and name == _clean(name) and name.lower() not in ("true", "false")
    return not plain or is_missing(name) or names_a_summary(name) or number(name) is not None


def escaped(name: str) -> str:
    """The cell that reads back as exactly this name."""
    return "'" + name.replace("'", "''") + "'" if name.endswith("'") else "'" + name


def is_escaped(cell: str) -> bool:
    """A leading apostrophe means "this is text", as in a spreadsheet; a pair around a word is only quoting."""
    return len(cell) > 1 and cell[0] == "'" and (not _IN_QUOTES.fullmatch(cell.rstrip()) or cell.endswith("'''"))


def cell_name(cell: str) -> str:
    if quoted := _IN_QUOTES.fullmatch(cell.strip()):
        name = quoted[1].replace("''", "'")
        return name if is_escaped(cell) else _clean(name)
    return cell[1:] if is_escaped(cell) else _clean(cell)


def likeness(name: str) -> str:
    """A key that is equal for names that differ only in letter case, letter width or a closing full stop."""
    return unicodedata.normalize("NFKC", name).casefold().removesuffix(".")


def class_key(name: str) -> str | float:
    """A key that is equal for two spellings of one class, such as 1 and 1.0."""
    value = number(name)
    return likeness(name) if value is None else value


def unique(names: Iterable[str]) -> tuple[str, ...]:
    taken: dict[str, None] = {}
    for name in names:
        candidate, count = name, 1
        while candidate in taken:
            count += 1
            candidate = f"{name} ({count})"
        taken[candidate] = None
    return tuple(taken)


def place_named(wanted: str, names: Sequence[str]) -> int | None:
    """The place of the item with this name, or with a like one, or else with this number from 1."""
    if wanted in names:
        return names.index(wanted)
    key = likeness(wanted.strip())
    for known in ([likeness(name) for name in names], [str(place + 1) for place in range(len(names))]):
        if key in known:
            return known.index(key)
    return None
