"""Tables in (text, workbooks, pasted cells) and points out (CSV)."""

from gdgui.files.tables.reader import SUFFIXES, read_table, read_text
from gdgui.files.tables.table import Table
from gdgui.files.tables.writer import csv_text

__all__ = ["SUFFIXES", "Table", "csv_text", "read_table", "read_text"]
