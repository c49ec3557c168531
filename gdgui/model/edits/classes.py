"""Edits of the list of classes."""

from dataclasses import replace
from itertools import count
from typing import Any

from gdengine.points import Points
from gdengine.problem import Category
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.limits import MAX_CLASSES
from gdgui.model.edits.given import with_all_given
from gdgui.model.edits.settings import with_category, with_problem
from gdgui.model.scene import Scene, default_look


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
    return with_all_given(scene) if problem.source == "given" else scene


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


def rename_class(scene: Scene, index: int, name: str) -> Scene:
    """Two classes of one name would merge when their points are exported and opened again."""
    name = name.strip()
    if name and any(each.name == name for k, each in enumerate(scene.problem.classes) if k != index):
        raise UserError(tr("Another class is already called “{name}”.", name=name))
    return with_category(scene, index, name=name)


def recolour(scene: Scene, index: int, colour: str) -> Scene:
    looks = tuple(replace(look, colour=colour) if k == index else look for k, look in enumerate(scene.looks))
    return replace(scene, looks=looks)
