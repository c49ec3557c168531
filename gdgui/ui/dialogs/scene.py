"""The dialog for a scene's words, notes and steps. All that is done in it is one edit."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialogButtonBox, QPushButton, QStackedWidget, QWidget

from gdengine.problem import Problem
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.explain.slide_steps import after_step
from gdgui.explain.step_kinds import STEP_KINDS, actions_of, applies
from gdgui.model.edits import data_steps
from gdgui.model.scene import NO_WORDS, Scene, Step, blank_scene
from gdgui.model.validity import check_scene
from gdgui.render.formula.outlines import typeset_terms
from gdgui.render.text import check_math
from gdgui.session import arranging
from gdgui.session.editing import Editing
from gdgui.ui.dialogs.scene_words import WordsForm, paragraphs, text_in, with_needed_markup
from gdgui.ui.dialogs.step_fields import FIELDS, DataField, Field, Numbers, typed
from gdgui.ui.dialogs.step_list import StepList
from gdgui.ui.dialogs.step_preview import StepPreview
from gdgui.ui.widgets.dialog import CANCEL, OK, Dialog
from gdgui.ui.widgets.images import ImageCatcher
from gdgui.ui.widgets.layout import column, configured, frameless_form, label, row, scrolling, timer
from gdgui.ui.widgets.messages import confirm

_SIZE, _SIDE_WIDTH, _FORM_HEIGHT, _TEXT_FORM_HEIGHT = QSize(1000, 660), 300, 170, 260
_DEBOUNCE = 400  # milliseconds after the last key until formulas are checked
_SET_ON_CANVAS = ("view", "probe")


def _check_formula(latex: str) -> None:
    typeset_terms(latex, 1)


def _checks(scene: Scene) -> Iterator[tuple[int, Callable[[str], None], str]]:
    """Each text that may hold LaTeX, with its row and the function that checks it."""
    parts: list[Scene | Step] = [scene, *scene.steps]
    for position, part in enumerate(parts):
        yield position, _check_formula, part.formula
        if scene.math:
            yield position, check_math, part.caption
    for text in (scene.title, scene.text, scene.notes) if scene.math else ():
        yield 0, check_math, text


class SceneDialog(Dialog):
    def __init__(
        self, parent: QWidget, editing: Editing, scene: Scene, is_text: bool, done: Callable[[Scene], object]
    ) -> None:
        super().__init__(parent, tr("Text Slide") if is_text else tr("Words and Steps"))
        self._original, self._is_text, self._done, self._steps = scene, is_text, done, scene.steps
        self.fields: dict[str, Field] = {}  # the chosen step's fields, by kind
        self._typing_fault = ""  # why the text in one of these fields was refused
        self.words, self.steps = WordsForm(scene, is_text), StepList(editing.palette)
        self.notes = paragraphs(tr("Speaker’s notes"), scene.notes, tr("Only you see them, on the console."))
        self.preview, self.fault = StepPreview(editing.palette), label(tone="danger", wrap=True)
        self._lay_out()
        if is_text:
            ImageCatcher(self, self.words.show_image)
        self._check_timer = timer(self, self._show_fault, _DEBOUNCE)
        self.words.edited.connect(self._refresh)
        self.notes.textChanged.connect(self._check_timer.start)
        self.steps.list.currentRowChanged.connect(self._open_row)
        self.steps.rearranged.connect(self._show_row)
        self.steps.added.connect(lambda: next(iter(self.fields.values()), self.words).setFocus())
        self.preview.adjusted.connect(self._take_from_canvas)
        self.preview.data_edited.connect(self._take_data)
        self.preview.editing.said.connect(self.fault.setText)
        self._show_row(scene.steps, 0)
        self.words.setFocus()

    def _lay_out(self) -> None:
        self._step_area = scrolling(QWidget())
        self._step_area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self._forms = configured(QStackedWidget(), fixedHeight=_TEXT_FORM_HEIGHT if self._is_text else _FORM_HEIGHT)
        self._forms.addWidget(self.words)
        self._forms.addWidget(self._step_area)
        buttons = QDialogButtonBox(OK | CANCEL)
        buttons.accepted.connect(self._apply)
        buttons.rejected.connect(super().reject)
        side, main = configured(QWidget(), fixedWidth=_SIDE_WIDTH), QWidget()
        heading = label(tr("Steps: one for each press of the remote"), "heading", wrap=True)
        notes = label(self.notes.accessibleName(), "heading"), configured(self.notes, fixedHeight=_FORM_HEIGHT - 24)
        column(side, heading, self.steps, *notes, spacing=6)
        column(main, self.preview, self._forms, spacing=12)
        body, bottom = row(side, main, spacing=16), row(self.fault, buttons, grow=self.fault)
        column(self, body, bottom, margin=12, grow=body)
        self.resize(_SIZE)

    @property
    def scene(self) -> Scene:
        notes = typed(text_in(self.notes), self._original.notes)
        scene = replace(self.words.scene(), notes=notes, steps=self._steps)
        return with_needed_markup(scene, self._original)

    def _show_row(self, steps: tuple[Step, ...], position: int) -> None:
        self._steps = steps
        self.steps.show_scene(self.scene, position)
        self._open_row()

    def _open_row(self) -> None:
        self.fields, self._typing_fault = {}, ""
        if position := self.steps.position:
            self._step_area.setWidget(self._step_form(self._steps[position - 1]))
        self._forms.setCurrentWidget(self._step_area if position else self.words)
        self._refresh(keeps_view=False)

    def _step_form(self, step: Step) -> QWidget:
        page, names = QWidget(), actions_of(step)
        form = frameless_form(page)
        # A step's view and probe are in the coordinates of its own projection.
        before = after_step(self.steps.before, Step(projection=step.projection))
        for name in (*names, "caption"):
            kind = STEP_KINDS[name]
            title = tr("Caption") if name == "caption" else tr(kind.title)
            if reason := kind.why_not(before):
                form.addRow(title, label(tr(reason), "muted", wrap=True))
                continue
            keeps_value = name == "reveal" or applies(name, step, before)
            value = getattr(step, name) if keeps_value else kind.suggest(before)
            field = self.fields[name] = FIELDS[name](value, before)
            field.edited.connect(partial(self._take_from_field, name))
            form.addRow(title, field)
            if isinstance(field, DataField):
                field.class_chosen.connect(lambda index: self.preview.editing.set(current=index))
                self.preview.editing.set(current=0)
        if len(names) > 1:
            self.split = configured(QPushButton(tr("Split into a Step for Each")), autoDefault=False)
            # The connection is queued, since splitting deletes the button.
            self.split.clicked.connect(self.steps.split_step, Qt.ConnectionType.QueuedConnection)
            form.addRow("", row(self.split, None))
        return page

    def _change_step(self, kind: str, value: Any) -> None:
        place = self.steps.position - 1
        step = replace(self._steps[place], **{kind: value})
        if kind in _SET_ON_CANVAS:  # The value was set in the picture that is shown.
            step = replace(step, picture=None)
        self._steps = (*self._steps[:place], step, *self._steps[place + 1 :])

    def _take_from_field(self, name: str) -> None:
        faults = []
        for kind, field in self.fields.items():
            try:
                value = field.read()
            except UserError as error:
                faults.append(str(error))
            else:
                if kind == name:
                    self._change_step(kind, value)
        self._typing_fault = faults[0] if faults else ""
        self._refresh()

    def _take_from_canvas(self, shown: Scene) -> None:
        for name, value in (("view", shown.viewpoint.view), ("probe", shown.probe)):
            if value and isinstance(field := self.fields.get(name), Numbers):
                field.show_numbers(value)
                self._take_from_field(name)

    def _take_data(self, edited: Problem) -> None:
        place = self.steps.position - 1
        recorded = data_steps.recording(self._steps[place:], self.steps.before.problem, edited)
        self._steps = (*self._steps[:place], *recorded)
        self._refresh()

    @property
    def _edits_data(self) -> bool:
        """Whether the canvas sets the step's data. A step from a file that also draws samples must be split first."""
        field = self.fields.get("data")
        return isinstance(field, DataField) and field.is_editable and self.fields.keys() == {"data", "caption"}

    def _refresh(self, keeps_view: bool = True) -> None:
        scene, position = self.scene, self.steps.position
        self.steps.show_scene(scene, position)
        if self._is_text and not scene.text:
            scene = replace(scene, text=NO_WORDS)  # An empty text would make the preview show a figure.
        if self._edits_data:
            self.preview.show_data(scene, position, keeps_view)
        else:
            self.preview.show_step(scene, position, any(name in self.fields for name in _SET_ON_CANVAS))
        self.fault.clear()
        self._check_timer.start()

    def _first_fault(self) -> tuple[int, str] | None:
        """The first fault's row and cause. A faulty formula that the scene already had is let through."""
        scene, old = self.scene, self._original
        if self._typing_fault:
            return self.steps.position, self._typing_fault
        known = {(check, source) for _, check, source in _checks(old)}
        for position, check, source in _checks(scene):
            try:
                if (check, source) not in known:
                    check(source)
            except UserError as error:
                return position, str(error)
        return None

    def _show_fault(self) -> None:
        fault = self._first_fault()
        self.fault.setText(fault[1] if fault else "")

    def _apply(self) -> None:
        scene, fault = self.scene, self._first_fault()
        if self._is_text and not scene.text:
            fault = 0, tr("Type the slide’s text.")
        try:
            check_scene(scene)
        except UserError as error:
            fault = fault or (self.steps.position, str(error))
        if fault:
            position, cause = fault
            self.steps.list.setCurrentRow(position)
            self._check_timer.stop()
            self.fault.setText(cause)
        else:
            self._done(scene)
            self.accept()

    def reject(self) -> None:
        """Esc and the close box ask first, since either is easily pressed for something else. Cancel does not."""
        if self.scene == self._original:
            super().reject()
            return
        confirm(self, tr("Discard the changes?"), tr("&Discard"), super().reject, refusal=tr("Keep Editing"))


def edit_scene(parent: QWidget, editing: Editing) -> None:
    done = partial(editing.document.edit_by_key, tr("Change Words and Steps"), editing.scene.key)
    SceneDialog(parent, editing, editing.scene, bool(editing.scene.text), done).open()


def add_text_slide(parent: QWidget, editing: Editing) -> None:
    def done(scene: Scene) -> None:
        arranging.bring(editing, tr("Add Text Slide"), [scene])

    SceneDialog(parent, editing, blank_scene(), True, done).open()
