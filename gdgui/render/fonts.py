"""The fonts that the app carries, so that figures look the same on every machine."""

from functools import cache
from importlib.resources import files

from PySide6.QtGui import QFont, QFontDatabase, QRawFont

from gdgui.base.assets import RESOURCES
from gdgui.render.style import FONT, SERIF

SYMBOLS = "gdgui Symbols"  # the mathematical signs that the main font lacks, such as ᵀ, ∈ and ℝ
SERIF_PIXELS = 100  # fonts come in whole pixels, so this one is scaled


@cache
def load_fonts() -> None:
    # Fonts are loaded as data, since on Windows Qt cannot open a font by a path that has accents.
    for path in sorted((RESOURCES / "fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFontFromData(path.read_bytes())
    QFont.insertSubstitution(FONT, SYMBOLS)  # tried before the system's fonts


@cache
def serif_data() -> bytes:
    return (files("ziamath.fonts") / "STIXTwoMath-Regular.ttf").read_bytes()


@cache
def serif_font() -> QFont:
    """The formulas' font, which comes with ziamath."""
    QFontDatabase.addApplicationFontFromData(serif_data())
    font = QFont(SERIF)
    font.setPixelSize(SERIF_PIXELS)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def formula_glyphs() -> QRawFont | None:
    """The formulas' raw font, or None if Qt prefers a system font of that name (macOS), with other glyph numbers."""
    font = QRawFont.fromFont(serif_font())
    header = bytes(font.fontTable("head").data())  # it holds the checksum of the whole file
    return font if header and header in serif_data() else None
