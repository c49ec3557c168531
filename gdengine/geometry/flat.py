"""The boundaries of linear scores in the plane. Without the regions, they are far quicker than `partition`."""

import numpy as np

from gdengine.core.ties import TIE
from gdengine.core.types import Floats, View
from gdengine.geometry.comparisons import subsets
from gdengine.scores import PolynomialScores

_SIDES = np.array([(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)])  # inward normals of the view


def flat_boundaries(scores: PolynomialScores, shifts: Floats, view: View) -> Floats:
    """(n, 2, 2): the ends of each segment on which two of gᵢ + `shifts` lead together. W must be 0.

    The view is scaled to the square [−1, 1]². Each pair's line, foot + t · along, is cut by the sides and the rivals.
    """
    low, high = np.reshape(view, (2, 2)).T
    centre, half = (low + high) / 2, (high - low) / 2
    slopes, heights = scores.w * half, scores.w0 + shifts + scores.w @ (centre - scores.origin)
    first, second = subsets(len(heights), 2)
    lengths = np.hypot(*(slopes[first] - slopes[second]).T)
    first, second, lengths = (each[lengths > TIE] for each in (first, second, lengths))
    normals = (slopes[first] - slopes[second]) / lengths[:, None]
    feet = normals * ((heights[second] - heights[first]) / lengths)[:, None]
    along = normals[:, ::-1] * (-1, 1)

    # A column for each condition, lead + t · rate ≥ 0.
    values, rises, pairs = heights + feet @ slopes.T, along @ slopes.T, np.arange(len(first))
    leads, rates = values[pairs, first, None] - values + TIE, rises[pairs, first, None] - rises
    leads[pairs, second], rates[pairs, second] = 1, 0
    leads, rates = np.hstack([leads, 1 + feet @ _SIDES.T]), np.hstack([rates, along @ _SIDES.T])
    with np.errstate(divide="ignore", invalid="ignore", over="ignore"):
        cuts = -leads / rates
    starts, ends = np.where(rates > 0, cuts, -np.inf).max(axis=1), np.where(rates < 0, cuts, np.inf).min(axis=1)
    kept = (starts < ends) & ~((rates == 0) & (leads < 0)).any(axis=1)
    steps = np.column_stack([starts, ends])[kept, :, None]
    return np.asarray(centre + half * (feet[kept, None] + steps * along[kept, None]))
