"""The numbers of the contours: "1", "2" and "r = 3", in a row, each just outside its contour."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gdengine.core.types import Floats
from gdengine.geometry.ellipses import outer_side
from gdgui.render.figure.item import LayerItem, Sketch
from gdgui.render.figure.labels import Label, half_size
from gdgui.render.figure.placement import BOUNDARY, FAINT, LINE, SPACING, Placement, box_around
from gdgui.render.figure.plot import Plot

RADII = (1, 2, 3)
_TEXTS = (*map(str, RADII[:-1]), f"r = {RADII[-1]}")
_DEGREES = range(0, 360, 20)  # of the rays from a mean along which the row may run
_RAYS = np.column_stack([np.cos(np.radians(_DEGREES)), np.sin(np.radians(_DEGREES))])
_KEY = re.compile(r"contour \d of (?P<number>\d{1,3}) at (?P<degrees>\d{1,3})")
_CLASSES_TRIED = 3
_HIGHEST_COST = 2 * LINE
_OMISSION_COST = 3 * FAINT  # of a row whose inner numbers have no room and are left out
_TURN_COST = 1.5 * FAINT  # of a row at right angles to the direction away from the other classes


class ContourLabels(LayerItem):
    layer = "contours"

    def inputs(self, plot: Plot) -> object:
        return plot.gaussians, plot.scene.label_offsets

    def build(self, plot: Plot, sketch: Sketch) -> None:
        if any(member.gaussian.rank < 2 for member in plot.analysis.members):
            return
        moved = {offset.label for offset in plot.scene.label_offsets}
        held = _row_among(plot, moved)  # the row stays on the ray where the user dragged one of its labels
        sketch.requests += [label for label in _labels(plot, *held) if label.key in moved] if held else []
        sketch.ask(_Row(plot, held))


def _row_among(plot: Plot, keys: Iterable[str]) -> tuple[int, int] | None:
    """The member's position and the ray of the row that one of the keys belongs to."""
    for found in filter(None, map(_KEY.fullmatch, keys)):
        index, degrees = int(found["number"]) - 1, int(found["degrees"])
        if index in plot.analysis.active and degrees in _DEGREES:
            return plot.analysis.active.index(index), _DEGREES.index(degrees)
    return None


def _labels(plot: Plot, position: int, ray: int) -> list[Label]:
    feet, number = _feet(plot, position, _RAYS[ray]), plot.analysis.active[position] + 1
    return [
        Label(foot, text, plot.text_colour(position), key=f"contour {radius} of {number} at {_DEGREES[ray]}")
        for radius, text, foot in zip(RADII, _TEXTS, feet, strict=True)
    ]


def _feet(plot: Plot, position: int, rays: Floats) -> Floats:
    """The pixels (radii, …, 2) where the contours meet the `rays` (…, 2), which are in units of the deviations."""
    gaussian = plot.analysis.members[position].gaussian
    offsets = rays * gaussian.deviations
    z = offsets @ gaussian.whitener.T
    steps = offsets / np.hypot(z[..., :1], z[..., 1:])
    return plot.frame.to_pixels(gaussian.mean + np.multiply.outer(RADII, steps))


def _normals(plot: Plot, position: int, rays: Floats) -> Floats:
    """The unit vectors (rays, 2) on screen that point outwards where the contours meet the rays."""
    gaussian = plot.analysis.members[position].gaussian
    gradients = rays * gaussian.deviations @ gaussian.whitener.T @ gaussian.whitener  # of r² / 2
    normals = np.linalg.solve(plot.frame.stretch.T, gradients.T).T * (1, -1)
    return np.asarray(normals / (np.hypot(*normals.T)[:, None] + 1e-300))


def _outward(plot: Plot, position: int) -> Floats:
    """A unit vector on screen that points away from the other classes."""
    gaussian = plot.analysis.members[position].gaussian
    step = outer_side(gaussian, plot.analysis.classifier.means)
    centre, end = plot.frame.to_pixels([gaussian.mean, gaussian.mean + step])
    return np.asarray((end - centre) / (np.hypot(*(end - centre)) + 1e-300))


class _Choice(NamedTuple):
    cost: float
    position: int
    ray: int
    centres: Floats  # (radii, 2)
    is_whole: bool  # the inner numbers have room
    is_clear: bool


@dataclass(frozen=True)
class _Row:
    """The labels on the `held` ray, or else the clearest. Poorly placed ones are omitted, as the legend has them."""

    plot: Plot
    held: tuple[int, int] | None

    def place(self, placement: Placement) -> None:
        if placement.recent:
            self._follow_gesture(placement)
            return
        best: _Choice | None = None
        for position in [self.held[0]] if self.held else range(len(self.plot.analysis.members))[:_CLASSES_TRIED]:
            if best is None or best.cost >= _OMISSION_COST:
                choice = self._best_ray(placement, position, [self.held[1]] if self.held else list(range(len(_RAYS))))
                best = choice if best is None or choice.cost < best.cost else best
        if best and best.cost < (BOUNDARY if self.held else _HIGHEST_COST):
            row = list(zip(_labels(self.plot, best.position, best.ray), best.centres.tolist(), strict=True))
            for label, (x, y) in row if best.is_whole else row[-1:]:
                if label.key not in placement.offsets:
                    box = box_around(x, y, *half_size(label.text, placement.style.text))
                    label.write(placement, box, best.is_clear)

    def _follow_gesture(self, placement: Placement) -> None:
        """During a gesture the row keeps its ray. A number that collides stays hidden until the gesture ends."""
        if row := _row_among(self.plot, placement.recent):
            for label in _labels(self.plot, *row):
                place = placement.kept_place(label.key, label.at, *half_size(label.text, placement.style.text))
                if place and label.key not in placement.offsets:
                    label.write(placement, place, placement.recent[label.key].is_clear)

    def _best_ray(self, placement: Placement, position: int, rays: list[int]) -> _Choice:
        size, normals = placement.style.text, _normals(self.plot, position, _RAYS[rays])
        halves = np.array([half_size(text, size) for text in _TEXTS])
        clearances = (halves + 0.55 * SPACING * size) @ np.abs(normals).T
        centres = _feet(self.plot, position, _RAYS[rays]) + normals * clearances[..., None]
        costs = placement.costs(centres.reshape(-1, 2), halves[:, 0].repeat(len(rays)), halves[0, 1])
        *inner, outer = costs.reshape(len(RADII), -1)
        gaps = np.abs(np.diff(centres, axis=0)) - (halves[:-1] + halves[1:])[:, None]
        whole = (gaps.max(axis=2) > 0).all(axis=0) & ~np.any(inner, axis=0)
        totals = outer + _OMISSION_COST * ~whole + _TURN_COST * (1 - normals @ _outward(self.plot, position))
        best = int(totals.argmin())
        return _Choice(totals[best], position, rays[best], centres[:, best], whole[best], not outer[best])
