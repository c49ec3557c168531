"""A scene as it stands after some presses of the remote. Position 0 is its opening."""

import math
from dataclasses import replace
from functools import lru_cache
from itertools import product
from operator import attrgetter

from gdengine.direction import directions_of
from gdengine.problem import Problem, data_change, sampling
from gdengine.problem.changes import priors_between
from gdengine.problem.definition import EmStage
from gdgui.base.i18n import tr
from gdgui.base.notation import NBSP, number, probability
from gdgui.base.symbols import loss_symbol, prior_symbol
from gdgui.explain.charts import CHARTS
from gdgui.explain.derivation import step_count
from gdgui.model import edits
from gdgui.model.scene import Coordinates, Scene, Step, widened_to
from gdgui.model.validity import MAX_STEPS, fitting_part
from gdgui.model.whitening import with_whitening

SWEEP_TIME, _MOVE_TIME = 2400, 800  # milliseconds
_MODEL_SETTINGS = ("case", "shrink", "diagonal")
_ALL_DIGITS = 12  # of a prior, without its rounding errors


def steps_of(scene: Scene) -> tuple[Step, ...]:
    """The scene's own steps, and those that its aside calls for."""
    steps = scene.steps
    if scene.aside == "derivation" and not any(step.lines for step in steps):
        return steps + _derivation_steps(scene)
    return steps or ((Step(),) if scene.formula and _replaces_formula(scene) else ())


def _replaces_formula(scene: Scene) -> bool:
    """Whether the aside is shown in the formula's place. A chart has a place of its own."""
    return scene.aside != "formula" and scene.aside not in CHARTS


@lru_cache(maxsize=8)
def _derivation_steps(scene: Scene) -> tuple[Step, ...]:
    return tuple(Step(lines=count) for count in range(2, step_count(scene) + 1))


def lines_at(scene: Scene, position: int) -> int:
    """How many of the derivation's steps are shown. The last position shows all, as a new case can add some."""
    steps = steps_of(scene)
    return max([1, *(step.lines for step in steps[:position])]) if position < len(steps) else MAX_STEPS


def at_step(scene: Scene, position: int) -> Scene:
    """The scene after `position` steps. An aside gives way to the formula at the opening and where it changes."""
    steps = steps_of(scene)
    position = min(position, len(steps))  # A talk can add a derivation, whose steps the prepared scene lacks.
    shown = replace(scene, layers=revealed(scene.layers, steps, position))
    if "boundaries" in scene.layers - shown.layers and scene.shading != "density":
        shown = replace(shown, shading=None)
    for step in steps[:position]:
        shown = after_step(shown, step)
    fresh_formula = steps[position - 1].formula if position else scene.formula
    shows_formula = fresh_formula and scene.aside != "derivation" and _replaces_formula(scene)
    return replace(shown, aside="formula") if shows_formula else shown


def concluded(scene: Scene) -> Scene:
    return replace(at_step(scene, len(steps_of(scene))), aside=scene.aside)


def conditions_of(scene: Scene, digits: int = 3) -> str:
    """The priors, and the losses unless they are 0–1: what a picture of the decisions does not show."""
    analysis, problem = scene.analysis, scene.problem
    if len(analysis.active) < 2:
        return ""
    values = {
        prior_symbol(problem, index): probability(float(prior), digits)
        for index, prior in zip(analysis.active, analysis.priors, strict=True)
    }
    for truth, decision in product(analysis.active, repeat=2):
        if problem.losses and ((loss := problem.losses[truth][decision]) or truth != decision):
            values[loss_symbol(problem, truth, decision)] = number(loss)
    stated = [f"{symbol}{NBSP}={NBSP}{value}" for symbol, value in values.items()]
    if problem.reject is not None:
        stated.append(tr("rejecting costs {loss}", loss=number(problem.reject)))
    return ", ".join(stated)


def has_plain_conditions(scene: Scene) -> bool:
    """Equal priors and the 0–1 loss, which a reader assumes."""
    problem, analysis = scene.problem, scene.analysis
    if len(analysis.active) < 2:
        return True
    return len(set(analysis.priors)) == 1 and problem.losses is None and problem.reject is None


def steps_change_conditions(scene: Scene) -> bool:
    return conditions_of(scene, _ALL_DIGITS) != conditions_of(concluded(scene), _ALL_DIGITS)


def steps_change_data(scene: Scene) -> bool:
    """Whether some step moves a Gaussian or a point, or adds or removes one. Drawing samples does not count."""
    return any(
        any(fitting_part(step, at_step(scene, place)).data) for place, step in enumerate(scene.steps) if step.data
    )


def revealed(layers: frozenset[str], steps: tuple[Step, ...], position: int) -> frozenset[str]:
    """The layers on show after `position` steps. Steps only delay layers, so one that is off stays off.

    Tinted regions would give a boundary away, so they wait for it, unless a step has shown them.
    """
    done, to_come = ({name for step in some for name in step.reveal} for some in (steps[:position], steps[position:]))
    if "boundaries" in to_come - done:
        to_come.add("regions")
    return layers - (to_come - done)


def after_step(scene: Scene, step: Step) -> Scene:
    step = fitting_part(step, scene)
    scene = _with_model(scene, step)
    if step.priors:
        scene = replace(scene, problem=scene.problem.with_priors(step.priors))
    if step.losses:
        scene = edits.with_losses(scene, step.losses)
    if step.probe:
        scene = replace(scene, probe=step.probe)
    if any(step.data):
        scene = _showing_change(scene, step)
    if step.view:
        scene = _viewing(scene, step.view)
    if step.landscape:
        scene = replace(scene, landscape=None if step.landscape == "flat" else step.landscape)
    if step.whitened is not None:
        scene = with_whitening(scene, None if step.whitened == "off" else step.whitened)
    words = {name: getattr(step, name) for name in ("form", "caption", "formula") if getattr(step, name)}
    return replace(scene, **words)


def _with_model(scene: Scene, step: Step) -> Scene:
    """The scene with the step's data, samples, features and covariance model."""
    if step.data:
        scene = replace(scene, problem=data_change.changed(scene.problem, step.data))
    if step.draw or step.samples:
        scene = replace(scene, problem=_drawn(scene.problem, step.samples))
    if step.projection:
        scene = edits.with_projection(scene, step.projection)
    if settings := {name: getattr(step, name) for name in _MODEL_SETTINGS if getattr(step, name) is not None}:
        scene = edits.with_problem(scene, **settings)
    if step.rival_settings:
        scene = edits.with_rival_settings(scene, step.rival_settings)
    if step.em is not None:
        scene = edits.with_problem(scene, em=_em_played(scene.problem.em, None if step.em == "end" else step.em))
    return scene if step.direction is None else replace(scene, direction=step.direction)


def _em_played(stage: EmStage | None, last: int | None) -> EmStage:
    """EM goes on from where an earlier step left it. If it has ended, or is past `last`, it starts again."""
    if stage is None:
        return EmStage(0, last)
    is_under_way = stage.last is not None and (last is None or last > stage.last)
    return EmStage((stage.last or 0) if is_under_way else 0, last, play=stage.play + 1)


@lru_cache(maxsize=2 * MAX_STEPS)  # Points compare by identity, so a step must give the same ones each time.
def _drawn(problem: Problem, count: int) -> Problem:
    """New samples: `count` a class, or as many as before."""
    if count:
        return sampling.with_samples(problem, count, problem.draws[-1].seed if problem.draws else 1)
    return sampling.drawn_again(problem)


def _showing_change(scene: Scene, step: Step) -> Scene:
    """The scene in a view that is widened if the step puts a point or a mean outside it."""
    view = scene.viewpoint.view
    for place in data_change.destinations(step.data, scene.problem).tolist():
        if not all(low <= value <= high for value, low, high in zip(place, view[::2], view[1::2], strict=False)):
            scene = widened_to(scene, place)
    return scene


def _viewing(scene: Scene, view: tuple[float, ...]) -> Scene:
    x0, x1, y0, y1 = view
    return replace(scene, viewpoint=replace(scene.viewpoint, view=(x0, x1, y0, y1)))


def _priors(scene: Scene) -> tuple[object, ...]:
    return scene.problem.priors, *(each.weight for each in scene.problem.classes)


def glide_time(start: Scene, end: Scene) -> int:
    """The length of the transition in milliseconds. A sweep is slower than a zoom or a moving probe."""
    jumps = attrgetter("problem.projection", "problem.case", "problem.rival_settings")
    if jumps(start) != jumps(end) or not data_change.can_glide(start.problem, end.problem):
        return 0
    if (stage := end.problem.em) and stage != start.problem.em and stage.last == 0:
        return 0
    if start.problem != end.problem or start.direction != end.direction:
        return SWEEP_TIME
    return _MOVE_TIME if start.viewpoint != end.viewpoint or (start.probe and start.probe != end.probe) else 0


def degrees_of(scene: Scene) -> float:
    if scene.direction is not None:
        return scene.direction
    directions = directions_of(scene.analysis)
    return math.degrees(directions.best.angle) if directions else 0.0


def _probe_between(start: Coordinates, end: Coordinates, fraction: float) -> Coordinates:
    """A feature that is missing at either end is at once as it will be, and the others glide."""
    pairs = zip(start, end, strict=True)
    return tuple(last if first is None or last is None else first + (last - first) * fraction for first, last in pairs)


def between(start: Scene, end: Scene, fraction: float) -> Scene:
    """A frame on the way from one step to the next."""

    def mixed(first: tuple[float, ...], last: tuple[float, ...]) -> tuple[float, ...]:
        return tuple(a + (b - a) * fraction for a, b in zip(first, last, strict=True))

    scene = _viewing(end, mixed(start.viewpoint.view, end.viewpoint.view))
    scene = replace(scene, problem=data_change.data_between(start.problem, scene.problem, fraction))
    if start.probe and end.probe:
        scene = replace(scene, probe=_probe_between(start.probe, end.probe, fraction))
    for name in ("shrink", "diagonal"):
        if getattr(start.problem, name) != getattr(end.problem, name):
            first, last = (getattr(each.analysis.covariance_model, name) for each in (start, end))
            scene = edits.with_problem(scene, **{name: min(max(first + (last - first) * fraction, 0.0), 1.0)})
    if (stage := end.problem.em) and stage != start.problem.em:
        scene = edits.with_problem(scene, em=stage._replace(share=fraction))
    if start.direction != end.direction:
        scene = replace(scene, direction=mixed((degrees_of(start),), (degrees_of(end),))[0])
    if start.problem.losses != end.problem.losses:
        losses = map(mixed, edits.loss_matrix(start.problem), edits.loss_matrix(end.problem))
        scene = edits.with_problem(scene, losses=tuple(losses))
    if _priors(start) != _priors(end) and start.analysis.active and end.analysis.active:
        scene = replace(scene, problem=scene.problem.with_priors(priors_between(start.problem, end.problem, fraction)))
    return scene
