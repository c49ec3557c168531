"""The outline of regions whose boundaries are conics."""

import math
from itertools import groupby, islice
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gdengine.core.types import Floats, Indices
from gdengine.geometry.comparisons import Comparisons, pair_numbers, subsets
from gdengine.geometry.events import crossings, event_heights, possible_winners
from gdengine.geometry.outline import OUTSIDE, Edge, Outline, edges, outline
from gdengine.geometry.stretches import Stretches, quadratic_winners
from gdengine.geometry.sweep import MARGIN, SLIVER, Scanline, parts_by_labels, sweep
from gdengine.geometry.viewport import Pixels, Viewport, along_rows, are_straight

_CHORD_ERROR = 0.1  # pixels between a chord and its conic
_FEW = 4  # For up to this many options, ruling some out costs more than it saves.


class _Pieces(NamedTuple):
    """Rising pieces of conics, each by its conic's own angle φ, which runs from 0 to `angle` (imaginary on an ellipse).

    A point that moves along the conic as fast as its gradient is steep has y″ = k²y + a constant, so
    y = bottom + sinh φ · (even · cosh(angle − φ) − odd · sinh(angle − φ)).
    """

    bottom: Floats
    angle: NDArray[np.complex128]
    even: NDArray[np.complex128]
    odd: NDArray[np.complex128]

    def heights(self, piece: Indices, share: Floats) -> Floats:
        """y on these pieces at φ = share · angle."""
        bottom, angle, even, odd = (each[piece] for each in self)
        done, left = angle * share, angle * (1 - share)
        return np.asarray(bottom + (np.sinh(done) * (even * np.cosh(left) - odd * np.sinh(left))).real)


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
    # Near its tips a narrow ellipse is too thin to be seen, so a row also goes half-way between events.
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
    rising, ends = [], []
    for curve in curves:
        start, end = curve.points[1], curve.points[-2]
        del curve.points[1:-1]
        if OUTSIDE not in (curve.left, curve.right) and start.imag != end.imag:
            rising.append(curve)
            ends.append((start, end))
    if not rising or are_straight(conics):
        return
    left, right = np.array([(curve.left, curve.right) for curve in rising]).T
    conics = conics[numbers[left, right]] * np.sign(left - right)[:, None]  # so that each curve is its rising root
    needed, pieces = _pieces_between(conics, np.array(ends).T)
    most = 30 + 4 * math.sqrt(viewport.right + viewport.top)  # enough for any half ellipse in the view
    steps = np.ceil(np.minimum(np.fmax(needed, 1), most)).astype(np.intp)
    piece, earlier_steps = (np.arange(1, steps.max()) < steps[:, None]).nonzero()
    y = pieces.heights(piece, (earlier_steps + 1) / steps[piece])
    x = np.fmax(np.fmin(crossings(conics[piece], y)[0], viewport.right), -viewport.right)
    vertices = iter((x + 1j * y).tolist())
    for curve, count in zip(rising, steps.tolist(), strict=True):
        curve.points[1:1] = islice(vertices, count - 1)


def _pieces_between(conics: Floats, ends: Pixels) -> tuple[Floats, _Pieces]:
    """How many equal steps of the angle keep the chords close to each conic, and the pieces between `ends` (2, n).

    (u, v) is the conic's gradient at both ends. A chord of length s lies κs²/8 from a curve of curvature κ.
    """
    xx, xy, yy, x1, y1, _ = conics.T
    x, y = ends.real, ends.imag
    (u0, u1), (v0, v1) = u, v = 2 * xx * x + xy * y + x1, xy * x + 2 * yy * y + y1
    rise = y[1] - y[0]
    pace = rise / (np.abs(u0) + np.abs(u1) + 1e-100)
    tanh = np.sqrt(np.minimum((xy * xy - 4 * xx * yy) * pace * pace, 1 - 1e-12) + 0j)
    tanh[tanh == 0] = 1e-9  # a parabola, as the limit of hyperbolas
    angle = np.arctanh(tanh)
    bend = 2 * np.abs(yy * u0 * u0 - xy * u0 * v0 + xx * v0 * v0)  # curvature × |gradient|³, the same all along
    steepening = 2 * (yy - xx) * u * v + xy * (u * u - v * v)
    may_pass_vertex = (u0 * u1 + v0 * v1 <= 0) | ((steepening[0] < 0) & (steepening[1] > 0))
    at_vertex = np.sqrt(bend * (np.abs(xx + yy) + np.hypot(xx - yy, xy)))
    pull = np.where(may_pass_vertex, at_vertex, bend / np.hypot(u, v).min(axis=0))
    steps = 2 * np.abs(angle) * np.maximum(pace / np.abs(tanh) * np.sqrt(pull / (8 * _CHORD_ERROR)), 1)
    sinh = np.sinh(angle)
    return steps, _Pieces(y[0], angle, rise / sinh, (np.abs(u1) - np.abs(u0)) * pace / (tanh * sinh))
