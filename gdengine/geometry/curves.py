"""The outline of regions whose boundaries are conics."""

import cmath
import math
from functools import cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from gdengine.basics import Floats, Indices
from gdengine.geometry.comparisons import Comparisons, pair_numbers, subsets
from gdengine.geometry.events import crossings, event_heights, possible_winners
from gdengine.geometry.outline import OUTSIDE, Edge, Outline, edges, outline
from gdengine.geometry.stretches import Stretches, quadratic_winners
from gdengine.geometry.sweep import MARGIN, SLIVER, Scanline, parts_by_labels, sweep
from gdengine.geometry.viewport import Viewport, along_rows

_CHORD_ERROR = 0.1  # pixels between a chord and its conic
_FEW = 4  # for up to this many options, ruling some out costs more than it saves


class _Piece(NamedTuple):
    """A rising piece of a conic, by the conic's own angle φ, which runs from 0 to `angle` (imaginary on an ellipse).

    A point that moves along the conic as fast as its gradient is steep has y″ = k²y + a constant, so
    y = bottom + sinh φ · (even · cosh(angle − φ) − odd · sinh(angle − φ)). The fields may be arrays.
    """

    bottom: complex
    angle: complex
    even: complex
    odd: complex

    def height(self, share: Floats) -> Floats:
        """y at φ = share · angle."""
        done, left = self.angle * share, self.angle * (1 - share)
        return np.asarray((self.bottom + np.sinh(done) * (self.even * np.cosh(left) - self.odd * np.sinh(left))).real)


def conic_outline(comparisons: Comparisons, viewport: Viewport) -> tuple[Outline, Indices]:
    """The outline, and the label of each region in it."""
    conics, sizes = viewport.conics(comparisons)
    conics /= sizes[:, None]
    labels, tiles = comparisons.labels, None
    if len(labels) > _FEW:
        tiles = possible_winners(conics, len(labels), viewport)
        seen = np.asarray(tiles.any(axis=1))
        pairs = seen[subsets(len(labels), 2)].all(axis=0)
        conics, sizes, labels, tiles = conics[pairs], sizes[pairs], labels[seen], tiles[seen]

    def winners(heights: Floats) -> Stretches:
        a, b, c = along_rows(conics, heights[:, None])
        return quadratic_winners(len(labels), a, b, c, -viewport.right, viewport.right, SLIVER)

    events = event_heights(conics, sizes, len(labels), viewport, tiles)
    events = np.sort(np.concatenate([events[np.abs(events) < viewport.top], (-viewport.top, viewport.top)]))
    # Beside its tips a needle is too thin to be seen, so a row also goes half-way between events.
    heights = np.concatenate([events - MARGIN, events + MARGIN, (events[1:] + events[:-1]) / 2])
    rows = sweep(winners, heights, viewport.top, parts_by_labels)
    curves, levels = edges(_ends_of_runs(rows), viewport)
    _place_vertices(curves, conics, pair_numbers(len(labels)), viewport)
    return outline(curves + levels), labels


def _ends_of_runs(rows: list[Scanline]) -> list[Scanline]:
    """The first and last of each run of rows with the same labels. Between them the conics are followed."""
    ends = []
    for _, run in groupby(rows, key=attrgetter("labels")):
        first, *others = run
        ends += [first, *others[-1:]]
    return ends


def _place_vertices(curves: list[Edge], conics: Floats, numbers: Indices, viewport: Viewport) -> None:
    """Replace each curve's inner points by as few as follow its conic."""
    most = 30 + 4 * math.sqrt(viewport.right + viewport.top)  # enough for any half ellipse in the view
    table = conics.tolist()
    paths, counts, pieces, own_conics, shares = [], [], [], [], []
    for left, right, path in curves:
        start, end = path[1], path[-2]
        del path[1:-1]
        if OUTSIDE in (left, right) or start.imag == end.imag:
            continue
        conic = table[numbers[left, right]]
        conic = conic if left > right else [-each for each in conic]  # so that the curve is its rising root
        needed, piece = _piece_between(conic, start, end)
        if needed > 1:
            steps = math.ceil(min(needed, most))
            paths.append(path)
            counts.append(steps - 1)
            pieces.append(piece)
            own_conics.append(conic)
            shares.append(_inner_shares(steps))
    if not paths:
        return
    # All curves' vertices are computed together, a row each.
    y = _Piece(*np.array(pieces).repeat(counts, axis=0).T).height(np.concatenate(shares))
    x = crossings(np.array(own_conics).repeat(counts, axis=0), y)[0]
    x = np.fmax(np.fmin(x, viewport.right), -viewport.right)
    points, used = (x + 1j * y).tolist(), 0
    for path, count in zip(paths, counts, strict=True):
        path[1:1] = points[used : used + count]
        used += count


@cache
def _inner_shares(steps: int) -> Floats:
    return np.arange(1, steps) / steps


def _piece_between(conic: list[float], start: complex, end: complex) -> tuple[float, _Piece]:
    """How many equal steps of the angle keep the chords close to the conic, and the piece between two of its points.

    (u, v) is the conic's gradient. A chord of length s lies κs²/8 from a curve of curvature κ.
    """
    xx, xy, yy, x1, y1, _ = conic
    u0, v0 = 2 * xx * start.real + xy * start.imag + x1, xy * start.real + 2 * yy * start.imag + y1
    u1, v1 = 2 * xx * end.real + xy * end.imag + x1, xy * end.real + 2 * yy * end.imag + y1
    rise = end.imag - start.imag
    pace = rise / (abs(u0) + abs(u1) + 1e-100)
    tanh = cmath.sqrt(min((xy * xy - 4 * xx * yy) * pace * pace, 1 - 1e-12)) or 1e-9
    angle = cmath.atanh(tanh)
    bend = 2 * abs(yy * u0 * u0 - xy * u0 * v0 + xx * v0 * v0)  # curvature × |gradient|³, the same all along
    steepening = [2 * (yy - xx) * u * v + xy * (u * u - v * v) for u, v in ((u0, v0), (u1, v1))]
    if u0 * u1 + v0 * v1 <= 0 or steepening[0] < 0 < steepening[1]:
        pull = math.sqrt(bend * (abs(xx + yy) + math.hypot(xx - yy, xy)))  # it may pass a vertex
    else:
        pull = bend / min(math.hypot(u0, v0), math.hypot(u1, v1))
    steps = 2 * max(abs(angle / tanh) * pace * math.sqrt(pull / (8 * _CHORD_ERROR)), abs(angle))
    sinh = cmath.sinh(angle)
    return steps, _Piece(start.imag, angle, rise / sinh, (abs(u1) - abs(u0)) * pace / (tanh * sinh))
