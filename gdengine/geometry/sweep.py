"""The winners along rows across the view. Rows are added until every change between two of them is resolved."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from gdengine.cancellation import check_cancelled
from gdengine.core.types import Floats
from gdengine.geometry.stretches import Stretches

MARGIN = 0.008  # pixels between an event and the rows on either side of it
FINEST = 2.1 * MARGIN  # Rows this close are not split.
SLIVER = 1e-4  # pixels: shorter stretches are rounding
MOST_PARTS = 12  # into which a gap between rows is split at a time
_ROUNDS = 12  # of splitting
_MOST_ROWS = 20_000


class Scanline(NamedTuple):
    """A row across the view at height `y`: `labels[n]` wins from `starts[n]` to the next start."""

    y: float
    labels: list[int]
    starts: list[float]


def parts_by_labels(rows: list[Scanline]) -> list[int]:
    """For each gap between rows, into how many parts to split it: many, where the labels differ."""
    return [1 if below.labels == above.labels else MOST_PARTS for below, above in pairwise(rows)]


def sweep(
    winners: Callable[[Floats], Stretches], heights: Floats, top: float, parts: Callable[[list[Scanline]], list[int]]
) -> list[Scanline]:
    """Rows from the bottom up, starting from the view's limits and those `heights` that lie between them."""
    limit = top - MARGIN
    wanted = [-limit, limit, *set(heights[np.abs(heights) < limit].tolist())]
    rows: list[Scanline] = []
    for _ in range(_ROUNDS):
        check_cancelled()
        found = winners(np.array(wanted))
        labels, starts = found.label.tolist(), found.start.tolist()
        spans = pairwise(found.line.searchsorted(np.arange(len(wanted) + 1)).tolist())
        rows += [Scanline(y, labels[a:b], starts[a:b]) for y, (a, b) in zip(wanted, spans, strict=True)]
        rows.sort()
        wanted = [
            below.y + (above.y - below.y) * part / count
            for (below, above), count in zip(pairwise(rows), parts(rows), strict=True)
            if count > 1 and above.y - below.y > FINEST
            for part in range(1, count)
        ]
        if not wanted or len(rows) + len(wanted) > _MOST_ROWS:
            break
    return rows
