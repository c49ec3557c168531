"""The two settings between the cases: shrinkage S, and G, which makes the features independent."""

from PySide6.QtCore import Qt

from gdengine.problem.analysis import Analysis
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.notation import typed_number
from gdgui.explain.model import auto_tunes
from gdgui.model import edits
from gdgui.model.scene import Scene
from gdgui.session.editing import Editing
from gdgui.ui.panels.fields import number_field
from gdgui.ui.panels.slider import EditSlider
from gdgui.ui.widgets.layout import check_box, column, configured, disable_for, label, push_button, row
from gdgui.ui.widgets.panel import Panel

_STEPS = 100
_STATES: dict[float, Qt.CheckState] = {0: Qt.CheckState.Unchecked, 1: Qt.CheckState.Checked}


def _with_shrink(scene: Scene, shrink: float) -> Scene:
    if not 0 <= shrink <= 1:
        raise UserError(tr("The shrinkage must be from 0 to 1."))
    # A 0 is kept only where it stops Auto from tuning; elsewhere it is the same as no setting.
    return edits.with_problem(scene, shrink=shrink if shrink or auto_tunes(scene.analysis) else None)


def _why_no_effect(analysis: Analysis) -> tuple[str, str]:
    """The reasons why S and why G have no effect. A setting that has an effect gets an empty reason."""
    model = analysis.covariance_model
    if model.spherical:
        reason = tr("In case 1 the matrix σ²I is already round and diagonal, so these do nothing. Choose case 2 or 3.")
        return reason, reason
    if analysis.problem.dimension > 1:
        return "", ""
    if model.shared:
        reason = tr(
            "With one feature the shared matrix is a single number, so these do nothing. Choose case 3 to shrink."
        )
        return reason, reason
    return "", tr("One feature has no correlations to remove.")


class RegularisationPanel(Panel):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        name, undo_name = tr("Shrinkage S"), tr("Set Shrinkage")
        self.caption, self.remark = label(), label(tone="muted", wrap=True)
        self.slider = EditSlider(editing, name, undo_name, lambda scene, step: _with_shrink(scene, step / _STEPS))
        configured(self.slider, maximum=_STEPS, singleStep=_STEPS // 20, pageStep=_STEPS // 4)
        self.field = configured(number_field(editing, name, undo_name, _with_shrink), fixedWidth=60)
        self.switch = check_box(tr("Independent features (naive Bayes)"), self._switch)
        self.reset = push_button("", self._reset, focusPolicy=Qt.FocusPolicy.TabFocus)
        shrinkage = row(self.slider, self.field)
        column(self, self.caption, shrinkage, self.switch, self.remark, self.reset, margin=(0, 0, 0, 8), spacing=6)

    def _switch(self) -> None:
        """Switch G between 0 and 1. A value in between goes to 1 first."""
        on = self.editing.scene.analysis.covariance_model.diagonal < 1
        self.editing.edit(tr("Switch Naive Bayes"), lambda scene: edits.with_naive_bayes(scene, on))
        self.redo()

    def _reset(self) -> None:
        self.editing.edit(tr("Reset Shrinkage"), lambda scene: edits.with_problem(scene, shrink=None, diagonal=None))

    def inputs(self, scene: Scene) -> object:
        problem, analysis = scene.problem, scene.analysis
        return problem.shrink, problem.diagonal, problem.dimension, analysis.covariance_model, auto_tunes(analysis)

    def refresh(self, scene: Scene) -> None:
        problem, analysis = scene.problem, scene.analysis
        model, tunes = analysis.covariance_model, auto_tunes(analysis)
        # Under case 1 a setting has no effect, but it is kept and shown for the other cases.
        shrink, diagonal = problem.shrink or model.shrink, problem.diagonal or model.diagonal
        idle_shrink, idle_diagonal = _why_no_effect(analysis)
        toward = tr("Shrinkage S, toward case {case}", case=model.case - 1)
        self.caption.setText(tr("Shrinkage S") if model.spherical else toward)
        disable_for(idle_shrink, self.slider, self.field)
        disable_for(idle_diagonal, self.switch)
        self.slider.show_position(round(shrink * _STEPS), typed_number(shrink))
        self.field.show_text(typed_number(shrink))
        self.switch.setCheckState(_STATES.get(diagonal, Qt.CheckState.PartiallyChecked))
        configured(self.remark, text=idle_diagonal, visible=bool(idle_diagonal))
        is_set = problem.shrink is not None or problem.diagonal is not None
        title = tr("Give Back to Auto") if tunes else tr("Clear These Settings")
        configured(self.reset, text=title, visible=is_set and (tunes or bool(idle_diagonal)))
