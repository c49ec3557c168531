"""The topics to practise, from the easiest to the hardest. Each has an endless supply of exercises."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from gdengine.homework import Recipe, variants_of
from gdengine.problem import NotationName
from gdgui.base.i18n import mark
from gdgui.explain.practice.exercises import statement_of
from gdgui.model.scene import Scene, scene_of

_TRIES = 5  # to find an exercise that the student has not just had
_SEED_BITS = 64


@dataclass(frozen=True)
class Topic:
    name: str  # of the file that keeps its work
    title: str  # marked for translation
    recipes: tuple[Recipe, ...]  # taken in turn


_CURVES = ("parabola", "circle", "hyperbola", "ellipse")
_TABLE = (
    Topic(
        "one-given",
        mark("One feature, given Gaussians"),
        (
            Recipe.of(1, source="given", case=1),
            Recipe.of(1, source="given", case=1, priors="varied"),
            Recipe.of(1, source="given", case=3),
            Recipe.of(1, source="given", case=3, priors="varied"),
        ),
    ),
    Topic(
        "one-points",
        mark("One feature, from points"),
        (Recipe.of(1, case=1), Recipe.of(1, case=3), Recipe.of(1, case=1, priors="varied")),
    ),
    Topic(
        "two-given",
        mark("Two features, given Gaussians"),
        (
            Recipe.of(source="given", case=1),
            Recipe.of(source="given", case=2, priors="varied"),
            *(Recipe.of(source="given", shape=shape) for shape in _CURVES),
        ),
    ),
    Topic("case-1", mark("Case 1: one round covariance"), (Recipe.of(case=1), Recipe.of(case=1, priors="varied"))),
    Topic("case-2", mark("Case 2: one shared covariance"), (Recipe.of(case=2), Recipe.of(case=2, priors="varied"))),
    Topic("case-3", mark("Case 3: a covariance for each class"), tuple(Recipe.of(shape=shape) for shape in _CURVES)),
    Topic(
        "three-classes",
        mark("Three classes"),
        tuple(Recipe.of(classes=3, source="given", case=case, priors="varied") for case in (1, 2)),
    ),
    Topic(
        "losses",
        mark("Losses and the least risk"),
        (
            Recipe.of(1, source="given", case=1, losses="varied"),
            Recipe.of(source="given", case=2, priors="varied", losses="varied"),
            Recipe.of(case=2, priors="varied", losses="varied"),
        ),
    ),
)
TOPICS = {topic.name: topic for topic in _TABLE}


def new_exercise(topic: Topic, number: int, notation: NotationName, recent: Sequence[Scene], random: Random) -> Scene:
    """The topic's exercise with this `number`, counted from 0."""
    recipe = topic.recipes[number % len(topic.recipes)]
    seen = {tuple(statement_of(each)) for each in recent}
    for _ in range(_TRIES):
        (variant,) = variants_of(recipe, 1, random.getrandbits(_SEED_BITS))
        scene = scene_of(replace(variant.problem, notation=notation), recipe.features)
        scene = replace(scene, probe=variant.test_point)
        if tuple(statement_of(scene)) not in seen:
            break
    return scene
