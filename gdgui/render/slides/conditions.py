"""The line that states what decides a slide's picture but is not seen in it: swept and changed settings."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from gdgui.base.i18n import tr, trn
from gdgui.base.notation import NBSP, number
from gdgui.base.symbols import loss_symbol
from gdgui.explain.reasons import CRITERION_TITLES
from gdgui.explain.slide_steps import at_step, conditions_of
from gdgui.model import edits
from gdgui.model.scene import Scene

_SETTINGS = ("priors", "losses", "shrink", "diagonal")  # of a step; the first three have a slider of the same name


def _swept(scene: Scene) -> set[str]:
    return {name for step in scene.steps for name in _SETTINGS if getattr(step, name) not in (None, ())}


def needs_sweep_line(scene: Scene, turns: bool) -> bool:
    """Whether some sweep has no slider in sight. With `turns`, a step's formula hides the sliders."""
    hidden = turns and any(step.formula and (step.priors or step.losses) for step in scene.steps)
    return hidden or bool(_swept(scene) - {scene.aside})


def conditions_line(written: Scene, position: int, shown: Scene, turns: bool) -> str:
    """`shown` is the slide of `written` after `position` steps, or a frame on the way there."""
    swept = _swept(written) if needs_sweep_line(written, turns) else set()
    model = shown.analysis.covariance_model
    values = [conditions_of(shown)] if swept & {"priors", "losses"} else []
    if written.prepared:
        prepared = at_step(written.prepared, position)
        if not values:
            values += _changed_decisions(replace(shown, aside=written.aside), prepared)
        values += _changed_estimates(shown, prepared)
        changed = {name for name in ("shrink", "diagonal") if _differs(shown, prepared, name)}
        swept |= changed - {written.aside}
    if "shrink" in swept:
        values.append(tr("shrinkage {setting}", setting=f"S{NBSP}={NBSP}{model.shrink:.2f}"))
    if "diagonal" in swept:
        values.append(tr("covariances reduced by {setting}", setting=f"G{NBSP}={NBSP}{model.diagonal:.2f}"))
    return ", ".join(filter(None, values))


def _differs(shown: Scene, prepared: Scene, setting: str) -> bool:
    return bool(getattr(shown.problem, setting) != getattr(prepared.problem, setting))


def _changed_decisions(shown: Scene, prepared: Scene) -> Iterator[str]:
    """The priors, losses and reject option that have changed, except those that a slider shows."""
    problem, count = shown.problem, len(shown.looks)
    weights, old_weights = ([each.weight for each in scene.problem.classes] for scene in (shown, prepared))
    has_new_priors = _differs(shown, prepared, "priors") or (problem.priors == "custom" and weights != old_weights)
    if has_new_priors and shown.aside != "priors":
        yield conditions_of(edits.with_problem(shown, losses=None, reject=None))
    losses = edits.loss_matrix(problem)
    old_losses = edits.loss_matrix(prepared.problem if len(prepared.looks) == count else replace(problem, losses=None))
    for truth, decision in product(range(count), repeat=2):
        has_slider = shown.aside == "losses" and {truth, decision} == set(shown.pair)
        if losses[truth][decision] != old_losses[truth][decision] and not has_slider:
            yield f"{loss_symbol(problem, truth, decision)}{NBSP}={NBSP}{number(losses[truth][decision])}"
    if _differs(shown, prepared, "reject"):
        loss = problem.reject
        yield tr("no rejecting") if loss is None else tr("rejecting costs {loss}", loss=number(loss))


def _changed_estimates(shown: Scene, prepared: Scene) -> Iterator[str]:
    """What has changed in the way that the Gaussians are estimated."""
    problem = shown.problem
    if problem.source == "given":
        return
    size, old_size = ([draw.count for draw in scene.problem.draws[-1:]] for scene in (shown, prepared))
    if size and (size != old_size or _differs(shown, prepared, "source")):
        yield trn("{n} sample a class", "{n} samples a class", size[0])
    tested, old_tested = (len(scene.problem.test.points) if scene.problem.test else 0 for scene in (shown, prepared))
    if tested != old_tested:
        yield trn("{n} test row", "{n} test rows", tested)
    if _differs(shown, prepared, "estimator"):
        yield tr("dividing by {divisor}", divisor="n" if problem.estimator == "ml" else f"n{NBSP}−{NBSP}1")
    if _differs(shown, prepared, "criterion"):
        yield tr("Auto’s criterion: {name}", name=tr(CRITERION_TITLES[problem.criterion]).replace("&", ""))
