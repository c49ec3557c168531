"""The steps that change the data: recording an edit in one, and keeping them with the points that they name."""

from dataclasses import replace
from itertools import takewhile

from gdengine.problem import Problem, data_change
from gdengine.problem.data_change import ClassChange
from gdgui.model.scene import Step

Steps = tuple[Step, ...]


def following(steps: Steps, old: Problem, new: Problem) -> Steps:
    """The steps that come after `old`, once its points have been moved to those of `new`."""
    count, followed = len(old.classes), list(steps)
    before_any_draw = takewhile(lambda step: not (step.draw or step.samples), steps)
    places = [place for place, step in enumerate(before_any_draw) if len(step.data) == count]
    for index, (first, last) in enumerate(zip(old.classes, new.classes, strict=True)):
        if first.points is not last.points:
            changes = data_change.following([steps[place].data[index] for place in places], first.points, last.points)
            for place, change in zip(places, changes, strict=True):
                followed[place] = with_change(followed[place], index, change)
    return tuple(followed)


def with_change(step: Step, index: int, change: ClassChange) -> Step:
    return replace(step, data=(*step.data[:index], change, *step.data[index + 1 :]))


def recording(steps: Steps, before: Problem, edited: Problem) -> Steps:
    """The steps that come after `before`, once the data that the first of them leads to have been `edited`."""
    step, count = steps[0], len(before.classes)
    if len(step.data) != count:
        step = replace(step, data=(ClassChange(),) * count)
    shown = data_change.changed(before, step.data)
    for index, (old, new) in enumerate(zip(shown.classes, edited.classes, strict=True)):
        if (old.points, old.given) != (new.points, new.given):
            step = with_change(step, index, data_change.revised(step.data[index], before, index, new))
    return step, *following(steps[1:], shown, data_change.changed(before, step.data))


def widened(steps: Steps) -> Steps:
    """The steps of a scene that has gained a feature."""
    return tuple(replace(step, data=tuple(map(data_change.widened, step.data))) for step in steps)
