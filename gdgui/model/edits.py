"""Edits, as pure functions from a scene to a scene."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from gdengine import changes, sampling
from gdengine.basics import Floats, Indices
from gdengine.gaussian import Gaussian
from gdengine.pairs import best_columns
from gdengine.points import Points
from gdengine.problem import Category, Problem
from gdengine.projection import Columns, FisherAxes, Projection
from gdengine.testing import TestSet
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.limits import MAX_CLASSES, MAX_ROWS
from gdgui.base.notation import is_default_feature
from gdgui.model.scene import Scene, default_look, fitted

Selection = Mapping[int, Indices]  # class → rows of its points

# Where new given Gaussians appear, as fractions of the view.
_PLACES = ((0.33, 0.62), (0.67, 0.38), (0.3, 0.25), (0.72, 0.76), (0.5, 0.5), (0.5, 0.85), (0.5, 0.15))


def with_problem(scene: Scene, **fields: Any) -> Scene:
    return replace(scene, problem=replace(scene.problem, **fields))


def with_category(scene: Scene, index: int, **fields: Any) -> Scene:
    return replace(scene, problem=scene.problem.with_class(index, replace(scene.problem.classes[index], **fields)))


def with_layer(scene: Scene, layer: str, shown: bool) -> Scene:
    return replace(scene, layers=scene.layers | {layer} if shown else scene.layers - {layer})


def with_prior(scene: Scene, index: int, prior: float, kept: Sequence[int] = ()) -> Scene:
    return replace(scene, problem=changes.with_prior(scene.problem, index, prior, kept))


def with_probe(scene: Scene, point: ArrayLike) -> Scene:
    return replace(with_layer(scene, "probe", True), probe=tuple(np.asarray(point, dtype=float).tolist()))


def with_loss(scene: Scene, truth: int, decision: int, loss: float) -> Scene:
    rows = [list(row) for row in loss_matrix(scene.problem)]
    rows[truth][decision] = loss
    return with_losses(scene, tuple(map(tuple, rows)))


def with_losses(scene: Scene, losses: tuple[tuple[float, ...], ...]) -> Scene:
    return with_problem(scene, losses=None if losses == loss_matrix(replace(scene.problem, losses=None)) else losses)


def loss_matrix(problem: Problem) -> tuple[tuple[float, ...], ...]:
    classes = range(len(problem.classes))
    return problem.losses or tuple(tuple(float(k != i) for i in classes) for k in classes)


def is_sketch(problem: Problem) -> bool:
    """Whether the features are just a canvas's axes rather than measurements."""
    return len(problem.features) <= 3 and all(map(is_default_feature, problem.features))


def add_rows(scene: Scene, index: int, rows: ArrayLike) -> Scene:
    """Append rows that hold all of the problem's features."""
    new = np.asarray(rows, dtype=float)
    if sum(len(each.points) for each in scene.problem.classes) + len(new) > MAX_ROWS:
        raise UserError(tr("A scene holds at most {limit} points.", limit=MAX_ROWS))
    return with_category(scene, index, points=Points(np.concatenate([scene.problem.classes[index].points.values, new])))


def add_points(scene: Scene, index: int, points: ArrayLike) -> Scene:
    """Append (n, d) points in the features in use. A measurement that is not on show stays missing."""
    problem, shown = scene.problem, np.atleast_2d(points)
    rows = np.full((len(shown), len(problem.features)), 0.0 if is_sketch(problem) else np.nan)
    rows[:, changes.editable_columns(problem)] = shown
    return add_rows(scene, index, rows)


def place_point(scene: Scene, index: int, row: int, point: ArrayLike) -> Scene:
    values, columns = scene.problem.classes[index].points.values, changes.editable_columns(scene.problem)
    if np.array_equal(values[row, columns], point):
        return scene
    values = values.copy(order="F")
    values[row, columns] = point
    return replace(scene, problem=changes.with_points_moved(scene.problem, index, values))


def move_points(scene: Scene, selection: Selection, offset: Floats) -> Scene:
    if not offset.any():
        return scene
    for index, rows in selection.items():
        values = scene.problem.classes[index].points.values.copy(order="F")
        for feature, step in zip(changes.editable_columns(scene.problem), offset, strict=True):
            values[rows, feature] += step
        scene = replace(scene, problem=changes.with_points_moved(scene.problem, index, values))
    return scene


def delete_points(scene: Scene, selection: Selection) -> Scene:
    for index, rows in selection.items():
        if len(rows):
            values = np.delete(scene.problem.classes[index].points.values, rows, axis=0)
            scene = with_category(scene, index, points=Points(values))
    return scene


def relabel_points(scene: Scene, selection: Selection, target: int) -> Scene:
    """Moved points follow the target's own."""
    leaving = {index: rows for index, rows in selection.items() if index != target}
    if not leaving:
        return scene
    moved = np.concatenate([scene.problem.classes[index].points.values[rows] for index, rows in leaving.items()])
    return add_rows(delete_points(scene, leaving), target, moved)


def clear_class(scene: Scene, index: int) -> Scene:
    if not len(scene.problem.classes[index].points):
        return scene
    return with_category(scene, index, points=Points.none(len(scene.problem.features)))


def clear_points(scene: Scene) -> Scene:
    for index in range(len(scene.problem.classes)):
        scene = clear_class(scene, index)
    return replace(with_problem(scene, sampled=False, draws=(), unlabelled=0, test=None), origin=None)


def add_class(scene: Scene, name: str = "") -> Scene:
    problem = scene.problem
    size = len(problem.classes)
    if size >= MAX_CLASSES:
        raise UserError(tr("A scene holds at most {limit} classes.", limit=MAX_CLASSES))
    weight = sum(each.weight / size for each in problem.classes)
    classes = (*problem.classes, Category(name, Points.none(len(problem.features)), weight=weight))
    losses = problem.losses and (*((*row, 1.0) for row in problem.losses), (*[1.0] * size, 0.0))
    look = next(default_look(k) for k in count() if default_look(k) not in scene.looks)
    scene = replace(with_problem(scene, classes=classes, losses=losses), looks=(*scene.looks, look))
    return _with_all_given(scene) if problem.source == "given" else scene


def delete_class(scene: Scene, index: int) -> Scene:
    def without(items: tuple[Any, ...]) -> tuple[Any, ...]:
        return (*items[:index], *items[index + 1 :])

    losses = scene.problem.losses and tuple(without(row) for row in without(scene.problem.losses))
    first, second = (k - (k > index) for k in scene.pair)
    classes, test = without(scene.problem.classes), scene.problem.test and scene.problem.test.without_class(index)
    priors = scene.problem.priors if any(each.weight for each in classes) else "equal"
    scene = with_problem(scene, classes=classes, losses=losses, test=test, priors=priors)
    pair = (0, 1) if index in scene.pair else (first, second)
    return replace(scene, looks=without(scene.looks), pair=pair, label_offsets=())  # labels go by class numbers


def recolour(scene: Scene, index: int, colour: str) -> Scene:
    looks = tuple(replace(look, colour=colour) if k == index else look for k, look in enumerate(scene.looks))
    return replace(scene, looks=looks)


def show_features(scene: Scene, columns: tuple[int, ...]) -> Scene:
    """The probe stays if it has a place among the new features: in a sketch, a feature not on show is zero."""
    if Columns(columns) == scene.problem.projection:
        return scene
    known = dict(zip(scene.problem.projection.columns, scene.probe or (), strict=False))
    placed = known and scene.problem.projection.editable and (is_sketch(scene.problem) or set(columns) <= set(known))
    probe = tuple(known.get(feature, 0.0) for feature in columns) if placed else None
    return _projected(scene, Columns(columns), probe)


def _projected(scene: Scene, projection: Projection, probe: tuple[float, ...] | None) -> Scene:
    """Ink and dragged labels belong to the picture that they were made on."""
    scene = with_problem(scene, projection=projection, kept_criterion=None)
    return fitted(replace(scene, probe=probe, ink=(), label_offsets=()))


def show_on_axis(scene: Scene, axis: int, feature: int) -> Scene:
    """A feature that another axis shows swaps places with this axis's. Fisher's axes give way to the first columns."""
    before = scene.problem.projection.columns[: scene.problem.dimension]
    swapped = {feature: before[axis], before[axis]: feature}
    return show_features(scene, tuple(swapped.get(old, old) for old in before))


def show_best_features(scene: Scene) -> Scene:
    """As many as there are axes now. A sketch goes back to its canvas."""
    problem = scene.problem
    first = tuple(range(problem.dimension))
    return show_features(scene, first if is_sketch(problem) else best_columns(problem, problem.dimension))


def show_fisher_axes(scene: Scene, dimension: int) -> Scene:
    """Fisher's axes of all features, as many of them as there can be."""
    columns = tuple(range(len(scene.problem.features)))
    axes = FisherAxes(columns, min(dimension, len(columns)))
    if axes == scene.problem.projection:
        return scene
    return _projected(scene, axes, None)


def with_dimension(scene: Scene, dimension: int) -> Scene:
    """Show one, two or three features. A problem with fewer gains some, at zero."""
    problem = scene.problem
    while len(problem.features) < dimension:
        name = next(f"x{k}" for k in count(len(problem.features) + 1) if f"x{k}" not in problem.features)
        test = problem.test and TestSet(_padded(problem.test.points), problem.test.labels)
        classes = tuple(map(_widened, problem.classes))
        problem = replace(problem, features=(*problem.features, name), classes=classes, test=test)
    if isinstance(problem.projection, FisherAxes) and dimension <= len(problem.projection.columns):
        return show_fisher_axes(scene, dimension)
    spare = [k for k in range(len(problem.features)) if k not in problem.projection.columns]
    return show_features(replace(scene, problem=problem), (*problem.projection.columns, *spare)[:dimension])


def _padded(points: Points) -> Points:
    return Points(np.pad(points.values, ((0, 0), (0, 1))))


def _widened(category: Category) -> Category:
    given = category.given
    if given:
        covariance = np.pad(given.covariance, (0, 1))
        covariance[-1, -1] = covariance[0, 0]
        given = Gaussian(np.pad(given.mean, (0, 1)), covariance)
    return replace(category, points=_padded(category.points), given=given)


def use_given(scene: Scene) -> Scene:
    """Switch to given Gaussians. The points stay."""
    return _with_all_given(replace(scene, problem=changes.as_given(scene.problem, _handy_deviation(scene))))


def estimates_as_given(scene: Scene) -> Scene:
    return _with_all_given(replace(scene, problem=changes.estimates_as_given(scene.problem, _handy_deviation(scene))))


def _handy_deviation(scene: Scene) -> float:
    x0, x1, _, _ = scene.viewpoint.view
    return float(f"{(x1 - x0) / 12:.1g}")


def _with_all_given(scene: Scene) -> Scene:
    """A class with neither a Gaussian nor points gets one in view: round, unless a forced case shares its Σ."""
    problem, (x0, x1, y0, y1) = scene.problem, scene.viewpoint.view
    deviation, d = _handy_deviation(scene), problem.dimension
    covariance, analysis = np.eye(d) * deviation**2, scene.analysis
    if problem.case != "auto" and analysis.covariance_model.shared and analysis.members:
        covariance = analysis.members[0].gaussian.covariance
    for index, category in enumerate(problem.classes):
        if category.given is None:
            lap, place = divmod(index, len(_PLACES))
            across, up = _PLACES[place]
            mean = np.array([x0 + (x1 - x0) * (across + 0.12 * lap), y0 + (y1 - y0) * up, 0.0])[:d]
            gaussian = Gaussian(np.round(mean / deviation) * deviation, covariance)
            problem = changes.with_given(problem, index, gaussian)
    return replace(scene, problem=problem)


def draw_samples(scene: Scene, count: int, seed: int) -> Scene:
    problem = sampling.with_samples(scene.problem, count, seed)
    return replace(scene, problem=problem, layers=scene.layers | {"points", "truth"})


def draw_again(scene: Scene) -> Scene:
    first = len(scene.problem.draws) < 2  # later on, ghosts that the user has hidden stay hidden
    again = replace(scene, problem=sampling.drawn_again(scene.problem))
    return with_layer(again, "ghosts", True) if first else again


def forget_draws(scene: Scene) -> Scene:
    """Those before the present one, whose boundaries are the ghosts."""
    return with_problem(scene, draws=scene.problem.draws[-1:])


def hold_out(scene: Scene, share: float, seed: int) -> Scene:
    return with_layer(replace(scene, problem=sampling.with_hold_out(scene.problem, share, seed)), "test", True)


def return_test_rows(scene: Scene) -> Scene:
    return replace(scene, problem=sampling.with_test_rows_returned(scene.problem))


def with_naive_bayes(scene: Scene, on: bool) -> Scene:
    """Off leaves G unset, unless Auto would then tune it."""
    tuned = scene.problem.case == "auto" and scene.analysis.criterion == "errors"
    return with_problem(scene, diagonal=1.0 if on else 0.0 if tuned else None)


def rename_class(scene: Scene, index: int, name: str) -> Scene:
    """Two classes of one name would merge when their points are exported and opened again."""
    name = name.strip()
    if name and any(each.name == name for k, each in enumerate(scene.problem.classes) if k != index):
        raise UserError(tr("Another class is already called “{name}”.", name=name))
    return with_category(scene, index, name=name)
