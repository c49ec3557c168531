"""The Examples menu: the worked example, Fisher's iris, and generated sets that each make one point."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from gdengine.core.gaussian import Gaussian
from gdengine.core.points import Points
from gdengine.core.projection import Columns
from gdengine.problem import Category, Problem
from gdgui.base.assets import RESOURCES
from gdgui.base.i18n import mark
from gdgui.io.tables import read_text
from gdgui.model.origin import Origin
from gdgui.model.scene import Scene, scene_of

Blob = tuple[ArrayLike, Any, int]  # μ, Σ and the number of points
_ROUND, _TILTED, _SMALL = np.eye(2), [[3, 2], [2, 2]], 0.4 * np.eye(2)


@dataclass(frozen=True)
class Example:
    title: str  # marked for translation, as is the caption
    caption: str
    problem: Callable[[], Problem]
    origin: Origin | None = None

    def scene(self) -> Scene:
        problem = self.problem()
        return replace(scene_of(problem, problem.dimension, self.origin), title=self.title, caption=self.caption)


def _sketch(clouds: Sequence[ArrayLike], **settings: Any) -> Problem:
    classes = tuple(Category("", Points(cloud)) for cloud in clouds)
    used = tuple(range(classes[0].points.values.shape[1]))
    return Problem(tuple(f"x{k + 1}" for k in used), classes, Columns(used), **settings)


def _drawn(seed: int, *classes: Sequence[Blob], **settings: Any) -> Problem:
    generator = np.random.default_rng(seed)
    clouds = [
        np.concatenate([Gaussian(mean, covariance).sample(count, generator) for mean, covariance, count in blobs])
        for blobs in classes
    ]
    return _sketch([cloud.round(2) for cloud in clouds], **settings)


def iris() -> Problem:
    table = read_text((RESOURCES / "examples" / "iris.csv").read_text("utf-8"))
    return replace(table.to_problem(table.label, table.features_for(table.label)), projection=Columns((2, 3)))


EXAMPLES = (
    Example(
        mark("The Worked Example"),
        mark("Four points a class, and unequal covariances: the boundary is a parabola."),
        partial(_sketch, ([[2, 6], [3, 4], [3, 8], [4, 6]], [[1, -2], [3, 0], [3, -4], [5, -2]])),
    ),
    Example(
        mark("Fisher’s Iris"),
        mark("Petals tell three species of iris apart (measured by E. Anderson; published by R. A. Fisher, 1936)."),
        iris,
        Origin("species"),
    ),
    Example(
        mark("Equal Round Classes"),
        mark("With one round covariance and equal priors, the boundary bisects the line between the means."),
        partial(_drawn, 1, [([0, 0], _ROUND, 60)], [([4, 2], _ROUND, 60)]),
    ),
    Example(
        mark("A Shared Tilted Σ"),
        mark("A shared covariance keeps the boundary straight, but not at right angles to the line between the means."),
        partial(_drawn, 2, [([0, 0], _TILTED, 80)], [([4.5, 0], _TILTED, 80)]),
    ),
    Example(
        mark("One Class Inside Another"),
        mark("The means agree and only the spreads differ, so the boundary closes round the tighter class."),
        partial(_drawn, 3, [([0, 0], _SMALL, 80)], [([0, 0], [[7, 0], [0, 7]], 80)]),
    ),
    Example(
        mark("Four Classes"),
        mark("Each boundary is a piece of one pair’s conic, and ends where a third class takes over."),
        partial(
            _drawn,
            4,
            [([-3, 2], [[1.5, 0.8], [0.8, 1]], 50)],
            [([3, 3], [[0.5, 0], [0, 2]], 50)],
            [([-2, -3], _SMALL, 50)],
            [([3, -2], [[2.5, -1], [-1, 1.2]], 50)],
        ),
    ),
    Example(
        mark("XOR: Two Clusters a Class"),
        mark(
            "One Gaussian a class is the wrong model: each mean lies where there are no points, "
            "and only case 3 still tells the classes apart."
        ),
        partial(
            _drawn,
            5,
            [([-2, -2], _SMALL, 40), ([2, 2], _SMALL, 40)],
            [([-2, 2], _SMALL, 40), ([2, -2], _SMALL, 40)],
        ),
    ),
    Example(
        mark("Very Unequal Priors"),
        mark("A class twenty times as common pushes the boundary towards the rare class’s mean."),
        partial(_drawn, 6, [([0, 0], _ROUND, 400)], [([3, 0], _ROUND, 20)], priors="counts", case=1),
    ),
    Example(
        mark("One Feature"),
        mark("The wider class wins on both sides of the narrow one, so its region comes in two pieces."),
        partial(_drawn, 7, [([0], [[0.5]], 40)], [([2], [[6]], 40)]),
    ),
    Example(
        mark("Three Features"),
        mark("In three dimensions the contours are ellipsoids and the boundary is a quadric surface."),
        partial(
            _drawn,
            8,
            [([0, 0, 0], np.diag([0.5, 0.5, 2]), 80)],
            [([3, 2, 1], [[2.5, 1, 0], [1, 2, 0], [0, 0, 0.5]], 80)],
        ),
    ),
)
