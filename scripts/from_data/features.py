"""From many features to a picture."""

from dataclasses import replace
from typing import Any

from gdengine.core.projection import Columns, Projection
from gdengine.pairs import BestColumns
from gdengine.problem.fisher import FisherAxes
from gdgui.base.i18n import mark
from gdgui.io.examples import iris
from gdgui.model.scene import Scene, Step, Viewpoint, scene_of
from scripts.from_data.parts import drawn, without_truth
from scripts.lecture.parts import normal, scene

TILTED = [[2.2, 1.5], [1.5, 1.5]]
SEPALS, LENGTHS, FISHER = Columns((0, 1)), BestColumns((0, 2), case=2), FisherAxes((0, 1, 2, 3), 2)


def _iris(projection: Projection, viewpoint: Viewpoint, title: str, caption: str, **display: Any) -> Scene:
    shown = scene_of(iris())
    shown = replace(shown, problem=replace(shown.problem, projection=projection, case=2, priors="equal"))
    layers = frozenset({"regions", "boundaries", "points", "misclassified", "legend"})
    return replace(shown, title=title, caption=caption, layers=layers, viewpoint=viewpoint, **display)


_DIRECTION = scene(
    mark("Fisher’s direction"),
    mark("Projected on the line between the means, the classes overlap."),
    r"J(w) = \frac{\left(w^T (\mu_1 - \mu_2)\right)^2}{w^T \Sigma\, w}",
    (normal((-1.3, 0), TILTED), normal((1.3, 0), TILTED)),
    2,
    (-4.9, 4.9, -3.8, 3.8),
    "points means direction",
    aside="direction",
    direction=5.0,
    notes=mark(
        "Let a student turn the line by its handle. The means are farthest apart at the start; J also"
        " asks for narrow classes. The best w is that of case 2."
    ),
    steps=(
        Step(direction=37.0, caption=mark("Along their long axis they overlap even more.")),
        Step(direction=-44.5, caption=mark("J is largest at w ∝ Σ⁻¹(μ₁ − μ₂).")),
    ),
)

SCENES = {
    "direction": without_truth(drawn(_DIRECTION, 40, 3)),
    "worst pair": _iris(
        SEPALS,
        Viewpoint((4.1, 8.1, 1.8, 4.6), equal_scales=False),
        mark("Iris on its worst pair"),
        mark(
            "A picture shows two of the four features. On the sepals, a fifth of the flowers are wrong; "
            "they are ringed."
        ),
        aside="all-features",
        notes=mark(
            "Edgar Anderson measured the flowers, and R. A. Fisher used them in 1936. Overlap in a "
            "picture need not mean that a problem is hard."
        ),
    ),
    "best pair": _iris(
        LENGTHS,
        Viewpoint((4.1, 8.1, 0.7, 7.2), equal_scales=False),
        mark("Iris on one of its best pairs"),
        mark("The five pairs with a petal feature are level, at 6 % on new data. Fisher’s axes of all four reach 2 %."),
        aside="pairs",
        notes=mark(
            "Three pairs tie for first place by leave-one-out. With 200 features there are 19,900 pairs, "
            "and one will look good by chance. So the pair is picked again without the points that judge "
            "it, which leaves five pairs level."
        ),
    ),
    "Fisher's axes": _iris(
        FISHER,
        Viewpoint((-10.6, 10, -3.5, 3.5)),
        mark("Iris on Fisher’s axes"),
        mark(
            "Two axes get 3 flowers wrong, as case 2 does on all four features. The first holds 99 % of the separation."
        ),
        aside="fisher",
        notes=mark(
            "The means of c classes span at most c − 1 directions. On these axes the pooled Σ is I, so "
            "case 2 simply takes the nearest mean."
        ),
    ),
}
