import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase, QImage, QPainter, QTextLayout

from gdgui.render import fonts
from gdgui.render.drawing import BASELINE, draw_text, font
from gdgui.render.style import FONT


@pytest.mark.parametrize("bold", [False, True])
def test_the_notation_needs_no_font_of_the_system(bold):
    layout = QTextLayout("ř ω₁ Σᵢ⁻¹ xᵀ ∈ ℝ ∝ ↦ ⋅ ⟨⟩ ⌊⌋ ▸ ∇ ⊥ ∀", font(14, bold))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    runs = layout.glyphRuns(0, len(layout.text()))
    assert {run.rawFont().familyName().removesuffix(" SemiBold") for run in runs} == {FONT, fonts.SYMBOLS}
    assert all(all(run.glyphIndexes()) for run in runs)  # 0 is the box


def test_fonts_load_from_a_folder_with_accents(tmp_path, monkeypatch):
    shutil.copytree(fonts.RESOURCES / "fonts", tmp_path / "Jiří" / "fonts")
    monkeypatch.setattr(fonts, "RESOURCES", tmp_path / "Jiří")
    QFontDatabase.removeAllApplicationFonts()
    fonts.serif_font.cache_clear()  # so that later tests load it again
    fonts.load_fonts.__wrapped__()
    assert {FONT, fonts.SYMBOLS} <= set(QFontDatabase.families())


@pytest.mark.parametrize("text", ["", " r = 3 ", "Σᵢ⁻¹ ∈ ℝ", "třída \u2068שלום\u2069"])
@pytest.mark.parametrize(("bold", "italic"), [(False, False), (True, True)])
def test_kept_glyphs_give_the_pixels_of_qts_own_text(text, bold, italic):
    ours, qts = (QImage(200, 40, QImage.Format.Format_RGB32) for _ in range(2))
    for image in (ours, qts):
        image.fill(Qt.GlobalColor.white)
    with QPainter(ours) as painter:
        draw_text(painter, 10, 20 - BASELINE * 15, text, 15, "#000000", bold=bold, italic=italic)
    with QPainter(qts) as painter:
        painter.setFont(font(15, bold, italic))
        painter.drawText(10, 20, text)
    assert ours == qts
