"""The errors that each amount of shrinkage gives."""

from dataclasses import dataclass, replace

import numpy as np

from gdengine.cancellation import check_cancelled
from gdengine.error import errors_are_quick
from gdengine.problem import Problem
from gdengine.problem.analysis import Analysis, analyse
from gdgui.base.errors import UserError
from gdgui.base.i18n import mark, tr
from gdgui.base.notation import number, percent
from gdgui.explain.charts.chart import HALVES, SERIES, ChartKind, Drag, Graph, Progress, Scale, Series
from gdgui.explain.charts.tables import needs_points
from gdgui.explain.error.measures import Measure, mean_loss, measure_title, quantity_name, result_of
from gdgui.explain.wording import has_costs
from gdgui.model.scene import Scene

_STEPS, _FINE_STEPS = 20, 100
_GRID = [step / _STEPS for step in range(_STEPS + 1)]
_MARGIN = 0.1  # above and below the curves, as a share of their range
_MEASURES: tuple[Measure, ...] = ("training", "left_out", "truth", "test")
_LOOKS = dict(zip(_MEASURES, SERIES, strict=True))
_NOTHING_TO_SHRINK = mark("Case 1 has nothing to shrink. Choose case 2 or 3.")


@dataclass(frozen=True)
class _Curves:
    errors: dict[float, dict[Measure, float]]  # by shrinkage
    names: dict[Measure, str]


def _shrunk(scene: Scene, shrink: float) -> Problem:
    """The problem at this shrinkage, with its case and G fixed so that Auto cannot choose others."""
    model = scene.analysis.covariance_model
    return replace(scene.problem, case=model.case, shrink=shrink, diagonal=model.diagonal or None)


def with_shrink(scene: Scene, shrink: float) -> Scene:
    """The scene at this shrinkage. Where errors are slow, it snaps to the values that the chart has computed."""
    if scene.analysis.covariance_model.spherical:
        raise UserError(tr(_NOTHING_TO_SHRINK))
    steps = _FINE_STEPS if errors_are_quick(scene.analysis) else _STEPS
    return replace(scene, problem=_shrunk(scene, round(shrink * steps) / steps))


def _why_not(scene: Scene) -> str | None:
    return needs_points(scene) or (tr(_NOTHING_TO_SHRINK) if scene.analysis.covariance_model.spherical else None)


def _errors(analysis: Analysis) -> dict[Measure, float]:
    """Errors in per cent or, under losses, mean losses."""
    results = {measure: result for measure in _LOOKS if (result := result_of(analysis, measure))}
    if has_costs(analysis.problem):
        return {measure: mean_loss(analysis, result) for measure, result in results.items()}
    return {measure: 100 * result.error for measure, result in results.items()}


def _compute(scene: Scene, progress: Progress) -> _Curves:
    errors = {}
    for shrink in _GRID:
        check_cancelled()
        analysis = analyse(_shrunk(scene, shrink))
        errors[shrink] = _errors(analysis)
        progress(len(errors) / len(_GRID))
    return _Curves(errors, {measure: measure_title(measure, analysis) for measure in errors[0]})


def _describe(scene: Scene, curves: _Curves) -> Graph:
    analysis, costs = scene.analysis, has_costs(scene.problem)
    shrink, case = analysis.covariance_model.shrink, analysis.case
    here = curves.errors.get(shrink) or (_errors(analysis) if errors_are_quick(analysis) else {})
    values = {measure: number(each, 3) if costs else percent(each / 100) for measure, each in here.items()}
    lines = tuple(
        Series(
            np.array(_GRID),
            np.array([each[measure] for each in curves.errors.values()]),
            name,
            values.get(measure, ""),
            _LOOKS[measure],
        )
        for measure, name in curves.names.items()
    )
    low, high = min(float(line.y.min()) for line in lines), max(float(line.y.max()) for line in lines)
    margin = _MARGIN * (high - low) or 1.0
    title = tr("S, from case {case} to case {simpler}", case=case, simpler=case - 1)
    up = Scale(quantity_name(analysis) if costs else tr("error, %"), max(low - margin, 0), high + margin)
    note = tr("at S = {shrink}", shrink=number(round(shrink, 2)))
    return Graph(Scale(title, 0, 1, HALVES), up, lines, cursor=shrink, note=note)


SHRINK = ChartKind(
    mark("A slider for shrinkage, with its errors"),
    _why_not,
    _compute,
    _describe,
    inputs=lambda scene: _shrunk(scene, 0.0),
    drag=Drag(mark("Set Shrinkage"), with_shrink),
)
