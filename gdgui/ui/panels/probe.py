"""The Probe panel: each class's discriminant at one test point."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt

from gdengine.rivals.neighbours import NEIGHBOURS
from gdengine.worked.probe import Form
from gdgui.base.i18n import tr
from gdgui.base.notation import axis_symbol, typed_number
from gdgui.base.numbers import parse_coordinate
from gdgui.explain import missing, neighbours, probe
from gdgui.explain.blocks import Block, Heading, Paragraph
from gdgui.model import edits
from gdgui.model.scene import Scene
from gdgui.session.editing import Editing
from gdgui.ui.panels.fields import Field
from gdgui.ui.panels.sheet import Sheet
from gdgui.ui.widgets.layout import Choice, check_box, column, configured, label, row, tip
from gdgui.ui.widgets.panel import Panel


def verdict_and_bars(scene: Scene) -> list[Block]:
    if reading := probe.reading_of(scene):
        parts = (probe.decision_blocks, probe.bar_blocks, probe.note_blocks)
        return [block for part in parts for block in part(scene, reading)]
    if not scene.analysis.members:
        return [Heading(tr("No points yet")), Paragraph(tr("The probe needs a class to score."), "muted")]
    return [Heading(tr("No probe yet")), Paragraph(tr("Click with the Probe tool, or type a point above."), "muted")]


def _details(scene: Scene) -> list[Block]:
    reading = probe.reading_of(scene)
    return missing.blocks(scene, reading) + probe.detail_blocks(scene, reading) if reading else []


def _with_coordinate(axis: int, text: str, scene: Scene) -> Scene:
    point: list[float | None] = list(scene.probe or [0.0] * scene.problem.dimension)
    point[axis] = parse_coordinate(text)
    return edits.with_probe(scene, point)


class ProbePanel(Panel):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self._symbols = [label(tone="muted") for _ in range(3)]
        names = [tr("The probe’s feature {number}", number=axis + 1) for axis in range(3)]
        self.fields = [Field(name, partial(self._enter, axis)) for axis, name in enumerate(names)]
        for field in self.fields:
            hint = tr("Leave it empty for a missing feature.")
            configured(field, alignment=Qt.AlignmentFlag.AlignCenter, toolTip=tip(hint))
        self.form = Choice(tr("Form of the discriminant"), self._choose_form)
        self.bars = Sheet(editing, tr("Discriminants at the probe"), verdict_and_bars)
        self.details = Sheet(editing, tr("Details at the probe"), _details)
        self.votes = Sheet(editing, tr("Nearest neighbours"), self._votes)
        self.lines = check_box(tr("Draw lines to the means"), self._switch_lines)
        place = row(*(part for pair in zip(self._symbols, self.fields, strict=True) for part in pair))
        column(self, place, self.form, self.bars, self.votes, self.details, self.lines, None, margin=12, spacing=6)

    def _enter(self, axis: int, text: str) -> None:
        self.editing.edit(tr("Move Probe"), partial(_with_coordinate, axis, text))

    def _votes(self, scene: Scene) -> list[Block]:
        """A slow tree of the points is built in the background."""
        if neighbours.probed(scene) is not None and not NEIGHBOURS.is_quick(scene.analysis):
            self.votes.background.get(scene.problem, partial(NEIGHBOURS.fitted, scene.analysis))
            return []
        return neighbours.vote_blocks(scene)

    def _choose_form(self, form: Form) -> None:
        self.editing.edit(tr("Change Form"), lambda scene: replace(scene, form=form))

    def _switch_lines(self, on: bool) -> None:
        self.editing.edit(tr("Switch Layer"), lambda scene: edits.with_layer(scene, "distances", on))

    def inputs(self, scene: Scene) -> object:
        return scene.probe, scene.form, scene.problem.dimension, "distances" in scene.layers

    def refresh(self, scene: Scene) -> None:
        d = scene.problem.dimension
        for axis, (symbol, field) in enumerate(zip(self._symbols, self.fields, strict=True)):
            symbol.setText(axis_symbol(scene.problem, axis) if axis < d else "")
            symbol.setVisible(axis < d)
            field.setVisible(axis < d)
            value = scene.probe[axis] if scene.probe and axis < d else None
            field.show_text("" if value is None else typed_number(value, digits=12))
            field.setPlaceholderText(tr("missing") if scene.probe else "")
        self.form.show_options(probe.form_titles(scene), scene.form)
        self.lines.setChecked("distances" in scene.layers)
        self.lines.setVisible(scene.probe is not None and d > 1)
