"""The densities as hills, each under the name of the scene that it follows."""

from typing import Any

from gdengine.core.types import Case
from gdengine.problem import Category
from gdgui.base.i18n import mark
from gdgui.model.scene import Scene, Step
from scripts.lecture.parts import normal, scene, sweep

FLOOR = (-5.0, 5.0, -2.8, 2.8)
CAMERA, BESIDE_SLIDER = (-76.0, 21.0, 1.12), (-76.0, 21.0, 1.03)
SHARED = [[1.5, 0.8], [0.8, 1]]


def _hills(title: str, flat: str, tilted: str, case: Case, *classes: Category, **display: Any) -> Scene:
    """A scene that opens flat, with the caption `flat`. Its first step tilts it up."""
    steps = (Step(landscape="joint", caption=tilted), *display.pop("steps", ()))
    camera = BESIDE_SLIDER if "aside" in display else CAMERA
    return scene(title, flat, "", classes, case, FLOOR, steps=steps, camera=camera, **display)


LANDSCAPES = {
    "density 2": _hills(
        mark("The density as a hill"),
        mark("Seen from above, a Gaussian is a set of ellipses."),
        mark("They are the contours of a hill whose volume is 1."),
        3,
        normal((0, 0), [[2, 0.8], [0.8, 1]]),
        layers="contours means",
        notes=mark(
            "Drag to turn the hill. Every upright cut through it is a bell curve. A narrower Σ would make"
            " it higher, since the volume stays."
        ),
    ),
    "boundary 1": _hills(
        mark("Case 1 as hills"),
        mark("Two equal round classes."),
        mark("The higher hill wins. Equal hills meet in a straight seam."),
        1,
        normal((-1.5, 0.2), 1),
        normal((1.5, -0.2), 1),
        notes=mark(
            "The boundary on the floor is the shadow of the seam. The error is the volume of each hill "
            "that is buried in the other."
        ),
    ),
    "priors 2": _hills(
        mark("Priors as heights"),
        mark("Each density is multiplied by its prior."),
        mark("With equal priors the hills are equally high."),
        1,
        normal((-1.3, 0), 1),
        normal((1.3, 0), 1),
        aside="priors",
        steps=(
            sweep(
                0.8,
                mark("At P(ω₁) = 0.8 one hill is four times as high as the other, and the seam climbs the lower one."),
            ),
        ),
        notes=mark("Move the slider on: near 0.97 the seam passes the lower summit, and x₀ passes the mean."),
    ),
    "boundary 2": _hills(
        mark("Case 2 as hills"),
        mark("Two equal ellipses."),
        mark("The hills are long, but still equal, so the seam is still straight."),
        2,
        normal((-1.5, 0), SHARED),
        normal((1.5, 0), SHARED),
        notes=mark(
            "Turn the view until you look along the seam: it runs with the hills’ length rather than "
            "square to the line between them."
        ),
    ),
    "case 3": _hills(
        mark("Case 3 as hills"),
        mark("A narrow class beside a wide one."),
        mark("The narrow hill stands out of the wide one, so the seam runs all round it."),
        3,
        normal((-2, -0.3), (0.5, 0.4)),
        normal((0.3, 0.3), (2, 1.4)),
        notes=mark(
            "Both hills have the same volume. Far from the means the wide one is always the higher, even "
            "behind the narrow one."
        ),
    ),
}
