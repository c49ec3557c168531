"""The dialog for a scene's words, for what stands under its canvas, and for its steps."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QGridLayout,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from gdengine.basics import ProblemError
from gdengine.projection import Columns, FisherAxes, Projection
from gdengine.sampling import MOST_DRAWS
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr, tr_scene
from gdgui.base.messages import refusal
from gdgui.base.notation import indexed, one_line, typed_number
from gdgui.base.numbers import parse_number
from gdgui.explain.asides import TITLES, with_aside
from gdgui.explain.slide_steps import PlainSteps
from gdgui.io.decks.limits import MAX_TEXT
from gdgui.model import edits
from gdgui.model.layers import LAYERS, REVEALS
from gdgui.model.scene import Aside, Scene, Step
from gdgui.render import drawing, formula
from gdgui.render.slides.band import formula_band
from gdgui.render.slides.slide import paint_band
from gdgui.render.style import Style
from gdgui.session.editing import Editing
from gdgui.ui.widgets.layout import Choice, configured, label

_PREVIEW_MARGIN, _STEP_WIDTH = 8, 200
_BEST = Columns(())  # stands for the best features, which are ranked only if they are chosen
_REST = 200  # milliseconds after the last key until the formula is set


class _Preview(QWidget):
    def __init__(self, look: Style) -> None:
        super().__init__()
        self.look, self.latex = look, ""
        configured(self, fixedHeight=96, accessibleName=tr("Preview of the formula"))

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect()).adjusted(_PREVIEW_MARGIN, 0, -_PREVIEW_MARGIN, 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            drawing.draw_plate(painter, QRectF(self.rect()), drawing.colour(self.look.palette.paper), 6)
            paint_band(painter, box, formula_band(self.latex, box.width(), self.look))


class CaptionDialog(QDialog):
    def __init__(self, editing: Editing, parent: QWidget) -> None:
        super().__init__(parent)
        self.editing, scene = editing, editing.scene
        configured(self, windowTitle=tr("Title, Caption and Steps"), minimumWidth=680)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.title = _field(tr("Title"), tr_scene(scene.title))
        self.caption = _field(tr("Caption"), tr_scene(scene.caption))
        self.formula = _field(tr("Formula"), scene.formula)
        self.formula.setPlaceholderText(tr("LaTeX, such as {example}", example=r"w^T (x - x_0) = 0"))
        self.preview, self.fault = _Preview(Style(editing.palette, text=15)), label(tone="danger", wrap=True)
        self._aside: Aside = scene.aside
        self.aside = Choice(tr("With the canvas"), partial(setattr, self, "_aside"))
        self.aside.show_options({name: tr(title) for name, title in TITLES.items()}, scene.aside)
        self.aside.setMaxVisibleItems(len(TITLES))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
        buttons.accepted.connect(self._apply)
        buttons.rejected.connect(self.reject)
        form = QFormLayout(self)
        for field in (self.title, self.caption, self.formula):
            form.addRow(field.accessibleName(), field)
        form.addRow("", self.preview)
        form.addRow(self.aside.accessibleName(), self.aside)
        self._add_steps(form, scene)
        form.addRow(self.fault)
        form.addRow(buttons)
        self._typing = QTimer(self, singleShot=True, interval=_REST)
        self._typing.timeout.connect(self._check_formula)
        self.formula.textChanged.connect(lambda: self._typing.start())
        self._check_formula()

    def _add_steps(self, form: QFormLayout, scene: Scene) -> None:
        """Only the steps that the scene can take, or has."""
        plain, problem = PlainSteps.of(scene), scene.problem
        self.reveals = {
            name: configured(QCheckBox(tr(LAYERS[name].title)), checked=name in plain.layers)
            for name in REVEALS
            if name in scene.layers or name in plain.layers
        }
        boxes = QWidget()
        grid = QGridLayout(boxes)
        grid.setContentsMargins(0, 2, 0, 2)
        for place, box in enumerate(self.reveals.values()):
            grid.addWidget(box, *divmod(place, 3))
        form.addRow(tr("Reveal one by one"), boxes)
        self.draws = configured(QSpinBox(), accessibleName=tr("Then draw again"), suffix="×")
        configured(self.draws, maximum=max(MOST_DRAWS - 1, plain.draws), value=plain.draws)
        self._projection, self._case = plain.projection, plain.case
        self.features = Choice(tr("Then show"), partial(setattr, self, "_projection"))
        self.features.show_options(_projections(scene, plain.projection), plain.projection)
        self.case = Choice(tr("Then set the case to"), partial(setattr, self, "_case"))
        self.case.show_options({None: tr("no change"), "auto": tr("Auto"), 1: "1", 2: "2", 3: "3"}, plain.case)
        self.shrink = _sweep_field(tr("Then sweep the shrinkage S to"), plain.shrink)
        self.sweep = _sweep_field(tr("Then sweep P({symbol}) to", symbol=indexed("ω", 0)), plain.prior)
        offered = {
            self.draws: plain.draws or (problem.sampled and problem.source == "points"),
            self.features: plain.projection or len(problem.features) > problem.dimension,
            self.case: True,
            self.shrink: True,
            self.sweep: True,
        }
        for field, applies in offered.items():
            field.setFixedWidth(_STEP_WIDTH)
            form.addRow(field.accessibleName(), field)
            form.setRowVisible(field, bool(applies))
        self._opened_with = self._step_choices()
        if scene.steps != plain.steps(scene):
            warning = tr("This scene’s steps do more than is shown here. Changing any of these replaces them all.")
            form.addRow("", label(warning, "muted", wrap=True))

    def _step_choices(self) -> tuple[object, ...]:
        typed = self.shrink.text().strip(), self.sweep.text().strip()
        return self._revealed(), self.draws.value(), self._projection, self._case, typed

    def _revealed(self) -> tuple[str, ...]:
        return tuple(name for name, box in self.reveals.items() if box.isChecked())

    def _steps(self, scene: Scene) -> tuple[Step, ...]:
        """A field with a fault is left with the focus."""
        if self._step_choices() == self._opened_with:
            return scene.steps
        shrink = _number_in(self.shrink)
        if shrink is not None and not 0 <= shrink <= 1:
            raise UserError(tr("The shrinkage must be from 0 to 1."))
        prior = _number_in(self.sweep)
        if prior is not None and not 0 < prior < 1:
            raise UserError(tr("The sweep must end at a prior between 0 and 1."))
        projection = self._projection
        if projection == _BEST:
            projection = edits.show_best_features(scene).problem.projection
        return PlainSteps(self._revealed(), self.draws.value(), projection, self._case, shrink, prior).steps(scene)

    def _check_formula(self) -> bool:
        self.preview.latex = ""
        self.preview.update()
        try:
            formula.typeset_parts(self.formula.text(), 1)
        except UserError as error:
            self.fault.setText(refusal(error))
            return False
        self.preview.latex = self.formula.text()
        self.fault.clear()
        return True

    def _apply(self) -> None:
        scene = self.editing.scene
        if not self._check_formula() and self.formula.text() != scene.formula:  # an older deck's may stay
            self.formula.setFocus()
            return
        try:
            steps = self._steps(scene)
        except (UserError, ProblemError) as error:
            self.fault.setText(refusal(error))
            return
        title, caption = _typed(self.title, scene.title), _typed(self.caption, scene.caption)
        words = replace(scene, title=title, caption=caption, formula=self.formula.text().strip())
        if steps != scene.steps and self.draws.value():
            words = edits.with_layer(words, "ghosts", True)
        self.editing.document.edit(tr("Change Caption"), with_aside(replace(words, steps=steps), self._aside))
        self.accept()


def _field(name: str, text: str) -> QLineEdit:
    return configured(QLineEdit(), accessibleName=name, maxLength=MAX_TEXT, text=text, cursorPosition=0)


def _sweep_field(name: str, value: float | None) -> QLineEdit:
    text = "" if value is None else typed_number(value, digits=12)
    return configured(_field(name, text), placeholderText=tr("no sweep"))


def _number_in(field: QLineEdit) -> float | None:
    field.setFocus()
    return parse_number(field.text()) if field.text().strip() else None


def _projections(scene: Scene, chosen: Projection | None) -> dict[Projection | None, str]:
    features = scene.problem.features
    fisher = FisherAxes(tuple(range(len(features))), scene.problem.dimension)
    options = {None: tr("no change"), _BEST: tr("The best features"), fisher: tr("Fisher’s axes")}
    if chosen and chosen not in options:
        options[chosen] = ", ".join(one_line(name) for k, name in enumerate(features) if k in chosen.columns)
    return options


def _typed(field: QLineEdit, source: str) -> str:
    """Words of the built-in lecture that were left alone stay translatable."""
    return source if field.text() == tr_scene(source) else field.text().strip()
