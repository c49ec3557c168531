"""The outline of regions whose boundaries are conics."""

import cmath
import math

import numpy as np

from gdengine.basics import Floats, Indices
from gdengine.geometry.events import contenders, event_heights
from gdengine.geometry.outline import OUTSIDE, Edge, Outline, edges, outline
from gdengine.geometry.rule import Rule, pair_numbers, subsets
from gdengine.geometry.stretches import Stretches, quadratic_winners, roots
from gdengine.geometry.sweep import MARGIN, SLIVER, changes, sweep
from gdengine.geometry.viewport import Viewport, along_rows

CHORD_ERROR = 0.1  # pixels
_FEW = 4  # for up to this many options, ruling some out costs more than it saves


def conic_outline(rule: Rule, viewport: Viewport) -> tuple[Outline, Indices]:
    """The outline, and the label of each region in it."""
    conics, sizes = viewport.conics(rule)
    conics /= sizes[:, None]
    labels, tiles = rule.labels, None
    if len(labels) > _FEW:
        tiles = contenders(conics, len(labels), viewport)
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
    rows = sweep(winners, heights, viewport.top, changes)
    curves, levels = edges(rows, viewport)
    _place_vertices(curves, conics, pair_numbers(len(labels)), viewport)
    return outline(curves + levels), labels


def _place_vertices(curves: list[Edge], conics: Floats, numbers: Indices, viewport: Viewport) -> None:
    """Replace each curve's inner points by as few as follow its conic."""
    most = 30 + 4 * math.sqrt(viewport.right + viewport.top)  # enough for any half ellipse in the view
    table = conics.tolist()
    paths, counts, plans, rising = [], [], [], []
    for left, right, path in curves:
        start, end = path[1], path[-2]
        del path[1:-1]
        if OUTSIDE in (left, right) or start.imag == end.imag:
            continue
        conic = table[numbers[left, right]]
        conic = conic if left > right else [-each for each in conic]
        needed, plan = _plan(conic, start, end)
        if needed > 1:
            steps = math.ceil(min(needed, most))
            paths.append(path)
            counts.append(steps - 1)
            plans.append((*plan, plan[0] / steps))
            rising.append([*conic, start.imag, sum(counts) - steps])
    if not paths:
        return
    whole, even, odd, step = np.array(plans).repeat(counts, axis=0).T
    reals = np.array(rising).repeat(counts, axis=0)
    done = step * (np.arange(len(reals)) - reals[:, 7])
    y = reals[:, 6] + (np.sinh(done) * (even * np.cosh(whole - done) - odd * np.sinh(whole - done))).real
    a, b, c = along_rows(reals[:, :6], y)
    x = roots(a, b, c)[0]
    x = np.fmax(np.fmin(np.where(np.isnan(x), -0.5 * b / a, x), viewport.right), -viewport.right)
    points, used = (x + 1j * y).tolist(), 0
    for path, count in zip(paths, counts, strict=True):
        path[1:1] = points[used : used + count]
        used += count


def _plan(conic: list[float], start: complex, end: complex) -> tuple[float, tuple[complex, complex, complex]]:
    """How many equal steps of the conic's own angle φ keep its chords close, and how y depends on that angle.

    A point that moves along the conic as fast as its gradient is steep has y″ = k²y + a constant, so
    y = y₀ + sinh φ · (even · cosh(whole − φ) − odd · sinh(whole − φ)). For an ellipse φ is imaginary.
    """
    xx, xy, yy, x1, y1, _ = conic
    u0, v0 = 2 * xx * start.real + xy * start.imag + x1, xy * start.real + 2 * yy * start.imag + y1
    u1, v1 = 2 * xx * end.real + xy * end.imag + x1, xy * end.real + 2 * yy * end.imag + y1
    rise = end.imag - start.imag
    pace = rise / (abs(u0) + abs(u1) + 1e-100)
    tanh = cmath.sqrt(min((xy * xy - 4 * xx * yy) * pace * pace, 1 - 1e-12)) or 1e-9
    whole = cmath.atanh(tanh)
    bend = 2 * abs(yy * u0 * u0 - xy * u0 * v0 + xx * v0 * v0)  # curvature × |gradient|³, the same all along
    steepening = [2 * (yy - xx) * u * v + xy * (u * u - v * v) for u, v in ((u0, v0), (u1, v1))]
    if u0 * u1 + v0 * v1 <= 0 or steepening[0] < 0 < steepening[1]:
        pull = math.sqrt(bend * (abs(xx + yy) + math.hypot(xx - yy, xy)))  # it may pass a vertex
    else:
        pull = bend / min(math.hypot(u0, v0), math.hypot(u1, v1))
    steps = 2 * max(abs(whole / tanh) * pace * math.sqrt(pull / (8 * CHORD_ERROR)), abs(whole))
    sinh = cmath.sinh(whole)
    return steps, (whole, rise / sinh, (abs(u1) - abs(u0)) * pace / (tanh * sinh))
