"""The field in which each kind of step gets its value."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QSpinBox, QWidget

from gdengine.core.projection import Axes, Projection
from gdengine.core.types import CASES
from gdengine.problem.data_change import ClassChange
from gdengine.problem.definition import RivalSetting
from gdengine.problem.fisher import FisherAxes
from gdgui.base.errors import UserError
from gdgui.base.i18n import mark, tr, tr_scene
from gdgui.base.notation import axis_name, one_line, typed_number
from gdgui.base.numbers import parse_coordinate, parse_number
from gdgui.base.symbols import class_title, loss_symbol, notation_of, phrase, prior_symbol
from gdgui.explain import rivals
from gdgui.explain.derivation import step_count
from gdgui.explain.probe import form_titles
from gdgui.explain.step_kinds import em_title, landscape_titles, revealable, shares_of, weights_of
from gdgui.explain.whitening import whitening_titles
from gdgui.explain.wording import case_meaning
from gdgui.model import edits
from gdgui.model.layers import LAYERS
from gdgui.model.rivals import RIVALS
from gdgui.model.scene import Coordinates, Scene, Viewpoint
from gdgui.model.validity import MAX_SAMPLES, MAX_TEXT, is_drawable
from gdgui.ui.widgets.job import Job
from gdgui.ui.widgets.layout import Choice, check_box, column, configured, label, push_button, row

_NUMBER_WIDTH, _CHOICE_WIDTH = 84, 320
_DIGITS = 6
_EM_STOPS = ("end", 0, 1, 2, 3, 4, 5, 7, 10, 15, 20, 50)


class Field(QWidget):
    """A control for a step's value, above its hint. `read` gives the value, or raises UserError."""

    edited = Signal()

    def __init__(self, control: QWidget, read: Callable[[], Any], hint: str = "") -> None:
        super().__init__()
        self.control, self.read = control, read
        column(self, control, *([label(hint, "muted", wrap=True)] if hint else []), spacing=4)
        self.setFocusProxy(control)


def line(name: str, text: str, placeholder: str = "") -> QLineEdit:
    field = configured(QLineEdit(), accessibleName=name, maxLength=MAX_TEXT, placeholderText=placeholder)
    return configured(field, text=text, cursorPosition=0)


def typed(text: str, source: str) -> str:
    """The typed text, or `source` if its translation was left alone, so that a built-in lecture stays translatable."""
    return source if text == tr_scene(source) else text.strip()


def _text(control: QLineEdit, read: Callable[[str], str]) -> Field:
    field = Field(control, lambda: read(control.text()))
    control.textChanged.connect(field.edited)
    return field


def _caption(caption: str, scene: Scene) -> Field:
    control = line(tr("Caption"), tr_scene(caption), tr("stays as it was"))
    return _text(control, lambda text: typed(text, caption))


def _choice(name: str, options: dict[Any, str], value: Any, hint: str = "") -> Field:
    control = configured(Choice(name, lambda _: field.edited.emit()), maximumWidth=_CHOICE_WIDTH)
    control.show_options(options, value)
    field: Field = Field(control, lambda: list(options)[control.currentIndex()], hint)
    return field


def _reveal(names: tuple[str, ...], scene: Scene) -> Field:
    choices = [*((name,) for name in revealable(scene)), names]
    options = {each: ", ".join(tr(LAYERS[name].title) for name in each) for each in choices}
    return _choice(tr("Layer"), options, names, tr("It is hidden until this step. A layer switched off stays off."))


def _case(case: object, scene: Scene) -> Field:
    cases = {each: f"{each}: {case_meaning(each, notation_of(scene.problem))}" for each in CASES}
    return _choice(tr("Case"), {"auto": tr("Auto"), **cases}, case)


def _count(name: str, value: int, most: int, hint: str) -> Field:
    control = configured(QSpinBox(), accessibleName=name, minimum=1, maximum=max(most, value), value=value)
    field = Field(configured(control, fixedWidth=_NUMBER_WIDTH), control.value, hint)
    control.valueChanged.connect(field.edited)
    return field


def _lines(count: int, scene: Scene) -> Field:
    hint = tr("How many steps of the derivation show. After the scene’s last step, all of them do.")
    return _count(tr("Steps of the derivation"), count, step_count(scene), hint)


def _samples(count: int, scene: Scene) -> Field:
    return _count(tr("Points a class"), count, MAX_SAMPLES, tr("So many points a class replace the present ones."))


def _draw(value: bool, scene: Scene) -> Field:
    return Field(label(tr("As many new points replace the present ones."), "muted", wrap=True), lambda: True)


class Numbers(Field):
    """Named numbers, `across` to a row. `convert` makes the step's value of them, and `parse` reads each."""

    def __init__(
        self,
        values: Sequence[tuple[str, float | None]],
        convert: Callable[[list[Any]], Any],
        hint: str = "",
        across: int = 4,
        parse: Callable[[str], float | None] = parse_number,
    ) -> None:
        super().__init__(QWidget(), lambda: convert([self._number_in(cell) for cell in self.cells]), hint)
        self.cells = [configured(line(name, ""), fixedWidth=_NUMBER_WIDTH) for name, _ in values]
        self._parse = parse
        self._exact: dict[QLineEdit, tuple[str, float | None]] = {}  # An untouched cell keeps its unrounded value.
        grid = QGridLayout(self.control)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(2 * across, 1)
        for place, cell in enumerate(self.cells):
            down, right = divmod(place, across)
            grid.addWidget(label(cell.accessibleName()), down, 2 * right)
            grid.addWidget(cell, down, 2 * right + 1)
            cell.textEdited.connect(self.edited)
        self.setFocusProxy(self.cells[0])
        self.show_numbers([value for _, value in values])

    def show_numbers(self, values: Sequence[float | None]) -> None:
        known = [value for value in values if value is not None]
        spread = max(known) - min(known)
        for cell, value in zip(self.cells, values, strict=False):
            configured(cell, text="?" if value is None else typed_number(value, spread, _DIGITS), cursorPosition=0)
            self._exact[cell] = cell.text(), value

    def _number_in(self, cell: QLineEdit) -> float | None:
        text, value = self._exact[cell]
        return value if cell.text() == text else self._parse(cell.text())


def _view(view: tuple[float, ...], scene: Scene) -> Field:
    def convert(edges: list[float]) -> tuple[float, ...]:
        x0, x1, y0, y1 = *edges, *view[len(edges) :]
        if not is_drawable(Viewpoint((x0, x1, y0, y1))):
            raise UserError(tr("The view is empty, too small or too far away to be drawn."))
        return x0, x1, y0, y1

    names = (tr("left"), tr("right"), tr("bottom"), tr("top"))[: 2 * scene.problem.dimension]
    hint = tr("Zoom the picture with the wheel and drag it with the right button: the step takes its view.")
    return Numbers(list(zip(names, view, strict=False)), convert, hint)


def _probe(point: Coordinates, scene: Scene) -> Field:
    def convert(coordinates: list[float | None]) -> Coordinates:
        if set(coordinates) == {None}:
            raise UserError(tr("The probe needs a value for at least one feature."))
        return tuple(coordinates)

    values = [(axis_name(scene.problem, axis), value) for axis, value in enumerate(point)]
    hints = [tr("Click in the picture to place it.")] if len(point) < 3 else []
    hints += [tr("Type ? for a missing feature.")] if len(point) > 1 else []
    return Numbers(values, convert, " ".join(hints), parse=parse_coordinate)


def _priors(weights: tuple[float, ...], scene: Scene) -> Field:
    """The field for the priors. With two classes, only the first one's prior is typed."""
    shares = shares_of(weights, scene)
    is_pair = len(shares) == 2

    def convert(numbers: list[float]) -> tuple[float, ...]:
        if not all(0 <= prior <= 1 for prior in numbers) or not (is_pair or any(numbers)):
            raise UserError(tr("The sweep must end at a prior between 0 and 1."))
        priors = dict(zip(shares, [numbers[0], 1 - numbers[0]] if is_pair else numbers, strict=True))
        return weights_of(priors, scene)

    values = [(prior_symbol(scene.problem, index), share) for index, share in shares.items()]
    if is_pair:
        return Numbers(values[:1], convert)
    return Numbers(values, convert, tr("They are scaled to sum to 1. A prior of 0 leaves its class out."))


def _losses(rows: tuple[tuple[float, ...], ...], scene: Scene) -> Field:
    size = len(rows)

    def convert(numbers: list[float]) -> tuple[tuple[float, ...], ...]:
        if min(numbers) < 0:
            raise UserError(tr("A loss cannot be negative."))
        return tuple(tuple(numbers[start : start + size]) for start in range(0, len(numbers), size))

    values = [
        (loss_symbol(scene.problem, k, i), loss) for k, losses in enumerate(rows) for i, loss in enumerate(losses)
    ]
    hint = phrase(notation_of(scene.problem), mark("λ{k}{i}: the truth is the row, the decision the column."))
    return Numbers(values, convert, hint, size)


def _share(symbol: str, share: float, scene: Scene) -> Field:
    def convert(numbers: list[float]) -> float:
        if not 0 <= numbers[0] <= 1:
            raise UserError(tr("{symbol} must be from 0 to 1.", symbol=symbol))
        return numbers[0]

    return Numbers([(symbol, share)], convert)


def _direction(degrees: float, scene: Scene) -> Field:
    return Numbers([(tr("Angle"), degrees)], lambda numbers: numbers[0], tr("In degrees from the first axis."))


def _rival_settings(settings: tuple[RivalSetting, ...], scene: Scene) -> Field:
    by_symbol = {rival.setting.name: rival for rival in RIVALS if rival.setting}
    cells = {name: configured(line(name, str(value)), fixedWidth=_NUMBER_WIDTH) for name, value in settings}

    def read() -> tuple[RivalSetting, ...]:
        return tuple(RivalSetting(name, rivals.typed_value(by_symbol[name], cells[name].text())) for name in cells)

    field = Field(row(*(part for name, cell in cells.items() for part in (label(f"{name} ="), cell)), None), read)
    for cell in reversed(cells.values()):
        cell.textEdited.connect(field.edited)
        field.setFocusProxy(cell)
    return field


def _em(last: int | str, scene: Scene) -> Field:
    options = {each: em_title(each) for each in (*_EM_STOPS, last)}
    return _choice(tr("Play EM"), options, last, tr("It plays from its start, or from where an earlier step left it."))


class _Features(Field):
    """A feature for each axis. Axes that mix features are as many as there are features chosen."""

    def __init__(self, projection: Projection, scene: Scene) -> None:
        super().__init__(QWidget(), self._projection)
        self._scene = scene
        self._names = dict(enumerate(map(one_line, scene.problem.features)))
        self.axes = [
            Choice(tr("Axis {number}", number=axis + 1), lambda _: self.edited.emit())
            for axis in range(min(3, len(self._names)))
        ]
        self._kind = type(projection) if isinstance(projection, Axes) else FisherAxes
        self.mixed = check_box(tr("As many of {axes} instead", axes=tr(self._kind.title)), self.edited)
        self.best = push_button(tr("The best features"), self._find_best)
        column(self.control, row(*self.axes), row(self.mixed, None, self.best), spacing=6)
        self.setFocusProxy(self.axes[0])
        self._show(projection)

    def _show(self, projection: Projection) -> None:
        self._shown = projection  # It remembers whether its features were chosen as the best.
        shown = dict(enumerate(projection.columns[: projection.dimension]))
        for axis, choice in enumerate(self.axes):
            choice.show_options({None: "–", **self._names} if axis else self._names, shown.get(axis))
        self.mixed.setChecked(isinstance(projection, Axes))

    def _projection(self) -> Projection:
        columns = tuple(choice.value for choice in self.axes if choice.value is not None)
        if self.mixed.isChecked():
            return self._kind(tuple(self._names), len(columns))
        if len(set(columns)) < len(columns):
            raise UserError(tr("Each axis needs a feature of its own."))
        return self._shown.with_columns(columns)

    def _find_best(self) -> None:
        def take(scene: Scene) -> None:
            self._show(scene.problem.projection)
            self.edited.emit()

        Job(self, tr("The best features"), lambda _: edits.show_best_features(self._scene), take)


class DataField(Field):
    """What goes with changing the data in the preview: the class of new points, and a way to start again."""

    class_chosen = Signal(int)

    def __init__(self, data: tuple[ClassChange, ...], scene: Scene) -> None:
        problem = scene.problem
        self.is_editable = problem.projection.editable and problem.dimension < 3
        if not self.is_editable:
            hint = tr("The step plays here, but to edit it the scene must show one or two of its own features.")
        elif problem.source == "given":
            hint = tr("In the picture, drag a mean, or a handle to reshape its Σ.")
        else:
            hint = tr("In the picture, drag a point or a mean. A click adds a point, and a right click removes one.")
        # The picture sets the value, so the field's own is that of starting again.
        super().__init__(QWidget(), lambda: (ClassChange(),) * len(problem.classes), hint)
        self.classes = Choice(tr("Class of new points"), self.class_chosen.emit)
        self.classes.show_options({index: class_title(problem, index) for index in range(len(problem.classes))}, 0)
        self.again = push_button(tr("Start Again"), self.edited.emit)
        adds_points = self.is_editable and problem.source == "points"
        adding = (label(self.classes.accessibleName()), self.classes) if adds_points else ()
        column(self.control, row(*adding, self.again, None))
        self.setFocusProxy(self.classes if adds_points else self.again)


# Each kind of step has a function that makes its field from the value and the scene before the step.
FIELDS: dict[str, Callable[[Any, Scene], Field]] = {
    "reveal": _reveal,
    "caption": _caption,
    "formula": lambda latex, scene: _text(line(tr("Formula"), latex), str.strip),
    "lines": _lines,
    "view": _view,
    "probe": _probe,
    "landscape": lambda name, scene: _choice(tr("Landscape"), landscape_titles(scene), name),
    "data": DataField,
    "whitened": lambda choice, scene: _choice(tr("Whitening"), whitening_titles(scene, choice), choice),
    "priors": _priors,
    "losses": _losses,
    "shrink": partial(_share, "S"),
    "diagonal": partial(_share, "G"),
    "direction": _direction,
    "case": _case,
    "rival_settings": _rival_settings,
    "em": _em,
    "form": lambda form, scene: _choice(tr("Form"), form_titles(scene), form),
    "projection": _Features,
    "samples": _samples,
    "draw": _draw,
}
