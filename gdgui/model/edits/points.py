"""Edits of the points."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from gdengine.core.points import Points
from gdengine.core.types import Floats, Indices
from gdengine.problem import changes
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.limits import MAX_ROWS
from gdgui.model.edits import data_steps
from gdgui.model.edits.features import canvas_axes
from gdgui.model.edits.settings import with_category, with_problem
from gdgui.model.scene import Scene

Selection = Mapping[int, Indices]  # the rows of each class's points


def add_rows(scene: Scene, index: int, rows: ArrayLike) -> Scene:
    """Append rows that hold all of the problem's features."""
    new = np.asarray(rows, dtype=float)
    if sum(len(each.points) for each in scene.problem.classes) + len(new) > MAX_ROWS:
        raise UserError(tr("A scene holds at most {limit} points.", limit=MAX_ROWS))
    return with_category(scene, index, points=Points(np.concatenate([scene.problem.classes[index].points.values, new])))


def add_points(scene: Scene, index: int, points: ArrayLike) -> Scene:
    """Append (n, d) points in the features in use. A measurement that is not on show stays missing."""
    problem, shown = scene.problem, np.atleast_2d(points)
    rows = np.tile(np.where(canvas_axes(problem), 0.0, np.nan), (len(shown), 1))
    rows[:, changes.editable_columns(problem)] = shown
    return add_rows(scene, index, rows)


def place_point(scene: Scene, index: int, row: int, point: ArrayLike) -> Scene:
    values, columns = scene.problem.classes[index].points.values, changes.editable_columns(scene.problem)
    if np.array_equal(values[row, columns], point):
        return scene
    values = values.copy(order="F")
    values[row, columns] = point
    return _with_points_at(scene, index, values)


def _with_points_at(scene: Scene, index: int, values: Floats) -> Scene:
    """The scene with a class's points moved. A step that moves or removes one of them goes on doing so."""
    problem = changes.with_points_moved(scene.problem, index, values)
    return replace(scene, problem=problem, steps=data_steps.following(scene.steps, scene.problem, problem))


def move_points(scene: Scene, selection: Selection, offset: Floats) -> Scene:
    if not offset.any():
        return scene
    for index, rows in selection.items():
        values = scene.problem.classes[index].points.values.copy(order="F")
        for feature, step in zip(changes.editable_columns(scene.problem), offset, strict=True):
            values[rows, feature] += step
        scene = _with_points_at(scene, index, values)
    return scene


def delete_points(scene: Scene, selection: Selection) -> Scene:
    for index, rows in selection.items():
        if len(rows):
            values = np.delete(scene.problem.classes[index].points.values, rows, axis=0)
            scene = with_category(scene, index, points=Points(values))
    return scene


def relabel_points(scene: Scene, selection: Selection, target: int) -> Scene:
    """Move points to the class `target`, after its own."""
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
