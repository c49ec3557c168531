"""One class's prior: a slider in log-odds, since moving x₀ past a mean takes 0.9997, and a field to type it."""

from gdengine.problem.changes import from_log_odds, log_odds
from gdgui.base.i18n import tr
from gdgui.base.notation import probability, typeable
from gdgui.base.symbols import prior_symbol
from gdgui.explain.glossary.terms import PRIOR
from gdgui.model import edits
from gdgui.model.scene import Scene
from gdgui.session.editing import Editing
from gdgui.ui.panels.fields import number_field
from gdgui.ui.panels.slider import EditSlider
from gdgui.ui.widgets.layout import configured, row, tip
from gdgui.ui.widgets.panel import Panel

_RANGE = 10  # nats to each side
_TICKS = 40  # for each nat


class PriorControl(Panel):
    def __init__(self, editing: Editing, index: int) -> None:
        super().__init__(editing)
        self._index, name = index, prior_symbol(editing.scene.problem, index)
        self.slider = EditSlider(editing, name, tr("Set Prior"), self._slid)
        self.slider.setRange(-_RANGE * _TICKS, _RANGE * _TICKS)
        configured(self.slider, singleStep=_TICKS // 4, pageStep=_TICKS)
        self.field = number_field(editing, name, tr("Set Prior"), self._typed)
        configured(self.field, fixedWidth=68, objectName="prior")
        row(self.slider, self.field, owner=self)

    def _typed(self, scene: Scene, prior: float) -> Scene:
        """Priors that are typed one after another all keep their values. The classes not typed yet share the rest."""
        earlier, priors = self.editing.typed_priors
        kept = [k for k in earlier if k != self._index] if priors == scene.analysis.priors.tolist() else []
        scene = edits.with_prior(scene, self._index, prior, kept)
        self.editing.typed_priors = [*kept, self._index], scene.analysis.priors.tolist()
        return scene

    def _slid(self, scene: Scene, position: int) -> Scene:
        return edits.with_prior(scene, self._index, from_log_odds(position / _TICKS))

    def inputs(self, scene: Scene) -> tuple[float | None, str | None]:
        """The prior, if the class has one, and why it cannot be set, if it cannot."""
        problem, active = scene.problem, scene.analysis.active
        if self._index < len(problem.classes) and problem.is_left_out(self._index):
            return 0.0, None
        prior = float(scene.analysis.priors[active.index(self._index)]) if self._index in active else None
        if prior is not None and len(active) > 1:
            return prior, None
        if prior is not None and any(map(problem.is_left_out, range(len(problem.classes)))):
            return prior, tr("The other classes are left out. Raise the prior of one of them.")
        return prior, tr("A prior can be set once this class and another have points.")

    def refresh(self, scene: Scene) -> None:
        prior, reason = self.inputs(scene)
        name = prior_symbol(scene.problem, self._index)
        for each in (self.slider, self.field):
            each.setAccessibleName(name)
        about = reason or f"{PRIOR.line} {tr('Type 0 to leave the class out.')}"
        if tip(about) != self.toolTip():
            configured(self, enabled=not reason, toolTip=tip(about))
        text = "" if prior is None else probability(prior, 3 if prior > 0.01 else 2)
        self.field.show_text(typeable(text))
        if prior == 0:
            self.slider.show_position(self.slider.minimum(), text)
        else:
            position = round(log_odds(prior) * _TICKS) if prior and not reason else 0
            self.slider.show_position(position, text or tr("No points yet"))
