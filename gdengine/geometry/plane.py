"""The regions and boundaries of a decision rule in two features, inside a view."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from gdengine.classifier import Classifier, DecisionRule
from gdengine.core.gaussian import Gaussian
from gdengine.core.types import Floats, ProblemError, View, lazy
from gdengine.geometry.anchors import Anchor, keep_anchors, place_anchors
from gdengine.geometry.comparisons import Comparisons
from gdengine.geometry.curves import conic_outline
from gdengine.geometry.margins import SampledMargins
from gdengine.geometry.traced import traced_outline
from gdengine.geometry.viewport import Polyline, Sides, Viewport


@dataclass(frozen=True, eq=False)
class Arc:
    """A length of the boundary between two regions: (n, 2) points, and the two labels, REJECT last."""

    points: Floats
    classes: tuple[int, int]


@dataclass(frozen=True, eq=False, repr=False)
class Partition:
    """`regions` gives each label that owns something its closed (n, 2) rings, to be filled even-odd.

    `exact` is false for a draft, and for scores that are not quadratic.
    """

    arcs: list[Arc]
    regions: dict[int, list[Floats]]
    exact: bool
    _rings: dict[int, list[Polyline]]  # `regions` in pixels
    _gaussians: Sequence[Gaussian]
    _viewport: Viewport

    @lazy
    def anchors(self) -> list[Anchor]:
        """(label, x, y, room_px) for each piece of each region: where its name goes, and the free radius there."""
        with np.errstate(all="ignore"):
            return place_anchors(self._rings, self._gaussians, self._viewport)

    def kept_anchors(self, earlier: Sequence[Anchor]) -> list[Anchor] | None:
        """An earlier picture's anchors with their room in this one, which is far quicker than `anchors`.

        None when they no longer serve: a region has come or gone, or an anchor has lost much of its room.
        """
        with np.errstate(all="ignore"):
            return keep_anchors(earlier, self._rings, self._viewport)


def partition(
    classifier: DecisionRule,
    view: View,
    size: tuple[float, float] = (1920, 1080),
    draft: bool = False,
    sides: Sides | None = None,
) -> Partition:
    """The regions and boundaries of a rule in two features, accurate to a quarter of a pixel.

    Parameters
    ----------
    classifier : DecisionRule
        Any rule. Unless its scores are quadratic, details under three pixels may be missed, and so may
        an island under twelve that holds none of their `landmarks`.
    view, size : (x0, x1, y0, y1) and (width, height)
        The part of the plane to cover, and the size in pixels at which it is shown.
    draft : bool
        Whether a coarse result will do where the exact one is slow, which is where boundaries are not conics.
    sides : ((x, y), (x, y)), optional
        For a sheared picture: the vectors along its bottom and up its left side. It is centred on `view`.

    Examples
    --------
    >>> from gdengine import given
    >>> rule = given([[0, 0], [2, 0], [0, 2]], [np.eye(2)] * 3).analysis.classifier
    >>> [arc.classes for arc in partition(rule, (-5, 5, -5, 5)).arcs]
    [(0, 1), (0, 2), (1, 2)]
    """
    if classifier.dimension != 2:
        raise ProblemError("shape", f"regions in the plane need two features, not {classifier.dimension}")
    comparisons, viewport = Comparisons(classifier), Viewport(view, size, sides)
    exact = comparisons.costs is None or (classifier.is_quadratic and not draft)
    with np.errstate(all="ignore"):
        if comparisons.costs is None:
            (arcs, rings), labels = conic_outline(comparisons, viewport)
        else:
            margins, labels = SampledMargins(classifier, comparisons.costs, viewport), comparisons.labels
            arcs, rings = traced_outline(margins, comparisons, viewport) if exact else margins.outline(draft)
    names = labels.tolist()
    rings = {names[region]: own for region, own in rings.items()}
    paths = iter(viewport.paths_to_data([*(arc.points for arc in arcs), *chain.from_iterable(rings.values())]))
    return Partition(
        [Arc(next(paths), (names[arc.left], names[arc.right])) for arc in arcs],
        {label: [next(paths) for _ in own] for label, own in rings.items()},
        exact,
        rings,
        classifier.scores.gaussians,
        viewport,
    )


def whole_conic(
    rule: Classifier, i: int, j: int, view: View, size: tuple[float, float], sides: Sides | None = None
) -> list[Floats]:
    """The (n, 2) paths on which gᵢ = gⱼ, as if there were no other classes. Shifts move them."""
    losses = None if rule.shifts is None else rule.losses[[i, j]][:, [i, j]]
    pair = DecisionRule(rule.scores.subset([i, j]), losses)
    return [arc.points for arc in partition(pair, view, size, sides=sides).arcs]
