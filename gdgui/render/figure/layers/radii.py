"""The numbers of the contours: "1", "2" and "r = 3", in a row, each just outside its contour."""

from dataclasses import dataclass

import numpy as np

from gdengine.basics import Floats
from gdengine.contour import outer_side
from gdgui.render.figure.item import LayerItem, Sketch
from gdgui.render.figure.labels import Label, half_size
from gdgui.render.figure.placement import BOUNDARY, FAINT, LINE, SPACING, Placement, box_around
from gdgui.render.figure.plot import Plot

RADII = (1, 2, 3)
_TEXTS = (*map(str, RADII[:-1]), f"r = {RADII[-1]}")
_DEGREES = np.arange(0, 360, 20)  # of the rays from a mean along which the row may run
_RAYS = np.column_stack([np.cos(np.radians(_DEGREES)), np.sin(np.radians(_DEGREES))])
_CLASSES_TRIED = 3
_SPARED = 3 * FAINT  # a row pays this much if its inner numbers have no room, and are left out
_TURNED = 1.5 * FAINT  # and this much if it runs at right angles to the way out of the crowd


class ContourLabels(LayerItem):
    layer = "contours"

    def inputs(self, plot: Plot) -> object:
        return plot.gaussians, plot.scene.label_offsets

    def build(self, plot: Plot, sketch: Sketch) -> None:
        if plot.analysis.members[0].gaussian.rank < 2:
            return
        moved = {offset.label for offset in plot.scene.label_offsets}
        for position in range(min(len(plot.analysis.members), _CLASSES_TRIED)) if moved else ():
            for ray in range(len(_RAYS)):
                if moved & {_key(plot, position, ray, ring) for ring in range(len(RADII))}:
                    # The row stays on the ray where the user took hold of it.
                    feet, _ = _feet_and_normals(plot, position)
                    labels = [_label(plot, position, ray, ring, feet[ring, ray]) for ring in range(len(RADII))]
                    sketch.requests += [label for label in labels if label.key in moved]
                    sketch.ask(_Row(plot, [position], [ray]))
                    return
        positions = list(range(min(len(plot.analysis.members), _CLASSES_TRIED)))
        sketch.ask(_Row(plot, positions, list(range(len(_RAYS)))))


def _key(plot: Plot, position: int, ray: int, ring: int) -> str:
    return f"contour {RADII[ring]} of {plot.analysis.active[position] + 1} at {_DEGREES[ray]}"


def _label(plot: Plot, position: int, ray: int, ring: int, foot: Floats) -> Label:
    return Label(foot, _TEXTS[ring], plot.text_colour(position), key=_key(plot, position, ray, ring))


def _feet_and_normals(plot: Plot, position: int) -> tuple[Floats, Floats]:
    """In pixels: where each contour meets each ray (radii, rays, 2), and the unit vector outwards there (rays, 2)."""
    gaussian = plot.analysis.members[position].gaussian
    (across, both), (_, up) = gaussian.covariance.tolist()
    deviations = np.sqrt([across, up])
    correlation = both / deviations.prod()
    centre, *ends = plot.frame.to_pixels(gaussian.mean + np.vstack([(0, 0), np.diag(deviations)]))
    to_pixels = np.array(ends) - centre  # from standardised offsets
    gradients = (_RAYS - correlation * _RAYS[:, ::-1]) / max(1 - correlation**2, 1e-12)  # of r² / 2
    steps = _RAYS / np.sqrt((_RAYS * gradients).sum(axis=1, keepdims=True) + 1e-12) @ to_pixels
    (a, b), (c, d) = to_pixels.tolist()
    normals = gradients @ np.array([(d, -c), (-b, a)]) * np.sign(a * d - b * c)  # by the inverse's transpose
    return centre + np.multiply.outer(RADII, steps), normals / (np.hypot(*normals.T)[:, None] + 1e-300)


def _outward(plot: Plot, position: int) -> Floats:
    """A unit vector on screen that points away from the other classes."""
    gaussian = plot.analysis.members[position].gaussian
    step = outer_side(gaussian, plot.analysis.classifier.means)
    centre, end = plot.frame.to_pixels([gaussian.mean, gaussian.mean + step])
    return np.asarray((end - centre) / (np.hypot(*(end - centre)) + 1e-300))


@dataclass(frozen=True)
class _Row:
    """On the clearest of these rays of these members. Only a clear place will do, as the legend says the same."""

    plot: Plot
    positions: list[int]
    rays: list[int]

    def place(self, placement: Placement) -> None:
        size, best, least = self.plot.style.text, None, BOUNDARY if len(self.rays) == 1 else 2 * LINE
        halves = np.array([half_size(text, size) for text in _TEXTS])
        for position in self.positions:
            if self.plot.analysis.members[position].gaussian.rank < 2 or least < _SPARED:
                break
            feet, normals = _feet_and_normals(self.plot, position)
            feet, normals = feet[:, self.rays], normals[self.rays]
            clearances = (halves + 0.55 * SPACING * size) @ np.abs(normals).T
            centres = feet + normals * clearances[..., None]
            widths = halves[:, 0].repeat(len(self.rays))
            costs = placement.costs(centres.reshape(-1, 2), widths, halves[0, 1]).reshape(len(RADII), -1)
            gaps = np.abs(np.diff(centres, axis=0)) - (halves[:-1] + halves[1:])[:, None]
            whole = (gaps.max(axis=2) > 0).all(axis=0) & (costs[:-1].sum(axis=0) == 0)
            totals = costs[-1] + _SPARED * ~whole + _TURNED * (1 - normals @ _outward(self.plot, position))
            if totals[row := int(totals.argmin())] < least:
                best, least = (position, self.rays[row], feet[:, row], centres[:, row], whole[row]), totals[row]
                is_clear = not costs[-1, row]
        if best:
            position, ray, feet, centres, is_whole = best
            for ring in range(0 if is_whole else len(RADII) - 1, len(RADII)):
                label = _label(self.plot, position, ray, ring, feet[ring])
                if label.key not in placement.offsets:
                    label.write(placement, box_around(*centres[ring].tolist(), *halves[ring].tolist()), is_clear)
