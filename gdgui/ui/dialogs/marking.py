"""Marking homework: the two files, a table to review, and saving the marks."""

from pathlib import Path

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.numbers import shown
from gdgui.explain.homework.marks import Marks, marks_of, write_marks
from gdgui.export.homework.folder import DECK_FILE
from gdgui.io.decks.deck import SUFFIX
from gdgui.session.editing import Editing
from gdgui.ui.dialogs.marks_table import MarksTable
from gdgui.ui.widgets.dialog import Dialog
from gdgui.ui.widgets.job import Job
from gdgui.ui.widgets.layout import column, configured, label, menu_text, push_button, row, tip
from gdgui.ui.widgets.messages import choose_file, choose_target, name_filters, tell
from gdgui.ui.widgets.spreadsheet import file_format

_SIZE, _NOTES_HEIGHT = (980, 660), 170
_ANSWER_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")


class MarkingDialog(Dialog):
    def __init__(self, parent: QWidget, editing: Editing) -> None:
        super().__init__(parent, tr("Mark Homework"))
        self.marks: Marks | None = None
        self._deck = path if (path := editing.document.path) and path.name == DECK_FILE else None
        self._is_deck_chosen = False  # Until it is, the deck that lies beside the answers is taken.
        self._answers: Path | None = None
        self.choose_answers = push_button(tr("Answers"), self._ask_for_answers, accessibleName=tr("Answers"))
        self.choose_deck = push_button(tr("Homework"), self._ask_for_deck, accessibleName=tr("Homework"))
        self.save = push_button(tr("Save Marks…"), self._ask_for_target)
        self.status = label(wrap=True)
        self.table = MarksTable()
        self.table.selectionModel().currentChanged.connect(lambda *_: self._show_feedback())
        self.feedback, self.overview = _notes(tr("Feedback")), _notes(tr("The whole class"))
        files = row(
            label(tr("Answers")), self.choose_answers, label(tr("Homework")), self.choose_deck, None, spacing=10
        )
        key = label(tr("✓ right    → follows from earlier answers    ✗ wrong    ? unreadable"), "muted")
        notes = row(_titled(self.feedback), _titled(self.overview), spacing=12)
        buttons = row(push_button(tr("Close"), self.reject), None, key, None, self.save)
        column(self, files, self.status, self.table, notes, buttons, margin=16, spacing=10).setStretch(2, 1)
        self.resize(*_SIZE)
        self._refresh()

    def _ask_for_answers(self) -> None:
        def chosen(path: Path) -> None:
            self._answers, beside = path, path.with_name(DECK_FILE)
            if beside.exists() and not self._is_deck_chosen:
                self._deck = beside
            self._refresh()

        choose_file(self, tr("Answers"), name_filters(tr("Tables"), _ANSWER_SUFFIXES), chosen)

    def _ask_for_deck(self) -> None:
        def chosen(path: Path) -> None:
            self._deck, self._is_deck_chosen = path, True
            self._refresh()

        choose_file(self, tr("Homework"), name_filters(tr("Decks"), [SUFFIX]), chosen)

    def _refresh(self) -> None:
        deck, answers = self._deck, self._answers
        for button, path in ((self.choose_deck, deck), (self.choose_answers, answers)):
            text = menu_text(shown(f"{path.parent.name}/{path.name}")) if path else tr("Choose…")
            configured(button, text=text, toolTip=tip(str(path or "")))
        self._show(None, tr("Choose the students’ answers, and the homework.gdeck that was saved with their sheets."))
        if deck and answers:
            Job(
                self,
                tr("Marking…"),
                lambda _: marks_of(deck, answers),
                done=lambda marks: self._show(marks, marks.summary),
                failed=lambda reason: self._show(None, reason),
            )

    def _show(self, marks: Marks | None, status: str) -> None:
        self.marks = marks
        self.status.setText(status)
        configured(self.save, enabled=bool(marks), default=bool(marks), toolTip=tip("" if marks else status))
        self.overview.setPlainText(marks.overview if marks else "")
        self.table.show_marks(marks)
        self._show_feedback()

    def _show_feedback(self) -> None:
        current = self.table.current_row
        remarks = "\n".join(current.remarks) if current else ""
        self.feedback.setPlainText(f"{self.table.current_text}\n\n{remarks}".strip())

    def _ask_for_target(self) -> None:
        marks = self.marks
        assert marks and self._answers

        def write(path: Path) -> None:
            try:
                write_marks(path, marks, file_format())
            except UserError as error:
                tell(self, str(error))
            else:
                self.status.setText(f"{marks.summary} {tr('The marks are in “{name}”.', name=path.name)}")

        choose_target(self, tr("Save Marks"), "CSV", self._answers.with_name("marks.csv"), write)


def _notes(name: str) -> QPlainTextEdit:
    return configured(QPlainTextEdit(), accessibleName=name, readOnly=True, tabChangesFocus=True)


def _titled(notes: QPlainTextEdit) -> QWidget:
    box = configured(QWidget(), fixedHeight=_NOTES_HEIGHT)
    column(box, label(notes.accessibleName(), "muted"), notes, spacing=4)
    return box
