"""The controls of an `Assignment`. They offer only choices that go together."""

from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QPlainTextEdit, QSizePolicy, QSpinBox, QWidget

from gdengine.homework import Recipe
from gdengine.homework.recipe import CLASS_COUNTS, FEATURE_COUNTS, Task
from gdengine.homework.shapes import shapes_of
from gdengine.problem import NotationName
from gdgui.base.i18n import mark, tr
from gdgui.explain import wording
from gdgui.explain.homework.sheets import LONGEST_NAME, USUAL_COUNT, Assignment, names_of
from gdgui.io.decks.limits import MAX_SCENES
from gdgui.ui.dialogs.export.form import form_layout
from gdgui.ui.widgets.layout import Choice, column, configured, tip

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
_LARGEST_SEED = 2**31 - 1


def _boundaries(features: int) -> dict[tuple[int, str], str]:
    """By case and shape. With one feature, cases 1 and 2 are the same."""
    cases = (1, 2, 3) if features > 1 else (1, 3)
    return {
        (case, shape): tr("Case {case}: {shape}", case=case, shape=wording.shape_name(shape))
        for case in cases
        for shape in shapes_of(features, curved=case == 3)
    }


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
        self.seed = configured(QSpinBox(), accessibleName=tr("Seed"), maximum=_LARGEST_SEED, value=1)
        self.seed.setToolTip(tip(tr("The same seed gives the same set.")))
        self.names = configured(QPlainTextEdit(), accessibleName=tr("Names"), tabChangesFocus=True)
        configured(self.names, placeholderText=tr("Optional: a student on each line"))
        self.choices = {name: Choice(tr(title), partial(self._choose, name)) for name, title in _CHOICES.items()}
        self.tasks = {
            task: configured(QCheckBox(tr(title)), accessibleName=tr(title)) for task, title in _TASKS.items()
        }
        self._wanted = set(usual.tasks)  # a task that a choice rules out comes back with the next choice
        for task, box in self.tasks.items():
            box.clicked.connect(partial(self._want, task))
        for signal in (self.title.textChanged, self.count.valueChanged, self.seed.valueChanged, self.names.textChanged):
            signal.connect(lambda *_: self._show())
        self._lay_out()
        self._show()

    def _lay_out(self) -> None:
        rows, tasks = form_layout(self), QWidget()
        rows.addRow(tr("Title"), self.title)
        rows.addRow(tr("Variants"), self.count)
        rows.addRow(tr("Names"), self.names)
        rows.addRow(tr("Seed"), self.seed)
        for name, title in _CHOICES.items():
            rows.addRow(tr(title), self.choices[name])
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
            "priors": {"equal": tr("Equal in every variant"), "varied": tr("Unequal, varied")},
            "losses": {None: tr("The 0–1 loss"), "varied": tr("Unequal, varied")},
        }
        for name, choice in self.choices.items():
            choice.show_options(options[name], self._chosen[name])
        for task, box in self.tasks.items():
            reason = self._why_not(task)
            configured(box, enabled=not reason, checked=task in self._wanted and not reason, toolTip=tip(reason))
        named = len(names_of(self.names.toPlainText()))
        configured(self.count, enabled=not named, toolTip=tip(tr("There is a variant for each name.") * bool(named)))
        if named:
            self.count.setValue(named)
        self.changed.emit()

    @property
    def assignment(self) -> Assignment | None:
        """None while nothing is asked."""
        tasks = tuple(task for task, box in self.tasks.items() if box.isChecked())
        if not tasks:
            return None
        chosen = dict(self._chosen)
        case, shape = chosen.pop("boundary")
        recipe = Recipe(case=case, shape=shape, tasks=tasks, **chosen)
        names = names_of(self.names.toPlainText())
        return Assignment(recipe, self.seed.value(), self.count.value(), names, self.title.text(), self._notation)
