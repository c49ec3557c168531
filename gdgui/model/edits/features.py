"""Edits of which features are on show."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count

import numpy as np

from gdengine.core.gaussian import Gaussian
from gdengine.core.held_out import TestSet
from gdengine.core.points import Points
from gdengine.core.projection import Axes, Projection
from gdengine.pairs import BestColumns, best_projection
from gdengine.problem import Category, Problem
from gdengine.problem.fisher import FisherAxes
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.limits import MAX_SHOWN
from gdgui.base.notation import is_default_feature, one_line
from gdgui.model.edits import data_steps
from gdgui.model.edits.settings import with_problem
from gdgui.model.ink import all_marks, picture_of, with_marks
from gdgui.model.scene import Coordinates, Scene, fitted


def canvas_axes(problem: Problem) -> list[bool]:
    """For each feature, whether it is just an axis of the canvas rather than a measurement."""
    return [len(problem.features) <= MAX_SHOWN and is_default_feature(name) for name in problem.features]


def is_sketch(problem: Problem) -> bool:
    return all(canvas_axes(problem))


def rename_features(scene: Scene, names: Mapping[int, str]) -> Scene:
    """Rename features by index; an empty name restores the default. Tables and options need unique names."""
    features = list(scene.problem.features)
    for feature, name in names.items():
        features[feature] = one_line(name) or f"x{feature + 1}"
    folded = [name.casefold() for name in features]
    for feature in names:
        if features[feature] != scene.problem.features[feature] and folded.count(folded[feature]) > 1:
            raise UserError(tr("Another feature is already called “{name}”.", name=features[feature]))
    return with_problem(scene, features=tuple(features))


def show_features(scene: Scene, columns: tuple[int, ...]) -> Scene:
    return with_projection(scene, scene.problem.projection.with_columns(columns))


def with_projection(scene: Scene, projection: Projection) -> Scene:
    if projection == scene.problem.projection:
        return scene
    if projection.picture == picture_of(scene):
        return with_problem(scene, projection=projection)
    shown = replace(with_problem(scene, projection=projection, kept_criterion=None), probe=_probe_in(scene, projection))
    return fitted(with_picture_changed(scene, shown))


def _probe_in(scene: Scene, projection: Projection) -> Coordinates | None:
    """The probe in the new features, or None if it has no place there. In a sketch, a hidden feature is zero."""
    if not (scene.probe and projection.editable and scene.problem.projection.editable):
        return None
    known = dict(zip(scene.problem.projection.columns, scene.probe, strict=False))
    has_place = is_sketch(scene.problem) or set(projection.columns) <= set(known)
    probe = tuple(known.get(feature, 0.0) for feature in projection.columns)
    return probe if has_place and set(probe) != {None} else None


def with_picture_changed(before: Scene, after: Scene) -> Scene:
    """Ink, dragged labels and the steps' views and probes stay with the picture that they were made on."""
    old, new, steps = picture_of(before), picture_of(after), []
    for written, step in zip(before.steps, after.steps, strict=True):
        old, new = (written.projection or old).picture, (step.projection or new).picture
        own = step.picture or old
        steps.append(replace(step, picture=None if own == new else own) if step.view or step.probe else step)
    return with_marks(replace(after, steps=tuple(steps)), all_marks(before))


def show_on_axis(scene: Scene, axis: int, feature: int) -> Scene:
    """Show a feature on an axis, swapping if another axis shows it. Fisher's axes give way to the first columns."""
    before = scene.problem.projection.columns[: scene.problem.dimension]
    swapped = {feature: before[axis], before[axis]: feature}
    return show_features(scene, tuple(swapped.get(old, old) for old in before))


def show_best_features(scene: Scene) -> Scene:
    """Show the best features, as many as there are axes now. A sketch shows its first features."""
    problem = scene.problem
    if is_sketch(problem):
        return show_features(scene, tuple(range(problem.dimension)))
    return with_projection(scene, best_projection(problem, problem.dimension))


def is_on_fisher_axes(scene: Scene) -> bool:
    return isinstance(scene.problem.projection, FisherAxes)


def show_fisher_axes(scene: Scene, dimension: int) -> Scene:
    """Show Fisher's axes of all features: `dimension` of them, or as many as there are features."""
    columns = tuple(range(len(scene.problem.features)))
    return with_projection(scene, FisherAxes(columns, min(dimension, len(columns))))


def leave_fisher_axes(scene: Scene, before: Problem | None) -> Scene:
    """Go back to the features of `before`, the problem that led to the axes. If they do not fit, show the best ones."""
    problem = scene.problem
    if before is None or (before.dimension, len(before.features)) != (problem.dimension, len(problem.features)):
        return show_best_features(scene)
    if before.test is problem.test:
        return with_projection(scene, before.projection)
    return with_projection(scene, before.projection.relearnt(problem, before))  # Test rows must not have picked them.


def with_dimension(scene: Scene, dimension: int) -> Scene:
    """Show one, two or three features. Features that are lacking are added at zero; the best are chosen anew."""
    problem = scene.problem
    if dimension == problem.dimension:
        return scene
    while len(problem.features) < dimension:
        name = next(f"x{k}" for k in count(len(problem.features) + 1) if f"x{k}" not in problem.features)
        test = problem.test and TestSet(_padded(problem.test.points), problem.test.labels)
        classes = tuple(map(_widened, problem.classes))
        problem = replace(problem, features=(*problem.features, name), classes=classes, test=test)
        scene = replace(scene, problem=problem, steps=data_steps.widened(scene.steps))
    if isinstance(problem.projection, Axes) and dimension <= len(problem.projection.columns):
        return with_projection(scene, replace(problem.projection, dimension=dimension))
    has_named = isinstance(problem.projection, BestColumns) and problem.projection.named
    if problem.projection.learnt and not has_named and problem.source == "points" and dimension < len(problem.features):
        return with_projection(scene, best_projection(problem, dimension))
    spare = [k for k in range(len(problem.features)) if k not in problem.projection.columns]
    return show_features(scene, (*problem.projection.columns, *spare)[:dimension])


def _padded(points: Points) -> Points:
    return Points(np.pad(points.values, ((0, 0), (0, 1))))


def _widened(category: Category) -> Category:
    given = category.given
    if given:
        covariance = np.pad(given.covariance, (0, 1))
        covariance[-1, -1] = covariance[0, 0]
        given = Gaussian(np.pad(given.mean, (0, 1)), covariance)
    return replace(category, points=_padded(category.points), given=given)
