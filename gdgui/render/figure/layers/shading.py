"""The plane shaded by posterior, density, the dichotomizer or the error."""

import math
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from gdengine.classifier import Classifier
from gdengine.core.types import CASES, Floats
from gdengine.geometry.shading import ShadingKind, shade
from gdgui.base.i18n import mark
from gdgui.base.symbols import discriminant_symbol, notation_of, phrase
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.frame import Frame
from gdgui.render.figure.item import LayerItem, Sketch
from gdgui.render.figure.level_sets import rings_above
from gdgui.render.figure.plot import Plot
from gdgui.render.figure.shapes import Area, Bitmap, path_of

_MEANINGS = {
    "posterior": mark("shade: the winner’s lead in P({class_i}|x)"),
    "density": mark("shade: p(x|{class_i}) {prior_i}"),
    "dichotomizer": mark("shade: {first} − {second}, by sign and size"),
    "error": mark("shade: where errors are made"),
}
_DEPTH = {"posterior": 0.32, "density": 0.62, "dichotomizer": 0.55, "error": 0.85}  # opacity at full strength
_SAMPLES = {"draft": 5_000, "screen": 120_000, "export": 160_000}
_BANDS, _STACK = 28, 9
_SAG = 0.08  # pixels by which thinning may move the edge of a band


@lru_cache(maxsize=4)
def _lattice(frame: Frame, samples: int) -> tuple[Floats, Floats, Floats]:
    """Columns and rows in pixels, from edge to edge, and all of their crossings in data."""
    spacing = max(math.sqrt(frame.width * frame.height / samples), 1)
    xs = np.linspace(frame.left, frame.left + frame.width, int(frame.width / spacing) + 2)
    ys = np.linspace(frame.top, frame.top + frame.height, int(frame.height / spacing) + 2)
    return xs, ys, np.asfortranarray(frame.to_data(np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)))


class Shading(LayerItem):
    @classmethod
    def is_on(cls, scene: Scene) -> bool:
        return scene.shading is not None

    @staticmethod
    def remark(scene: Scene, foreseen: bool) -> str:
        assert scene.shading
        pair = scene.member_pair
        indices = (scene.analysis.active[k] if pair else k for k in pair or (0, 1))
        first, second = (discriminant_symbol(scene.problem, index) for index in indices)
        return phrase(notation_of(scene.problem), _MEANINGS[scene.shading], first=first, second=second)

    def inputs(self, plot: Plot) -> object:
        return plot.analysis, plot.scene.shading, plot.scene.member_pair

    def build(self, plot: Plot, sketch: Sketch) -> None:
        shading, pair, style = plot.scene.shading, plot.scene.member_pair, plot.style
        if shading is None or (pair is None and shading != "density"):
            return
        classifier, frame = plot.analysis.classifier, plot.frame
        samples = _SAMPLES["export" if style.export else "draft" if style.draft else "screen"]
        samples //= len(CASES) if plot.scene.compare else 1  # the panes share them
        xs, ys, points = _lattice(frame, samples)
        inks = tuple(plot.colour(position) for position in range(len(classifier)))
        if style.export:
            strengths = shade(classifier, shading, points, pair or (0, 0)).reshape(-1, len(ys), len(xs))
            sketch.add(*_bands(xs, ys, strengths, inks, _DEPTH[shading]))
            return
        pixels = _pixels(classifier, shading, pair or (0, 0), frame, samples, inks)
        image = QImage(pixels.data, len(xs), len(ys), QImage.Format.Format_ARGB32_Premultiplied)
        source = QRectF(0.5, 0.5, len(xs) - 1, len(ys) - 1)
        sketch.add(Bitmap(image, frame.box, source, interpolated=True, memory=pixels))


@lru_cache(maxsize=3)
def _pixels(
    classifier: Classifier, kind: ShadingKind, pair: tuple[int, int], frame: Frame, samples: int, inks: tuple[str, ...]
) -> np.ndarray:
    strengths = np.maximum(shade(classifier, kind, _lattice(frame, samples)[2], pair), 0)
    strengths *= _DEPTH[kind] / np.maximum(strengths.sum(axis=0), 1)
    channels = np.array([[*bytes.fromhex(ink[1:])[::-1], 255] for ink in inks], dtype=float)
    return np.ascontiguousarray(strengths.T @ channels, dtype=np.uint8)


def _bands(xs: Floats, ys: Floats, strengths: Floats, inks: tuple[str, ...], depth: float) -> Iterator[Area]:
    """The shading as vectors: nested translucent shapes, whose opacities add up to the screen's.

    The shapes form short stacks. One tall stack would add up a viewer's rounding, and single bands would show seams.
    """
    step = depth / _BANDS
    for strength, ink in zip(strengths, inks, strict=True):
        levels = rings_above(xs, ys, strength, [(band + 0.5) / _BANDS for band in range(_BANDS)], _SAG)
        for band, rings in enumerate(levels):
            next_stack = band + _STACK - band % _STACK
            path = path_of(rings + (levels[next_stack] if next_stack < _BANDS else []))
            alpha = step / (1 - band * step) if band % _STACK else step * (band + 1)
            yield Area(path, drawing.colour(ink, alpha))
