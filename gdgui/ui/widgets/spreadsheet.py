"""The form of cells that the user's spreadsheet reads. It follows the system's region, not the app's language."""

from dataclasses import replace

from PySide6.QtCore import QLocale

from gdgui.base.spreadsheet import COMMA_CSV, PLAIN_CSV, CellFormat


def file_format() -> CellFormat:
    return COMMA_CSV if QLocale().decimalPoint() == "," else PLAIN_CSV


def clipboard_format() -> CellFormat:
    return replace(file_format(), separator="\t")
