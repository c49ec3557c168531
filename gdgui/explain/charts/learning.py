"""The learning curves of a scene's true Gaussians."""

import math
from collections.abc import Hashable
from threading import Lock

import numpy as np

from gdengine.error.learning_curve import LearningCurves, has_learning_curves, learning_curves
from gdengine.estimation.covariance import MODELS, CovarianceModel
from gdgui.base.i18n import mark, tr
from gdgui.base.notation import percent
from gdgui.explain.charts.chart import SERIES, ChartKind, Graph, Progress, Scale, Series
from gdgui.explain.model_names import model_name, settings_text
from gdgui.model.scene import Scene

_MARGIN = 0.08  # above and below the curves, as a share of their range
_SIDE_MARGIN = 0.15  # in natural logarithms of n
_MOST_KEPT = 32

_kept: dict[Hashable, LearningCurves] = {}  # A curve takes seconds, and a lecturer comes back to its slide.
_keeping = Lock()


def _why_not(scene: Scene) -> str | None:
    if has_learning_curves(scene.analysis):
        return None
    return tr("A learning curve needs the truth: two or more given Gaussians, or samples drawn from them.")


def _models(scene: Scene) -> tuple[CovarianceModel, ...]:
    """The three cases, and the model in use if the user has regularised it."""
    regularised = [scene.analysis.covariance_model] if scene.problem.shrink or scene.problem.diagonal else []
    return tuple(dict.fromkeys([*MODELS.values(), *regularised]))


def _inputs(scene: Scene) -> Hashable:
    """What the curves depend on. The points are not among it, so drawing them again keeps the curves."""
    analysis = scene.analysis
    moments = tuple(analysis.givens[index].key for index in analysis.active)
    return moments, analysis.priors.tobytes(), scene.problem.estimator, _models(scene)


def _compute(scene: Scene, progress: Progress) -> LearningCurves:
    inputs = _inputs(scene)
    curves = _kept.get(inputs) or learning_curves(scene.analysis, _models(scene), progress=progress)
    with _keeping:
        _kept[inputs] = curves
        if len(_kept) > _MOST_KEPT:
            del _kept[next(iter(_kept))]
    return curves


def _name(model: CovarianceModel) -> str:
    name = tr("Case {case}: {name}", case=model.case, name=model_name(model))
    return name if model.is_plain else f"{name}, {settings_text(model)}"


def _describe(scene: Scene, found: LearningCurves) -> Graph:
    x, least = np.log(found.sizes), 100 * found.least
    lines = [
        Series(
            x,
            100 * curve.mean,
            _name(curve.model),
            look=look,
            marked=True,
            spread=(100 * curve.lower_quartile, 100 * curve.upper_quartile),
        )
        for curve, look in zip(found.curves, SERIES, strict=False)
    ]
    ends = x[[0, -1]] + (-_SIDE_MARGIN, _SIDE_MARGIN)
    floor = Series(ends, np.full(2, least), tr("Least possible"), percent(found.least), reference=True)
    highest = max(float(line.y.max()) for line in lines)
    margin = _MARGIN * (highest - least) or 1.0
    ticks = tuple((math.log(size), str(size)) for size in found.sizes[::2])
    counts = {member.sample.count for member in scene.analysis.members}
    count = counts.pop() if len(counts) == 1 and not scene.analysis.is_given else None
    title = tr("points a class, n (here {count})", count=count) if count else tr("points a class, n")
    return Graph(
        Scale(title, float(ends[0]), float(ends[1]), ticks),
        Scale(tr("true error, %"), max(least - margin, 0), highest + margin),
        (*lines, floor),
        cursor=math.log(count) if count else None,
        note=tr("Mean and quartiles of {count} draws", count=found.repeats),
    )


LEARNING = ChartKind(mark("The learning curve"), _why_not, _compute, _describe, _inputs)
