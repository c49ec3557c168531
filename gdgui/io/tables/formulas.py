"""Finds formulas that an xlsx file holds without their values, as programs other than spreadsheets write them.

calamine gives such a cell as empty, or as the zero that stands in for its value, so the sheet's XML is searched.
"""

import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

_BLOCK = 1 << 22  # bytes
_FORMULA_CELL = re.compile(
    rb'<c r="(?P<cell>[A-Z]+\d+)"(?P<attributes>[^>]*)><f\b[^>]*?(?:/>|>[^<]*</f>)(?:<v>(?P<value>[^<]*))?'
)


def unsaved_formulas(path: Path, sheet: str) -> list[str]:
    """The cells, such as B2, from the top."""
    if not zipfile.is_zipfile(path):
        return []
    with zipfile.ZipFile(path) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            return []
        workbook = ElementTree.fromstring(archive.read("xl/workbook.xml"))
        empty, zero, computed = [], [], False
        for found in _formula_cells(archive, _part_of(archive, workbook, sheet)):
            if found["value"] == b"0":
                zero.append(found["cell"].decode())
            elif found["value"] or b't="str"' in found["attributes"]:  # an empty text is a value
                computed = True
            else:
                empty.append(found["cell"].decode())
    to_be_computed = any(each.get("fullCalcOnLoad") in ("1", "true") for each in workbook.iterfind("{*}calcPr"))
    return empty or (zero if to_be_computed and not computed else [])


def _part_of(archive: zipfile.ZipFile, workbook: ElementTree.Element, sheet: str) -> str:
    entry = next(each for each in workbook.iterfind("{*}sheets/{*}sheet") if each.get("name") == sheet)
    key = next(value for name, value in entry.items() if name.endswith("}id"))
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    target = next(link.attrib["Target"] for link in links if link.get("Id") == key)
    return "xl/" + target.removeprefix("/").removeprefix("xl/")


def _formula_cells(archive: zipfile.ZipFile, part: str) -> Iterator[re.Match[bytes]]:
    with archive.open(part) as xml:
        rest = b""
        while block := xml.read(_BLOCK):
            rows, _, rest = (rest + block).rpartition(b"</row>")
            if b"<f" in rows:
                yield from _FORMULA_CELL.finditer(rows)
