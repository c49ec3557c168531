"""The preview of a table, in which the user confirms or changes the label, the features and the sheet."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QListWidget,
    QListWidgetItem,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr, trn
from gdgui.base.notation import class_name
from gdgui.base.numbers import shown
from gdgui.io.tables import Table, read_table
from gdgui.model.scene import Scene, scene_of
from gdgui.render import drawing
from gdgui.session.background import Background
from gdgui.ui.widgets.job import Job
from gdgui.ui.widgets.layout import Choice, column, configured, label, row, tip

_AT_ONCE = 200_000  # cells; a larger table is tried in the background
_NAMED_CLASSES = 8
_WIDEST_COLUMN = 180


def _attempt(table: Table, chosen_label: int | None, features: tuple[int, ...]) -> Scene | str:
    """The scene that a choice makes, or the reason why it makes none."""
    try:
        scene = scene_of(table.to_problem(chosen_label, features))
    except UserError as error:
        return str(error).removeprefix(f"{table.file}: ")
    return scene if scene.analysis.members else tr("No row has a value in each of the features to be shown.")


def _summary(scene: Scene) -> str:
    problem, samples = scene.problem, scene.analysis.samples
    names = [f"{shown(class_name(problem, k))}\N{NO-BREAK SPACE}({sample.count})" for k, sample in enumerate(samples)]
    listed = ", ".join(names[:_NAMED_CLASSES] + ["…"] * (len(names) > _NAMED_CLASSES))
    lines = [trn("{n} class: {names}.", "{n} classes: {names}.", len(names), names=listed)]
    if skipped := problem.unlabelled + sum(sample.skipped for sample in samples):
        lines.append(trn("{n} row lacks a value and is skipped.", "{n} rows lack a value and are skipped.", skipped))
    if len(problem.features) > problem.dimension:
        lines.append(tr("The first two features are shown at first; you can switch to the others at any time."))
    return "\n".join(lines)


def import_files(parent: QWidget, paths: Sequence[Path], chosen: Callable[[Scene], object]) -> None:
    """Read a table and show its preview. `chosen` gets the scene if the user confirms."""
    path = paths[0]
    text = tr("Opening “{name}”…", name=path.name)
    Job(parent, text, partial(read_table, path, None), lambda table: ImportDialog(parent, table, chosen, path).open())


class ImportDialog(QDialog):
    def __init__(
        self, parent: QWidget, table: Table, chosen: Callable[[Scene], object], path: Path | None = None
    ) -> None:
        super().__init__(parent)
        self._table, self._path, self._label = table, path, table.label
        self._scene: Scene | None = None
        self._background = Background(self)
        self._background.ready.connect(self._try)
        self._build()
        self.accepted.connect(lambda: self._scene and chosen(self._scene))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Import “{name}”", name=path.name) if path else tr("Import Pasted Cells"))
        self.resize(920, 540)
        self._show_table(table)

    def _build(self) -> None:
        self.sheet, self.label = Choice(tr("Sheet"), self._choose_sheet), Choice(tr("Class label"), self._choose_label)
        self.features = configured(QListWidget(), accessibleName=tr("Features"))
        self.features.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.features.itemChanged.connect(self._try)
        self.preview = configured(QTableWidget(), accessibleName=tr("Preview"), tabKeyNavigation=False, wordWrap=False)
        self.preview.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.preview.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.preview.verticalHeader().hide()
        self.preview.verticalHeader().setDefaultSectionSize(24)
        self.preview.horizontalHeader().setMaximumSectionSize(_WIDEST_COLUMN)
        self._extent, self.summary, self.reason = label(tone="heading"), label(wrap=True), label("", "danger", True)
        buttons = QDialogButtonBox()
        self.confirm = buttons.addButton(tr("Import"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.confirm.setDefault(True)
        buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        left, right = configured(QWidget(), fixedWidth=200), QWidget()
        choices = column(left, spacing=6)
        for control in (self.sheet, self.label, self.features):
            for part in (label(control.accessibleName(), "heading"), control):
                choices.addWidget(part)  # even if unseen: without a parent it would outlive the dialog, table and all
                if control is self.sheet and len(self._table.sheets) < 2:
                    part.hide()
        column(right, self._extent, self.preview, spacing=6)
        layout = column(self, row(left, right, spacing=14), self.summary, self.reason, buttons, margin=14, spacing=10)
        layout.setStretch(0, 1)

    def _choose_sheet(self, sheet: str) -> None:
        def refuse(reason: str) -> None:
            self.sheet.show_options({name: shown(name) for name in self._table.sheets}, sheet)
            self._show_outcome(reason)

        assert self._path
        self.sheet.setCurrentIndex(self._table.sheets.index(self._table.sheet))  # until the other has been read
        text = tr("Opening “{name}”…", name=shown(sheet))
        Job(self, text, partial(read_table, self._path, sheet), self._show_table, refuse)

    def _show_table(self, table: Table) -> None:
        self._table = table
        self.sheet.show_options({name: shown(name) for name in table.sheets}, table.sheet)
        self.features.clear()
        for place in table.numeric:
            item = configured(QListWidgetItem(shown(table.columns[place])), toolTip=tip(table.columns[place][:300]))
            item.setCheckState(Qt.CheckState.Unchecked)
            self.features.addItem(item)
        configured(self.preview, rowCount=len(table.preview), columnCount=len(table.columns))
        self.preview.setHorizontalHeaderLabels([shown(name) for name in table.columns])
        for line, cells in enumerate(table.preview):
            for place, cell in enumerate(cells):
                entry = QTableWidgetItem(shown(cell))
                if place in table.numeric:
                    entry.setTextAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
                self.preview.setItem(line, place, entry)
        self.preview.resizeColumnsToContents()
        if table.rows > len(table.preview):
            extent = trn(
                "The first {part} of {n} row", "The first {part} of {n} rows", table.rows, part=len(table.preview)
            )
        else:
            extent = trn("{n} row", "{n} rows", table.rows)
        self._extent.setText(extent)
        self._label = table.label
        self._tick(table.features_for(table.label))

    def _choose_label(self, place: int | None) -> None:
        """The column that was the label becomes a feature, if it would have been one."""
        freed = [self._label] if self._label in self._table.features_for(place) else []
        self._label = place
        self._tick((*self._ticked(), *freed))

    def _ticked(self) -> tuple[int, ...]:
        items = enumerate(self._table.numeric)
        return tuple(place for k, place in items if self.features.item(k).checkState() == Qt.CheckState.Checked)

    def _tick(self, features: tuple[int | None, ...]) -> None:
        names = {place: shown(name) for place, name in enumerate(self._table.columns)}
        self.label.show_options({None: tr("None: all one class"), **names}, self._label)
        self.features.blockSignals(True)
        for k, place in enumerate(self._table.numeric):
            item, is_label = self.features.item(k), place == self._label
            item.setCheckState(Qt.CheckState.Checked if place in features and not is_label else Qt.CheckState.Unchecked)
            item.setHidden(is_label)
        self.features.blockSignals(False)
        self._try()

    def _try(self) -> None:
        table, features = self._table, self._ticked()
        self._tint(features)
        work = partial(_attempt, table, self._label, features)
        small = table.rows * len(table.columns) <= _AT_ONCE
        self._show_outcome(work() if small else self._background.get(work.args, work))

    def _tint(self, features: tuple[int, ...]) -> None:
        colours = self.palette()
        wash = drawing.colour(colours.accent().color().name(), 0.14)
        for place in range(self.preview.columnCount()):
            ink = (
                colours.text()
                if place in (*features, self._label)
                else colours.brush(colours.ColorGroup.Disabled, colours.ColorRole.Text)
            )
            for line in range(self.preview.rowCount()):
                background = wash if place == self._label else Qt.GlobalColor.transparent
                configured(self.preview.item(line, place), foreground=ink, background=background)

    def _show_outcome(self, outcome: Scene | str | None) -> None:
        """A scene, a reason, or None while the choice is being tried."""
        self._scene = outcome if isinstance(outcome, Scene) else None
        refused = isinstance(outcome, str)
        text = _summary(outcome) if isinstance(outcome, Scene) else outcome or tr("Counting the rows…")
        configured(self.summary, text=text, visible=not refused)
        configured(self.reason, text=text, visible=refused)
        configured(self.confirm, enabled=bool(self._scene), toolTip="" if self._scene else tip(text))
