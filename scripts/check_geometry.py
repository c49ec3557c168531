"""Check the computed regions and boundaries of seeded scenes against decisions made pixel by pixel.

python scripts/check_geometry.py [COUNT] [--first SEED] [--family NAME]
"""

import argparse
import sys
from collections import Counter
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from gdengine.classifier import Classifier
from gdengine.core.gaussian import Gaussian
from gdengine.core.types import REJECT, View
from gdengine.geometry import Partition, partition

Array = NDArray[Any]
FAMILIES = (
    *("case 1", "case 2", "case 3", "symmetric", "grid", "needles", "near-identical"),
    *("priors", "scales", "zoom", "crossing", "losses", "reject", "overlapping"),
)
SIZES = ((1920, 1080), (1023.5, 700.25), (240, 160), (500, 900))
TOLERANCE = 0.25  # pixels between a drawn boundary and the true one
THINNEST = 0.05  # pixels: a thinner region may be lost
MOST_ROWS = 160  # A larger picture is checked on a random choice of its rows and columns of pixels.
SLIVER = "an arc lies on a true boundary, but one of its classes is too thin there to be found"
STAR = np.exp(1j * np.pi * np.arange(8) / 8)


@dataclass(frozen=True)
class Scene:
    """A classifier in a view. A point in pixels is x + iy, from the view's lower left corner."""

    family: str
    classifier: Classifier
    view: View
    size: tuple[float, float]

    def to_pixels(self, points: Array) -> Array:
        x0, x1, y0, y1 = self.view
        return (points[:, 0] - x0) / (x1 - x0) * self.size[0] + 1j * (points[:, 1] - y0) / (y1 - y0) * self.size[1]

    def truth(self, points: Array, precision: type = np.longdouble) -> Array:
        """The decisions, from the classes' parameters alone."""
        model = self.classifier
        x0, x1, y0, y1 = np.array(self.view, dtype=precision)
        x, y = points.real.ravel() * ((x1 - x0) / self.size[0]), points.imag.ravel() * ((y1 - y0) / self.size[1])
        scores = np.zeros((len(model), len(x)), dtype=precision) + model.peaks[:, None]
        for score, mean, whitener in zip(scores, model.means, model.whiteners, strict=True):
            for across, up in whitener:
                score -= (across * x + up * y + (across * (x0 - mean[0]) + up * (y0 - mean[1]))) ** 2 / 2
        traits = np.c_[model.means, model.whiteners.reshape(len(model), -1), model.peaks]
        if self.family in ("symmetric", "grid"):  # Classes that differ only by rounding count as one.
            scores = scores[(np.abs(traits[:, None] - traits).max(axis=2) < 1e-12).argmax(axis=0)]
        if model.reject is None and (model.losses == 1 - np.eye(len(model))).all():
            return scores.argmax(axis=0).reshape(points.shape)
        costs = model.losses if model.reject is None else np.c_[model.losses, np.full(len(model), model.reject)]
        if precision is np.float64:
            best = (costs.T @ np.exp(np.maximum(scores - scores.max(axis=0), -99))).argmin(axis=0)
        else:
            best = np.zeros(len(x), dtype=int)
            for rival in range(1, costs.shape[1]):
                extra = costs[:, [rival]] - costs[:, best]
                voting = np.where(extra != 0, scores, -1e300)
                best[(extra * np.exp(np.maximum(voting - voting.max(axis=0), -99))).sum(axis=0) < 0] = rival
        return np.where(best == len(model), REJECT, best).reshape(points.shape)


def _turned(deviations: Array, angles: Array) -> Array:
    axes = np.array([[np.cos(angles), -np.sin(angles)], [np.sin(angles), np.cos(angles)]]).transpose(2, 0, 1)
    axes = axes * deviations[:, None, :]
    return axes @ axes.transpose(0, 2, 1)


def _classes(family: str, rng: Generator) -> tuple[Array, Array, Array]:
    """Means, covariances and priors."""
    count = int(rng.integers(2, 7 if family in ("losses", "reject", "crossing") else 13))
    count = 20 if count == 12 and rng.random() < 0.3 else count
    count = int(rng.integers(7, 21)) if family == "overlapping" else count
    means, priors = rng.uniform(-6, 6, (count, 2)), rng.uniform(0.2, 1, count)
    deviations, angles = rng.uniform(0.3, 2.5, (count, 2)), rng.uniform(0, np.pi, count)
    if family == "needles" or (family in ("losses", "reject") and rng.random() < 0.2):
        deviations *= 10 ** -(rng.uniform([0, 1], [1, 4], (count, 2)) * (rng.random((count, 1)) < 0.6))
        angles = np.where(rng.random(count) < 0.4, rng.choice([0, 1e-6, 1e-3, np.pi / 2, np.pi / 4], count), angles)
    elif family == "symmetric":
        angles, priors = 2 * np.pi * np.arange(count) / count + rng.choice([0, np.pi / 4]), np.ones(count)
        means = rng.choice([0, 1, 3]) * np.c_[np.cos(angles), np.sin(angles)]
        deviations[:] = rng.choice([0.5, 1, 2], 2)
    elif family == "overlapping":
        deviations = rng.uniform(0.7, 1.4, (count, 2))
    elif family == "priors":
        priors = 10 ** -rng.uniform(0, rng.choice([6, 30, 300]), count)
    elif family == "crossing":
        means[:2], priors[:2] = means[0], 30
        deviations[1] = deviations[0] * rng.uniform(1.1, 3) ** np.array([1, -1])
        angles[:2] = rng.choice([0, np.pi / 4, angles[0]])
    covariances = _turned(deviations, angles)
    if family in ("case 1", "case 2"):
        covariances[:] = covariances[0] if family == "case 2" else np.eye(2) * deviations[0, 0]
    elif family == "grid" or (family in ("losses", "reject") and rng.random() < 0.2):
        clicks = rng.integers(-1, 2, (count, 4, 2)) + rng.integers(-2, 3, (count, 1, 2)) * 2
        means, priors = clicks.mean(axis=1), np.ones(count)
        covariances = np.array([np.cov(each.T, bias=True) for each in clicks])
        covariances[np.linalg.det(covariances) < 1e-9] += np.eye(2) / 2
        if rng.random() < 0.4:
            covariances[:] = covariances[0] if rng.random() < 0.5 else np.eye(2)
    elif family == "near-identical":
        for twin in range(1, count, 2):
            nudges = rng.choice([0, 1e-7, 1e-5, 1e-3]) * rng.choice([-1, 1], 4) * rng.uniform(0.5, 1, 4)
            original = rng.integers(twin)
            means[twin], priors[twin] = means[original] + nudges[:2], priors[original] * (1 + nudges[2])
            covariances[twin] = covariances[original] + np.diag(nudges[2:] * rng.integers(2)) / 20
    return means, covariances, priors / priors.sum()


def make_scene(seed: int, family: str | None = None) -> Scene:
    rng, family = np.random.default_rng(seed), family or FAMILIES[seed % len(FAMILIES)]
    means, covariances, priors = _classes(family, rng)
    count, size = len(means), SIZES[rng.integers(len(SIZES))]
    centre, half = np.zeros(2), np.array([1, size[1] / size[0]]) * rng.choice([5, 10, 10, 40])
    if family == "scales":
        scales, offset = [((1e-9, 1e-9), 0), ((1, 1), 1e9), ((1e-6, 1e7), 0), ((1e40, 1e-40), 0)][rng.integers(4)]
        means, covariances = means * scales + offset, covariances * np.outer(scales, scales)
        centre, half = centre + offset, half * scales * 10 ** rng.uniform(0, rng.choice([0, 5]), 2)
    losses, reject = None, None
    if family == "losses":
        losses = rng.choice([rng.integers(0, 4, (count, count)), rng.uniform(0.1, 5, (count, count))])
        losses = rng.choice([losses, losses, 10**losses, losses[:, :1].repeat(count, axis=1)]) * (1 - np.eye(count))
    if family == "reject" or (family == "losses" and rng.random() < 0.3):
        reject = float(rng.choice([0, 1e-6, 0.1, 0.5, *rng.uniform(0, 0.8, 6)]))
    classifier = Classifier([Gaussian(*each) for each in zip(means, covariances, strict=True)], priors, losses, reject)
    if family == "crossing":
        centre, half = means[0], half / 10 ** rng.choice([0, 3, 5, 5])
        centre = centre + half * rng.uniform(-0.9, 0.9, 2) * rng.integers(2)
    elif family == "zoom" or (family != "scales" and rng.random() < 0.25):
        centre = _on_a_boundary(classifier, half, rng)
        half = half / 10 ** rng.uniform(0, 5)
        centre = centre + half * rng.uniform(-0.9, 0.9, 2) * rng.integers(2)
    (x0, y0), (x1, y1) = (centre - half).tolist(), (centre + half).tolist()
    return Scene(family, classifier, (x0, x1, y0, y1), size)


def _on_a_boundary(classifier: Classifier, half: Array, rng: Generator) -> Array:
    """A place worth zooming in on, often where three regions meet."""
    centre = classifier.means[rng.integers(len(classifier))]
    grid = np.stack(np.meshgrid(*[np.linspace(-1, 1, 13)] * 2), axis=-1)
    for step in range(14):
        points = centre + grid * half / 3**step
        labels = classifier.decide(points.reshape(-1, 2)).reshape(13, 13)
        corners = np.sort([labels[1:, 1:], labels[1:, :-1], labels[:-1, 1:], labels[:-1, :-1]], axis=0)
        variety = (np.diff(corners, axis=0) != 0).sum(axis=0)
        if not variety.any():
            break
        centre = ((points[1:, 1:] + points[:-1, :-1]) / 2).reshape(-1, 2)[(variety + rng.random((12, 12))).argmax()]
    return np.asarray(centre)


def _segments(paths: list[Array]) -> tuple[Array, Array]:
    none = np.zeros(0, dtype=complex)
    return np.concatenate([none, *(p[:-1] for p in paths)]), np.concatenate([none, *(p[1:] for p in paths)])


def _distances(points: Array, paths: list[Array]) -> Array:
    starts, ends = _segments(paths)
    offsets, steps = points[:, None] - starts, ends - starts
    along = np.clip((offsets * steps.conj()).real / (np.abs(steps) ** 2 + 1e-200), 0, 1)
    return np.abs(offsets - along * steps).min(axis=1, initial=np.inf)


def _filled(rings: list[Array], xs: Array, ys: Array) -> Array:
    """The even-odd fill of the rings, of shape (ys, xs). `xs` must increase."""
    starts, ends = _segments(rings)
    row, segment = ((starts.imag > ys[:, None]) != (ends.imag > ys[:, None])).nonzero()
    start, step = starts[segment], (ends - starts)[segment]
    flips = np.zeros((len(ys), len(xs) + 1), dtype=bool)
    np.logical_xor.at(flips, (row, xs.searchsorted(start.real + (ys[row] - start.imag) * step.real / step.imag)), True)
    return np.logical_xor.accumulate(flips, axis=1)[:, :-1]


def _pixel_faults(scene: Scene, regions: dict[int, list[Array]], rng: Generator) -> list[str]:
    xs, ys = (np.arange(int(length)) + rng.uniform(0.1, 0.9) for length in scene.size)
    means = scene.to_pixels(scene.classifier.means)
    means = means[(means.real > 1) & (means.real < xs[-1]) & (means.imag > 1) & (means.imag < ys[-1])]
    some_xs, some_ys = np.sort([*rng.choice(xs, 16), *means.real]), np.array([*rng.choice(ys, 16), *means.imag])
    faults = []
    for across, up in [(xs, ys)] if len(ys) <= MOST_ROWS else [(xs, some_ys), (some_xs, ys)]:
        points = across + 1j * up[:, None]
        fills = {label: _filled(rings, across, up) for label, rings in regions.items()}
        drawn = np.select(list(fills.values()), list(fills), -9)
        drawn[np.sum(list(fills.values()), axis=0) != 1] = -9
        # Doubles settle most pixels; long doubles judge the rest, and a share of all.
        doubtful = (scene.truth(points, np.float64) != drawn) | (rng.random(points.shape) < 0.01)
        points, drawn = points[doubtful], drawn[doubtful]
        true = scene.truth(points)
        for label in np.unique(true[true != drawn]):
            wrong = rng.permutation(points[(true == label) & (drawn != label)])[:500]
            wrong = wrong[_distances(wrong, regions.get(label, [])) > TOLERANCE]
            sides = scene.truth(wrong[:, None, None] + STAR[:, None] * np.linspace(-THINNEST, THINNEST, 21))
            lost = wrong[((sides == label).sum(axis=2) > 10).all(axis=1)]
            faults += [f"region {label} lacks the pixel {point:.2f}" for point in lost[:1]]
    return faults


def _arc_faults(scene: Scene, found: Partition, rng: Generator) -> list[str]:
    """Both of an arc's classes must win within the tolerance of its vertices and of its chords."""
    paths = [scene.to_pixels(arc.points) for arc in found.arcs]
    starts, ends = _segments(paths)
    pairs = np.array([arc.classes for arc in found.arcs]).reshape(-1, 2).repeat([len(p) - 1 for p in paths], axis=0)
    points = starts + (ends - starts) * rng.choice([0, 0.5, 0.5, 1, rng.random()], len(starts))
    normals = 1j * np.exp(1j * np.angle(ends - starts))
    circle = np.exp(2j * np.pi * np.arange(2000) / 2000)
    searches: list[Any] = [[-1, 1], np.outer(STAR, [-1, -0.3, 0.3, 1]), *(np.linspace(-1, 1, n) for n in (101, 5001))]
    for search in [*searches, np.outer([0.1, 0.5, 1], circle)]:
        kept = rng.permutation(len(points))[: 200_000 // np.size(search) // len(scene.classifier) + 1]
        points, normals, pairs = points[kept], normals[kept], pairs[kept]
        near = scene.truth(points[:, None] + normals[:, None] * TOLERANCE * np.ravel(search))
        unmet = ~(near[:, None] == pairs[:, :, None]).any(axis=2).all(axis=1)
        points, normals, pairs = points[unmet], normals[unmet], pairs[unmet]
    radii = TOLERANCE * np.geomspace(1e-3, 1, 10)  # A whole region may be far smaller than the tolerance.
    near = scene.truth(points[:, None] + np.outer(radii, circle[::10]).ravel())
    adrift = (near == near[:, :1]).all(axis=1)
    strays = [f"arc {pair} strays at {point:.3f}" for pair, point in zip(pairs[adrift], points[adrift], strict=True)]
    return strays[:1] or [SLIVER] * bool(len(points))


def faults(scene: Scene) -> list[str]:
    """What is wrong with the scene's partition."""
    found, rng = partition(scene.classifier, scene.view, scene.size), np.random.default_rng(0)
    regions = {label: [scene.to_pixels(ring) for ring in rings] for label, rings in found.regions.items()}
    rings = [ring for own in regions.values() for ring in own]
    if not all(np.isfinite(ring).all() and ring[0] == ring[-1] for ring in rings):
        return ["a ring is open or not finite"]
    problems = _pixel_faults(scene, regions, rng) + _arc_faults(scene, found, rng)
    # The rings run twice along each boundary and once round the frame.
    borders, arcs = (
        sum(np.abs(np.diff(path)).sum() for path in paths)
        for paths in (rings, [scene.to_pixels(arc.points) for arc in found.arcs])
    )
    if abs(borders - 2 * arcs - 2 * sum(scene.size)) > 1 + 0.1 * len(found.arcs):
        problems.append("the arcs are not the rings' borders, once each")
    for label, x, y, room in found.anchors:
        place = scene.to_pixels(np.array([[x, y]]))
        clear = _distances(place, regions[label])[0] * _filled(regions[label], place.real, place.imag).item()
        if not abs(clear - room) < 1:
            problems.append(f"the anchor of region {label} claims {room:.1f} px and has {clear:.1f}")
    return problems


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("count", nargs="?", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--family", choices=FAMILIES, help="skip the seeds of other families")
    options = parser.parse_args()
    tried: Counter[str] = Counter()
    failed: Counter[str] = Counter()
    slivers = 0
    for seed in range(options.first, options.first + options.count):
        if options.family in (None, FAMILIES[seed % len(FAMILIES)]):
            scene = make_scene(seed)
            tried[scene.family] += 1
            problems = faults(scene)
            slivers += problems == [SLIVER]
            if problems and problems != [SLIVER]:
                failed[scene.family] += 1
                print(f"seed {seed} ({scene.family}): {'; '.join(problems[:3])}", flush=True)
    for family, count in tried.items():
        print(f"{family:>16}: {failed[family]} of {count} failed")
    print(f"{failed.total()} of {tried.total()} scenes failed; in {slivers} more {SLIVER}")
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main())
