"""The height of a landscape over the plane: the largest p(x|ωᵢ) P(ωᵢ), P(ωᵢ|x) or gᵢ, and the box that holds it."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from gdengine.classifier import Classifier
from gdengine.core.ties import first_of
from gdengine.core.types import Floats, View, lazy
from gdengine.geometry.shading import Curves, curve_range
from gdengine.space.box import Box

_FLATTEST = 0.5  # With equal scales, the floor's shorter side is at least this share of the longer.
_FREE_DEPTH = 0.8  # the floor's depth against its width, with free scales
_LATTICE = 17  # nodes along each side of the floor, among which the lowest gᵢ is sought
_UNDERCUT = 1.1  # The range of gᵢ is this much deeper, for valleys between those nodes.
# From the floor up to the lowest value, in local units: enough for most of the floor to show under the landscape.
_LEAST_GAP, _GAP_FOR_DEPTH = 0.16, 0.72  # the second times half the floor's shorter side
_RISES = {"joint": 0.74, "posterior": 0.42, "log": 0.7}  # from there to the highest; deeper valleys hide their bottoms
_TAIL_POWER = 0.4  # A hill's prominence follows this power of its density, so that its foot shows.


@dataclass(frozen=True, kw_only=True)
class LandscapeBox(Box):
    """Two features and a height. Its bottom is the floor, which lies some way under the lowest value, `base`."""

    proportions: tuple[float, float, float]  # half of each side, in local units
    base: float

    @lazy
    def scale(self) -> Floats:
        """(3,): one local unit, in each axis's own units."""
        return np.asarray(np.subtract(self.high, self.low) / 2 / self.proportions)

    @property
    def view(self) -> View:
        """The floor."""
        return self.low[0], self.high[0], self.low[1], self.high[1]

    @lazy
    def rim(self) -> Floats:
        """(5, 2): the floor's edge as a closed curve, in data units, clockwise from the flat picture's upper left."""
        x0, x1, y0, y1 = self.view
        return np.array([(x0, y1), (x1, y1), (x1, y0), (x0, y0), (x0, y1)])

    @lazy
    def without_heights(self) -> "LandscapeBox":
        """The same shape with heights from 0 to 1, which is equal for all landscapes of a quantity on this floor."""
        base = round((self.base - self.low[2]) / (self.high[2] - self.low[2]), 6)
        return replace(self, low=(*self.low[:2], 0.0), high=(*self.high[:2], 1.0), base=base)

    def span(self, axis: int) -> tuple[float, float]:
        """The lowest and the highest value that an axis shows. The gap over the floor stands for no values."""
        return (self.base, self.high[2]) if axis == 2 else super().span(axis)


def floor_of(view: View, equal_scales: bool) -> tuple[View, tuple[float, float]]:
    """A floor that holds `view` and is not too narrow, and half of its sides in local units."""
    if not equal_scales:
        return view, (1.0, _FREE_DEPTH)
    x0, x1, y0, y1 = view
    longest = max(x1 - x0, y1 - y0)
    wider, deeper = (max(_FLATTEST * longest - side, 0) / 2 for side in (x1 - x0, y1 - y0))
    x0, x1, y0, y1 = x0 - wider, x1 + wider, y0 - deeper, y1 + deeper
    return (x0, x1, y0, y1), ((x1 - x0) / longest, (y1 - y0) / longest)


def box_over(
    classifier: Classifier | None, quantity: Curves, floor: View, halves: tuple[float, float], lift: float = 1.0
) -> LandscapeBox:
    """The box whose top the landscape just reaches. With a `lift` under 1 it is that much flatter."""
    base, top = curve_range(classifier, quantity) if classifier else (0.0, 1.0)
    if classifier and quantity == "log":
        xs, ys = np.meshgrid(np.linspace(*floor[:2], _LATTICE), np.linspace(*floor[2:], _LATTICE))
        lowest = classifier.discriminants(np.column_stack([xs.ravel(), ys.ravel()])).max(axis=1).min()
        base = top - max(_UNDERCUT * float(top - lowest), 1)
    elif classifier and quantity == "posterior" and len(classifier) > 1:
        base = 1 / len(classifier)
    gap, rise = _LEAST_GAP + _GAP_FOR_DEPTH * min(halves), _RISES[quantity]
    low, high = (floor[0], floor[2], base - (top - base) * gap / rise), (floor[1], floor[3], top)
    return LandscapeBox(low, high, proportions=(*halves, lift * (gap + rise) / 2), base=base)


class Ground(NamedTuple):
    """The landscape at n places, in local coordinates."""

    heights: Floats  # (n,)
    slopes: Floats  # (2, n): the gradient of the height
    prominence: Floats  # (n,): from 0 far from every class to 1 at each peak, however low


class Relief:
    """The height at places (2, n) in local coordinates, in which data far from the origin keep their digits."""

    def __init__(self, classifier: Classifier, quantity: Curves, box: LandscapeBox) -> None:
        self.quantity, self.box = quantity, box
        self.scores = classifier.scores.rescaled(box.centre[:2], box.scale[:2])
        self._unscaled, self._means = classifier.scores, classifier.means

    def heights(self, places: Floats) -> Floats:
        """(2, n) places → (n,) local heights."""
        if self.quantity == "posterior":
            return self._local(1 / np.exp(self._log_odds(places)).sum(axis=0))
        best = self.scores.values(places - self.scores.origin[:, None]).max(axis=0)
        return self._local(np.exp(best) if self.quantity == "joint" else best)

    def ground(self, places: Floats) -> Ground:
        """The heights and slopes. For the likeliest class w, ∇ exp g_w = exp g_w ∇g_w, ∇P_w = P_w (∇g_w − Σ Pₖ ∇gₖ)."""
        scores, gradients = self.scores.values_and_gradients(places)
        if self.quantity == "posterior":
            scores = self._log_odds(places)
        best, count = scores.max(axis=0), scores.shape[1]
        winners = first_of(~(scores < best))  # Unlike an equality, this has a winner among undefined scores too.
        # Picking by flat indices takes a third of the time of `take_along_axis`.
        values, slopes = best, gradients.take(np.arange(2 * count).reshape(2, count) + 2 * count * winners)
        if self.quantity == "joint":
            values = np.exp(best)
            slopes = values * slopes
        elif self.quantity == "posterior":
            odds = np.exp(scores - best)
            values = 1 / odds.sum(axis=0)
            slopes = values * (slopes - values * np.einsum("cn,cdn->dn", odds, gradients))
        if self.quantity == "joint":
            prominence = np.exp(_TAIL_POWER * (best - self.scores.peaks.take(winners)))
        else:
            prominence = ((values - self.box.base) / (self.box.high[2] - self.box.base)) ** 2
        return Ground(self._local(values), slopes / self.box.scale[2], np.minimum(prominence, 1))

    def over(self, points: Floats) -> Floats:
        """(n, 2) in data units → (n, 3): the local positions of the landscape over them."""
        places = (points - self.box.centre[:2]) / self.box.scale[:2]
        return np.column_stack([places, self.heights(places.T)])

    @lazy
    def over_means(self) -> Floats:
        """(c, 3): the local positions of the landscape over the means."""
        return self.over(self._means)

    @lazy
    def base(self) -> float:
        """The height of the lowest value."""
        return float(self._local(np.array(self.box.base)))

    def _log_odds(self, places: Floats) -> Floats:
        """(2, n) → (c, n). On a floor far larger than the classes, local scores differ by mere rounding."""
        start = self.box.centre[:2] - self._unscaled.origin
        return self._unscaled.log_odds(start[:, None] + self.box.scale[:2, None] * places)

    def _local(self, values: Floats) -> Floats:
        return np.asarray((values - self.box.centre[2]) / self.box.scale[2])
