"""Light and shade on the hills. They are the same for every class, so they are laid over all colours at once."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from gdengine.core.types import Floats
from gdgui.render import drawing
from gdgui.render.figure.landscape.plot import LandscapePlot, sag_of
from gdgui.render.figure.level_sets import rings_above
from gdgui.render.figure.shapes import Area, Shape, path_of
from gdgui.render.figure.space.opengl import renderer
from gdgui.render.style import Style, mixed

# Directions to the right, up and towards the viewer.
_LIGHT = np.array([-0.55, 0.62, 0.56])  # from the upper left, behind the viewer
_HIGHLIGHT = np.array([-0.36, 0.42, 0.833])  # the normal that mirrors it into the eye
_PALEST = 0.74  # of the way from a class's colour to the paper's, where the hills are lowest
_PLATEAU = 0.6  # of full colour, for the quantities that are high over wide areas
_DARKEST, _BRIGHTEST = 0.46, 0.3  # the opacity of the deepest shadow and of a highlight
_SHADE_FROM, _SHADE_DEPTH = 0.1, 1.2  # in the light's cosine: above that of level ground, and on to the deepest shadow
_SHADOW = "#0b1020"
_SHININESS = 10
_SIDE_PALENESS, _SIDE_SHADOW = 0.58, 0.17
_COAT, _DRAFT_COAT = 0.022, 0.07  # the opacity that each translucent coat adds
_MOST_PIXELS, _MOST_DRAFT_PIXELS = 5e6, 2.2e5  # of OpenGL's bitmap


class _Overlay(NamedTuple):
    """One translucent colour over the hills."""

    colour: str
    opacities: Floats  # at each node


def light_and_shade(plot: LandscapePlot) -> list[Shape]:
    overlays = _overlays(plot)
    bitmap = _bitmap(plot, overlays) if plot.style.opengl else None
    return [bitmap] if bitmap else [*_coats(plot, overlays)]


def side_colour(colour: str, normal: Floats, style: Style) -> str:
    """The colour of a flat, vertical face."""
    pale = mixed(colour, style.palette.paper, _SIDE_PALENESS)
    return mixed(pale, "#000000", round(_SIDE_SHADOW * (1 - _LIGHT @ normal) / 2, 2))


def _overlays(plot: LandscapePlot) -> list[_Overlay]:
    """The overlays, from the bottom to the top."""
    landscape, style = plot.landscape, plot.style
    normals, level = landscape.normals.take(landscape.shown_nodes, axis=1), landscape.eye[:, 2]
    shade = np.clip((_LIGHT @ level + _SHADE_FROM - _LIGHT @ normals) / _SHADE_DEPTH, 0, 1)
    shadow = _Overlay("#000000" if style.grey else _SHADOW, _DARKEST * shade * shade * (3 - 2 * shade))
    if style.grey:
        return [shadow]
    fullest = plot.lift * (1 if plot.quantity == "joint" else _PLATEAU)
    strength = fullest * landscape.ground.prominence.take(landscape.shown_nodes)
    highlight = np.maximum(_HIGHLIGHT @ normals, 0) ** _SHININESS
    paling = _Overlay(style.palette.paper, _PALEST * (1 - strength))
    return [paling, shadow, _Overlay("#ffffff", _BRIGHTEST * highlight * strength)]


def _bitmap(plot: LandscapePlot, overlays: list[_Overlay]) -> Shape | None:
    if (opengl := renderer()) is None:
        return None
    shares = np.array([overlay.opacities for overlay in overlays])
    for above in range(1, len(shares)):
        shares[:above] *= 1 - shares[above]
    colours = shares.T @ np.array([drawing.colour(overlay.colour).getRgbF() for overlay in overlays])
    pixels = plot.pixels_of(plot.landscape.positions.reshape(-1, 2))
    ratio, most = (1, _MOST_DRAFT_PIXELS) if plot.style.draft else (2, _MOST_PIXELS)  # twice as fine smooths its edges
    return opengl.paint(plot, pixels, colours, plot.landscape.triangles, ratio, most)


def _coats(plot: LandscapePlot, overlays: list[_Overlay]) -> Iterator[Area]:
    """The overlays as vectors: translucent coats, each an outline inside the last, so no facets or seams show."""
    pixels, coat = plot.pixels_of(plot.landscape.positions), _DRAFT_COAT if plot.style.draft else _COAT
    for colour, opacities in overlays:
        field = opacities.reshape(pixels.shape[:2])
        belows = np.arange(0, field.max() - coat / 2, coat).tolist()
        levels = [below + coat / 2 for below in belows]
        coats = rings_above(pixels[..., 0], pixels[..., 1], field, levels, sag_of(plot.style))
        for below, rings in zip(belows, coats, strict=True):
            yield Area(path_of(rings), drawing.colour(colour, coat / (1 - below)))
