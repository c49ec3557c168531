"""Auto's evidence: how close the three cases are and, in a collapsed section, the criterion and its numbers."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gdengine.core.types import Criterion
from gdgui.base.i18n import tr
from gdgui.explain import evidence
from gdgui.explain.blocks import Block
from gdgui.explain.reasons import CRITERION_TITLES
from gdgui.model import edits
from gdgui.model.scene import Scene
from gdgui.session.editing import Editing
from gdgui.ui.panels.sheet import Sheet
from gdgui.ui.widgets.layout import Choice, column, label
from gdgui.ui.widgets.panel import Disclosure, Panel
from gdgui.ui.widgets.slow_edit import edit_in_background


def _numbers(scene: Scene) -> list[Block]:
    return evidence.evidence_blocks(scene.analysis) + evidence.box_m_blocks(scene.analysis)


class EvidencePanel(Panel):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self.meters = Sheet(editing, tr("How close the cases are"), lambda scene: evidence.meter_blocks(scene.analysis))
        self.criterion = Choice(tr("Criterion"), self._choose)
        self.numbers = Sheet(editing, tr("Why this case"), _numbers)
        column(details := QWidget(), label(tr("Criterion"), "muted"), self.criterion, self.numbers, spacing=4)
        self.why = Disclosure(editing, tr("Why this case"), details)
        column(self, self.meters, self.why, spacing=0)

    def inputs(self, scene: Scene) -> object:
        return scene.problem.criterion

    def refresh(self, scene: Scene) -> None:
        titles = {criterion: tr(title) for criterion, title in CRITERION_TITLES.items()}
        self.criterion.show_options(titles, scene.problem.criterion)

    def _choose(self, criterion: Criterion | None) -> None:
        change = partial(edits.with_problem, criterion=criterion)
        edit_in_background(self, self.editing, tr("Change Criterion"), change)
