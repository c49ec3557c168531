"""The ROC curve of two classes, and the controls that put the rule at a Neyman–Pearson or minimax threshold."""

from gdgui.base.i18n import tr
from gdgui.base.notation import typed_number
from gdgui.explain.charts import why_no_chart
from gdgui.explain.charts.roc import why_no_threshold, with_false_alarm, with_minimax
from gdgui.explain.glossary.terms import MINIMAX, NEYMAN_PEARSON
from gdgui.model.scene import Scene
from gdgui.session.editing import Editing
from gdgui.ui.panels.fields import number_field
from gdgui.ui.widgets.chart import ChartView
from gdgui.ui.widgets.layout import column, configured, label, push_button, row, tip
from gdgui.ui.widgets.panel import Panel

_HEIGHT, _FIELD_WIDTH = 320, 64  # pixels


def _with_neyman_pearson(scene: Scene) -> Scene:
    return with_false_alarm(scene, scene.false_alarm)


class RocPlot(Panel):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        undo_name = tr("Set Threshold")
        self.view = configured(ChartView(editing, "roc"), fixedHeight=_HEIGHT)
        self.rate = number_field(editing, tr("False-alarm rate"), undo_name, with_false_alarm)
        self.rate.setFixedWidth(_FIELD_WIDTH)
        self.neyman_pearson = push_button(tr("Neyman–Pearson"), lambda: editing.edit(undo_name, _with_neyman_pearson))
        self.minimax = push_button(tr("Minimax"), lambda: editing.edit(undo_name, with_minimax))
        effect = tr("The button sets the priors that give it.")
        configured(self.neyman_pearson, toolTip=tip(f"{NEYMAN_PEARSON.line} {effect}"))
        configured(self.minimax, toolTip=tip(f"{MINIMAX.line} {effect}"))
        self._controls = row(label(self.rate.accessibleName()), None, self.rate), row(self.neyman_pearson, self.minimax)
        self.refusal = label(tone="muted", wrap=True)
        column(self, self.view, *self._controls, self.refusal, spacing=6)
        self.setAccessibleName(tr("ROC curve"))

    def inputs(self, scene: Scene) -> object:
        return scene.problem, scene.false_alarm

    def refresh(self, scene: Scene) -> None:
        no_curve = why_no_chart(scene, "roc")
        reason = no_curve or why_no_threshold(scene)
        self.view.setVisible(not no_curve)
        for controls in self._controls:
            controls.setVisible(not reason)
        configured(self.refusal, text=reason or "", visible=bool(reason))
        self.rate.show_text(typed_number(scene.false_alarm))
