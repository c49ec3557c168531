"""Scenes as exercises: what is known, without what follows from it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from gdgui.base.i18n import tr
from gdgui.base.notation import NBSP, number
from gdgui.base.symbols import class_symbol, of_class
from gdgui.explain.slide_steps import (
    concluded,
    conditions_of,
    has_plain_conditions,
    steps_change_conditions,
    steps_change_data,
)
from gdgui.io.decks.deck import deck_text, read_deck
from gdgui.io.lectures import LECTURES
from gdgui.model.scene import Coordinates, Deck, Scene, fitted, widened_to

_MOST_POINTS = 40  # of all classes, whose coordinates are written out
_ALL_DIGITS = 10  # of a coordinate, without its rounding errors


@dataclass(frozen=True)
class Question:
    scene: Scene  # with the answers hidden
    source: int  # the place in the deck of the scene that answers it
    after_steps: bool = False  # It is about the data, priors and losses of that scene's last step.


def point_text(point: Sequence[float | None]) -> str:
    text = ", ".join("?" if value is None else number(value, _ALL_DIGITS) for value in point)
    return f"({text})" if len(point) > 1 else text


def coordinates_of(scene: Scene) -> list[str]:
    """Each class's points, if they are few enough to work by hand."""
    analysis = scene.analysis
    if analysis.is_given or sum(each.sample.count for each in analysis.members) > _MOST_POINTS:
        return []
    listed = []
    for member in analysis.members:
        points = (point_text(point).replace(" ", NBSP) for point in member.sample.values.tolist())
        listed.append(f"{class_symbol(scene.problem, member.index)}:{NBSP}{', '.join(points)}")
    return listed


def probe_of(scene: Scene) -> list[str]:
    """The test point in words, if there is one."""
    return [tr("Test point x = {point}", point=point_text(scene.probe)).replace(" ", NBSP)] if scene.probe else []


def _gaussians_of(scene: Scene) -> list[str]:
    listed = []
    for member in scene.analysis.members:
        rows = [point_text(row).strip("()") for row in member.own.covariance.tolist()]
        subscript = of_class("", scene.problem, member.index)
        letter = f"Σ{subscript}" if len(rows) > 1 else f"σ{subscript}²"
        spread = f"[{'; '.join(rows)}]" if len(rows) > 1 else rows[0]
        mean = f"μ{subscript} = {point_text(member.own.mean.tolist())}"
        listed.append(f"{mean}, {letter} = {spread}".replace(" ", NBSP))
    return listed


@cache
def _lecture_words() -> frozenset[tuple[str, str]]:
    return frozenset((scene.title, scene.caption) for lecture in LECTURES for scene in read_deck(lecture.path))


def _is_built_in(scene: Scene) -> bool:
    """Whether it is from a built-in lecture, whose captions give the answers. A user's caption is the task."""
    return bool(scene.title) and (scene.title, scene.caption) in _lecture_words()


def question_of(scene: Scene) -> Scene:
    """The scene before its steps, as its handout solves it, with the answers hidden and all data in view."""
    bare = fitted(Scene(scene.problem, scene.looks, viewpoint=scene.viewpoint))
    analysis = bare.analysis
    known = {"points", "contours"} if analysis.is_given else {"points"}
    if analysis.is_given and len(analysis.members) > 1:
        known.add("means")
    title, caption = _asked(bare)
    question = replace(
        bare,
        layers=frozenset(known | {"grid"} | scene.layers & {"legend"}),
        title=title,
        caption=caption,
        aside="model" if analysis.is_given and len(analysis.members) == 2 else "formula",
        viewpoint=replace(bare.viewpoint, equal_scales=scene.viewpoint.equal_scales),
    )
    return question if _is_built_in(scene) else _in_own_words(question, scene)


def _in_own_words(question: Scene, scene: Scene) -> Scene:
    """The author's title, task and test point, and the numbers that a student needs."""
    analysis, data = scene.analysis, coordinates_of(scene)
    if analysis.is_given and question.aside != "model" and len(analysis.members) > 1:
        data = _gaussians_of(scene)
    data += probe_of(scene)
    if scene.caption and not has_plain_conditions(scene):
        data.append(conditions_of(scene))
    if scene.emphasis:  # An asterisk in a class's name is text.
        data = [each.replace("*", r"\*") for each in data]
    caption = "\n".join(filter(None, (scene.caption or question.caption, "; ".join(data))))
    question = replace(question, title=scene.title or question.title, caption=caption, **scene.markup._asdict())
    return _with_probe(question, scene.probe) if scene.probe else question


def _with_probe(question: Scene, probe: Coordinates) -> Scene:
    """The question with the test point marked but not decided, in a view that is widened to hold it."""
    return replace(widened_to(question, probe), probe=probe, layers=question.layers | {"undecided"})


def _asked(scene: Scene) -> tuple[str, str]:
    analysis, d = scene.analysis, scene.problem.dimension
    if len(analysis.members) < 2:
        return tr("What are μ and σ?") if d == 1 else tr("What are μ and Σ?"), tr("Estimate them from the picture.")
    given = {"case": analysis.case, "priors": conditions_of(scene)}
    if d == 3:
        return tr("What shape is the boundary?"), tr("Name it under case {case}, with {priors}.", **given)
    return tr("Which class wins where?"), tr("Sketch the regions under case {case}, with {priors}.", **given)


def questions_of(deck: Deck) -> list[Question]:
    """A question for each scene with a figure. Only the built-in lectures have their duplicates left out.

    Among several scenes, one whose steps change the data, priors or losses asks about those too.
    """
    distinct: dict[object, Question] = {}
    for place, scene in enumerate(deck):
        if scene.text:
            continue
        asked = [Question(question_of(scene), place)]
        if len(deck) > 1 and (steps_change_conditions(scene) or steps_change_data(scene)):
            last = replace(concluded(scene), caption=scene.caption)
            asked.append(Question(question_of(last), place, after_steps=True))
        for question in asked:
            identity = deck_text((question.scene,)) if _is_built_in(scene) else (place, question.after_steps)
            distinct.setdefault(identity, question)
    return list(distinct.values())
