"""The colours and sizes of a figure. This module does not import Qt."""

from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Literal

from gdengine.core.types import lazy
from gdgui.base.i18n import mark
from gdgui.model.scene import Look

FONT, SERIF = "Inter", "STIX Two Math"
_LINE_CONTRAST, _TEXT_CONTRAST = 3.0, 4.5  # the ratios that WCAG 2 asks of graphics and of text

LegendPlace = Literal["above", "upper-left", "upper-right", "lower-left", "lower-right", "beside", "none"]
LEGEND_PLACES: dict[LegendPlace, str] = {
    "above": mark("Above"),
    "upper-left": mark("Inside, upper left"),
    "upper-right": mark("Inside, upper right"),
    "lower-left": mark("Inside, lower left"),
    "lower-right": mark("Inside, lower right"),
    "beside": mark("Beside"),
    "none": mark("No legend"),
}


@lru_cache(maxsize=512)
def mixed(base: str, other: str, share: float) -> str:
    """`base` moved `share` of the way to `other`."""
    channels = zip(bytes.fromhex(base[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def _luminance(colour: str) -> float:
    channels = (value / 255 for value in bytes.fromhex(colour[1:]))
    red, green, blue = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@lru_cache(maxsize=512)
def _legible(colour: str, paper: str, ink: str, contrast: float) -> str:
    """The colour, moved only as far towards the ink as it takes to reach this contrast ratio with the paper."""
    for percent in range(0, 100, 2):
        candidate = mixed(colour, ink, percent / 100)
        darker, lighter = sorted((_luminance(candidate), _luminance(paper)))
        if (lighter + 0.05) / (darker + 0.05) >= contrast:
            return candidate
    return ink


@dataclass(frozen=True)
class Palette:
    paper: str  # behind figures and fields
    surface: str  # behind panels and bars
    rule: str  # hairlines
    ink: str
    muted: str
    accent: str
    note: str  # behind a note
    danger: str
    dark: bool = False


LIGHT = Palette("#ffffff", "#f5f6f8", "#dcdfe5", "#1b2230", "#5d6675", "#2557d6", "#fff4dc", "#c62828")
DARK = Palette("#14171d", "#1d2129", "#343a46", "#eceff4", "#9ea7b6", "#7aa2ff", "#3a3120", "#ff7b72", dark=True)


@dataclass(frozen=True)
class Style:
    """Lengths are in the painter's units. Everything scales with `text`."""

    palette: Palette = LIGHT
    text: float = 13.0
    thinnest: float = 0.0  # no line but the grid is drawn thinner
    pixel_ratio: float = 1.0  # of the screen
    export: bool = False  # draw only shapes and text, never cached pixels
    transparent: bool = False
    grey: bool = False  # no colour: regions are hatched
    draft: bool = False  # during a drag, slow geometry may be coarse
    opengl: bool = False  # surfaces are filled with OpenGL, where it works
    legend: LegendPlace = "above"
    remarks: bool = True  # the legend also says what contours, dashes and shades mean
    notes: bool = True  # the figure says why a covariance is borrowed; off in the window, which has its own note
    serif: bool = False  # the figure is lettered like a book, with italic variables

    def __hash__(self) -> int:
        return self._hash

    @lazy
    def _hash(self) -> int:
        """It is kept, since the style is in the key of most things that a frame looks up."""
        return hash(tuple(getattr(self, field.name) for field in fields(self)))

    @lazy
    def unit(self) -> float:
        return self.text / 13

    @property
    def sharpness(self) -> float:
        """The device pixels per unit that geometry is traced for. An export gets more, as it may be enlarged."""
        return 3.0 if self.export else self.pixel_ratio

    def width(self, units: float) -> float:
        return max(units * self.unit, self.thinnest)

    @lazy
    def hairline(self) -> float:
        """The width of minor lines. On screen it is rounded to one pixel if close: Qt draws that ten times faster."""
        return self.width(1) if self.export or self.width(1) > 1.25 else 1.0

    @property
    def alert(self) -> str:
        """The colour of what must stand out from every class."""
        return self.palette.ink if self.grey else self.palette.danger

    def colour(self, look: Look) -> str:
        if self.grey:
            return "#333333"
        return mixed(look.colour, "#ffffff", 0.25) if self.palette.dark else look.colour

    def line_colour(self, look: Look) -> str:
        """A class's colour with enough contrast for a thin line."""
        return _legible(self.colour(look), self.palette.paper, self.palette.ink, _LINE_CONTRAST)

    def text_colour(self, look: Look) -> str:
        """A class's colour with enough contrast to be read."""
        inked = mixed(self.colour(look), self.palette.ink, 0.3)
        return _legible(inked, self.palette.paper, self.palette.ink, _TEXT_CONTRAST)
