from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBitmap, QImage, QPainter, QRegion

from gdgui.model.scene import PLAIN
from gdgui.render.slides import slide
from gdgui.render.slides.band import formula_band
from gdgui.render.slides.layout import steady_layout
from gdgui.render.slides.prose import set_prose
from gdgui.render.style import LIGHT, Style
from tests.render.settings import lines_of
from tests.scenes import worked_example

SCREEN = QRectF(0, 0, 1024, 768)


@pytest.mark.parametrize("caption", ["word " * 140, "word " * 4000], ids=len)
def test_long_words_and_formulas_leave_the_figure_its_room(prepared_app, caption):
    scene = replace(worked_example(), caption=caption, formula=r"\frac{x+y+z}{2} \qquad " * 40)
    layout = steady_layout(SCREEN, scene, slide.style_for(SCREEN, LIGHT))
    assert layout.figure.height() > 0.24 * SCREEN.height()
    assert layout.figure.bottom() < layout.band.top() < layout.band.bottom() < layout.caption.top()
    assert SCREEN.contains(layout.caption)


def test_a_formula_that_fails_shows_its_whole_source_and_the_cause(prepared_app):
    source = r"\nosuch " + "x + " * 100 + "y"
    text = " ".join(lines_of(formula_band(source, 900, slide.style_for(SCREEN, LIGHT))))
    assert text == rf"{source} The formula has an unknown command, \nosuch."


@pytest.mark.parametrize(("options", "left"), [({}, range(10)), ({"centre": True}, range(300, 400))])
def test_short_notes_start_at_the_left_unless_they_are_to_be_centred(options, left):
    image = QImage(800, 60, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        set_prose("Pause here.", PLAIN, 800, 60, Style(), **options).paint_at(painter, 0, 0)
    assert QRegion(QBitmap.fromImage(image.createAlphaMask())).boundingRect().left() in left
