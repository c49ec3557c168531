"""The fields in which a given Gaussian's μ and Σ are typed."""

from dataclasses import replace
from functools import partial
from itertools import product

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from gdengine.core.gaussian import Gaussian
from gdengine.core.types import ProblemError
from gdengine.estimation.covariance import MODELS, CovarianceModel
from gdengine.problem import changes
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.limits import MAX_SHOWN
from gdgui.base.messages import refusal
from gdgui.base.notation import indexed, typed_number
from gdgui.base.numbers import parse_number
from gdgui.base.symbols import class_title, of_class
from gdgui.explain.model_names import settings_text
from gdgui.io.entry import in_view
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.session.editing import Editing
from gdgui.ui.panels.fields import Field
from gdgui.ui.panels.samples import ask_for_samples
from gdgui.ui.widgets.layout import column, configured, label, push_button, restyle
from gdgui.ui.widgets.panel import Panel

_WIDEST_NAME = 240  # pixels
MEAN = -1  # the column of μ, which stands after those of Σ
Cell = tuple[int, int]  # a row and a column


def _forced_model(scene: Scene) -> CovarianceModel:
    """Under Auto every class has a matrix of its own to type."""
    return MODELS[3 if scene.problem.case == "auto" else scene.problem.case]


def _common(scene: Scene) -> Gaussian | None:
    """The one Σ of all classes, if the case forces one, before S and G change it."""
    model, analysis = _forced_model(scene), scene.analysis
    if not (model.shared and analysis.members):
        return None
    return model.constrain([member.own for member in analysis.members], analysis.priors)[0]


def _remark(scene: Scene, index: int, symbol: str) -> str:
    """The sentences that say how the typed matrix is used."""
    if not scene.problem.projection.editable:
        return tr(scene.problem.projection.why_not_editable)
    sentences = [tr("All classes share this {symbol}.", symbol=symbol)] if _forced_model(scene).shared else []
    if scene.problem.is_left_out(index):
        sentences.append(tr("With the prior 0 this class takes no part."))
    elif settings := settings_text(scene.analysis.covariance_model):
        sentences.append(
            tr("The matrix in use follows from it with {settings}, and is shown below.", settings=settings)
        )
    return " ".join(sentences)


class GivenEditor(Panel):
    """The current class's μ, and its Σ before S and G: its own, or the one Σ or σ² of all classes.

    On the way from one Σ to another the matrix is often impossible, so refused entries stay in their
    fields, marked, and count as soon as the rest fits them.
    """

    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self._typed: dict[Cell, float] = {}
        self._title, self.complaint = label(tone="heading", wrap=True), label(tone="danger", wrap=True)
        self._mean_symbol, self.spread_symbol, self.sharing = label(), label(), label(tone="muted", wrap=True)
        self.fields: dict[Cell, Field] = {}
        entries = QWidget()
        grid = configured(QGridLayout(entries), spacing=3)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(self._mean_symbol, 0, 0)
        grid.addWidget(self.spread_symbol, 0, 2)
        for c, r in product((MEAN, *range(MAX_SHOWN)), range(MAX_SHOWN)):
            name = indexed("μ", r) if c == MEAN else indexed(indexed("Σ", r), c)
            field = self.fields[r, c] = Field(name, partial(self._enter, (r, c)))
            configured(field, alignment=Qt.AlignmentFlag.AlignCenter, minimumWidth=30)
            grid.addWidget(field, r, 1 if c == MEAN else 3 + c)
        self.draw = push_button(tr("Draw Samples…"), lambda: ask_for_samples(editing, self.window()))
        self.draw.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        column(self, self._title, entries, self.sharing, self.complaint, self.draw, spacing=6)

    def inputs(self, scene: Scene) -> object:
        problem, current, common = scene.problem, self.editing.current, _common(scene)
        category, spread = problem.classes[current], common and common.covariance.tobytes()
        coordinates, remark = scene.analysis.coordinates, _remark(scene, current, "")
        return category.given, category.name, coordinates, current, _forced_model(scene), spread, remark

    def refresh(self, scene: Scene) -> None:
        self._typed = {}
        self._show(scene, "")

    def _entries(self, scene: Scene) -> np.ndarray | None:
        """Σ with μ as its last column, and what has been typed since."""
        given = scene.analysis.givens.get(self.editing.current)
        if given is None:
            return None
        entries = np.column_stack([(_common(scene) or given).covariance, given.mean])
        for cell, value in self._typed.items():
            entries[cell] = value
        return entries

    def _show(self, scene: Scene, complaint: str) -> None:
        index, d, entries = self.editing.current, scene.problem.dimension, self._entries(scene)
        model = _forced_model(scene)
        scalar = model.spherical or d == 1
        letter = "σ" if scalar else "Σ"
        symbol = (letter if model.shared else of_class(letter, scene.problem, index)) + "²" * scalar
        name = drawing.elided(class_title(scene.problem, index), 13, _WIDEST_NAME)
        self._title.setText(tr("Given for {name}", name=name))
        self._mean_symbol.setText(f"{of_class('μ', scene.problem, index)} =")
        self.spread_symbol.setText(f"  {symbol} =")
        remark = _remark(scene, index, symbol)
        configured(self.sharing, text=remark, visible=bool(remark))
        configured(self.complaint, text=complaint, visible=bool(complaint))
        for (r, c), field in self.fields.items():
            shown = max(r, c) < (1 if scalar and c != MEAN else d)
            field.setVisible(entries is not None and shown)
            field.setEnabled(scene.problem.projection.editable)
            if entries is not None and shown:
                scale = abs(entries[r, r]) ** 0.5 if c == MEAN else abs(entries[r, r] * entries[c, c]) ** 0.5
                field.show_text(typed_number(entries[r, c], scale))
                restyle(field, "refused", (r, c) in self._typed)

    def _enter(self, cell: Cell, text: str) -> None:
        scene = self.editing.scene
        try:
            self._typed.update(dict.fromkeys(self._cells_tied_to(cell, scene), parse_number(text)))
            entries = self._entries(scene)
            assert entries is not None
            gaussian = Gaussian.checked(entries[:, MEAN], entries[:, :MEAN])
        except (UserError, ProblemError) as error:
            waiting = " " + tr("Red entries count once the rest fits them.") if self._typed else ""
            self._show(scene, refusal(error) + waiting)
            return
        index = self.editing.current
        if all(c == MEAN for _, c in self._typed):
            problem = changes.with_given(scene.problem, index, scene.analysis.givens[index].moved(gaussian.mean))
        else:
            problem = changes.with_shaped(scene.problem, index, gaussian, _forced_model(scene).shared)
        typed = replace(scene, problem=problem)
        if cell[1] == MEAN:
            typed = in_view(typed, gaussian.mean[None])
        self.editing.document.edit(tr("Type Gaussian"), typed)

    @staticmethod
    def _cells_tied_to(cell: Cell, scene: Scene) -> list[Cell]:
        r, c = cell
        if c == MEAN:
            return [cell]
        return [(k, k) for k in range(scene.problem.dimension)] if _forced_model(scene).spherical else [cell, (c, r)]
