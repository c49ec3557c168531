"""Sliders that stand under a slide's figure."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from gdengine.problem.changes import from_log_odds, log_odds
from gdgui.base.i18n import tr
from gdgui.base.notation import number, probability
from gdgui.base.symbols import loss_symbol, prior_symbol
from gdgui.explain import rivals
from gdgui.explain.charts.shrink import with_shrink
from gdgui.model import edits
from gdgui.model.rivals import Rival
from gdgui.model.scene import Look, Scene

_ODDS_RANGE = 10  # nats to each side
_PRIOR_MARKS = (0.0001, 0.01, 0.5, 0.99, 0.9999)
_MOST_MARKS = 7  # With more stops, every second one is marked.
_DECADES = 2  # of loss, to each side of 1


@dataclass(frozen=True)
class Slider:
    text: str
    look: Look | None  # of the class that it belongs to
    place: float  # 0 to 1
    marks: tuple[tuple[float, str], ...]
    undo_name: str
    moved: Callable[[Scene, float], Scene]
    nudge: float = 0.025  # how far a key moves it, as a share of its length


def sliders_of(scene: Scene, current: int = 0) -> list[Slider]:
    """The sliders for the scene's aside. `current` is the class whose prior can be set."""
    if (pair := scene.member_pair) is None:
        return []
    active = scene.analysis.active
    if scene.aside == "priors":
        return [_prior_slider(scene, current if current in active else active[0])]
    if scene.aside == "shrink":
        return [_shrink_slider(scene)]
    for rival in rivals.shown(scene):
        if scene.aside == rival.name and rival.setting:
            return [_rival_slider(scene, rival)]
    first, second = (active[position] for position in pair)
    return [_loss_slider(scene, first, second), _loss_slider(scene, second, first)] if scene.aside == "losses" else []


def _prior_slider(scene: Scene, index: int) -> Slider:
    def place(prior: float) -> float:
        return (log_odds(prior) / _ODDS_RANGE + 1) / 2

    def moved(scene: Scene, to: float) -> Scene:
        return edits.with_prior(scene, index, from_log_odds((2 * to - 1) * _ODDS_RANGE))

    prior = float(scene.analysis.priors[scene.analysis.active.index(index)])
    marks = tuple((place(each), number(each)) for each in _PRIOR_MARKS)
    text = f"{prior_symbol(scene.problem, index)} = {probability(prior)}"
    return Slider(text, scene.looks[index], place(prior), marks, tr("Set Prior"), moved)


def _loss_slider(scene: Scene, truth: int, decision: int) -> Slider:
    def moved(scene: Scene, to: float) -> Scene:
        return edits.with_loss(scene, truth, decision, float(f"{10 ** ((2 * to - 1) * _DECADES):.2g}"))

    loss = edits.loss_matrix(scene.problem)[truth][decision]
    place = (math.log10(loss) / _DECADES + 1) / 2 if loss else 0.0
    text = f"{loss_symbol(scene.problem, truth, decision)} = {number(loss, 3)}"
    return Slider(text, scene.looks[truth], place, (), tr("Set Loss"), moved)


def _rival_slider(scene: Scene, rival: Rival) -> Slider:
    assert rival.setting
    stops = rivals.stops(rival, scene.analysis)
    last = len(stops) - 1

    def moved(scene: Scene, to: float) -> Scene:
        return edits.with_rival(scene, rival, stops[round(to * last)])

    marked = range(0, len(stops), 1 if len(stops) <= _MOST_MARKS else 2)
    marks = tuple((place / last, str(stops[place])) for place in marked)
    text, place = f"{rival.setting.name} = {rival.setting.of(scene.problem)}", rivals.stop_of(rival, scene.analysis)
    return Slider(text, None, place / last, marks, tr("Change the Rival’s Setting"), moved, nudge=1 / last)


def _shrink_slider(scene: Scene) -> Slider:
    shrink = scene.analysis.covariance_model.shrink
    marks = tuple((each, number(each)) for each in (0.0, 0.5, 1.0))
    return Slider(f"S = {shrink:.2f}", None, shrink, marks, tr("Set Shrinkage"), with_shrink)
