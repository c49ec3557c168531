"""The controls of an `Assignment`. They offer only choices that go together."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QSizePolicy, QSpinBox, QWidget

from gdengine.homework import Recipe
from gdengine.homework.recipe import CLASS_COUNTS, FEATURE_COUNTS, Task, losses_of
from gdengine.homework.shapes import shapes_of
from gdengine.problem import Losses, NotationName
from gdgui.base.errors import UserError
from gdgui.base.i18n import mark, tr
from gdgui.base.notation import number
from gdgui.base.numbers import parse_number
from gdgui.base.symbols import class_symbol
from gdgui.explain import wording
from gdgui.explain.homework.sheets import LONGEST_NAME, PRIOR_SLACK, USUAL_COUNT, Assignment, names_of, random_seed
from gdgui.io.decks.limits import MAX_SCENES
from gdgui.model.scene import blank_scene
from gdgui.ui.dialogs.export.form import form_layout
from gdgui.ui.widgets.layout import Choice, check_box, column, configured, label, row, tip

_TASKS: dict[Task, str] = {
    "estimates": mark("The estimates"),
    "boundary": mark("The boundary"),
    "class": mark("The class of a test point"),
    "error": mark("The error"),
}
_CHOICES = {
    "features": mark("Features"),
    "classes": mark("Classes"),
    "source": mark("Data"),
    "boundary": mark("Boundary"),
    "priors": mark("Priors"),
    "losses": mark("Losses"),
}
_LONGEST_SEED = 100  # digits


def _boundaries(features: int) -> dict[tuple[int, str], str]:
    """By case and shape. With one feature, cases 1 and 2 are the same."""
    cases = (1, 2, 3) if features > 1 else (1, 3)
    return {
        (case, shape): tr("Case {case}: {shape}", case=case, shape=wording.shape_name(shape))
        for case in cases
        for shape in shapes_of(features, curved=case == 3)
    }


class _ClassNumbers(QWidget):
    """A row of fields, one for each class."""

    changed = Signal()

    def __init__(self, name: str, symbols: Sequence[str]) -> None:
        super().__init__()
        self._labels = [label(symbol) for symbol in symbols]
        self.fields = [configured(QLineEdit(), accessibleName=f"{name}: {symbol}") for symbol in symbols]
        self._count = 0
        for field in self.fields:
            field.textEdited.connect(self.changed)
        line = row(*(each for pair in zip(self._labels, self.fields, strict=True) for each in pair), spacing=4)
        column(self, line)

    def start_with(self, texts: Sequence[str]) -> None:
        """What was typed stays until the number of classes changes."""
        if len(texts) != self._count:
            self._count = len(texts)
            for symbol, field, text in zip_longest(self._labels, self.fields, texts, fillvalue=None):
                configured(symbol, visible=text is not None)
                configured(field, visible=text is not None, text=text or "")

    def values(self) -> tuple[float, ...]:
        return tuple(parse_number(field.text()) for field in self.fields[: self._count])


class HomeworkForm(QWidget):
    changed = Signal()

    def __init__(self, notation: NotationName) -> None:
        super().__init__()
        usual, self._notation = Recipe(), notation
        self._chosen: dict[str, Any] = {name: getattr(usual, name) for name in _CHOICES if name != "boundary"}
        self._chosen["boundary"] = usual.case, usual.shape
        self.title = configured(
            QLineEdit(), accessibleName=tr("Title"), placeholderText=tr("Homework"), maxLength=LONGEST_NAME
        )
        self.count = configured(QSpinBox(), accessibleName=tr("Variants"), minimum=1, maximum=MAX_SCENES)
        self.count.setValue(USUAL_COUNT)
        self.seed = configured(QLineEdit(str(random_seed())), accessibleName=tr("Seed"), maxLength=_LONGEST_SEED)
        secret = tr("The same seed gives the same set and its solutions, so keep it secret. It is saved in seed.txt.")
        configured(self.seed, toolTip=tip(secret))
        self.names = configured(QPlainTextEdit(), accessibleName=tr("Names"), tabChangesFocus=True)
        configured(self.names, placeholderText=tr("Optional: a student on each line"))
        self.choices = {name: Choice(tr(title), partial(self._choose, name)) for name, title in _CHOICES.items()}
        self.tasks = {task: check_box(tr(title), partial(self._want, task)) for task, title in _TASKS.items()}
        unnamed = replace(blank_scene().problem, notation=notation)
        symbols = [class_symbol(unnamed, index) for index in range(max(CLASS_COUNTS))]
        self.fixed = {name: _ClassNumbers(tr(_CHOICES[name]), symbols) for name in ("priors", "losses")}
        configured(self.fixed["losses"], toolTip=tip(tr("What any mistake costs when this is the true class.")))
        self._wanted = set(usual.tasks)  # a task that a choice rules out comes back with the next choice
        typed = (self.title.textChanged, self.count.valueChanged, self.seed.textChanged, self.names.textChanged)
        for signal in (*typed, *(numbers.changed for numbers in self.fixed.values())):
            signal.connect(lambda *_: self._show())
        self._lay_out()
        self._show()

    def _lay_out(self) -> None:
        rows = self._rows = form_layout(self)
        tasks = QWidget()
        rows.addRow(tr("Title"), self.title)
        rows.addRow(tr("Variants"), self.count)
        rows.addRow(tr("Names"), self.names)
        rows.addRow(tr("Seed"), self.seed)
        for name, title in _CHOICES.items():
            rows.addRow(tr(title), self.choices[name])
            if name in self.fixed:
                rows.addRow("", self.fixed[name])
        column(tasks, *self.tasks.values(), spacing=5)
        tasks.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)  # the names take the spare height
        rows.addRow(tr("Ask for"), tasks)

    def _choose(self, name: str, value: object) -> None:
        self._chosen[name] = value
        features, (case, _) = self._chosen["features"], self._chosen["boundary"]
        if self._chosen["boundary"] not in _boundaries(features):
            recipe = Recipe.of(features, case=case)
            self._chosen["boundary"] = recipe.case, recipe.shape
        self._show()

    def _want(self, task: Task, *_: object) -> None:
        self._wanted ^= {task}
        self._show()

    def _why_not(self, task: Task) -> str:
        if task == "estimates" and self._chosen["source"] == "given":
            return tr("Given Gaussians leave nothing to estimate.")
        if task == "error" and self._chosen["classes"] > 2:
            return tr("The error can be worked by hand only for two classes.")
        return ""

    def _show(self) -> None:
        options: dict[str, dict[Any, str]] = {
            "features": {count: str(count) for count in FEATURE_COUNTS},
            "classes": {count: str(count) for count in CLASS_COUNTS},
            "source": {"points": tr("Points to estimate from"), "given": tr("Given Gaussians")},
            "boundary": _boundaries(self._chosen["features"]),
            "priors": {
                "equal": tr("Equal in every variant"),
                "varied": tr("Unequal, varied"),
                "fixed": tr("Fixed, as typed"),
            },
            "losses": {
                None: tr("The 0–1 loss"),
                "varied": tr("Unequal, varied"),
                "fixed": tr("Fixed, by the true class"),
            },
        }
        for name, choice in self.choices.items():
            choice.show_options(options[name], self._chosen[name])
        weights = [2] + [1] * (self._chosen["classes"] - 1)
        self.fixed["priors"].start_with([f"{weight}/{sum(weights)}" for weight in weights])
        self.fixed["losses"].start_with([str(weight) for weight in weights])
        for name, numbers in self.fixed.items():
            self._rows.setRowVisible(numbers, self._chosen[name] == "fixed")
        for task, box in self.tasks.items():
            reason = self._why_not(task)
            configured(box, enabled=not reason, checked=task in self._wanted and not reason, toolTip=tip(reason))
        named = len(names_of(self.names.toPlainText()))
        configured(self.count, enabled=not named, toolTip=tip(tr("There is a variant for each name.") * bool(named)))
        if named:
            self.count.setValue(named)
        self.changed.emit()

    def _seed(self) -> int:
        if not self.seed.text().strip().isdecimal():
            raise UserError(tr("The seed must be a whole number, such as the one in an earlier homework’s seed.txt."))
        return int(self.seed.text())

    def _fixed_priors(self) -> tuple[float, ...]:
        priors = self.fixed["priors"].values()
        if min(priors) <= 0:
            raise UserError(tr("Every prior must be greater than 0 and less than 1."))
        if abs(sum(priors) - 1) > PRIOR_SLACK:
            raise UserError(tr("The priors must sum to 1, not to {sum}.", sum=number(sum(priors))))
        return priors

    def _fixed_losses(self) -> Losses:
        costs = self.fixed["losses"].values()
        if min(costs) <= 0:
            raise UserError(tr("A mistake must cost more than 0."))
        return losses_of(costs)

    def assignment(self) -> Assignment:
        """Raises UserError while nothing is asked, or a typed number is wrong."""
        tasks = tuple(task for task, box in self.tasks.items() if box.isChecked())
        if not tasks:
            raise UserError(tr("Tick at least one thing to ask for."))
        chosen = dict(self._chosen)
        case, shape = chosen.pop("boundary")
        if chosen["priors"] == "fixed":
            chosen["priors"] = self._fixed_priors()
        if chosen["losses"] == "fixed":
            chosen["losses"] = self._fixed_losses()
        recipe = Recipe(case=case, shape=shape, tasks=tasks, **chosen)
        names = names_of(self.names.toPlainText())
        return Assignment(recipe, self._seed(), self.count.value(), names, self.title.text(), self._notation)
