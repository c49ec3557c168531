"""Changes of the covariance's divisor. It rescales Fisher's axes, so whatever is placed on them moves too."""

from collections.abc import Iterator
from dataclasses import replace

from gdengine.core.projection import Axes, Projection
from gdengine.core.types import Estimator
from gdengine.problem import Problem, sampling
from gdgui.model.edits.settings import with_problem
from gdgui.model.ink import all_marks, with_marks
from gdgui.model.scene import Coordinates, Marks, Scene, Step


def with_estimator(scene: Scene, estimator: Estimator) -> Scene:
    problem = scene.problem
    if estimator == problem.estimator:
        return scene
    stretch = _stretch(problem, problem.projection, estimator)
    left, right, bottom, top = _times(scene.viewpoint.view, stretch)
    moved = replace(
        scene,
        probe=scene.probe and _probe_times(scene.probe, stretch),
        steps=tuple(_steps(scene, estimator)),
        viewpoint=replace(scene.viewpoint, view=(left, right, bottom, top)) if stretch != 1 else scene.viewpoint,
    )
    marks = [_marks(each, _stretch(problem, each.picture, estimator)) for each in all_marks(scene)]
    return with_problem(with_marks(moved, marks), estimator=estimator)


def has_unbiased_axes(scene: Scene) -> bool:
    """Whether the scene divides by n − 1, and it or any of its marks or steps is on axes that mix features."""
    pictures = [scene.problem.projection, *(marks.picture for marks in scene.other_marks)]
    pictures += [picture for step in scene.steps if (picture := step.projection or step.picture)]
    return scene.problem.estimator == "unbiased" and any(isinstance(each, Axes) for each in pictures)


def _stretch(problem: Problem, projection: Projection, estimator: Estimator) -> float:
    """The factor by which coordinates in this projection change with the estimator."""
    if not isinstance(projection, Axes) or max(projection.columns) >= len(problem.features):
        return 1.0
    return projection.scale(replace(problem, estimator=estimator)) / projection.scale(problem)


def _times(values: tuple[float, ...], factor: float) -> tuple[float, ...]:
    return tuple(factor * value for value in values)


def _probe_times(probe: Coordinates, factor: float) -> Coordinates:
    return tuple(None if value is None else factor * value for value in probe)


def _marks(marks: Marks, stretch: float) -> Marks:
    ink = (replace(each, points=tuple((stretch * x, stretch * y) for x, y in each.points)) for each in marks.ink)
    return replace(marks, ink=tuple(ink)) if stretch != 1 else marks


def _steps(scene: Scene, estimator: Estimator) -> Iterator[Step]:
    """The rescaled steps. Each one's factor depends on the picture and sample size that the steps so far set."""
    problem, projection = scene.problem, scene.problem.projection
    for step in scene.steps:
        projection = step.projection or projection
        if step.samples and all(each.given for each in problem.classes):
            problem = sampling.with_samples(problem, step.samples, seed=1)
        stretch = _stretch(problem, step.projection or step.picture or projection, estimator)
        yield replace(step, view=_times(step.view, stretch), probe=_probe_times(step.probe, stretch))
