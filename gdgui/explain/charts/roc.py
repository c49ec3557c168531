"""The ROC curve with its Bayes, Neyman–Pearson and minimax points, and the edits that move the rule to them."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from gdengine.core.types import ProblemError
from gdengine.error import Roc, errors_of
from gdengine.error.thresholds import Threshold, check_thresholds, minimax, neyman_pearson
from gdengine.problem.analysis import Analysis
from gdgui.base.errors import UserError
from gdgui.base.i18n import mark, tr
from gdgui.base.messages import refusal
from gdgui.base.notation import probability
from gdgui.base.symbols import class_label, class_symbol
from gdgui.explain.charts.chart import HALVES, SERIES, ChartKind, Drag, Graph, Progress, Scale, Series, Spot
from gdgui.model import edits
from gdgui.model.scene import Look, Scene

_DRAG_DECIMALS = 3


@dataclass(frozen=True)
class _Numbers:
    """The results that do not depend on the priors, and so last while a threshold is dragged."""

    curve: Roc
    minimax: Threshold | None
    neyman_pearson: Callable[[float], Threshold | None]  # at a false-alarm rate
    fits: bool  # whether the points agree with the Gaussians


def why_no_threshold(scene: Scene) -> str | None:
    try:
        check_thresholds(scene.analysis)
    except ProblemError as error:
        return refusal(error)
    return None


def with_false_alarm(scene: Scene, rate: float) -> Scene:
    """The scene under the priors that make Bayes' rule the Neyman–Pearson rule of this rate."""
    return replace(_with_threshold(scene, lambda analysis: neyman_pearson(analysis, rate)), false_alarm=rate)


def with_minimax(scene: Scene) -> Scene:
    return _with_threshold(scene, minimax)


def _with_threshold(scene: Scene, find: Callable[[Analysis], Threshold]) -> Scene:
    analysis = scene.analysis
    try:
        return replace(scene, problem=find(analysis).applied_to(analysis))
    except ProblemError as error:
        raise UserError(refusal(error)) from None


def _dragged(scene: Scene, rate: float) -> Scene:
    least = 10.0**-_DRAG_DECIMALS
    return with_false_alarm(scene, round(min(max(rate, least), 1 - least), _DRAG_DECIMALS))


def _why_not(scene: Scene) -> str | None:
    return None if len(scene.analysis.active) == 2 else tr("An ROC curve needs exactly two classes.")


def _if_any(find: Callable[[], Threshold]) -> Threshold | None:
    try:
        return find()
    except ProblemError:
        return None


def _inputs(scene: Scene) -> Hashable:
    analysis = scene.analysis
    return tuple(member.gaussian.key for member in analysis.members), analysis.classifier.losses.tobytes()


def _compute(scene: Scene, progress: Progress) -> _Numbers:
    plain = edits.with_problem(scene, reject=None).analysis  # The curve is that of rules that never reject.
    curve = errors_of(plain).roc
    assert curve
    at_rate = lru_cache(maxsize=8)(lambda rate: _if_any(lambda: neyman_pearson(plain, rate)))
    at_rate(scene.false_alarm)
    return _Numbers(curve, _if_any(lambda: minimax(plain)), at_rate, errors_of(plain).misfit is None)


def _spot(name: str, false_alarm: float, hit: float, look: Look | None = None) -> Spot:
    return Spot(false_alarm, hit, name, f"({probability(false_alarm)}, {probability(hit)})", look)


def _spots(scene: Scene, numbers: _Numbers) -> tuple[Spot, ...]:
    confusion = errors_of(scene.analysis).confusion
    assert confusion is not None
    hit, false_alarm = confusion[:, 0].tolist()
    spots = [_spot(tr("Bayes, in use"), false_alarm, hit)]
    if math.isclose(false_alarm, scene.false_alarm):  # The rule in use has that rate: nothing is left to solve.
        spots.append(_spot(tr("Neyman–Pearson"), false_alarm, hit, SERIES[2]))
    elif found := numbers.neyman_pearson(scene.false_alarm):
        spots.append(_spot(tr("Neyman–Pearson"), found.false_alarm, found.hit, SERIES[2]))
    if found := numbers.minimax:
        spots.append(_spot(tr("Minimax"), found.false_alarm, found.hit, SERIES[0]))
    return tuple(spots)


def _describe(scene: Scene, numbers: _Numbers) -> Graph:
    analysis, curve = scene.analysis, numbers.curve
    first, second = (class_symbol(analysis.problem, index) for index in analysis.active)
    hit_class = class_label(analysis.problem, analysis.active[0])
    notes = [
        tr("A hit is a right decision for {name}.", name=hit_class),
        tr("Area {area}.", area=probability(curve.area, 4)),
    ]
    if not analysis.is_given:
        notes.append(tr("All this holds if these Gaussians were true."))
    if not numbers.fits:
        notes.append(tr("They do not fit the points."))
    ends = np.array([0.0, 1.0])
    return Graph(
        Scale(tr("false alarm {rate}", rate=f"P({first} | {second})"), 0, 1, HALVES),
        Scale(tr("hit {rate}", rate=f"P({first} | {first})"), 0, 1, HALVES),
        (Series(ends, ends, reference=True), Series(curve.false_alarm, curve.hit)),
        _spots(scene, numbers),
        note=" ".join(notes),
        square=True,
    )


ROC = ChartKind(
    mark("The ROC curve and its thresholds"),
    _why_not,
    _compute,
    _describe,
    _inputs,
    drag=Drag(mark("Set Threshold"), _dragged),
)
