"""The fonts that the app carries, so that figures look the same on every machine."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase

from gdgui.base.assets import RESOURCES
from gdgui.render.style import FONT

SYMBOLS = "gdgui Symbols"  # the mathematical signs that the main font lacks, such as ᵀ, ∈ and ℝ


@cache
def load_fonts() -> None:
    # As data, since on Windows Qt cannot open a font by a path that has accents.
    for path in sorted((RESOURCES / "fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFontFromData(path.read_bytes())
    QFont.insertSubstitution(FONT, SYMBOLS)  # tried before the system's fonts
