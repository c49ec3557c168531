"""Typing a given Gaussian, and drawing samples from it."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QGridLayout, QPushButton, QSpinBox, QWidget

from gdengine import changes
from gdengine.basics import ProblemError
from gdengine.gaussian import Gaussian
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr, trn
from gdgui.base.messages import refusal
from gdgui.base.notation import class_title, indexed, typed_number
from gdgui.base.numbers import parse_number
from gdgui.model import edits
from gdgui.model.scene import Scene
from gdgui.session.editing import Editing
from gdgui.ui.panels.fields import Field
from gdgui.ui.widgets.layout import column, configured, label, restyle
from gdgui.ui.widgets.panel import Panel

_MOST_SAMPLES = 100_000
Cell = tuple[int, int]  # (row, −1) in μ, or (row, column) in Σ


class GivenEditor(Panel):
    """The current class's μ and Σ.

    On the way from one Σ to another the matrix is often impossible, so refused entries stay in their
    fields, marked, and count as soon as the rest fits them.
    """

    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self._typed: dict[Cell, float] = {}
        self._title, self.complaint = label(tone="heading", wrap=True), label(tone="danger", wrap=True)
        self._symbols = [label(), label()]
        self.fields: dict[Cell, Field] = {}
        entries = QWidget()
        grid = QGridLayout(entries)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(3)
        grid.addWidget(self._symbols[0], 0, 0)
        grid.addWidget(self._symbols[1], 0, 2)
        for cell in ((r, c) for c in range(-1, 3) for r in range(3)):
            name = indexed("μ", cell[0]) if cell[1] < 0 else indexed(indexed("Σ", cell[0]), cell[1])
            field = self.fields[cell] = Field(name, lambda text, cell=cell: self._enter(cell, text))  # type: ignore[misc]
            field.setAlignment(Qt.AlignmentFlag.AlignCenter)
            field.setMinimumWidth(30)
            grid.addWidget(field, cell[0], 1 if cell[1] < 0 else 3 + cell[1])
        self.draw = configured(QPushButton(tr("Draw Samples…")), focusPolicy=Qt.FocusPolicy.TabFocus)
        self.draw.clicked.connect(lambda: ask_for_samples(editing, self.window()))
        column(self, self._title, entries, self.complaint, self.draw, spacing=6)

    def inputs(self, scene: Scene) -> object:
        category = scene.problem.classes[self.editing.current]
        return category.given, category.name, scene.problem.projection.columns, self.editing.current

    def refresh(self, scene: Scene) -> None:
        self._typed = {}
        self._show(scene, "")

    def _entries(self, scene: Scene) -> np.ndarray | None:
        """Σ with μ as its last column, and what has been typed since."""
        given = scene.analysis.givens.get(self.editing.current)
        if given is None:
            return None
        entries = np.column_stack([given.covariance, given.mean])
        for cell, value in self._typed.items():
            entries[cell] = value
        return entries

    def _show(self, scene: Scene, complaint: str) -> None:
        index, d, entries = self.editing.current, scene.problem.dimension, self._entries(scene)
        self._title.setText(tr("Given for {name}", name=class_title(scene.problem, index)[:40]))
        self._symbols[0].setText(f"{indexed('μ', index)} =")
        self._symbols[1].setText(f"  {indexed('Σ', index)} =" if d > 1 else f"  {indexed('σ', index)}² =")
        self.complaint.setText(complaint)
        self.complaint.setVisible(bool(complaint))
        for (r, c), field in self.fields.items():
            field.setVisible(entries is not None and max(r, c) < d)
            if entries is not None and max(r, c) < d:
                scale = abs(entries[r, r]) ** 0.5 if c < 0 else abs(entries[r, r] * entries[c, c]) ** 0.5
                field.show_text(typed_number(entries[r, c], scale))
                restyle(field, "refused", (r, c) in self._typed)

    def _enter(self, cell: Cell, text: str) -> None:
        scene = self.editing.scene
        try:
            self._typed.update(dict.fromkeys([cell] if cell[1] < 0 else [cell, cell[::-1]], parse_number(text)))
            entries = self._entries(scene)
            assert entries is not None
            gaussian = Gaussian.checked(entries[:, -1], entries[:, :-1])
        except (UserError, ProblemError) as error:
            self._show(
                scene,
                f"{refusal(error)} {tr('Red entries count once the rest fits them.')}"
                if self._typed
                else refusal(error),
            )
            return
        problem = changes.with_given(scene.problem, self.editing.current, gaussian)
        self.editing.document.edit(tr("Type Gaussian"), replace(scene, problem=problem))


def ask_for_samples(editing: Editing, parent: QWidget) -> None:
    dialog = configured(QDialog(parent), windowTitle=tr("Draw Samples"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    count = configured(QSpinBox(), minimum=1, maximum=_MOST_SAMPLES, value=30, objectName="count")
    seed = configured(QSpinBox(), minimum=0, maximum=999999, value=1, objectName="seed")
    form = QFormLayout(dialog)
    text = tr("The Gaussians are then estimated from the samples. The true ones stay, dashed.")
    if present := sum(len(each.points) for each in editing.scene.problem.classes):
        text += "\n\n" + trn("The samples replace the {n} point.", "The samples replace the {n} points.", present)
    form.addRow(label(text, wrap=True))
    form.addRow(tr("&Points for each class"), count)
    form.addRow(tr("Random &seed"), seed)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    form.addRow(buttons)
    dialog.accepted.connect(
        lambda: editing.edit(tr("Draw Samples"), lambda scene: edits.draw_samples(scene, count.value(), seed.value()))
    )
    dialog.open()
