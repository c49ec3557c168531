"""The preview of a table, in which the user confirms or changes the label, the features and how it is read."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QDialogButtonBox,
    QLabel,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QSizePolicy,
    QWidget,
)

from gdgui.base.i18n import mark, tr, trn
from gdgui.base.numbers import shown
from gdgui.explain.origin import doubt_sentence, ignored_sentences, suspect_codes, suspect_finding
from gdgui.io.tables import Source, Table
from gdgui.io.tables.missing import codes_in
from gdgui.model.scene import Scene
from gdgui.session.background import Background
from gdgui.ui.dialogs.import_cells import PreviewCells
from gdgui.ui.dialogs.import_outcome import Unread, name_of, opening_text, read_or_explain, scene_or_reason, summary_of
from gdgui.ui.widgets.dialog import Dialog
from gdgui.ui.widgets.job import Job
from gdgui.ui.widgets.keys import ENTER
from gdgui.ui.widgets.layout import Choice, column, configured, disable_for, label, menu_text, push_button, row, tip

# A larger table is tried in the background, since finding its best pair takes a while.
_CELLS_AT_ONCE, _FEATURES_AT_ONCE = 20_000, 8
_LONGEST_LIST = 400  # characters about ignored columns; a tooltip has the rest
_ENCODINGS = {
    "UTF-8": mark("Unicode"),
    "UTF-16": mark("Unicode"),
    "Windows-1250": mark("Central European"),
    "ISO-8859-2": mark("Central European"),
    "CP852": mark("Central European"),
    "Windows-1252": mark("Western European"),
    "MacRoman": mark("Western European"),
    "Windows-1251": mark("Cyrillic"),
    "Windows-1253": mark("Greek"),
    "Windows-1254": mark("Turkish"),
    "Windows-1255": mark("Hebrew"),
    "Windows-1256": mark("Arabic"),
    "Windows-1257": mark("Baltic"),
    "CP932": mark("Japanese"),
    "GB18030": mark("Chinese"),
    "Big5": mark("Chinese"),
    "CP949": mark("Korean"),
}


def import_files(parent: QWidget, paths: Sequence[Path], chosen: Callable[[Scene], object]) -> None:
    """Read one table, or a class from each file, and show the preview. `chosen` gets the scene if the user confirms."""
    source = Source(tuple(paths))
    read = partial(read_or_explain, source)
    Job(parent, opening_text(source), read, lambda table: ImportDialog(parent, table, chosen).open())


def _sheets(table: Table) -> dict[str | None, str]:
    names: dict[str | None, str] = {name: shown(name) for name in table.sheets}
    whole = tr("All: one class each") if table.grid.grouping == "matrices" else tr("All: training and test")
    return {None: whole, **names} if names and table.sheet is None else names


def _guessed(guess: str | None) -> str:
    return tr("Guessed: {guess}", guess=guess) if guess else tr("Guessed")


class ImportDialog(Dialog):
    def __init__(self, parent: QWidget, read: Table | Unread, chosen: Callable[[Scene], object]) -> None:
        name = name_of(read.source)
        super().__init__(parent, tr("Import “{name}”", name=name) if name else tr("Import Pasted Cells"))
        self._source = read.source
        self._table: Table | None = None
        self._label: int | None = None
        self._scene: Scene | None = None
        self._sheets = _sheets(read) if isinstance(read, Table) else {}
        self._background = Background(self, self._apply_choice)
        self._build(read)
        self.accepted.connect(lambda: self._scene and chosen(self._scene))
        self.resize(920, 580)
        self._show(read)

    def _build(self, read: Table | Unread) -> None:
        grid = read.grid if isinstance(read, Table) else None
        self.sheet = Choice(tr("Sheet"), lambda sheet: self._read_again(sheet=sheet))
        self.header = Choice(tr("Header"), lambda header: self._read_again(header=header))
        self.encoding = Choice(tr("Encoding"), lambda encoding: self._read_again(encoding=encoding))
        self.label = Choice(tr("Class label"), self._choose_label)
        self.header.setMinimumContentsLength(10)
        self.encoding.setMinimumContentsLength(17)
        self.encoding.view().setMinimumWidth(280)
        self.features = configured(QListWidget(), accessibleName=tr("Features"))
        self.features.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.features.itemChanged.connect(self._apply_choice)
        self.missing = configured(QLineEdit("; ".join(read.source.missing)), accessibleName=tr("Missing values"))
        self.missing.setPlaceholderText(tr("Codes such as -999"))
        self.missing.editingFinished.connect(self._take_codes)
        self.suspects = label(wrap=True)
        self.treat_as_missing = push_button(tr("Treat as Missing"), self._take_suspects)
        self._suspects_row = row(self.suspects, self.treat_as_missing, spacing=8)
        self.suspects.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.keep_test_rows = configured(QCheckBox(), checked=True)
        self.keep_test_rows.toggled.connect(self._apply_choice)
        self.preview = PreviewCells()
        self._extent, self.summary, self.reason = label(tone="heading"), label(wrap=True), label("", "danger", True)
        self.doubt, self.ignored = label(wrap=True), label("", "muted", True)
        buttons = self.button_box(QDialogButtonBox.StandardButton.NoButton)
        self.confirm = buttons.addButton(tr("Import"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.confirm.setDefault(True)
        buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)

        def captioned(control: QWidget, tone: str, applies: bool = True) -> tuple[QLabel, QWidget]:
            """A caption and its control. One that does not apply is hidden: without a parent it would leak."""
            parts = label(control.accessibleName(), tone), control
            for part in () if applies else parts:
                part.hide()
            return parts

        left, right = configured(QWidget(), fixedWidth=200), QWidget()
        sheet = captioned(self.sheet, "heading", len(self._sheets) > 1)
        choices = (part for each in (self.label, self.features, self.missing) for part in captioned(each, "heading"))
        column(left, *sheet, *choices, spacing=6)
        header = captioned(self.header, "muted", grid is None or not grid.header_is_fixed)
        encoding = captioned(self.encoding, "muted", grid is None or grid.encoding is not None)
        column(right, row(self._extent, None, *header, *encoding, spacing=8), self.preview, spacing=6)
        facts = self.keep_test_rows, self.summary, self.doubt, self._suspects_row, self.ignored, self.reason
        body = row(left, right, spacing=14)
        column(self, body, *facts, buttons, margin=14, grow=body)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter after typing a code shows what the code does, and does not import yet."""
        if event.key() in ENTER and self.missing.hasFocus():
            self.features.setFocus()
        else:
            super().keyPressEvent(event)

    def accept(self) -> None:
        """Codes that have just been typed are read first, and the user sees what they do."""
        if codes_in(self.missing.text()) == self._source.missing:
            super().accept()
        elif not self.findChild(Job):
            self._read_again(keeps_choice=True)

    def _take_codes(self) -> None:
        if self.isVisible() and self.missing.isModified():
            self.missing.setModified(False)
            self._read_again(keeps_choice=True)

    def _take_suspects(self) -> None:
        if self._scene and self._scene.origin:
            self.missing.setText("; ".join([*self._source.missing, *suspect_codes(self._scene.origin)]))
            self._read_again(keeps_choice=True)

    def _read_again(self, keeps_choice: bool = False, **settings: Any) -> None:
        source = replace(self._source, missing=codes_in(self.missing.text()), **settings)
        self._show_settings()  # The old settings show until the table has been read.
        read, show = partial(read_or_explain, source), self._show_with_choice if keeps_choice else self._show
        Job(self, opening_text(source), read, show, lambda why: self._show(Unread(source, why)))

    def _show_settings(self) -> None:
        source, grid = self._source, self._table.grid if self._table else None
        self.sheet.show_options(self._sheets, grid.sheet if grid else source.sheet)
        answers = {True: tr("Yes"), False: tr("No")}
        header = answers[grid.has_header].lower() if grid and source.header is None else None
        self.header.show_options({None: _guessed(header), **answers}, source.header)
        encodings = {name: f"{name} ({tr(script)})" for name, script in _ENCODINGS.items()}
        encoding = grid.encoding if grid and source.encoding is None else None
        self.encoding.show_options({None: _guessed(encoding), **encodings}, source.encoding)

    def _show(self, read: Table | Unread) -> None:
        self._source, self._table = read.source, read if isinstance(read, Table) else None
        self._show_settings()
        self.features.clear()
        disable_for(None if self._table else tr("No table is read."), self.label, self.features)
        if isinstance(read, Table):
            self._show_table(read)
        else:
            self.label.show_options({}, None)
            self.keep_test_rows.hide()
            self.preview.show_lines(read.lines)
            self._extent.setText(tr("The start of the file") if read.lines else "")
            self._show_outcome(read.reason)

    def _show_with_choice(self, read: Table | Unread) -> None:
        """Show the table as read with other codes for missing values, and keep the user's label and ticks."""
        before, chosen_label = self._table, self._label
        ticked = set(self._ticked(before)) if before else set()
        self._show(read)
        if before and isinstance(read, Table) and read.grid.header == before.grid.header:
            self._label = read.label if chosen_label == before.label else chosen_label
            usual = set(before.features_for(chosen_label))
            self._tick(read, (set(read.features_for(self._label)) | (ticked - usual)) - (usual - ticked))

    def _show_table(self, table: Table) -> None:
        for place in table.numeric:
            item = configured(QListWidgetItem(shown(table.columns[place])), toolTip=tip(table.columns[place][:300]))
            item.setCheckState(Qt.CheckState.Unchecked)
            self.features.addItem(item)
        self.preview.show_table(table)
        rows, part = table.rows, len(table.preview)
        if rows > part:
            self._extent.setText(trn("The first {part} of {n} row", "The first {part} of {n} rows", rows, part=part))
        else:
            self._extent.setText(trn("{n} row", "{n} rows", rows))
        self._label = table.label
        self._tick(table, table.features_for(table.label))

    def _choose_label(self, place: int | None) -> None:
        """The features follow the label, except those that the user has ticked or unticked."""
        assert self._table
        before, after = (set(self._table.features_for(each)) for each in (self._label, place))
        self._label = place
        self._tick(self._table, (set(self._ticked(self._table)) | (after - before)) - (before - after))

    def _ticked(self, table: Table) -> tuple[int, ...]:
        items = enumerate(table.numeric)
        return tuple(place for k, place in items if self.features.item(k).checkState() == Qt.CheckState.Checked)

    def _tick(self, table: Table, features: Collection[int]) -> None:
        names = {place: shown(name) for place, name in enumerate(table.columns)}
        self.label.show_options({None: tr("None: all one class"), **names}, self._label)
        with QSignalBlocker(self.features):
            for k, place in enumerate(table.numeric):
                ticked = place in features and place != self._label
                self.features.item(k).setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
                self.features.item(k).setHidden(place == self._label)
        self._apply_choice()

    def _apply_choice(self) -> None:
        if not (table := self._table):
            return
        features = self._ticked(table)
        self.preview.show_roles(self._label, features)
        flag = table.test_flag(self._label, features)
        if flag is not None:
            name = menu_text(shown(table.columns[flag]))
            self.keep_test_rows.setText(
                tr("Test on the rows that “{name}” sets aside, and do not learn from them", name=name)
            )
        self.keep_test_rows.setVisible(flag is not None)
        work = partial(scene_or_reason, table, self._label, features, not self.keep_test_rows.isChecked())
        small = table.rows * len(table.columns) <= _CELLS_AT_ONCE and len(features) <= _FEATURES_AT_ONCE
        self._show_outcome(work() if small else self._background.get(work.args, work) or self._background.failure)

    def _show_outcome(self, outcome: Scene | str | None) -> None:
        """Show a scene's summary or the reason why there is none. The outcome is None while it is computed."""
        self._scene = outcome if isinstance(outcome, Scene) else None
        refused = isinstance(outcome, str)
        text = summary_of(outcome) if isinstance(outcome, Scene) else outcome or tr("Counting the rows…")
        configured(self.summary, text=text, visible=not refused)
        configured(self.reason, text=text, visible=refused)
        disable_for(None if self._scene else text, self.confirm)
        origin = self._scene.origin if self._scene else None
        doubt = doubt_sentence(origin) if origin else ""
        configured(self.doubt, text=f"{doubt} {tr('To change it, use “Class label”.')}", visible=bool(doubt))
        self.suspects.setText(suspect_finding(origin) if origin else "")
        self._suspects_row.setVisible(bool(self.suspects.text()))
        ignored = " ".join(ignored_sentences(origin)) if origin else ""
        configured(self.ignored, text=shown(ignored, _LONGEST_LIST), toolTip=tip(ignored), visible=bool(ignored))
