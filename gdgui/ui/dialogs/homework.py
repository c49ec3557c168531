"""Setting homework: a preview of any sheet beside the choices, and writing the folder."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPushButton, QSpinBox, QWidget

from gdengine.cancellation import Cancelled
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.explain.homework.sheets import Assignment, Sheet, sheets_of
from gdgui.export.handout import A4, formulas_of
from gdgui.export.homework.files import files_of, question_page, solution_pages
from gdgui.export.homework.folder import continued, files_in_the_way, write_folder
from gdgui.render.style import LIGHT
from gdgui.session.background import Background
from gdgui.session.editing import Editing
from gdgui.ui.dialogs.homework_form import HomeworkForm
from gdgui.ui.widgets.dialog import Dialog
from gdgui.ui.widgets.layout import (
    check_box,
    column,
    configured,
    disable_for,
    label,
    push_button,
    row,
    scrolling,
    timer,
)
from gdgui.ui.widgets.messages import choose_folder, confirm, tell
from gdgui.ui.widgets.painting import painted
from gdgui.ui.widgets.preview import Preview
from gdgui.ui.widgets.spreadsheet import file_format

_SIZE, _FORM_WIDTH = (880, 690), 370


class HomeworkDialog(Dialog):
    def __init__(self, parent: QWidget, editing: Editing) -> None:
        super().__init__(parent, tr("Set Homework"))
        self._editing = editing
        self.sheets: tuple[Sheet, ...] = ()
        self._search = Background(self, self.refresh)
        self._unset: Iterator[object] = iter(())  # the formulas of the solution that is to be shown
        self._typesetting = timer(self, self._typeset_next, repeats=True)
        self.preview = Preview(editing.palette)
        self.form = HomeworkForm(editing.scene.problem.notation)
        self.form.changed.connect(self.refresh)
        self.variant = configured(QSpinBox(), accessibleName=tr("Variant"), minimum=1)
        self.variant.valueChanged.connect(lambda _: self._show_sheet())
        self.solution = check_box(tr("Its solution"), lambda: self._show_sheet())
        close = push_button(tr("Close"), self.reject, accessibleName=tr("Close"))
        self.save = configured(QPushButton(tr("Save to Folder…")), accessibleName=tr("Save to Folder…"), default=True)
        self.save.clicked.connect(lambda: choose_folder(self, tr("Folder for the Homework"), self._chosen))
        picture = QWidget()
        column(picture, self.preview, row(None, label(tr("Variant")), self.variant, self.solution, None, spacing=10))
        choices = configured(scrolling(self.form), fixedWidth=_FORM_WIDTH)
        body, buttons = row(picture, choices, spacing=18), row(close, None, self.save, spacing=8)
        column(self, body, buttons, margin=16, spacing=14).setStretch(0, 1)
        self.resize(*_SIZE)
        self.refresh()
        self.form.title.setFocus()

    def refresh(self) -> None:
        self._typesetting.stop()
        try:
            assignment = self.form.assignment()
        except UserError as error:
            self._search.cancel()
            self.sheets, reason = (), str(error)
        else:
            self.sheets = self._search.get(assignment, partial(sheets_of, assignment)) or ()
            reason = "" if self.sheets else self._search.failure or tr("Finding the variants…")
        disable_for(reason, self.save, self.variant, self.solution)
        if reason:
            self.preview.show_message(reason, busy=self._search.busy)
        else:
            self.variant.setMaximum(len(self.sheets))
            self._show_sheet()

    @property
    def _sheet(self) -> Sheet:
        return self.sheets[self.variant.value() - 1]

    def _show_sheet(self) -> None:
        if self.solution.isChecked():
            self.preview.show_message(tr("Drawing…"), busy=True)
            self._unset = formulas_of(self._sheet.working)
            self._typesetting.start()
        else:
            self._typesetting.stop()
            self.preview.show_page(question_page(self._sheet), A4, LIGHT)

    def _typeset_next(self) -> None:
        """A whole solution at once would block the window."""
        if next(self._unset, None) is None:
            self._typesetting.stop()
            self.preview.show_page(solution_pages(self._sheet)[0], A4, LIGHT)

    def _chosen(self, folder: Path) -> None:
        try:
            taken = files_in_the_way(folder)
            assignment = continued(self.form.assignment(), folder)
        except UserError as error:
            tell(self, str(error))
            return
        open_file = self._editing.document.path
        if open_file and open_file.resolve() in [(folder / name).resolve() for name in taken]:
            tell(self, tr("“{name}” holds the open work. Choose another folder.", name=folder.name))
            return
        # Not from inside a box's own signal: showing progress handles events, and one of those deletes the box.
        write = partial(QTimer.singleShot, 0, self, partial(self._write, folder, assignment, may_replace=bool(taken)))
        if taken:
            text = tr("“{name}” already holds {files}. Replace them?", name=folder.name, files=", ".join(taken))
            effect = (
                tr("Each student keeps their exercise.") if assignment.earlier else tr("All exercises will change.")
            )
            confirm(self, f"{text} {effect}", tr("Replace"), write)
        else:
            write()

    def _write(self, folder: Path, assignment: Assignment, may_replace: bool) -> None:
        try:
            sheets = sheets_of(assignment) if assignment.earlier else self.sheets
            write_folder(folder, painted(self, partial(files_of, sheets, form=file_format())), may_replace)
        except Cancelled:
            self._editing.said.emit(tr("The export was cancelled, and nothing was written."))
        except UserError as error:
            tell(self, str(error))
        else:
            self._editing.said.emit(tr("The homework is in “{name}”.", name=folder.name))
            self.accept()
