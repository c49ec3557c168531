"""Tables in (text, workbooks, arrays, pasted cells) and points and decisions out (CSV)."""

from gdgui.io.tables.decisions import decisions_csv, has_rows_to_decide
from gdgui.io.tables.progress import Progress
from gdgui.io.tables.reader import SUFFIXES, TextError, read_source, read_text
from gdgui.io.tables.table import Table
from gdgui.io.tables.writer import csv_text
from gdgui.model.origin import Source
