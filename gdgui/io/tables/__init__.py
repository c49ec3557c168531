"""Tables in (text, workbooks, pasted cells) and points out (CSV)."""

from gdgui.io.tables.reader import SUFFIXES, read_table, read_text
from gdgui.io.tables.table import Table
from gdgui.io.tables.writer import csv_text

__all__ = ["SUFFIXES", "Table", "csv_text", "read_table", "read_text"]
