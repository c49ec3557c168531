"""One part of an exercise: its question, fields and verdicts, and its hint and worked step when they are asked for."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QLineEdit, QPushButton, QWidget

from gdengine.homework import Kind, Mark
from gdengine.homework.reading import LONGEST
from gdgui.base.i18n import tr
from gdgui.explain.homework.feedback import part_title
from gdgui.explain.practice.attempt import Attempt
from gdgui.explain.practice.guidance import form_text, hint_of, question_text
from gdgui.explain.speech import sentences, spoken
from gdgui.render.style import Style
from gdgui.ui.practice.page import Page, items_in_words
from gdgui.ui.widgets.accessible import announce
from gdgui.ui.widgets.layout import column, configured, label, push_button, restyle, row, tip

_SIGNS = {Mark.RIGHT: "✓ ", Mark.FOLLOWS: "✓ ", Mark.WRONG: "✗ "}


def quiet_button(text: str, clicked: Callable[[], object], keys: str = "") -> QPushButton:
    """Enter presses it, as Space does."""
    return push_button(text, clicked, objectName="quiet", autoDefault=True, toolTip=tip(keys))


class Card(QFrame):
    changed = Signal()  # the attempt
    earned = Signal()  # Check has found nothing to mend

    def __init__(self, attempt: Attempt, kind: Kind, letter: str, look: Style) -> None:
        super().__init__()
        self.setObjectName("card")
        self._attempt, self.kind = attempt, kind
        self.fields: dict[str, QLineEdit] = {}
        self.remarks: dict[str, QLabel] = {}
        self._question = question_text(attempt.exercise, kind)
        question = label(f"({letter})  {self._question}", "question", wrap=True)
        answers = self._answers()
        self.check_button = push_button(tr("Check"), self.check, autoDefault=True, toolTip=tip("Enter"))
        self.hint_button = configured(quiet_button(tr("Hint"), self._toggle_hint, "F1"), checkable=True)
        self.step_button = configured(quiet_button(tr("Show This Step"), self._toggle_step, "F2"), checkable=True)
        self.hint, self.steps = Page(look, tr("Hint")), Page(look, tr("Derivation"))
        buttons = row(self.check_button, None, self.hint_button, self.step_button, spacing=2)
        column(self, question, answers, buttons, self.hint, self.steps, margin=12)
        self._show_hint()
        self.step_button.setChecked(attempt.is_shown(kind))
        self._show_steps()
        self.refresh()

    def _answers(self) -> QWidget:
        attempt, answers = self._attempt, QWidget()
        grid = configured(QGridLayout(answers), horizontalSpacing=8, verticalSpacing=4)
        grid.setContentsMargins(0, 0, 0, 0)
        parts = attempt.parts_of(self.kind)
        is_named = len(parts) > 1 or self.kind in (Kind.VARIANCE, Kind.COVARIANCE, Kind.POSTERIOR)
        for place, part in enumerate(parts):
            title = part_title(part, attempt.exercise.analysis)
            field = self.fields[part.name] = QLineEdit(attempt.work.answers.get(part.name, ""))
            configured(field, accessibleName=title, placeholderText=form_text(attempt.exercise, self.kind))
            field.setMaxLength(LONGEST + 1)  # The checker says that it is too long.
            field.textEdited.connect(partial(self._type, part.name))
            field.editingFinished.connect(partial(self._finish_typing, part.name))
            field.returnPressed.connect(self._enter)
            self.remarks[part.name] = label(wrap=True)
            if is_named:
                grid.addWidget(label(title), 2 * place, 0, Qt.AlignmentFlag.AlignRight)
            grid.addWidget(field, 2 * place, 1)
            grid.addWidget(self.remarks[part.name], 2 * place + 1, 1)
        return answers

    def _type(self, name: str, text: str) -> None:
        self._attempt.type(name, text)
        self.changed.emit()

    def _finish_typing(self, name: str) -> None:
        self._attempt.finish_typing(name)
        self.changed.emit()

    def _enter(self) -> None:
        """Enter leads on to an empty field of the part, and checks when there is none."""
        fields = list(self.fields.values())
        later = fields[fields.index(self.sender()) + 1 :]  # type: ignore[arg-type]
        if empty := next((field for field in later if not field.text().strip()), None):
            empty.setFocus()
        else:
            self.check()

    def check(self) -> None:
        self._attempt.check(self.kind)
        self.changed.emit()
        remarks = (f"{field.accessibleName()}: {self._attempt.remark(name)}" for name, field in self.fields.items())
        verdicts = sentences(remarks)
        faulty = [field for name, field in self.fields.items() if not self._attempt.verdicts[name].earns_points]
        if faulty:
            faulty[0].setFocus()
        else:
            self.earned.emit()
        announce(self, verdicts)  # It follows the change of focus, which would cut it short.

    def _toggle_hint(self) -> None:
        self._attempt.toggle_hint(self.kind)
        self._show_hint()
        self.changed.emit()
        announce(self, self.hint.in_words)

    def _show_hint(self) -> None:
        is_hinted = self._attempt.is_hinted(self.kind)
        self.hint_button.setChecked(is_hinted)
        self.hint.show_items(hint_of(self._attempt.exercise, self.kind) if is_hinted else ())
        self.hint.setVisible(is_hinted)

    def _toggle_step(self) -> None:
        """Folding the step away again leaves its answer disclosed."""
        self._attempt.show(self.kind)
        self._show_steps()
        self.changed.emit()
        if self.step_button.isChecked():
            announce(self, lambda: items_in_words(self._attempt.steps(self.kind)))

    def _show_steps(self) -> None:
        is_open = self.step_button.isChecked()
        self.steps.show_steps(self._attempt.steps(self.kind) if is_open else ())
        self.steps.setVisible(is_open)

    def refresh(self) -> None:
        for name, field in self.fields.items():
            mark, remark = self._attempt.mark(name), self.remarks[name]
            text = self._attempt.remark(name)
            configured(remark, text=_SIGNS.get(mark, "") + text if mark else text, visible=bool(text))
            field.setAccessibleDescription(spoken(sentences([text, self._question])))
            for widget in (field, remark):
                restyle(widget, "right", mark in (Mark.RIGHT, Mark.FOLLOWS))
                restyle(widget, "wrong", mark == Mark.WRONG)
