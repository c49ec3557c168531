"""The manual: the pages of docs/, read from the installed files."""

import re
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, QSize, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QDesktopServices,
    QFont,
    QFontDatabase,
    QImage,
    QKeySequence,
    QShortcut,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextTable,
)
from PySide6.QtWidgets import QLineEdit, QListWidget, QTextBrowser, QWidget

from gdgui.base.assets import DOCS
from gdgui.base.i18n import tr
from gdgui.render import drawing
from gdgui.render.style import Palette
from gdgui.session.editing import Editing
from gdgui.ui.widgets.dialog import Dialog
from gdgui.ui.widgets.layout import column, configured, disable_for, push_button, restyle, row

# The contents list these pages in this order, and then the others by name.
_TASKS = ("getting-started", "practice", "your-table", "teaching", "export", "homework", "marking")
_USE = ("install", "window", "glossary", "decks")
_REFERENCE = ("tables", "export-formats", "answers", "files", "command-line", "python")
_METHODS = ("mathematics", "methods", "geometry")
_SIZE, _CONTENTS_WIDTH, _PICTURE_WIDTH = QSize(1000, 700), 230, 660
_TEXT, _CODE, _MARGIN, _GAP = 15, 13, 22, 10  # pixels
_HEADINGS = {1: 27, 2: 20, 3: 17}  # their sizes, by level
_LINE_HEIGHT = 125  # per cent


def pages() -> list[Path]:
    first = [DOCS / f"{name}.md" for name in (*_TASKS, *_USE, *_REFERENCE, *_METHODS)]
    return first + sorted(set(DOCS.glob("*.md")) - set(first))


def _title_of(page: Path) -> str:
    return page.read_text("utf-8").partition("\n")[0].lstrip("# ")


def _anchor_of(heading: str) -> str:
    """A heading's anchor as GitHub makes it, since the same pages are read there."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def _is_code(block: QTextBlock) -> bool:
    return block.isValid() and block.blockFormat().hasProperty(QTextFormat.Property.BlockCodeLanguage)


def _style_block(block: QTextBlock, palette: Palette) -> None:
    form = block.blockFormat()
    if form.headingLevel():
        configured(form, topMargin=_MARGIN, bottomMargin=_GAP)
    elif _is_code(block):
        configured(form, background=QColor(palette.surface), nonBreakableLines=False)
        configured(form, topMargin=0 if _is_code(block.previous()) else _GAP)
        configured(form, bottomMargin=0 if _is_code(block.next()) else _GAP)
    elif block.text() == "\N{OBJECT REPLACEMENT CHARACTER}":  # a picture
        configured(form, topMargin=_GAP, bottomMargin=_GAP)
    else:
        form.setLineHeight(_LINE_HEIGHT, form.LineHeightTypes.ProportionalHeight.value)
        is_within_list = block.textList() and block.next().textList()
        if not is_within_list and not QTextCursor(block).currentTable():
            form.setBottomMargin(_GAP)
    QTextCursor(block).setBlockFormat(form)


def _style_words(block: QTextBlock, palette: Palette) -> None:
    cursor, level = QTextCursor(block), block.blockFormat().headingLevel()
    for part in block.textFormats():
        look = QTextCharFormat(part.format)
        if look.anchorHref().startswith("../"):  # Source files are not part of the manual.
            configured(look, anchor=False, anchorHref="", fontUnderline=False).clearForeground()
        elif look.isAnchor():
            look.setForeground(QColor(palette.accent))
        if look.fontWeight() > QFont.Weight.DemiBold:  # The app bundles no heavier font.
            look.setFontWeight(QFont.Weight.DemiBold)
        if look.fontFixedPitch() or _is_code(block):
            look.setFont(configured(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont), pixelSize=_CODE))
        if level:
            look.clearProperty(QTextFormat.Property.FontSizeAdjustment)
            look.setProperty(QTextFormat.Property.FontPixelSize, _HEADINGS.get(level, _TEXT))
        cursor.setPosition(block.position() + part.start)
        cursor.setPosition(block.position() + part.start + part.length, QTextCursor.MoveMode.KeepAnchor)
        cursor.setCharFormat(look)


def _style_table(table: QTextTable, palette: Palette) -> None:
    form = configured(table.format(), borderCollapse=True, border=0, cellPadding=6, cellSpacing=0)
    table.setFormat(configured(form, topMargin=_GAP, bottomMargin=_GAP))
    for down, across in product(range(table.rows()), range(table.columns())):
        cell = table.cellAt(down, across)
        look = configured(cell.format().toTableCellFormat(), bottomBorder=1, bottomBorderBrush=QColor(palette.rule))
        look.setBottomBorderStyle(form.BorderStyle.BorderStyle_Solid)
        cell.setFormat(look if down else configured(look, background=QColor(palette.surface)))


class _Reader(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        configured(self, accessibleName=tr("Manual"), openLinks=False, font=drawing.font(_TEXT))

    def show_page(self, page: Path, palette: Palette) -> None:
        document = self.document()
        document.setMarkdown(page.read_text("utf-8"))
        document.setDocumentMargin(_MARGIN)
        whole = QTextCursor(document)
        whole.beginEditBlock()  # The page is then laid out only once.
        for block in _blocks(document):
            _style_block(block, palette)
            _style_words(block, palette)
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                _style_table(frame, palette)
        whole.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def height_of(self, anchor: str) -> int | None:
        """How far down the page a heading stands."""
        for block in _blocks(self.document()):
            if block.blockFormat().headingLevel() and _anchor_of(block.text()) == anchor:
                return round(self.document().documentLayout().blockBoundingRect(block).top()) - _MARGIN // 2
        return None

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        """A picture of the page, scaled smoothly to the column's width."""
        picture, ratio = QImage(DOCS / QUrl(name).path()), self.devicePixelRatioF()
        width = round(min(picture.width(), _PICTURE_WIDTH) * ratio)
        picture = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(ratio)
        return picture


class Manual(Dialog):
    """The manual's window, which stays open beside the main one."""

    def __init__(self, parent: QWidget, editing: Editing) -> None:
        super().__init__(parent, tr("Manual"))
        self._editing, self._palette, self._pages = editing, editing.palette, pages()
        self._history: list[tuple[Path, int]] = []  # the pages left behind, and how far each was scrolled
        self.page = self._pages[0]
        self.contents = configured(QListWidget(), accessibleName=tr("Contents"), wordWrap=True)
        self.contents.addItems([_title_of(page) for page in self._pages])
        self.contents.currentRowChanged.connect(lambda place: self.go_to(self._pages[place]))
        self.reader = _Reader()
        self.reader.anchorClicked.connect(self._follow_link)
        self.search = configured(QLineEdit(), accessibleName=tr("Search"), placeholderText=tr("Search"))
        self.search.setToolTip(tr("Enter finds the next place, on any page."))
        self.search.returnPressed.connect(self._find_next)
        self.search.textChanged.connect(lambda: restyle(self.search, "refused", False))
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self.search.setFocus)
        self.back = push_button(tr("Back"), lambda: self._show(*self._history.pop()))
        self.back.setShortcut(QKeySequence.StandardKey.Back)
        side = configured(QWidget(), fixedWidth=_CONTENTS_WIDTH)
        column(side, row(self.back, self.search), self.contents)
        column(self, row(side, self.reader, spacing=12), margin=12)
        self.resize(_SIZE)
        editing.settled.connect(self._follow_theme)
        self._show(self.page, 0)
        self.reader.setFocus()

    def go_to(self, page: Path, anchor: str = "") -> None:
        self._history.append((self.page, self.reader.verticalScrollBar().value()))
        self._show(page, 0)
        self.reader.verticalScrollBar().setValue(self.reader.height_of(anchor) or 0)

    def _show(self, page: Path, scrolled: int) -> None:
        self.page = page
        self.reader.show_page(page, self._palette)
        self.reader.document().documentLayout().documentSize()  # This finishes the layout and the scroll range.
        self.reader.verticalScrollBar().setValue(scrolled)
        with QSignalBlocker(self.contents):
            self.contents.setCurrentRow(self._pages.index(page))
        disable_for(None if self._history else tr("There is no earlier page."), self.back)

    def _follow_link(self, link: QUrl) -> None:
        page = DOCS / link.path() if link.path() else self.page
        if link.scheme():
            QDesktopServices.openUrl(link)
        elif page in self._pages:
            self.go_to(page, link.fragment())

    def _find_next(self) -> None:
        """Go to the next match on this page, or else on the following pages, wrapping around."""
        wanted, after = self.search.text(), self._pages.index(self.page) + 1
        if not wanted or self.reader.find(wanted):
            return
        for page in (*self._pages[after:], *self._pages[:after]):
            words = configured(QTextDocument(), markdown=page.read_text("utf-8"))
            if not words.find(wanted).isNull():
                self.go_to(page)
                self.reader.find(wanted)
                return
        restyle(self.search, "refused", True)

    def _follow_theme(self) -> None:
        if self._editing.palette != self._palette:
            self._palette = self._editing.palette
            self._show(self.page, self.reader.verticalScrollBar().value())


def show_manual(parent: QWidget, editing: Editing) -> None:
    manual = parent.findChild(Manual) or Manual(parent, editing)
    manual.show()
    manual.raise_()
    manual.activateWindow()
