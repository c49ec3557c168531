"""The outline of least-risk regions, whose boundaries have no formula and are followed row by row."""

from itertools import groupby

import numpy as np

from gdengine.core.types import Floats
from gdengine.geometry.comparisons import Comparisons
from gdengine.geometry.margins import SampledMargins
from gdengine.geometry.outline import Edge, Outline, edges, outline
from gdengine.geometry.risks import RiskLines
from gdengine.geometry.stretches import Stretches
from gdengine.geometry.sweep import MOST_PARTS, SLIVER, Scanline, parts_by_labels, sweep
from gdengine.geometry.thinning import thinned
from gdengine.geometry.viewport import Viewport, along_rows, transposed

_SPACING = 12  # pixels between the first rows, and between the columns that look for what lies between them
_BEND = 0.25  # a chord's length in pixels × its turn against a neighbour: at least twice its error
_THINNING = 0.08  # pixels by which dropping vertices may move a curve


def traced_outline(margins: SampledMargins, comparisons: Comparisons, viewport: Viewport) -> Outline:
    """The outline of the options' regions, for comparisons that have `costs`."""
    conics, _ = viewport.conics(comparisons)

    def winners(table: Floats, places: Floats, limit: float) -> Stretches:
        return RiskLines(margins.regrets, *along_rows(table, places[:, None])).winners(-limit, limit, SLIVER)

    across, up = viewport.ticks(_SPACING)
    columns = winners(transposed(conics), across, viewport.top)
    # A stretch of a column that no row would cross gets a row of its own.
    missed = up.searchsorted(columns.start + SLIVER) == up.searchsorted(columns.end - SLIVER)
    heights = np.concatenate([up, (columns.start + columns.end)[missed] / 2, margins.small_regions().imag])
    rows = sweep(lambda places: winners(conics, places, viewport.right), heights, viewport.top, _parts)
    curves, levels = edges(rows, viewport)
    lines = thinned([np.array(curve.points, complex).view(float).reshape(-1, 2) for curve in curves], _THINNING)
    paths = [(line @ (1, 1j)).tolist() for line in lines]
    return outline([Edge(left, right, path) for (left, right, _), path in zip(curves, paths, strict=True)] + levels)


def _parts(rows: list[Scanline]) -> list[int]:
    """For each gap between rows, into how many parts to split it: more where labels change or a boundary bends."""
    parts, first = parts_by_labels(rows), 0
    for labels, group in groupby(rows, key=lambda row: row.labels):
        alike = list(group)
        if len(alike) > 1 and len(labels) > 1:
            points = np.array([row.starts[1:] for row in alike]) + np.array([[row.y * 1j] for row in alike])
            chords = np.diff(points, axis=0)
            turns = np.ones((len(alike), len(labels) - 1))  # Nothing is known beyond the first and last rows.
            turns[1:-1] = np.abs(np.diff(np.angle(chords), axis=0))
            bends = (np.abs(chords) * np.maximum(turns[1:], turns[:-1])).max(axis=1) / _BEND
            counts = np.where(bends > 1, np.minimum(1.5 * np.sqrt(bends) + 1, MOST_PARTS), 1)
            parts[first : first + len(chords)] = counts.astype(int).tolist()
        first += len(alike)
    return parts
