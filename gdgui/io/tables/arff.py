"""The header of Weka's ARFF, after which the data are ordinary delimited text."""

import re

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr

_ATTRIBUTE = re.compile(r"""@attribute\s+(?:'((?:\\.|[^'\\])*)'|"((?:\\.|[^"\\])*)"|([^\s{]+))""", re.IGNORECASE)


def read_arff_header(lines: list[str]) -> tuple[list[str], int, str]:
    """The attributes' names, how many lines precede the data, and its quote. No names if this is not ARFF."""
    names: list[str] = []
    for count, line in enumerate(map(str.strip, lines), 1):
        if attribute := _ATTRIBUTE.match(line):
            names.append(re.sub(r"\\(.)", r"\1", attribute[attribute.lastindex or 0]))
        elif names and line.lower().startswith("@data"):
            data = "\n".join(row for row in lines[count:] if not row.startswith("%"))
            if data.lstrip().startswith("{"):
                raise UserError(tr("Sparse ARFF cannot be read; save it from Weka as ordinary ARFF or CSV."))
            quote = re.search("['\"]", data)
            return names, count, quote[0] if quote else "'"
        elif not names and line and line[0] not in "%@":
            break
    if names:
        raise UserError(tr("The ARFF file has no @data line."))
    return [], 0, '"'
