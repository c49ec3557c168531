"""The dialog for a scene's words, for what stands under its canvas, and for its steps."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QFormLayout, QGridLayout, QLineEdit, QWidget

from gdengine.basics import ProblemError
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr, tr_scene
from gdgui.base.messages import refusal
from gdgui.base.notation import indexed, typed_number
from gdgui.base.numbers import parse_number
from gdgui.explain.asides import TITLES
from gdgui.explain.slide_steps import plain_steps, swept_prior
from gdgui.io.decks.limits import MAX_TEXT
from gdgui.model.layers import LAYERS, REVEALS
from gdgui.model.scene import Aside, Scene, Step
from gdgui.render import drawing, formula
from gdgui.render.slides.band import formula_band
from gdgui.render.slides.slide import paint_band
from gdgui.render.style import Style
from gdgui.session.editing import Editing
from gdgui.ui.widgets.layout import Choice, configured, label, row

_PREVIEW_MARGIN = 8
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
        hidden, prior = {name for step in scene.steps for name in step.reveal}, swept_prior(scene)
        self.reveals = {
            name: configured(QCheckBox(tr(LAYERS[name].title)), checked=name in hidden)
            for name in REVEALS
            if name in scene.layers | hidden
        }
        boxes = QWidget()
        grid = QGridLayout(boxes)
        grid.setContentsMargins(0, 2, 0, 2)
        for place, box in enumerate(self.reveals.values()):
            grid.addWidget(box, *divmod(place, 3))
        name = tr("Then sweep P({symbol}) to", symbol=indexed("ω", 0))
        self.sweep = _field(name, "" if prior is None else typed_number(prior, digits=12))
        configured(self.sweep, placeholderText=tr("no sweep"), fixedWidth=130)
        form.addRow(tr("Reveal one by one"), boxes)
        form.addRow(name, row(self.sweep, None))
        self._opened_with = self._step_choices()
        if scene.steps != plain_steps(scene, [name for name in REVEALS if name in hidden], prior):
            warning = tr("This scene’s steps do more than is shown here. Changing these two replaces them all.")
            form.addRow("", label(warning, "muted", wrap=True))

    def _step_choices(self) -> tuple[list[str], str]:
        return [name for name, box in self.reveals.items() if box.isChecked()], self.sweep.text().strip()

    def _steps(self, scene: Scene) -> tuple[Step, ...]:
        layers, typed = self._step_choices()
        if (layers, typed) == self._opened_with:
            return scene.steps
        prior = parse_number(typed) if typed else None
        if prior is not None and not 0 < prior < 1:
            raise UserError(tr("The sweep must end at a prior between 0 and 1."))
        return plain_steps(scene, layers, prior)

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
            self.sweep.setFocus()
            return
        title, caption = _typed(self.title, scene.title), _typed(self.caption, scene.caption)
        words = replace(scene, title=title, caption=caption, formula=self.formula.text().strip())
        self.editing.document.edit(tr("Change Caption"), replace(words, aside=self._aside, steps=steps))
        self.accept()


def _field(name: str, text: str) -> QLineEdit:
    return configured(QLineEdit(), accessibleName=name, maxLength=MAX_TEXT, text=text, cursorPosition=0)


def _typed(field: QLineEdit, source: str) -> str:
    """Words of the built-in lecture that were left alone stay translatable."""
    return source if field.text() == tr_scene(source) else field.text().strip()
