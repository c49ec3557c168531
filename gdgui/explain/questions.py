"""Scenes as exercises: what is known, without what follows from it."""

from dataclasses import replace

from gdgui.base.i18n import tr
from gdgui.base.notation import NBSP, indexed, probability
from gdgui.explain.slide_steps import concluded
from gdgui.io.decks.deck import deck_text
from gdgui.model.scene import Deck, Scene, fitted


def question_of(scene: Scene) -> Scene:
    """About the model after the last step, in a view that holds all of its data."""
    problem = concluded(scene).problem
    bare = fitted(Scene(problem, scene.looks, viewpoint=scene.viewpoint))
    analysis = bare.analysis
    known = {"points", "contours"} if analysis.is_given else {"points"}
    if analysis.is_given and len(analysis.members) > 1:
        known.add("means")
    title, caption = _asked(bare)
    typed = analysis.is_given and len(analysis.members) == 2
    return replace(
        bare,
        layers=frozenset(known | {"grid"} | scene.layers & {"legend"}),
        title=title,
        caption=caption,
        aside="losses" if problem.losses else "model" if typed else "formula",
        viewpoint=replace(bare.viewpoint, equal_scales=scene.viewpoint.equal_scales),
    )


def _asked(scene: Scene) -> tuple[str, str]:
    analysis, d = scene.analysis, scene.problem.dimension
    if len(analysis.members) < 2:
        return tr("What are μ and σ?") if d == 1 else tr("What are μ and Σ?"), tr("Estimate them from the picture.")
    each_prior = (f"P({indexed('ω', each.index)}){NBSP}={NBSP}{probability(each.prior)}" for each in analysis.members)
    given = {"case": analysis.case, "priors": ", ".join(each_prior)}
    if d == 3:
        return tr("What shape is the boundary?"), tr("Name it under case {case}, with {priors}.", **given)
    return tr("Which class wins where?"), tr("Sketch the regions under case {case}, with {priors}.", **given)


def distinct_questions(deck: Deck) -> list[int]:
    """The places of the scenes whose question no earlier scene has asked."""
    first: dict[str, int] = {}
    for index, scene in enumerate(deck):
        first.setdefault(deck_text((question_of(scene),)), index)
    return list(first.values())
