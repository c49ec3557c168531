"""The heights at which the order of regions along a row can change, when all boundaries are conics."""

import numpy as np

from gdengine.core.types import Floats, Indices, Mask
from gdengine.geometry.comparisons import pair_numbers, subsets
from gdengine.geometry.stretches import roots
from gdengine.geometry.viewport import Viewport, along_rows, are_straight, monomials

_EVENT_ERROR = 0.5  # pixels by which an event may be misplaced
_COLUMNS, _ROWS = 27, 18  # of the tiles into which the view is divided
_SINGLE_ROUNDING = 1e-5  # a bound on the rounding of a conic of size 1 in single precision
_TILE_CENTRES = np.meshgrid(*((2 * np.arange(count) + 1) / count - 1 for count in (_COLUMNS, _ROWS)))
_TILE_TERMS = monomials(*_TILE_CENTRES).reshape(6, -1).astype(np.float32)

# Quartics are solved for u = 1/(y − pole), with the pole outside the view, so that a lower degree does no harm.
_POLE = 1.9173  # in half heights of the view; not round, so that no root is likely to lie on it
_NODES = np.cos(np.linspace(0, np.pi, 5))[:, None]
_TO_COEFFICIENTS = np.linalg.inv(np.vander(_NODES[:, 0] - _POLE, increasing=True)).T
_SUBDIAGONAL = np.eye(4, k=-1)[None]  # of a companion matrix, whose eigenvalues are a quartic's roots


def possible_winners(conics: Floats, options: int, viewport: Viewport) -> Mask:
    """(options, tiles): where no rival provably beats the option throughout the tile. The conics have size 1."""
    # With the view as the square from −1 to 1, single precision is enough, and twice as fast.
    conics = (conics * monomials(viewport.right, viewport.top)).astype(np.float32)
    xx, xy, yy, x1, y1, _ = conics.T
    slack = np.abs((np.array([2 * xx, xy, x1]).T / _COLUMNS) @ _TILE_TERMS[3:])
    slack += np.abs((np.array([xy, 2 * yy, y1]).T / _ROWS) @ _TILE_TERMS[3:])
    slack += (np.abs(xx) / _COLUMNS**2 + np.abs(xy) / (_COLUMNS * _ROWS) + np.abs(yy) / _ROWS**2)[:, None]
    slack += _SINGLE_ROUNDING
    values = conics @ _TILE_TERMS
    earlier, later = np.eye(options, dtype=np.float32)[:, subsets(options, 2)].transpose(1, 0, 2)
    return np.asarray(later @ (values > slack) + earlier @ (values < -slack) == 0)


def event_heights(conics: Floats, sizes: Floats, options: int, viewport: Viewport, tiles: Mask | None) -> Floats:
    """Where a conic is level, meets a side or meets another; with `tiles`, only where that may be seen."""
    own = _turns_and_exits(conics, viewport.right)
    if options < 3:
        return own.ravel()
    triples = subsets(options, 3)
    if tiles is not None:
        triples = triples[:, np.bitwise_and.reduce(np.packbits(tiles, axis=1)[triples]).any(axis=1)]
    # The largest comparison is nearly a multiple of the second, so the other two cross most cleanly.
    opposite = pair_numbers(options)[triples[[1, 2, 0]], triples[[2, 0, 1]]]
    by_size = sizes[opposite].argsort(axis=0), np.arange(triples.shape[1])
    pairs, in_both = opposite[by_size][:2], triples[by_size][2]
    meetings = _meetings(conics, pairs, viewport.top)
    if tiles is None:
        return np.concatenate([own, meetings], axis=None)
    a, b, _ = along_rows(conics, own[:, 0])
    own_x = np.stack(np.broadcast_arrays(-0.5 * b / a, -viewport.right, viewport.right), axis=1)
    leads = _leads(conics, options, viewport)
    own_seen = _may_win(leads, subsets(options, 2)[0], own_x, own, viewport)
    # A conic that is nearly level leaves x in doubt, so the crossings of both with the row are tried.
    one, other = conics[pairs]
    meeting_x = np.concatenate([_where_met(one, other, meetings, viewport), _where_met(other, one, meetings, viewport)])
    meeting_seen = _may_win(leads, in_both, meeting_x, meetings, viewport).any(axis=0)
    return np.concatenate([own[own_seen], meetings[meeting_seen]])


def _slack(conics: Floats, viewport: Viewport) -> Floats:
    """The most by which each conic changes when a point in the view moves by `_EVENT_ERROR`."""
    right, top = viewport.right + _EVENT_ERROR, viewport.top
    return np.asarray(np.abs(conics) @ (monomials(right + _EVENT_ERROR, top + _EVENT_ERROR) - monomials(right, top)))


def _where_met(conics: Floats, others: Floats, y: Floats, viewport: Viewport) -> Floats:
    """The `crossings` of the conics that lie on the `others` too, and NaN for the rest."""
    x, (a, b, c) = crossings(conics, y), along_rows(others, y)
    return np.where(np.abs((a * x + b) * x + c) <= _slack(others, viewport), x, np.nan)


def _leads(conics: Floats, options: int, viewport: Viewport) -> Floats:
    """(options, options, 6): at [i, j], a conic that is not negative wherever i beats j within `_EVENT_ERROR`."""
    leads = conics[pair_numbers(options)] * np.sign(np.arange(options) - np.arange(options)[:, None])[:, :, None]
    leads[:, :, -1] += _slack(leads, viewport)
    return np.asarray(leads)


def _may_win(leads: Floats, option: Indices, x: Floats, y: Floats, viewport: Viewport) -> Mask:
    """Whether each point is in the view, with no rival that beats its `option` all around it. It is shaped as `x`."""
    may_win = (np.abs(x) <= viewport.right + _EVENT_ERROR) & (np.abs(y) < viewport.top)
    option = np.broadcast_to(option, x.shape)[may_win]
    terms = monomials(x[may_win], np.broadcast_to(y, x.shape)[may_win])
    may_win[may_win] = (np.einsum("njk,nk->nj", leads.take(option, axis=0), terms.T.copy()) >= 0).all(axis=1)
    return may_win


def crossings(conics: Floats, y: Floats) -> Floats:
    """(2, …): the x at which each conic rises and falls through zero at height y, or else comes nearest to it."""
    a, b, c = along_rows(conics, y)
    x = np.array(roots(a, b, c))
    return np.where(np.isnan(x), -0.5 * b / a, x)


def _turns_and_exits(conics: Floats, right: float) -> Floats:
    """(2, 3, conics): the two heights of a level tangent, of the left side and of the right side."""
    xx, xy, yy, x1, y1, constant = conics.T
    four, tilt, bowl, slope = 4 * xx, xy * right, xx * right**2 + constant, x1 * right
    a = np.array([xy * xy - four * yy, yy, yy])
    b = np.array([2 * xy * x1 - four * y1, y1 - tilt, y1 + tilt])
    c = np.array([x1 * x1 - four * constant, bowl - slope, bowl + slope])
    return np.array(roots(a, b, c))


def _meetings(conics: Floats, pairs: Indices, top: float) -> Floats:
    """(roots, n): the heights at which conics `pairs[0]` meet conics `pairs[1]`, as roots of their resultant in x."""
    if are_straight(conics):  # The resultant is linear, and has one root.
        (x1, x2), (y1, y2), (c1, c2) = conics.T[3:, pairs]
        return np.asarray((x2 * c1 - x1 * c2) / (x1 * y2 - x2 * y1))[None]
    a, b, c = along_rows(conics, _NODES * top)
    (a1, a2), (b1, b2), (c1, c2) = a[pairs], b.T[pairs], c.T[pairs]
    a1, a2 = a1[:, None] + 1e-40, a2[:, None]  # Without any x² the resultant would vanish.
    quartics = ((a1 * c2 - a2 * c1) ** 2 - (a1 * b2 - a2 * b1) * (b1 * c2 - b2 * c1)) @ _TO_COEFFICIENTS
    companions = _SUBDIAGONAL.repeat(len(quartics), axis=0)
    companions[:, 0] = quartics[:, 1:] / -quartics[:, :1]
    companions[~np.isfinite(companions)] = 0
    heights = (_POLE + 1 / np.linalg.eigvals(companions).T) * top
    # Rounding can push close roots off the real axis.
    return np.where(np.abs(heights.imag) < 1, heights.real, np.nan)
