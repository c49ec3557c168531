"""The regions and boundaries of a decision rule in two features, inside a view."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import chain

import numpy as np

from gdengine.basics import Floats, ProblemError, View, lazy
from gdengine.classifier import DecisionRule
from gdengine.geometry.anchors import Anchor, place_anchors
from gdengine.geometry.comparisons import Comparisons
from gdengine.geometry.curves import conic_outline
from gdengine.geometry.margins import SampledMargins
from gdengine.geometry.traced import traced_outline
from gdengine.geometry.viewport import Viewport


@dataclass(frozen=True, eq=False)
class Arc:
    """A length of the boundary between two regions: (n, 2) points, and the two labels, REJECT last."""

    points: Floats
    classes: tuple[int, int]


@dataclass(frozen=True, eq=False)
class Partition:
    """`regions` gives each label that owns something its closed (n, 2) rings, to be filled even-odd.

    `exact` is false for a draft.
    """

    arcs: list[Arc]
    regions: dict[int, list[Floats]]
    exact: bool = True
    find_anchors: Callable[[], list[Anchor]] = field(default=list, repr=False)

    @lazy
    def anchors(self) -> list[Anchor]:
        """(label, x, y, room_px) for each piece of each region: where its name goes, and the free radius there."""
        with np.errstate(all="ignore"):
            return self.find_anchors()


def partition(
    classifier: DecisionRule, view: View, size: tuple[float, float] = (1920, 1080), draft: bool = False
) -> Partition:
    """What is decided where in (x0, x1, y0, y1), to a quarter of a pixel when that is shown at `size`.

    `classifier` is the Gaussians' `Classifier`, or a `DecisionRule` of any other quadratic scores.
    `draft` allows a coarse picture where the exact one is slow, which is only where boundaries are not conics.
    """
    if classifier.dimension != 2:
        raise ProblemError("shape", f"regions in the plane need two features, not {classifier.dimension}")
    comparisons, viewport = Comparisons(classifier), Viewport(view, size)
    with np.errstate(all="ignore"):
        if comparisons.costs is None:
            (arcs, rings), labels = conic_outline(comparisons, viewport)
        else:
            margins, labels = SampledMargins(classifier, comparisons.costs, viewport), comparisons.labels
            arcs, rings = margins.draft() if draft else traced_outline(margins, comparisons, viewport)
    names = labels.tolist()
    rings = {names[region]: own for region, own in rings.items()}
    paths = iter(viewport.paths_to_data([*(arc.points for arc in arcs), *chain.from_iterable(rings.values())]))
    return Partition(
        [Arc(next(paths), (names[arc.left], names[arc.right])) for arc in arcs],
        {label: [next(paths) for _ in own] for label, own in rings.items()},
        comparisons.costs is None or not draft,
        lambda: place_anchors(rings, classifier.scores.clouds, viewport),
    )
