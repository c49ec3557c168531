"""Formats that are mistaken for tables. Each is refused with advice on how to get a readable file."""

import codecs
import re
import zipfile
from pathlib import Path

from gdgui.base.errors import UserError
from gdgui.base.i18n import mark, tr

_WEB_PAGE = mark("This is a web page, not a table; download the raw file, or copy the table’s cells and paste them.")
_R = mark("R’s data files cannot be read; in R, save the table with write.csv.")
_ARCHIVE = mark("This is a compressed archive; unpack it, and open the table inside.")
_OTHER = mark("{format} files cannot be read; save the table as CSV.")
_R_SUFFIXES = (".rdata", ".rda", ".rds")
_COMPRESSED = re.compile(rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd")
_SIGNATURES = {
    rb"(?is)\s*(<\?xml[^>]*>\s*|<!--.*?-->\s*)?<(!doctype html|html|head|body|meta|table)[\s>]": _WEB_PAGE,
    rb"RD[ABX]\d\n|X\n\0\0\0[\x02\x03]": _R,
    rb"version https://git-lfs": mark("This is a Git LFS pointer, not the table itself; download the raw file."),
    rb"\s*(\[\s*)?\{": mark("This is a deck or other JSON, not a table. A deck is opened alone."),
    rb"MATLAB 7\.3": mark("MATLAB v7.3 files cannot be read; save the variables with the option -v7."),
}
_FORMATS = {
    "SPSS": rb"\$FL[23]",
    "Stata": rb"<stata_dta>|[n-s][\x01\x02]\x01\0",
    "SAS": rb"\0{12}\xc2\xea\x81\x60|HEADER RECORD\*{7}",
    "Parquet": rb"PAR1\x15",
    "Feather": rb"ARROW1\0|FEA1\0",
    "HDF5": rb"\x89HDF",
    "SQLite": rb"SQLite format 3",
    "Pickle": rb"\x80[\x02-\x05]",
    "PDF": rb"%PDF-",
}


def refuse_foreign(start: bytes, suffix: str = "") -> None:
    """`start` is the beginning of the file, and `suffix` the ending of its name."""
    if _COMPRESSED.match(start):  # R compresses its files too.
        raise UserError(tr(_R if suffix.lower() in _R_SUFFIXES else _ARCHIVE))
    for signature, message in _SIGNATURES.items():
        if re.match(signature, start.removeprefix(codecs.BOM_UTF8)):
            raise UserError(tr(message))
    for name, signature in _FORMATS.items():
        if re.match(signature, start):
            raise UserError(tr(_OTHER, format=name))


def zipped_names(path: Path) -> list[str] | None:
    """The names in a zip file, or None if it is damaged or not a zip file."""
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.namelist()
    except (zipfile.BadZipFile, NotImplementedError, UnicodeError):
        return None


def refuse_archive(path: Path) -> None:
    """Refuse a zip file that has none of a workbook's XML parts. The reader of workbooks reports any damage."""
    names = zipped_names(path)
    if names is not None and not any(name.lower().endswith((".xml", ".rels")) for name in names):
        raise UserError(tr(_ARCHIVE))
