"""Outlines in TikZ's path syntax: short, and within the lengths that TeX can hold. Coordinates are in points."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from gdengine.core.types import Floats
from gdengine.geometry.thinning import thinned

_TOLERANCE = 0.02  # how far a thinned line may stray
_FEW_KNOTS = 5  # A tick or a rectangle is not worth thinning.
_REACH = 500  # beyond the page; TeX's lengths end at 16,383
_CURVE_STEPS = 64
_CIRCLE_KNOTS = 13  # Qt draws a circle as four cubic curves.
_KAPPA = 0.5522847498  # the length of their handles, in radii
_QUARTER = np.array([1, 1 + _KAPPA * 1j, _KAPPA + 1j])
_CLOCKWISE = np.append(np.outer(1j ** np.arange(4), _QUARTER), 1).conj()


@dataclass(frozen=True)
class Subpath:
    """A chain of pieces. After the first knot, a straight piece takes one knot and a cubic curve takes three."""

    knots: Floats
    curved: tuple[bool, ...]  # for each piece


def number(value: float, decimals: int = 2) -> str:
    return f"{round(float(value), decimals) + 0.0:.{decimals}f}".rstrip("0").rstrip(".")


def point(place: Floats) -> str:
    return f"({number(place[0])},{number(place[1])})"


def path_text(subpaths: Iterable[Subpath], page: tuple[float, float]) -> str:
    low, high = np.full(2, -_REACH), np.add(page, _REACH)
    texts, to_thin = [], []
    for subpath in subpaths:
        knots = subpath.knots
        if (knots < low).any() or (knots > high).any():
            to_thin.append(_within(_flattened(subpath), low, high))
        elif any(subpath.curved):
            texts.append(_curve(subpath))
        elif len(knots) <= _FEW_KNOTS:
            texts.append(_polyline(knots))
        else:
            to_thin.append(knots)
    return " ".join([*texts, *map(_polyline, thinned(to_thin, _TOLERANCE))])


def _curve(subpath: Subpath) -> str:
    if circle := _circle(subpath):
        return circle
    knots = subpath.knots
    text, last = point(knots[0]), 0
    for curved in subpath.curved:
        last += 3 if curved else 1
        text += f" ..controls{point(knots[last - 2])}and{point(knots[last - 1])}.." if curved else " --"
        text += point(knots[last])
    return text + " --cycle" * np.array_equal(knots[0], knots[-1])


def _circle(subpath: Subpath) -> str:
    if len(subpath.knots) != _CIRCLE_KNOTS or not all(subpath.curved):
        return ""
    centre = subpath.knots[:-1].mean(axis=0)
    offsets = (subpath.knots - centre) @ np.array([1, 1j])
    is_round = np.abs(offsets - offsets[0] * _CLOCKWISE).max() < _TOLERANCE
    return f"{point(centre)}circle({number(abs(offsets[0]))})" if is_round else ""


def _polyline(points: Floats) -> str:
    places = [point(each) for each in points]
    if len(places) > 3 and places[0] == places[-1]:
        places[-1] = "cycle"
    return " --".join(places)


def _flattened(subpath: Subpath) -> Floats:
    t = np.linspace(0, 1, _CURVE_STEPS + 1)[1:, None]
    weights = np.hstack([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3])
    pieces, last = [subpath.knots[:1]], 0
    for curved in subpath.curved:
        last += 3 if curved else 1
        pieces.append(weights @ subpath.knots[last - 3 : last + 1] if curved else subpath.knots[last : last + 1])
    return np.concatenate(pieces)


def _within(points: Floats, low: Floats, high: Floats) -> Floats:
    """The line clamped to the box. What leaves it runs along its edge, so lines and areas inside stay the same."""
    cut = [points[:1]]
    for start, step in zip(points, np.diff(points, axis=0), strict=False):
        with np.errstate(divide="ignore", invalid="ignore"):
            crossings = ((np.array([low, high]) - start) / step).ravel()
        shares = np.append(np.sort(crossings[(crossings > 0) & (crossings < 1)]), 1)
        cut.append(start + shares[:, None] * step)
    return np.asarray(np.clip(np.concatenate(cut), low, high))
