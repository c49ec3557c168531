"""Tables in (text, workbooks, pasted cells) and points out (CSV)."""

from gdgui.files.tables.limits import MAX_CLASSES, MAX_COLUMNS, MAX_ROWS
from gdgui.files.tables.numbers import parse_number
from gdgui.files.tables.reader import SUFFIXES, read_table, read_text
from gdgui.files.tables.table import Table
from gdgui.files.tables.writer import csv_text

__all__ = [
    "MAX_CLASSES",
    "MAX_COLUMNS",
    "MAX_ROWS",
    "SUFFIXES",
    "Table",
    "csv_text",
    "parse_number",
    "read_table",
    "read_text",
]
