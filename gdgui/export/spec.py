"""How a figure is to come out: its size, its text size and its colours. No Qt."""

import math
from dataclasses import dataclass, replace
from typing import Literal

from gdgui.base.errors import UserError
from gdgui.base.i18n import mark, tr
from gdgui.render.style import LegendPlace

Unit = Literal["cm", "px"]

DPI_RANGE = (30, 2400)
_POINTS_IN_A_CENTIMETRE = 72 / 2.54
_FEWEST_PIXELS_A_SIDE, _MOST_PIXELS_A_SIDE = 32, 16_000
_MOST_PIXELS = 64_000_000
_LONGEST_SIDE = 500  # centimetres; PDF readers stop at 508
# These bound a side's length in text heights. Labels need room, and the number of ticks grows with it.
_LEAST_ROOM, _MOST_ROOM = 10, 600


@dataclass(frozen=True)
class Spec:
    width: float = 16.0
    height: float = 12.0
    unit: Unit = "cm"
    dpi: int = 300
    text: float = 9.0  # points; lines, markers and the legend follow it
    transparent: bool = False
    grey: bool = False
    dark: bool = False  # `grey`, which is for paper, overrides this.
    verdict: bool = False  # the case, the shape, the error and the equation, above the figure
    legend: LegendPlace = "above"
    remarks: bool = True  # The legend also says what contours, dashes and shades mean.
    serif: bool = False  # lettered like a book, with italic variables

    @property
    def points(self) -> tuple[float, float]:
        factor = _POINTS_IN_A_CENTIMETRE if self.unit == "cm" else 72 / self.dpi
        return self.width * factor, self.height * factor

    @property
    def pixels(self) -> tuple[int, int]:
        width, height = self.points
        return round(width * self.dpi / 72), round(height * self.dpi / 72)

    def measured_in(self, unit: Unit) -> "Spec":
        """The same size, in another unit."""
        sides = self.pixels if unit == "px" else [round(side / _POINTS_IN_A_CENTIMETRE, 2) for side in self.points]
        return replace(self, width=sides[0], height=sides[1], unit=unit)

    def sized_as(self, other: "Spec") -> "Spec":
        return replace(self, width=other.width, height=other.height, unit=other.unit, dpi=other.dpi, text=other.text)

    def with_fitting_text(self) -> "Spec":
        """The same, with text in the usual proportion to the figure, and large enough to read if it fits."""
        width, height = self.points
        return replace(self, text=min(max(math.sqrt(width * height) / 44, 7), min(width, height) / 16))

    def check(self, pixels: bool = False) -> None:
        """Refuse what cannot be drawn; with `pixels`, also what cannot be held as an image."""
        shortest, longest = sorted(self.points)
        if longest > _LONGEST_SIDE * _POINTS_IN_A_CENTIMETRE:
            raise UserError(tr("A side of the figure can be at most {length} cm long.", length=_LONGEST_SIDE))
        if min(self.pixels) < _FEWEST_PIXELS_A_SIDE:
            raise UserError(tr("A side of the figure needs at least {count} pixels.", count=_FEWEST_PIXELS_A_SIDE))
        if pixels and (max(self.pixels) > _MOST_PIXELS_A_SIDE or math.prod(self.pixels) > _MOST_PIXELS):
            raise UserError(
                tr(
                    "An image can have at most {side} pixels a side and {millions} million in all. "
                    "Lower the size or the DPI, or save it as PDF or SVG.",
                    side=_MOST_PIXELS_A_SIDE,
                    millions=_MOST_PIXELS // 10**6,
                )
            )
        if shortest < _LEAST_ROOM * self.text:
            raise UserError(tr("Text of {size:.3g} pt leaves no room for a figure of this size.", size=self.text))
        if longest > _MOST_ROOM * self.text:
            raise UserError(tr("Text of {size:.3g} pt is too small for a figure of this size.", size=self.text))


# The keys are the command line's names. The slides have PowerPoint's sizes and are 1080 pixels high.
PRESETS = {
    "16:9": (mark("16:9 slide"), Spec(33.87, 19.05, dpi=144, text=18.0)),
    "4:3": (mark("4:3 slide"), Spec(25.4, 19.05, dpi=144, text=18.0)),
    "beamer": (mark("Beamer frame, 16:9"), Spec(13.9, 6.5, dpi=300, text=8.0)),  # what is left below a title
    "a4-column": (mark("A4 column"), Spec(8.5, 7.5, dpi=600, text=7.0)),
    "a4-width": (mark("A4 text width"), Spec()),
}
SLIDE, USUAL_GIF = PRESETS["16:9"][1], PRESETS["4:3"][1]
