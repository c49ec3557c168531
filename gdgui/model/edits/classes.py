"""Edits of the list of classes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count

from gdengine.core.points import Points
from gdengine.problem import SMALLEST_WEIGHT, Category, Losses, sampling
from gdengine.problem.data_change import ClassChange
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.limits import MAX_CLASSES
from gdgui.model.edits.given import with_all_given
from gdgui.model.edits.settings import with_category, with_problem
from gdgui.model.ink import with_labels_renumbered
from gdgui.model.scene import MARKERS, Look, Scene, Step, default_look


def add_class(scene: Scene, name: str = "") -> Scene:
    problem = scene.problem
    size = len(problem.classes)
    if size >= MAX_CLASSES:
        raise UserError(tr("A scene holds at most {limit} classes.", limit=MAX_CLASSES))
    weight = _fair_weight([each.weight for each in problem.classes])
    classes = (*problem.classes, Category(name, Points.none(len(problem.features)), weight=weight))
    scene = _rearranged(replace(scene, looks=(*scene.looks, _free_look(scene.looks))), range(size + 1), classes)
    return with_all_given(scene) if problem.source == "given" else scene


def _free_look(looks: Sequence[Look]) -> Look:
    """The first default look with a new colour, and with a marker that is new while there are any.

    The marker matters for a deck whose colours are near the default ones but not the same.
    """
    colours, markers = {look.colour for look in looks}, [look.marker for look in looks]
    candidates = ((default_look(index), index // MARKERS) for index in count())
    return next(look for look, uses in candidates if look.colour not in colours and markers.count(look.marker) <= uses)


def delete_class(scene: Scene, index: int) -> Scene:
    return _rearranged(scene, [k for k in range(len(scene.looks)) if k != index], scene.problem.classes)


def move_class(scene: Scene, index: int, place: int) -> Scene:
    """Give a class the index `place`. The others keep their order."""
    order = list(range(len(scene.looks)))
    order.insert(place, order.pop(index))
    return scene if place == index else _rearranged(scene, order, scene.problem.classes)


def _rearranged(scene: Scene, order: Sequence[int], classes: Sequence[Category]) -> Scene:
    """The scene with the `classes` whose indices `order` lists. Everything that refers to a class follows it.

    `classes` and the scene's looks may end in a new class, to which nothing refers yet.
    """
    problem, places = scene.problem, {old: new for new, old in enumerate(order)}
    chosen = sampling.in_order(classes, order)
    scene = with_problem(
        with_labels_renumbered(scene, places),
        classes=chosen,
        priors=problem.priors if any(each.weight for each in chosen) else "equal",
        losses=problem.losses and _losses_for(order, problem.losses),
        test=problem.test and problem.test.renumbered(places),
    )
    return replace(
        scene,
        looks=tuple(scene.looks[index] for index in order),
        pair=_pair_at(places, scene.pair),
        whitened=None if scene.whitened is None else places.get(scene.whitened, 0),
        steps=tuple(_step_for(order, step, len(problem.classes)) for step in scene.steps),
    )


def _fair_weight(weights: Sequence[float]) -> float:
    """The mean weight, which gives a new class the prior 1/c."""
    return min(max(sum(weight / len(weights) for weight in weights), SMALLEST_WEIGHT), max(weights))


def _losses_for(order: Sequence[int], losses: Losses) -> Losses:
    """The loss matrix in this order. A class that the matrix lacks gets the 0–1 loss."""
    size = len(losses)
    return tuple(tuple(losses[k][i] if max(k, i) < size else float(k != i) for i in order) for k in order)


def _pair_at(places: Mapping[int, int], pair: tuple[int, int]) -> tuple[int, int]:
    """The pair's new indices. A class whose partner is deleted is paired with the first other class."""
    kept = [places[index] for index in pair if index in places]
    if len(kept) == 2:
        return kept[0], kept[1]
    return 0, max([1, *kept])


def _step_for(order: Sequence[int], step: Step, size: int) -> Step:
    """The step with its priors, losses and data in this order. Lists for more than `size` classes are dropped."""
    priors, losses, data = step.priors, step.losses, step.data
    places = {old: new for new, old in enumerate(order)}
    has_priors = 0 < len(priors) <= size
    has_losses = 0 < len(losses) <= size and all(len(row) == len(losses) for row in losses)
    return replace(
        step,
        priors=tuple(priors[k] if k < len(priors) else _fair_weight(priors) for k in order) if has_priors else (),
        losses=_losses_for(order, losses) if has_losses else (),
        data=tuple(data[k] if k < len(data) else ClassChange() for k in order) if 0 < len(data) <= size else (),
        whitened=places.get(step.whitened, 0) if isinstance(step.whitened, int) else step.whitened,
    )


def rename_class(scene: Scene, index: int, name: str) -> Scene:
    """A name must be unique, or two classes would merge when their points are exported and opened again."""
    name = name.strip()
    if name and any(each.name == name for k, each in enumerate(scene.problem.classes) if k != index):
        raise UserError(tr("Another class is already called “{name}”.", name=name))
    return with_category(scene, index, name=name)


def recolour(scene: Scene, index: int, colour: str) -> Scene:
    looks = tuple(replace(look, colour=colour) if k == index else look for k, look in enumerate(scene.looks))
    return replace(scene, looks=looks)
