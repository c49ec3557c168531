"""The Error panel: the first figure and its confusion table; one level down the other errors, losses and ROC curve."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QWidget

from gdengine.analysis import Analysis
from gdengine.error import basis_of, errors_are_quick, headline_is_quick
from gdgui.base.i18n import tr
from gdgui.explain import error, logistic
from gdgui.explain.error_all_features import all_features_blocks, has_other_features
from gdgui.model.scene import Scene
from gdgui.session.editing import Editing
from gdgui.ui.panels.losses import LossEditor
from gdgui.ui.panels.roc import RocPlot
from gdgui.ui.panels.sheet import SlowSheet
from gdgui.ui.widgets.layout import column, label
from gdgui.ui.widgets.panel import Disclosure, Panel


class ErrorPanel(Panel):
    """Each part is a sheet of its own, so that a slow one never holds back the first figure."""

    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self.first = SlowSheet(editing, tr("Error"), error.first_blocks, headline_is_quick)
        self.beside = SlowSheet(editing, tr("For comparison"), error.beside_blocks, errors_are_quick)
        self.confusion = SlowSheet(editing, tr("Confusion"), error.confusion_blocks, headline_is_quick)
        self.test = SlowSheet(editing, tr("On the test rows"), error.other_test_blocks, headline_is_quick)
        self.logistic = SlowSheet(editing, tr("Logistic regression"), logistic.all_blocks, logistic.errors_are_quick)
        self.all_features = SlowSheet(editing, tr("Beside all features"), all_features_blocks)
        self.notes = SlowSheet(editing, tr("Notes"), error.note_blocks, errors_are_quick)
        self.counts = SlowSheet(editing, tr("On the points"), error.count_blocks, errors_are_quick)
        self.if_true = SlowSheet(editing, tr(error.IF_TRUE), error.if_true_blocks, errors_are_quick)
        self.losses, self.roc = LossEditor(editing), RocPlot(editing)
        self._roc_caption = label(tr(error.IF_TRUE), "muted")
        column(roc := QWidget(), self._roc_caption, self.roc, spacing=2)
        self.shade = QCheckBox(tr("Shade where the Gaussians err"))
        self.shade.clicked.connect(
            lambda on: editing.edit(tr("Change Shading"), lambda scene: replace(scene, shading="error" if on else None))
        )
        self.sections = {
            "counts": Disclosure(editing, tr("On the points"), self.counts),
            "if_true": Disclosure(editing, tr(error.IF_TRUE), self.if_true),
            "losses": Disclosure(editing, tr("Losses and reject"), self.losses),
            "roc": Disclosure(editing, tr("ROC curve"), roc),
        }
        self._summary = self.first, self.beside, self.confusion, self.notes, self.test, self.logistic, self.all_features
        column(summary := QWidget(), *self._summary, spacing=0)
        layout = column(self, summary, self.shade, *self.sections.values(), spacing=6)
        layout.setContentsMargins(12, 2, 12, 12)
        layout.addStretch()

    def text(self) -> str:
        """What shows while the sections are closed."""
        return "\n".join(sheet.text() for sheet in self._summary if not sheet.isHidden())

    def inputs(self, scene: Scene) -> object:
        analysis = scene.analysis
        sheets = bool(scene.problem.test), logistic.is_shown(scene), has_other_features(analysis)
        return scene.shading, scene.problem.dimension, _has_other_counts(analysis), _is_estimated(analysis), sheets

    def refresh(self, scene: Scene) -> None:
        self.shade.setChecked(scene.shading == "error")
        self.shade.setVisible(scene.problem.dimension < 3)
        self.test.setVisible(bool(scene.problem.test))
        self.logistic.setVisible(logistic.is_shown(scene))
        self.all_features.setVisible(has_other_features(scene.analysis))
        self.sections["counts"].setVisible(_has_other_counts(scene.analysis))
        self.sections["if_true"].setVisible(_is_estimated(scene.analysis))
        self._roc_caption.setVisible(_is_estimated(scene.analysis))


def _is_estimated(analysis: Analysis) -> bool:
    return len(analysis.members) > 1 and not analysis.is_given


def _has_other_counts(analysis: Analysis) -> bool:
    """Whether there are points to count on, although the first figure is computed."""
    has_points = any(member.sample.count for member in analysis.members)
    return len(analysis.members) > 1 and has_points and basis_of(analysis) != "training"
