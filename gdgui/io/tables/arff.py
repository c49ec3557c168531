"""The header of Weka's ARFF, after which the data are ordinary delimited text."""

import re

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.io.tables.declared import Declared, DeclaredHeader

_QUOTED = r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*\""""
_ATTRIBUTE = re.compile(
    rf"@attribute\s+(?:(?P<quoted>{_QUOTED})|(?P<bare>[^\s{{]+))\s*(?P<type>\{{|\w*)", re.IGNORECASE
)
_VALUE = re.compile(rf"{_QUOTED}|[^\s,}}][^,}}]*")
_BEFORE_COMMENT = re.compile(rf"(?:{_QUOTED}|[^%])*")
_TYPES = {
    "{": Declared.NOMINAL,
    **dict.fromkeys(("numeric", "real", "integer"), Declared.NUMERIC),
    "date": Declared.UNUSED,
}


def without_comment(line: str) -> str:
    found = _BEFORE_COMMENT.match(line) if "%" in line else None
    return found[0].rstrip() if found else line


def _unquoted(text: str) -> str:
    return re.sub(r"\\(.)", r"\1", text[1:-1]) if re.fullmatch(_QUOTED, text) else text.strip()


def arff_header(lines: list[str]) -> DeclaredHeader | None:
    """The header of an ARFF file, or None if the lines are not ARFF."""
    names: list[str] = []
    types: list[Declared] = []
    values: dict[int, tuple[str, ...]] = {}
    for count, line in enumerate(map(str.strip, lines), 1):
        if attribute := _ATTRIBUTE.match(line):
            if attribute["type"] == "{":
                values[len(names)] = tuple(map(_unquoted, _VALUE.findall(without_comment(line[attribute.end() :]))))
            names.append(attribute["bare"] or _unquoted(attribute["quoted"]))
            types.append(_TYPES.get(attribute["type"].lower(), Declared.NOTHING))
        elif names and line.lower().startswith("@data"):
            if "".join(map(without_comment, lines[count:])).lstrip().startswith("{"):
                raise UserError(tr("Sparse ARFF cannot be read; save it from Weka as ordinary ARFF or CSV."))
            return DeclaredHeader(names, types, count, values)
        elif not names and line and line[0] not in "%@":
            break
    if names:
        raise UserError(tr("The ARFF file has no @data line."))
    return None


def arff_quote(data: list[str]) -> str:
    quote = re.search("['\"]", "".join(map(without_comment, data)))
    return quote[0] if quote else "'"
