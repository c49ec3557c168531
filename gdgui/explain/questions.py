"""Scenes as exercises: what is known, without what follows from it."""

from dataclasses import dataclass, replace

from gdgui.base.i18n import tr
from gdgui.explain.slide_steps import concluded, conditions_of, steps_change_conditions
from gdgui.io.decks.deck import deck_text
from gdgui.model.scene import Deck, Scene, fitted


@dataclass(frozen=True)
class Question:
    scene: Scene  # with the answers hidden
    source: int  # the place in the deck of the scene that answers it
    after_steps: bool = False  # it is about the priors and losses of that scene's last step


def question_of(scene: Scene) -> Scene:
    """About the model before any step, which the scene's handout solves, in a view that holds all of its data."""
    bare = fitted(Scene(scene.problem, scene.looks, viewpoint=scene.viewpoint))
    analysis = bare.analysis
    known = {"points", "contours"} if analysis.is_given else {"points"}
    if analysis.is_given and len(analysis.members) > 1:
        known.add("means")
    title, caption = _asked(bare)
    return replace(
        bare,
        layers=frozenset(known | {"grid"} | scene.layers & {"legend"}),
        title=title,
        caption=caption,
        aside="model" if analysis.is_given and len(analysis.members) == 2 else "formula",
        viewpoint=replace(bare.viewpoint, equal_scales=scene.viewpoint.equal_scales),
    )


def _asked(scene: Scene) -> tuple[str, str]:
    analysis, d = scene.analysis, scene.problem.dimension
    if len(analysis.members) < 2:
        return tr("What are μ and σ?") if d == 1 else tr("What are μ and Σ?"), tr("Estimate them from the picture.")
    given = {"case": analysis.case, "priors": conditions_of(scene)}
    if d == 3:
        return tr("What shape is the boundary?"), tr("Name it under case {case}, with {priors}.", **given)
    return tr("Which class wins where?"), tr("Sketch the regions under case {case}, with {priors}.", **given)


def questions_of(deck: Deck) -> list[Question]:
    """Without repeats. Among several scenes, one whose steps change the priors or losses asks about those too."""
    distinct: dict[str, Question] = {}
    for place, scene in enumerate(deck):
        asked = [Question(question_of(scene), place)]
        if len(deck) > 1 and steps_change_conditions(scene):
            asked.append(Question(question_of(concluded(scene)), place, after_steps=True))
        for question in asked:
            distinct.setdefault(deck_text((question.scene,)), question)
    return list(distinct.values())
