"""Rows that enter a scene by typing, pasting or a table: their classes, their features, and which of these show."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np

from gdengine.core.held_out import UNLABELLED, TestSet
from gdengine.core.points import Points
from gdengine.core.projection import Columns
from gdengine.pairs import are_usable, best_projection
from gdengine.problem import Problem
from gdgui.base.limits import MAX_SHOWN
from gdgui.base.notation import is_default_feature
from gdgui.base.symbols import DEFAULT, class_number, class_symbol, class_title
from gdgui.io.tables import Progress, Source, Table, read_source
from gdgui.io.tables.matching import matched_columns
from gdgui.io.tables.names import class_key, likeness
from gdgui.model import edits
from gdgui.model.edits import Selection
from gdgui.model.origin import Origin
from gdgui.model.scene import Scene, fitted


@dataclass(frozen=True)
class Fit:
    """How a table's columns map to a problem's label and features."""

    label: int | None
    columns: tuple[int, ...]
    features: tuple[int, ...]  # the problem's feature for each of those columns


def class_called(scene: Scene, name: str, by_number: bool = True) -> tuple[Scene, int]:
    """The class with this name, symbol or number. A new name takes an unused class, or makes one."""
    problem, wanted = scene.problem, likeness(name)
    names, places = [each.name for each in problem.classes], range(len(problem.classes))
    number = wanted.removeprefix(DEFAULT.category) if by_number or wanted.startswith(DEFAULT.category) else ""
    matches = chain(
        (k for k in places if names[k] == name),
        (k for k in places if wanted in (likeness(names[k]), likeness(class_title(problem, k)))),
        (k for k in places if wanted == likeness(class_symbol(problem, k))),
        (k for k in places if number == class_number(problem, k)),
    )
    if (index := next(matches, None)) is not None:
        return scene, index
    if number == class_number(problem, len(names)):
        return edits.add_class(scene), len(names)
    for index, each in enumerate(problem.classes):
        if not (each.name or len(each.points) or each.given):
            return edits.rename_class(scene, index, name), index
    return edits.add_class(scene, name), len(names)


def in_view(scene: Scene, points: np.ndarray) -> Scene:
    """The scene, fitted anew if any of these (n, d) points is out of view."""
    plane = points[:, :2]
    low, high = np.reshape(scene.viewpoint.view, (2, 2)).T[:, : plane.shape[1]]
    return fitted(scene) if ((plane <= low) | (plane >= high)).any() else scene


def showing(scene: Scene, points: np.ndarray) -> Scene:
    """The scene with the layer of points switched on, and these points in view."""
    return in_view(edits.with_layer(scene, "points", True), points)


def relabelled_at(scene: Scene, index: int, row: int, name: str, places: list[int]) -> tuple[Scene, int]:
    """Move a point to the class called `name`, as row `places[class]` of it, or as the first of a new class."""
    values = scene.problem.classes[index].points.values[row]
    moved, target = class_called(edits.delete_points(scene, {index: np.array([row])}), name)
    if target == index and moved.problem.classes[index].name == scene.problem.classes[index].name:
        return scene, index
    place = places[target] if target < len(places) else 0
    grown = np.insert(moved.problem.classes[target].points.values, place, values, axis=0)
    return edits.with_category(moved, target, points=Points(grown)), target


def fit_of(table: Table, problem: Problem) -> Fit | None:
    """Columns are matched by name; failing that by position, unless both sides have names of their own."""
    columns = table.features_for(table.label)
    if table.test_flag(table.label, columns) is not None:  # Its test rows must not be added as points.
        return None
    names = [table.columns[place] for place in columns]
    nameless = all(map(is_default_feature, names))
    if set(names) <= set(problem.features):
        features = tuple(map(problem.features.index, names))
        if set(problem.projection.columns) <= set(features):
            return Fit(table.label, columns, features)
    if nameless or edits.is_sketch(problem):
        for label in (table.label, None) if table.label in table.numeric else (table.label,):
            for features in (problem.projection.columns, tuple(range(len(problem.features)))):
                if len(table.features_for(label)) == len(features):
                    return Fit(label, table.features_for(label), features)
    return None


def _may_be_class_numbers(labels: Sequence[str], problem: Problem) -> bool:
    """Labels 0, 1, … are not the classes' numbers, and nor are any once the classes have names."""
    return "0" not in labels and not any(each.name for each in problem.classes)


def with_table(scene: Scene, table: Table, fit: Fit, current: int) -> Scene:
    """Add the table's rows: to the classes that they name, or to the current one."""
    before, pasted = scene.problem, table.to_problem(fit.label, fit.columns).classes
    by_number = _may_be_class_numbers([each.name for each in pasted], before)
    widened = replace(before, projection=Columns(fit.features))
    scene = replace(scene, problem=widened)
    for each in pasted:
        scene, index = (scene, current) if fit.label is None else class_called(scene, each.name, by_number)
        scene = edits.add_points(scene, index, each.points.values)
    scene = edits.with_problem(scene, projection=before.projection)
    if not any(len(each.points) for each in before.classes):
        origin = table.origin(fit.label, fit.columns)
        scene = replace(scene, origin=origin if fit.label is not None or origin.ignored else None)
    added = added_rows(before, scene.problem)
    rows = np.concatenate([scene.problem.classes[index].points.values[new] for index, new in added.items()])
    return showing(scene, scene.analysis.coordinates.project(rows))


def with_test_file(scene: Scene, source: Source, progress: Progress | None = None) -> Scene:
    """The file's rows become the test rows, in place of any others. A new label makes a class without points."""
    origin = scene.origin or Origin()
    table = read_source(replace(source, missing=source.missing or origin.missing), progress)
    label, features = matched_columns(table, scene.problem, origin)
    test, names = table.to_test_set(label, features)
    scene = replace(edits.remove_test_rows(scene), tables=(table.link(label, features), *scene.tables[-1:]))
    if scene.origin:
        suspects = dict.fromkeys([*origin.suspects, *table.origin(label, features).suspects])
        scene = replace(scene, origin=replace(scene.origin, suspects=tuple(suspects)))
    by_number = _may_be_class_numbers(names, scene.problem)
    spellings = {class_key(each.name): each.name for each in scene.problem.classes}
    places = []
    for name in names:
        is_known = any(each.name == name for each in scene.problem.classes)
        scene, index = class_called(scene, name if is_known else spellings.get(class_key(name), name), by_number)
        places.append(index)
    labels = np.array([*places, UNLABELLED])[test.labels]  # As an index, UNLABELLED picks the last entry.
    return fitted(edits.with_layer(edits.with_problem(scene, test=TestSet(test.points, labels)), "test", True))


def on_best_features(scene: Scene, count: int = 2) -> Scene:
    """Show the features that tell the classes apart best.

    Three or fewer keep their order, unless one of the first is constant or follows from the others.
    """
    problem = scene.problem
    first = tuple(range(min(count, len(problem.features))))
    if len(problem.features) <= MAX_SHOWN and are_usable(problem, first):
        return edits.show_features(scene, first)
    return edits.with_projection(scene, best_projection(problem, count))


def added_rows(before: Problem, after: Problem) -> Selection:
    sizes = dict(enumerate(len(each.points) for each in before.classes))
    return {index: np.arange(sizes.get(index, 0), len(each.points)) for index, each in enumerate(after.classes)}
