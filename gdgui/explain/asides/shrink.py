"""The errors that each amount of shrinkage gives."""

from dataclasses import replace

import numpy as np

from gdengine.analysis import analyse
from gdengine.cancellation import check_cancelled
from gdengine.error import errors_are_quick
from gdengine.problem import Problem
from gdgui.base.errors import UserError
from gdgui.base.i18n import mark, tr
from gdgui.base.notation import percent
from gdgui.explain.asides.chart import SERIES, ChartKind, Drag, Graph, Line, Progress, Scale
from gdgui.explain.asides.counted import LEFT_OUT, TEST, TRAINING, TRUE, errors_by_name
from gdgui.model.scene import Scene

_STEPS, _FINE_STEPS = 20, 100
_GRID = [step / _STEPS for step in range(_STEPS + 1)]
_MARGIN = 0.1  # above and below the curves, as a share of their range
_LOOKS = dict(zip((TRAINING, LEFT_OUT, TRUE, TEST), SERIES, strict=True))
_NOTHING_TO_SHRINK = mark("Case 1 has nothing to shrink. Choose case 2 or 3.")

Curves = dict[float, dict[str, float]]  # by shrinkage, the errors by name


def _shrunk(scene: Scene, shrink: float) -> Problem:
    """The rest of the model stays as it is, where Auto might choose another."""
    model = scene.analysis.covariance_model
    return replace(scene.problem, case=model.case, shrink=shrink, diagonal=model.diagonal or None)


def with_shrink(scene: Scene, shrink: float) -> Scene:
    """Where errors are slow it moves between the computed values, so that the chart can always name them."""
    if scene.analysis.covariance_model.spherical:
        raise UserError(tr(_NOTHING_TO_SHRINK))
    steps = _FINE_STEPS if errors_are_quick(scene.analysis) else _STEPS
    return replace(scene, problem=_shrunk(scene, round(shrink * steps) / steps))


def _why_not(scene: Scene) -> str | None:
    analysis = scene.analysis
    if analysis.is_given or len(analysis.active) < 2:
        return tr("These errors need two classes that are estimated from points.")
    return tr(_NOTHING_TO_SHRINK) if analysis.covariance_model.spherical else None


def _compute(scene: Scene, progress: Progress) -> Curves:
    curves = {}
    for shrink in _GRID:
        check_cancelled()
        curves[shrink] = errors_by_name(analyse(_shrunk(scene, shrink)))
        progress(len(curves) / len(_GRID))
    return curves


def _describe(scene: Scene, curves: Curves) -> Graph:
    analysis = scene.analysis
    shrink, case = analysis.covariance_model.shrink, analysis.case
    here = curves.get(shrink) or (errors_by_name(analysis) if errors_are_quick(analysis) else {})
    lines = tuple(
        Line(
            np.array(_GRID),
            np.array([100 * errors[name] for errors in curves.values()]),
            tr(name),
            percent(here[name]) if here else "",
            _LOOKS[name],
        )
        for name in curves[0]
    )
    low, high = min(float(line.y.min()) for line in lines), max(float(line.y.max()) for line in lines)
    margin = _MARGIN * (high - low) or 1.0
    title = tr("S, from case {case} to case {simpler}", case=case, simpler=case - 1)
    across = Scale(title, 0, 1, ((0.0, "0"), (0.5, "0.5"), (1.0, "1")))
    return Graph(across, Scale(tr("error, %"), max(low - margin, 0), high + margin), lines, cursor=shrink)


SHRINK = ChartKind(
    mark("A slider for shrinkage, with its errors"),
    _why_not,
    _compute,
    _describe,
    inputs=lambda scene: _shrunk(scene, 0.0),
    drag=Drag(mark("Set Shrinkage"), with_shrink),
)
