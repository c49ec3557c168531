"""The heights at which the order of regions along a row can change, when all boundaries are conics."""

import numpy as np

from gdengine.basics import Floats, Indices
from gdengine.geometry.comparisons import pair_numbers, subsets
from gdengine.geometry.stretches import roots
from gdengine.geometry.viewport import Viewport, along_rows, monomials

_COLUMNS, _ROWS = 24, 16  # of the tiles into which the view is divided
_TILE_X, _TILE_Y = (each.ravel() for each in np.meshgrid(*((np.arange(n) * 2 + 1) / n - 1 for n in (_COLUMNS, _ROWS))))

# Quartics are solved for u = 1/(y − pole), with the pole outside the view, so that a lower degree does no harm.
_POLE = 1.9173  # in half heights of the view; not round, so that no root is likely to lie on it
_NODES = np.cos(np.linspace(0, np.pi, 5))[:, None]
_TO_COEFFICIENTS = np.linalg.inv(np.vander(_NODES[:, 0] - _POLE, increasing=True)).T
_SUBDIAGONAL = np.eye(4, k=-1)[None]  # of a companion matrix, whose eigenvalues are a quartic's roots


def possible_winners(conics: Floats, options: int, viewport: Viewport) -> Indices:
    """(options, rows of tiles): a bit for each tile in which no rival provably beats the option throughout."""
    xx, xy, yy, x1, y1, _ = conics.T
    half_x, half_y = viewport.right / _COLUMNS, viewport.top / _ROWS
    terms = monomials(_TILE_X * viewport.right, _TILE_Y * viewport.top)
    slack = np.abs((np.array([2 * xx, xy, x1]).T * half_x) @ terms[3:])
    slack += np.abs((np.array([xy, 2 * yy, y1]).T * half_y) @ terms[3:])
    slack += (np.abs(conics[:, :3]) @ monomials(half_x, half_y)[:3] + 1e-12)[:, None]
    values = conics @ terms
    earlier, later = np.eye(options, dtype=np.float32)[:, subsets(options, 2)].transpose(1, 0, 2)
    unbeaten = later @ (values > slack) + earlier @ (values < -slack) == 0
    return np.asarray(unbeaten.reshape(options, _ROWS, _COLUMNS) @ 2.0 ** np.arange(_COLUMNS), dtype=np.intp)


def event_heights(conics: Floats, sizes: Floats, options: int, viewport: Viewport, tiles: Indices | None) -> Floats:
    """Where a conic is level, meets a side or meets another; with `tiles`, only where that may be seen."""
    heights = _turns_and_exits(conics, viewport.right)
    if tiles is not None:
        shared = np.bitwise_and.reduce(tiles[subsets(options, 2)])
        # The tiles of its row in which each kind of event can lie: any, the first, the last.
        places = np.array([-1, 1, 1 << _COLUMNS - 1])[:, None]
        heights = heights[_tiles_at(shared, heights, viewport) & places != 0]
    if options < 3:
        return heights.ravel()
    triples = subsets(options, 3)
    if tiles is not None:
        shared = np.bitwise_and.reduce(tiles[triples])
        near = shared.any(axis=1)
        triples, shared = triples[:, near], shared[near]
    pairs = pair_numbers(options)[triples, triples[[1, 2, 0]]]
    # The largest comparison is nearly a multiple of the second, so the other two cross most cleanly.
    pairs = pairs[sizes[pairs].argsort(axis=0)[:2], np.arange(pairs.shape[1])]
    meetings = _meetings(conics, pairs, viewport.top)
    if tiles is not None:
        meetings = meetings[_tiles_at(shared, meetings, viewport) != 0]
    return np.concatenate([heights, meetings], axis=None)


def _tiles_at(tiles: Indices, heights: Floats, viewport: Viewport) -> Indices:
    rows = np.fmin(np.fmax((heights / viewport.top + 1) * (_ROWS / 2), 0), _ROWS - 1).astype(np.intp)
    return tiles[np.arange(len(tiles)), rows]


def _turns_and_exits(conics: Floats, right: float) -> Floats:
    """(2, 3, conics): the two heights of a level tangent, of the left side and of the right side."""
    xx, xy, yy, x1, y1, constant = conics.T
    four, tilt, bowl, slope = 4 * xx, xy * right, xx * right**2 + constant, x1 * right
    a = np.array([xy * xy - four * yy, yy, yy])
    b = np.array([2 * xy * x1 - four * y1, y1 - tilt, y1 + tilt])
    c = np.array([x1 * x1 - four * constant, bowl - slope, bowl + slope])
    return np.array(roots(a, b, c))


def _meetings(conics: Floats, pairs: Indices, top: float) -> Floats:
    """(4, n): the heights at which conics `pairs[0]` meet conics `pairs[1]`, as roots of their resultant in x."""
    a, b, c = along_rows(conics, _NODES * top)
    (a1, a2), (b1, b2), (c1, c2) = a[pairs], b.T[pairs], c.T[pairs]
    a1, a2 = a1[:, None] + 1e-40, a2[:, None]  # without any x² the resultant would vanish
    quartics = ((a1 * c2 - a2 * c1) ** 2 - (a1 * b2 - a2 * b1) * (b1 * c2 - b2 * c1)) @ _TO_COEFFICIENTS
    companions = _SUBDIAGONAL.repeat(len(quartics), axis=0)
    companions[:, 0] = quartics[:, 1:] / -quartics[:, :1]
    companions[~np.isfinite(companions)] = 0
    heights = (_POLE + 1 / np.linalg.eigvals(companions).T) * top
    # Rounding can push close roots off the real axis.
    return np.where(np.abs(heights.imag) < 1, heights.real, np.nan)
