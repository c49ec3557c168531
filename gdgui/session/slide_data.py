"""An edit of the data on a slide whose steps change the data too.

It goes into the last step so far that changed the class, so Back still shows the data as they were before that step.
"""

from dataclasses import fields, replace

import numpy as np

from gdengine.core.types import Floats
from gdengine.problem import Category, Problem, data_change
from gdgui.explain.slide_steps import at_step
from gdgui.model.edits import data_steps
from gdgui.model.scene import Scene, Step

Classes = tuple[Category, ...]

_CHANGED_BY_A_MOVE = {"classes", "kept_criterion"}
_ROUNDING = 1e-12  # of a class's largest value. A step adds its shifts up, which rounds unlike one after the other.


def with_later_steps_following(position: int, before: Scene, after: Scene) -> Scene:
    """The edited slide, in which only the steps to come follow moved points. An edit takes all to be still to come."""
    old, new = before.problem, after.problem
    changed = {each.name for each in fields(Problem) if getattr(old, each.name) != getattr(new, each.name)}
    if after.looks != before.looks or not changed <= _CHANGED_BY_A_MOVE:
        return after
    return replace(after, steps=(*before.steps[:position], *data_steps.following(before.steps[position:], old, new)))


def before_steps(scene: Scene, position: int, after: Scene, steps: list[Step]) -> tuple[Classes, list[Step]]:
    """The classes with which the scene must open, and its steps, for the slide to show the data of `after`."""
    shown, opening = at_step(scene, position).problem.classes, scene.problem.classes
    points = {now.points: first.points for now, first in zip(shown, opening, strict=True)}
    givens = {now.given: first.given for now, first in zip(shown, opening, strict=True) if now.given}
    has_same_classes = after.looks == scene.looks and after.problem.features == scene.problem.features
    classes, steps = [], list(steps)
    for index, each in enumerate(after.problem.classes):
        is_edited = has_same_classes and (each.points, each.given) != (shown[index].points, shown[index].given)
        place = _last_to_change(scene, position, index) if is_edited else None
        if place is None:
            given = each.given and givens.get(each.given, each.given)
            classes.append(replace(each, points=points.get(each.points, each.points), given=given))
        else:
            change = data_change.revised(steps[place].data[index], at_step(scene, place).problem, index, each)
            steps[place] = data_steps.with_change(steps[place], index, change)
            classes.append(replace(each, points=opening[index].points, given=opening[index].given))
    return tuple(classes), steps


def _last_to_change(scene: Scene, position: int, index: int) -> int | None:
    done = enumerate(scene.steps[:position])
    return max((place for place, step in done if len(step.data) == len(scene.looks) and step.data[index]), default=None)


def has_same_data(first: Problem, second: Problem) -> bool:
    """Whether the problems have the same points and given Gaussians, by value."""
    if (first.kept_criterion, first.sampled) != (second.kept_criterion, second.sampled):
        return False
    return all(
        _are_close(one.points.values, other.points.values)
        and (one.given and one.given.key) == (other.given and other.given.key)
        for one, other in zip(first.classes, second.classes, strict=True)
    )


def _are_close(first: Floats, second: Floats) -> bool:
    if first is second or first.shape != second.shape:
        return first is second
    sizes = np.nan_to_num(np.abs(first)).max(axis=0, initial=0)
    return bool(np.allclose(first, second, rtol=0, atol=_ROUNDING * sizes, equal_nan=True))
