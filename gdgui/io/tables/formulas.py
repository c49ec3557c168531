"""Finds formulas that a workbook holds without their values, as programs other than spreadsheets write them.

calamine gives such a cell as empty, or as the zero that stands in for its value, so the sheet's XML is searched.
"""

import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from string import ascii_uppercase
from xml.etree import ElementTree

_BLOCK = 1 << 22  # bytes
_XLSX_FORMULA = re.compile(
    rb'<c r="(?P<cell>[A-Z]+\d+)"(?P<attributes>[^>]*)><f\b[^>]*?(?:/>|>[^<]*</f>)(?:<v>(?P<value>[^<]*))?'
)
_ODS_BARE_FORMULA = re.compile(rb"<table:table-cell(?![^>]*office:value-type)[^>]*table:formula")
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_VALUE_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"


def unsaved_formulas(path: Path, sheet: str) -> list[str]:
    """The sheet's cells, such as B2, that hold a formula without a value, from the top."""
    if not zipfile.is_zipfile(path):
        return []
    with zipfile.ZipFile(path) as archive:
        if "xl/workbook.xml" in archive.namelist():
            return _in_xlsx(archive, sheet)
        return list(_in_ods(archive, sheet)) if "content.xml" in archive.namelist() else []


def _in_xlsx(archive: zipfile.ZipFile, sheet: str) -> list[str]:
    workbook = ElementTree.fromstring(archive.read("xl/workbook.xml"))
    blocks = _whole_rows(archive, _part_of(archive, workbook, sheet), b"</row>")
    empty, zero, computed = [], [], False
    for found in (found for rows in blocks if b"<f" in rows for found in _XLSX_FORMULA.finditer(rows)):
        if found["value"] == b"0":
            zero.append(found["cell"].decode())
        elif found["value"] or b't="str"' in found["attributes"]:  # An empty text is a value.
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


def _in_ods(archive: zipfile.ZipFile, sheet: str) -> Iterator[str]:
    """ODS cells have no addresses, so the XML is parsed, but only if a quick search finds such a formula."""
    blocks = _whole_rows(archive, "content.xml", b"</table:table-row>")
    if not any(b"table:formula" in rows and _ODS_BARE_FORMULA.search(rows) for rows in blocks):
        return
    name, line = None, 1
    with archive.open("content.xml") as xml:
        for event, element in ElementTree.iterparse(xml, ("start", "end")):
            if (event, element.tag) == ("start", f"{_TABLE}table"):
                name, line = element.get(f"{_TABLE}name"), 1
            elif (event, element.tag) == ("end", f"{_TABLE}table-row"):
                if name == sheet:
                    yield from (f"{_letters(place)}{line}" for place in _unsaved_in(element))
                line += int(element.get(f"{_TABLE}number-rows-repeated", 1))
                element.clear()


def _unsaved_in(row: ElementTree.Element) -> Iterator[int]:
    """A formula whose value is an empty text has no type either, but it has a paragraph."""
    place = 0
    for cell in row:
        if cell.get(f"{_TABLE}formula") and not cell.get(_VALUE_TYPE) and len(cell) == 0:
            yield place
        place += int(cell.get(f"{_TABLE}number-columns-repeated", 1))


def _letters(place: int) -> str:
    """A column's letters: A for 0, Z for 25, AA for 26."""
    rounds, letter = divmod(place, len(ascii_uppercase))
    return (_letters(rounds - 1) if rounds else "") + ascii_uppercase[letter]


def _whole_rows(archive: zipfile.ZipFile, part: str, row_end: bytes) -> Iterator[bytes]:
    """The XML in blocks that cut no row."""
    with archive.open(part) as xml:
        rest = b""
        while block := xml.read(_BLOCK):
            rows, _, rest = (rest + block).rpartition(row_end)
            yield rows
