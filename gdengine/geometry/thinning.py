"""Dropping the vertices that a polyline does not need."""

from collections.abc import Sequence

import numpy as np

from gdengine.cancellation import check_cancelled
from gdengine.core.types import Floats
from gdengine.geometry.viewport import distances


def thinned(lines: Sequence[Floats], tolerance: float) -> list[Floats]:
    """Polylines (n, 2) with fewer vertices, which stray from the old ones by at most `tolerance`.

    This is Douglas and Peucker's method on all the lines at once: each round splits every span that still strays, at
    its farthest vertex. Distances are to the chord and not to its line, so that hairpins survive.
    """
    if not lines:
        return []
    vertices = np.concatenate(lines)
    places = vertices[:, 0] + 1j * vertices[:, 1]
    lengths = np.array([len(line) for line in lines])
    ends = lengths.cumsum()
    first, last = (ends - lengths)[lengths > 0], ends[lengths > 0] - 1  # of each span
    is_kept = np.zeros(len(places), bool)
    is_kept[first] = is_kept[last] = True
    while (has_inner := last - first > 1).any():
        check_cancelled()
        first, last = first[has_inner], last[has_inner]
        counts = last - first - 1
        starts = counts.cumsum() - counts  # of each span among the inner vertices
        inner = np.arange(counts.sum()) + (first + 1 - starts).repeat(counts)
        origins, chords = places[first].repeat(counts), (places[last] - places[first]).repeat(counts)
        with np.errstate(all="ignore"):  # The chord of a closed line has no length.
            errors = distances(places[inner] - origins, chords)
        worst = np.maximum.reduceat(errors, starts)
        strays = worst > tolerance
        at_worst = np.flatnonzero(errors == worst.repeat(counts))
        farthest = inner[at_worst[at_worst.searchsorted(starts[strays])]]
        is_kept[farthest] = True
        first, last = np.append(first[strays], farthest), np.append(farthest, last[strays])
    return np.split(vertices[is_kept], np.flatnonzero(is_kept).searchsorted(ends[:-1]))
