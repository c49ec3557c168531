"""The Error panel: the exact error and its bounds, and one level down the counts, losses and ROC curve."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QWidget

from gdgui.base.i18n import tr
from gdgui.explain import error
from gdgui.explain.blocks import Block, Paragraph
from gdgui.model.scene import Scene
from gdgui.session.editing import Editing
from gdgui.ui.panels.losses import LossEditor
from gdgui.ui.panels.roc import RocPlot
from gdgui.ui.panels.sheet import SlowSheet
from gdgui.ui.widgets.layout import column
from gdgui.ui.widgets.panel import Disclosure, Panel


def _summary(scene: Scene) -> list[Block]:
    analysis = scene.analysis
    estimated = len(analysis.members) > 1 and not analysis.is_given
    return (
        error.error_blocks(analysis) + (error.caveat_blocks() if estimated else []) + error.confusion_blocks(analysis)
    )


def _counts(scene: Scene) -> list[Block]:
    return error.count_blocks(scene.analysis)[1:] or [Paragraph(tr("This needs points of two classes."), "muted")]


class ErrorPanel(Panel):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self.summary = SlowSheet(editing, tr("Error"), _summary)
        self.counts = SlowSheet(editing, tr("On the points"), _counts)
        self.losses, self.roc = LossEditor(editing), RocPlot(editing)
        self.costs = SlowSheet(editing, tr("With these losses"), lambda scene: error.loss_blocks(scene.analysis))
        column(losses := QWidget(), self.losses, self.costs)
        self.shade = QCheckBox(tr("Shade the error on the canvas"))
        self.shade.clicked.connect(
            lambda on: editing.edit(tr("Change Shading"), lambda scene: replace(scene, shading="error" if on else None))
        )
        self.sections = {
            "counts": Disclosure(editing, tr("Training and leave-one-out"), self.counts),
            "losses": Disclosure(editing, tr("Losses and reject"), losses),
            "roc": Disclosure(editing, tr("ROC curve"), self.roc),
        }
        layout = column(self, self.summary, self.shade, *self.sections.values(), spacing=6)
        layout.setContentsMargins(12, 2, 12, 12)
        layout.addStretch()

    def inputs(self, scene: Scene) -> object:
        return scene.shading, scene.problem.dimension

    def refresh(self, scene: Scene) -> None:
        self.shade.setChecked(scene.shading == "error")
        self.shade.setVisible(scene.problem.dimension < 3)
