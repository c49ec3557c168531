"""Tables in (text, workbooks, arrays, pasted cells) and points and decisions out (CSV)."""

from gdgui.io.tables.reader import SUFFIXES, TextError, read_source, read_text
from gdgui.io.tables.source import Progress, Source
from gdgui.io.tables.table import Table
from gdgui.io.tables.writer import csv_text, decisions_csv

__all__ = [
    "SUFFIXES",
    "Progress",
    "Source",
    "Table",
    "TextError",
    "csv_text",
    "decisions_csv",
    "read_source",
    "read_text",
]
