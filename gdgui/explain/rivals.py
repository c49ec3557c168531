"""A rival beside the Gaussian rule: its errors, and what else there is to say about its fit.

All of it needs the fit, which may be slow; `errors_are_quick` says when it is not.
"""

from collections.abc import Callable
from typing import Any

from gdengine.error import basis_of, headline_is_quick
from gdengine.error.rival_errors import RivalErrors, rival_errors_of
from gdengine.problem.analysis import Analysis
from gdengine.rivals import can_learn
from gdgui.base.i18n import tr
from gdgui.base.notation import NBSP, integer
from gdgui.explain import logistic
from gdgui.explain.blocks import Block, Heading
from gdgui.explain.error.measures import Measure, Result, comparison_table, quantity_name, result_of, result_text
from gdgui.explain.wording import has_costs, left_out_suffix
from gdgui.model.rivals import RIVALS, Rival
from gdgui.model.scene import Scene

# These blocks follow the errors of the rivals whose fit is worth reading.
_DETAILS: dict[str, Callable[[Analysis, Any], list[Block]]] = {"logistic": logistic.equation_blocks}


def shown(scene: Scene) -> tuple[Rival, ...]:
    return tuple(rival for rival in RIVALS if rival.name in scene.layers and can_learn(scene.analysis))


def errors_are_quick(rival: Rival, analysis: Analysis) -> bool:
    if analysis.problem.projection.learnt or not (rival.learner.is_quick(analysis) and headline_is_quick(analysis)):
        return False
    fit = rival.learner.fitted(analysis) if analysis.true_gaussians else None
    return fit is None or fit.rule.is_quadratic  # The true error of any other rule is sampled.


def named(rival: Rival, name: str, analysis: Analysis) -> str:
    """One of the rival's names, translated, and its setting if it has one."""
    setting = rival.setting
    return f"{tr(name)}, {setting.name}{NBSP}={NBSP}{setting.of(analysis.problem)}" if setting else tr(name)


def _results(errors: RivalErrors) -> dict[Measure, Result | None]:
    results: dict[Measure, Result | None] = {"truth": errors.under_truth, "training": errors.counts}
    results["test"] = errors.test.counts if errors.test else None
    if errors.left_out:
        results["left_out"] = errors.left_out
    return results


def summary(rival: Rival, analysis: Analysis, ready: bool = True) -> str:
    """The rival's headline error in a few words. Unless it is `ready`, dots stand for the number."""
    basis, text = basis_of(analysis), "…"
    if ready and (errors := rival_errors_of(analysis, rival.learner)):
        if basis == "training":
            text = tr("{count} wrong", count=integer(errors.counts.wrong))
            if errors.counts.rejected:
                text += ", " + tr("{count} rejected", count=integer(errors.counts.rejected))
            text += left_out_suffix(errors.left_out)
        else:
            text = result_text(analysis, _results(errors)[basis])
            text = tr("loss {loss}", loss=text) if has_costs(analysis.problem) else text
    return f"{named(rival, rival.words, analysis)}: {text}"


def blocks(rival: Rival, analysis: Analysis) -> list[Block]:
    """The errors of both rules side by side, and then any details."""
    if (errors := rival_errors_of(analysis, rival.learner)) is None:
        return []
    own = _results(errors)
    columns = {tr("Gaussian"): {measure: result_of(analysis, measure) for measure in own}, tr(rival.short): own}
    heading = Heading(named(rival, rival.title, analysis), quantity_name(analysis))
    details = _DETAILS[rival.name](analysis, errors.fit) if rival.name in _DETAILS else []
    return [heading, comparison_table(analysis, columns), *details]


def as_json(rival: Rival, analysis: Analysis) -> dict[str, Any] | None:
    if (errors := rival_errors_of(analysis, rival.learner)) is None:
        return None
    return {
        **({rival.setting.name: rival.setting.of(analysis.problem)} if rival.setting else {}),
        "training": errors.counts.error,
        "left_out": errors.left_out and errors.left_out.error,
        "test": errors.test and errors.test.error,
        "true_error": errors.under_truth and errors.under_truth.error,
        **rival.facts(errors.fit),
    }
