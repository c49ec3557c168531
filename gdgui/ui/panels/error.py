"""The Error panel: the headline error and its comparisons, then collapsed sections for details, losses and curves."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from gdengine.error import basis_of, errors_are_quick, headline_is_quick
from gdengine.problem.analysis import Analysis
from gdgui.base.i18n import tr
from gdgui.explain import rivals
from gdgui.explain.charts import why_no_chart
from gdgui.explain.error import sections
from gdgui.explain.error.all_features import all_features_blocks, has_other_features
from gdgui.model.rivals import RIVALS
from gdgui.model.scene import Scene
from gdgui.session.editing import Editing
from gdgui.ui.panels.losses import LossEditor
from gdgui.ui.panels.roc import RocPlot
from gdgui.ui.panels.sheet import SlowSheet
from gdgui.ui.widgets.chart import ChartView
from gdgui.ui.widgets.layout import check_box, column, configured
from gdgui.ui.widgets.panel import Disclosure, Panel

_CURVE_HEIGHT = 340


class ErrorPanel(Panel):
    """Each part is a sheet of its own, so that a slow one never delays the headline error."""

    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self.first = SlowSheet(editing, tr("Error"), sections.first_blocks, headline_is_quick)
        self.beside = SlowSheet(editing, tr("For comparison"), sections.beside_blocks, errors_are_quick)
        self.confusion = SlowSheet(editing, tr("Confusion"), sections.confusion_blocks, headline_is_quick)
        self.test = SlowSheet(editing, tr("On the test rows"), sections.other_test_blocks, headline_is_quick)
        self.rivals = {
            each: SlowSheet(
                editing,
                tr(each.title),
                partial(rivals.blocks, each),
                partial(rivals.errors_are_quick, each),
                partial(rivals.rough_blocks, each),
            )
            for each in RIVALS
        }
        for sheet in self.rivals.values():
            sheet.hide()  # Qt shows children before their panel, and each would fit its rival.
        self.all_features = SlowSheet(editing, tr("Beside all features"), all_features_blocks)
        self.notes = SlowSheet(editing, tr("Notes"), sections.note_blocks, errors_are_quick)
        self.counts = SlowSheet(editing, tr("On the points"), sections.count_blocks, errors_are_quick)
        self.if_true = SlowSheet(editing, tr(sections.IF_TRUE), sections.if_true_blocks, errors_are_quick)
        self.losses, self.roc = LossEditor(editing), RocPlot(editing)
        self.learning = configured(ChartView(editing, "learning"), fixedHeight=_CURVE_HEIGHT)
        self.shade = check_box(tr("Shade where the Gaussians err"), self._switch_shading)
        self.sections = {
            "counts": Disclosure(editing, tr("On the points"), self.counts),
            "if_true": Disclosure(editing, tr(sections.IF_TRUE), self.if_true),
            "losses": Disclosure(editing, tr("Losses and reject"), self.losses),
            "roc": Disclosure(editing, tr("ROC curve"), self.roc),
            "learning": Disclosure(editing, tr("Learning curve"), self.learning),
        }
        self.sections["learning"].toggle.toggled.connect(self.learning.redo)  # Closing it cancels the work.
        others = self.test, *self.rivals.values(), self.all_features
        self._summary = self.first, self.beside, self.confusion, self.notes, *others
        column(summary := QWidget(), *self._summary, spacing=0)
        column(self, summary, self.shade, *self.sections.values(), None, margin=(12, 2, 12, 12), spacing=6)

    def _switch_shading(self, on: bool) -> None:
        self.editing.edit(tr("Change Shading"), lambda scene: replace(scene, shading="error" if on else None))

    def text(self) -> str:
        """The text that shows while the sections are closed."""
        return "\n".join(sheet.text() for sheet in self._summary if not sheet.isHidden())

    def inputs(self, scene: Scene) -> object:
        return scene.shading, self._optional_parts(scene)

    def refresh(self, scene: Scene) -> None:
        self.shade.setChecked(scene.shading == "error")
        for part, applies in self._optional_parts(scene).items():
            part.setVisible(applies)

    def _optional_parts(self, scene: Scene) -> dict[QWidget, bool]:
        """The parts that only some scenes have, and whether this one does."""
        return {
            self.test: bool(scene.problem.test),
            **{sheet: rival in rivals.shown(scene) for rival, sheet in self.rivals.items()},
            self.all_features: has_other_features(scene.analysis),
            self.shade: scene.problem.dimension < 3,
            self.sections["counts"]: _has_other_counts(scene.analysis),
            self.sections["if_true"]: _is_estimated(scene.analysis),
            self.sections["learning"]: why_no_chart(scene, "learning") is None,
        }


def _is_estimated(analysis: Analysis) -> bool:
    return len(analysis.members) > 1 and not analysis.is_given


def _has_other_counts(analysis: Analysis) -> bool:
    """Whether there are points to count on, although the headline error is not counted on them."""
    has_points = any(member.sample.count for member in analysis.members)
    return len(analysis.members) > 1 and has_points and basis_of(analysis) != "training"
