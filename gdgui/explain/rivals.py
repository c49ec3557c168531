"""A rival beside the Gaussian rule: its errors, and what else there is to say about its fit.

All of it needs the fit, which may be slow; `errors_are_quick` says when it is not.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from gdengine.error import basis_of, headline_is_quick
from gdengine.error.headline import left_out_is_quick
from gdengine.error.rival_errors import RivalErrors, needs_folds, rival_errors_of
from gdengine.problem.analysis import Analysis
from gdengine.rivals import can_learn
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.notation import NBSP, integer
from gdgui.explain import logistic, mixture, neighbours
from gdgui.explain.blocks import Block, Heading, Paragraph
from gdgui.explain.error.measures import Measure, Result, comparison_table, quantity_name, result_of, result_text
from gdgui.explain.wording import has_costs, left_out_suffix
from gdgui.model.rivals import RIVALS, Rival
from gdgui.model.scene import Scene

# These blocks follow the errors of the rivals whose fit is worth reading.
_DETAILS: dict[str, Callable[[Analysis, Any], list[Block]]] = {
    "logistic": logistic.equation_blocks,
    "knn": neighbours.scale_blocks,
    "mixture": mixture.fit_blocks,
}
_MOST_DIGITS = 9
_QUICK_TEST_ROWS = 3000


def shown(scene: Scene) -> tuple[Rival, ...]:
    return tuple(rival for rival in RIVALS if rival.name in scene.layers and can_learn(scene.analysis))


def adjustable(scene: Scene) -> Rival | None:
    """The first rival on show that has a setting."""
    return next((rival for rival in shown(scene) if rival.setting), None)


def why_not(rival: Rival, analysis: Analysis) -> str | None:
    """Why the rival's setting cannot serve for these points."""
    return (
        rival.why_not(analysis, rival.setting.of(analysis.problem)) if rival.setting and can_learn(analysis) else None
    )


def stops(rival: Rival, analysis: Analysis) -> tuple[int | str, ...]:
    """The values of the rival's slider: the usual ones that can serve, and always the first two."""
    assert rival.setting
    first, second, *others = rival.setting.offered
    return first, second, *(value for value in others if not rival.why_not(analysis, value))


def stop_of(rival: Rival, analysis: Analysis) -> int:
    """The place of the setting among the `stops`. A number that is none of them takes the one below."""
    assert rival.setting
    value, values = rival.setting.of(analysis.problem), stops(rival, analysis)
    if value in values or isinstance(value, str):
        return values.index(value) if value in values else 0
    return max(sum(isinstance(each, int) and each < value for each in values) - 1, 0)


def typed_value(rival: Rival, text: str, name: str = "") -> int | str:
    """A value of the rival's setting, or a `UserError` that calls the setting by `name` or else by its symbol."""
    setting, text = rival.setting, text.strip().lower()
    assert setting
    value = int(text) if text.isdecimal() and len(text) <= _MOST_DIGITS else text
    if setting.allows(value):
        return value
    fields = {"name": name or setting.name, "most": setting.most}
    if words := ", ".join(each for each in setting.offered if isinstance(each, str)):
        raise UserError(tr("{name} must be a whole number from 1 to {most}, or {words}.", words=words, **fields))
    raise UserError(tr("{name} must be a whole number from 1 to {most}.", **fields))


def _follows_drag(rival: Rival, analysis: Analysis) -> bool:
    """Whether the fit, and its decisions about the training and test rows, take a small part of a frame."""
    test = analysis.problem.test
    has_many_test_rows = test is not None and len(test.points) > _QUICK_TEST_ROWS
    return rival.learner.is_small(analysis) and headline_is_quick(analysis) and not has_many_test_rows


def _counts_follow_drag(rival: Rival, analysis: Analysis) -> bool:
    """Like `_follows_drag`, for all the counts in the table of both rules."""
    if needs_folds(analysis, rival.learner) or not _follows_drag(rival, analysis):
        return False
    return not rival.learner.left_out or left_out_is_quick(analysis)


def errors_are_quick(rival: Rival, analysis: Analysis) -> bool:
    if not can_learn(analysis) or why_not(rival, analysis):
        return True
    if not _counts_follow_drag(rival, analysis):
        return False
    fit = rival.learner.fitted(analysis) if analysis.true_gaussians else None
    return fit is None or fit.rule.is_quadratic  # The true error of any other rule is sampled.


def named(rival: Rival, name: str, analysis: Analysis) -> str:
    """One of the rival's names, translated, and its setting if it has one."""
    setting = rival.setting
    return f"{tr(name)}, {setting.name}{NBSP}={NBSP}{setting.of(analysis.problem)}" if setting else tr(name)


def _results(errors: RivalErrors, rough: bool) -> dict[Measure, Result | None]:
    truth = errors.roughly_under_truth if rough else errors.under_truth
    results: dict[Measure, Result | None] = {"truth": truth, "training": errors.counts}
    results["test"] = errors.test.counts if errors.test else None
    if errors.left_out:
        results["left_out"] = errors.left_out
    return results


def summary(rival: Rival, analysis: Analysis, ready: bool = True) -> str:
    """The rival's headline error in a few words. Unless it is `ready`, it is rough, or dots stand for what is slow."""
    if reason := why_not(rival, analysis):
        return f"{tr(rival.words)}: {reason}"
    is_known = ready or (not analysis.problem.projection.learnt and _follows_drag(rival, analysis))
    errors = rival_errors_of(analysis, rival.learner) if is_known else None
    name = named(rival, rival.words, analysis)
    if errors and rival.facts(errors.fit).get("standardised"):
        name += ", " + tr("standardised")
    return f"{name}: {_headline(errors, analysis, ready) if errors else '…'}"


def summaries(scene: Scene) -> list[str]:
    """A line for each rival on show, to stand under the verdict in an export."""
    return [summary(rival, scene.analysis) for rival in shown(scene)]


def _headline(errors: RivalErrors, analysis: Analysis, ready: bool) -> str:
    basis = basis_of(analysis)
    if basis == "training":
        text = tr("{count} wrong", count=integer(errors.counts.wrong))
        if errors.counts.rejected:
            text += ", " + tr("{count} rejected", count=integer(errors.counts.rejected))
        return text + left_out_suffix(errors.left_out) if ready or not errors.folds else f"{text}, …"
    if basis == "test":
        text = result_text(analysis, errors.test.counts if errors.test else None)
    elif ready:
        text = result_text(analysis, errors.under_truth)
    else:
        text = f"≈{NBSP}{result_text(analysis, errors.roughly_under_truth)}"
    return tr("loss {loss}", loss=text) if has_costs(analysis.problem) else text


def rough_blocks(rival: Rival, analysis: Analysis) -> list[Block] | None:
    """`blocks` within a frame, if only the rival's true error keeps them from being quick."""
    return blocks(rival, analysis, rough=True) if analysis.truth and _counts_follow_drag(rival, analysis) else None


def blocks(rival: Rival, analysis: Analysis, rough: bool = False) -> list[Block]:
    """The errors of both rules side by side, and then any details."""
    if reason := why_not(rival, analysis):
        return [Heading(tr(rival.title)), Paragraph(reason, "note")]
    if (errors := rival_errors_of(analysis, rival.learner)) is None:
        return []
    own = _results(errors, rough)
    columns = {tr("Gaussian"): {measure: result_of(analysis, measure) for measure in own}, tr(rival.short): own}
    heading = Heading(named(rival, rival.title, analysis), quantity_name(analysis))
    details = _DETAILS[rival.name](analysis, errors.fit) if rival.name in _DETAILS else []
    in_folds = errors.folds is not None and not errors.folds.is_one_by_one
    table = comparison_table(analysis, columns, in_folds=in_folds)
    if rough:
        (title, gaussian, true_error), *counted = table.rows
        table = replace(table, rows=((title, gaussian, f"≈{NBSP}{true_error}"), *counted))
    return [heading, table, *details]


def as_json(rival: Rival, analysis: Analysis) -> dict[str, Any] | None:
    if why_not(rival, analysis) or (errors := rival_errors_of(analysis, rival.learner)) is None:
        return None
    return {
        **({rival.setting.name: rival.setting.of(analysis.problem)} if rival.setting else {}),
        "training": errors.counts.error,
        rival.left_out_key: errors.left_out and errors.left_out.error,
        "test": errors.test and errors.test.error,
        "true_error": errors.under_truth and errors.under_truth.error,
        **rival.facts(errors.fit),
    }
