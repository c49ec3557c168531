"""Outlines of where a field exceeds each of some levels, from which vector files build their smooth shades."""

from collections.abc import Sequence
from itertools import islice, pairwise

import numpy as np

from gdengine.core.types import Floats
from gdengine.geometry.thinning import thinned

_DECIMALS = 2  # of a pixel


def compacted(lines: list[Floats], sag: float) -> list[Floats]:
    """The lines without needless vertices and digits, to keep files small."""
    return [line.round(_DECIMALS) for line in thinned(lines, sag)]


def rings_above(x: Floats, y: Floats, field: Floats, levels: Sequence[float], sag: float | None) -> list[list[Floats]]:
    """For each level, rings of pixels to be filled even-odd. They are `compacted` unless `sag` is None."""
    import contourpy

    tracer = contourpy.contour_generator(x, y, field, fill_type="OuterOffset")
    groups = []
    for level in levels:
        pieces = zip(*tracer.filled(level, np.inf), strict=True)
        groups.append([points[start:end] for points, offsets in pieces for start, end in pairwise(offsets)])
    if sag is None:
        return groups
    rings = iter(compacted([ring for group in groups for ring in group], sag))  # far quicker than one by one
    return [[ring for ring in islice(rings, len(group)) if len(ring) > 3] for group in groups]
