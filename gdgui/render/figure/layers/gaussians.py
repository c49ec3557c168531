"""Contours, means and principal axes."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gdengine.core.gaussian import Gaussian, mass_within
from gdengine.core.types import Floats
from gdengine.geometry.ellipses import contour
from gdengine.problem.analysis import Member
from gdengine.worked.constructions import half_axes
from gdgui.base.i18n import tr
from gdgui.base.notation import NBSP
from gdgui.base.symbols import moment_label
from gdgui.model.layers import alters_own
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.frame import Frame
from gdgui.render.figure.item import LayerItem, P, Sketch
from gdgui.render.figure.labels import Label
from gdgui.render.figure.layers import regions
from gdgui.render.figure.layers.radii import RADII
from gdgui.render.figure.placement import FAINT
from gdgui.render.figure.plot import Plot
from gdgui.render.figure.shapes import Segments, stroked
from gdgui.render.style import Style

_OPACITIES = (1.0, 0.81, 0.5)  # of the contour at each radius
_ARM = 7  # of a mean's cross, in the style's units
CROSS = np.array([(-1, 0), (1, 0), (0, -1), (0, 1)])


class TruthItem(LayerItem[P]):
    """The Gaussians that the points were drawn from. Each number of features has its subclass."""

    layer = "truth"

    @staticmethod
    def remark(scene: Scene, foreseen: bool) -> str:
        return tr("dashed: the truth") if scene.analysis.true_gaussians else ""

    def inputs(self, plot: Plot) -> object:
        return plot.analysis.true_gaussians and (plot.analysis, plot.scene.curves, plot.scene.layers)


class OwnItem(LayerItem[P]):
    """Each class's own estimate, where the model uses another. Each number of features has its subclass."""

    layer = "own"

    @staticmethod
    def remark(scene: Scene, foreseen: bool) -> str:
        shown = foreseen or scene.compare or alters_own(scene.analysis)
        return tr("dotted: each class alone") if shown else ""

    def inputs(self, plot: Plot) -> object:
        return alters_own(plot.analysis) and (plot.analysis, plot.scene.curves)


def has_volume(scene: Scene) -> bool:
    """Whether the contours enclose anything."""
    return bool(scene.analysis.members[0].gaussian.rank == scene.problem.dimension)


def strength_of(member: Member) -> float:
    """A Gaussian whose covariance is borrowed is drawn paler."""
    return 0.55 if member.mended else 1.0


class _ContourStyle(NamedTuple):
    ink: str
    dashes: drawing.Dashes
    strength: float = 1.0
    radii: tuple[int, ...] = RADII


@lru_cache(maxsize=64)  # a drag changes one class, and the others stay cached
def _contours(gaussian: Gaussian, look: _ContourStyle, frame: Frame, style: Style) -> Sketch:
    width, height = frame.resolution
    sketch, size = Sketch(frame), (width * style.sharpness, height * style.sharpness)
    for radius, opacity in zip(look.radii, _OPACITIES, strict=False):
        width = style.width(1.6) if radius == 1 else style.hairline
        pen = drawing.pen(look.ink, width, look.dashes, round(opacity * look.strength, 2))
        pieces = [frame.to_pixels(piece) for piece in contour(gaussian, radius, frame.view, size)]
        sketch.add(stroked(pieces, pen, style))
        sketch.avoid(*pieces, cost=FAINT)
    return sketch


def _add_contours(plot: Plot, sketch: Sketch, gaussian: Gaussian, look: _ContourStyle) -> None:
    contours = _contours(gaussian, look, plot.frame, plot.style)
    sketch.add(*contours.shapes)
    sketch.lines += contours.lines


class Contours(LayerItem):
    layer = "contours"

    @staticmethod
    def remark(scene: Scene, foreseen: bool) -> str:
        if not (foreseen or has_volume(scene)):
            return ""
        shares = ", ".join(f"{100 * mass_within(radius, 2):.0f}" for radius in RADII)
        return tr("contours r = 1, 2, 3 hold {shares}", shares=f"{shares}{NBSP}%")

    def inputs(self, plot: Plot) -> object:
        return plot.gaussians

    def build(self, plot: Plot, sketch: Sketch) -> None:
        for position, member in enumerate(plot.analysis.members):
            look = _ContourStyle(plot.line_colour(position), (), strength_of(member))
            _add_contours(plot, sketch, member.gaussian, look)


class OwnContours(OwnItem):
    def build(self, plot: Plot, sketch: Sketch) -> None:
        if alters_own(plot.analysis):
            for position, member in enumerate(plot.analysis.members):
                look = _ContourStyle(plot.line_colour(position), drawing.DOTTED, 0.7, RADII[:2])
                _add_contours(plot, sketch, member.own, look)


class TrueContours(TruthItem):
    def build(self, plot: Plot, sketch: Sketch) -> None:
        analysis, style = plot.analysis, plot.style
        for index, given in analysis.true_gaussians.items():
            look = _ContourStyle(style.text_colour(plot.scene.looks[index]), drawing.DASHED, 0.9, RADII[:2])
            _add_contours(plot, sketch, given, look)
        if analysis.truth and regions.Boundaries.is_on(plot.scene):
            pen = drawing.pen(style.palette.ink, style.width(1.4), drawing.DASHED, 0.7)
            regions.add_curves(plot, sketch, (arc.points for arc in plot.partition_of(analysis.truth).arcs), pen)


class PrincipalAxes(LayerItem):
    layer = "axes"

    def inputs(self, plot: Plot) -> object:
        return plot.gaussians

    def build(self, plot: Plot, sketch: Sketch) -> None:
        for position, member in enumerate(plot.analysis.members):
            pen = drawing.pen(plot.text_colour(position), plot.style.width(1.4))
            gaussian, frame = member.gaussian, plot.frame
            for axis in half_axes(gaussian, frame.stretch) if frame.sides else gaussian.axes:
                start, end = plot.to_pixels(gaussian.mean + np.outer((-RADII[-1], RADII[-1]), axis))
                sketch.line(start, end, pen)


def mean_pixels(plot: Plot) -> Floats:
    return plot.to_pixels(plot.analysis.classifier.means)


@lru_cache(maxsize=64)  # as for the contours
def _cross(x: float, y: float, ink: str, style: Style) -> tuple[Segments, Segments]:
    """The halo of a mean's cross, and the cross."""
    halo = Segments((x, y) + (_ARM + 1) * style.unit * CROSS, drawing.pen(style.palette.paper, style.width(5)))
    return halo, Segments((x, y) + _ARM * style.unit * CROSS, drawing.pen(ink, style.width(2.6)))


class Means(LayerItem):
    layer = "means"

    def inputs(self, plot: Plot) -> object:
        return plot.gaussians, plot.analysis.samples, plot.analysis.is_given

    def build(self, plot: Plot, sketch: Sketch) -> None:
        style, analysis, centres = plot.style, plot.analysis, mean_pixels(plot)
        for position in np.flatnonzero(plot.frame.shows(centres)).tolist():
            at, ink, member = centres[position], plot.text_colour(position), analysis.members[position]
            text = moment_label("μ", plot.scene.problem, member.index)
            sketch.ask(Label(at, text, ink, gap=10, bold=True, key=f"mean {member.index + 1}"))
            if plot.dimension > 1 and not analysis.is_given and member.sample.count == 1:
                continue  # the cross would hide the only point
            sketch.add(*_cross(*at.tolist(), ink, style))
            sketch.reserve(at, 0.9 * _ARM * style.unit)
