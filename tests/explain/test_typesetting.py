import pytest

from gdgui.explain.blocks import Heading, Table
from gdgui.render import drawing
from gdgui.render.style import Style
from gdgui.render.typesetting import typeset

NAME = "Adelie Penguin (Pygoscelis adeliae) of Torgersen Island in the Palmer Archipelago"
SLIDE = Style(text=24, thinnest=3)


@pytest.mark.parametrize("style", [Style(), SLIDE], ids=["panel", "slide"])
@pytest.mark.parametrize("block", [Heading(NAME), Table((), ((NAME, ""),))], ids=["heading", "table"])
def test_long_text_is_whole_and_within_the_width(prepared_app, block, style):
    width = 20 * style.text
    drawn = [arguments for paint, arguments in typeset(block, width, style).calls if paint is drawing.draw_text]
    assert " ".join(text for _, _, text, *_ in drawn).strip() == NAME
    assert all(x + drawing.text_width(text, size, bold) <= width + 1 for x, _, text, size, _, _, bold in drawn)


def test_a_slides_heading_keeps_its_height(prepared_app):
    assert typeset(Heading(NAME), 400, SLIDE).height == typeset(Heading("A"), 400, SLIDE).height
