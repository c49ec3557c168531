"""What the web page holds, read without a browser."""

import base64
import gzip
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from gdengine.cancellation import Cancelled
from gdgui.explain.blocks import Table
from gdgui.explain.derivation.outline import derive
from gdgui.export.kinds import WebPage
from gdgui.export.spec import SLIDE
from gdgui.export.web import markup
from gdgui.export.web.content import SWEEP_FRAMES, web_scenes
from gdgui.export.web.page import web_page
from gdgui.io.decks.deck import read_deck
from gdgui.io.lectures import LECTURES
from gdgui.model.image import Image
from gdgui.model.scene import Markup, SlideInk, Step, Stroke
from gdgui.render.style import Style
from tests.scenes import point_scene, worked_example

BOTH = Markup(math=True, emphasis=True)
TAG = '<i id="x">&'


def tree_of(html):
    return ElementTree.fromstring(f"<div>{html}</div>")


def page_of(*scenes):
    return WebPage(scenes, SLIDE, ".html", "Name").content().decode()


def unpacked(page):
    return b"".join(gzip.decompress(base64.b64decode(part)) for part in re.findall(r'"packed": "(.*?)"', page))


@pytest.mark.parametrize(
    ("latex", "letters"),
    [
        (r"\mathbf{x} \in \mathbb{R}", "𝐱∈ℝ"),
        (r"\boldsymbol\mu - \cancel{b} + \boxed{c}", "𝝁−b+c"),
        (r"a < b \text{ <i>&}", "a<b <i>&"),
    ],
)
def test_a_formula_uses_only_what_browsers_set_and_keeps_its_source(latex, letters):
    formula = tree_of(markup.formula_html(latex))
    assert "".join(text for math in formula.iter("math") for text in math.itertext()).split() == letters.split()
    assert formula.find(".//menclose") is None
    assert {each.get("mathvariant") for each in formula.iter()} <= {None, "normal"}
    assert formula.findtext(".//code") == latex


@pytest.mark.parametrize("accent", ["hat", "bar", "tilde", "dot"])
def test_an_accent_stands_clear_of_a_capital(accent):
    above = tree_of(markup.formula_html(rf"\{accent}{{\Sigma}}")).find(".//mover")
    assert above.get("accent") == "true" and "padding-bottom" in above[-1].get("style")


def test_a_long_formula_can_break_before_a_sign_which_stays_a_subtraction():
    pieces = list(tree_of(markup.formula_html("y = (a - b)(c - d)(e - f) - (g - h)(i - j)(k - l)")).iter("math"))
    assert ["".join(each.itertext()) for each in pieces] == ["y=(a−b)(c−d)(e−f)", "−(g−h)(i−j)(k−l)"]
    assert pieces[1][0].get("form") == "infix"


def test_a_derivation_has_every_step_and_its_result():
    steps = derive(worked_example())
    parts = tree_of(markup.derivation_html(steps))[0]
    assert [part.findtext("h3") for part in parts] == [f"{n}. {step.title}" for n, step in enumerate(steps, 1)]
    boxed = ["".join(each.itertext()).replace(" ", "") for each in parts.iterfind(".//*[@class='display boxed']")]
    assert "x2≈3.514−1.125x1+0.1875x12" in boxed


def test_a_text_becomes_paragraphs_and_nested_lists():
    prose = tree_of(markup.prose_html("A **bold** and *slanted* word\n- one\n  - within\n3. three", BOTH))[0]
    assert [each.tag for each in prose] == ["p", "ul", "ol"]
    assert (prose.findtext("p/strong"), prose.findtext("p/em")) == ("bold", "slanted")
    assert prose.findtext("ul/li/ul/li") == "within" and prose.find("ol/li").get("value") == "3"


def test_a_table_names_its_rows_and_columns():
    table = tree_of(markup.blocks_html([Table(("", "Wrong"), ((TAG, "3"),))], Style()))
    assert [(each.get("scope"), each.text) for each in table.iter("th")] == [("col", "Wrong"), ("row", TAG)]


def test_users_words_stay_text_and_the_speakers_notes_stay_out(prepared_app):
    scene = point_scene([[0, 0], [1, 2], [2, 1]], [[4, 4], [5, 6], [6, 5]], names=[TAG, "b"])
    scene = replace(scene, title=TAG, caption=TAG, aside="confusion", notes="Only for the speaker")
    page = page_of(scene, replace(scene, text=TAG, image=Image(b"", "png", (1, 1), TAG)))
    everything = page.encode() + unpacked(page)
    assert b"&lt;i id=" in unpacked(page) and b"<i id=" not in everything and b"Only for the speaker" not in everything


def test_each_caption_stands_with_the_figure_that_it_describes(prepared_app):
    steps = Step(reveal=("boundaries",), caption="Two"), Step(case=1, caption="Three"), Step(case=2), Step(case=3)
    page = page_of(replace(worked_example(), caption="One", steps=steps))
    stages = page[: page.index('<main id="slide"')].split('<div class="stage"')[1:]
    read = [(re.findall('"caption">(.*?)<', each), re.search(r'aria-label=".*?Case (\d)', each)[1]) for each in stages]
    assert read == [(["One", "Two"], "3"), (["Three"], "1"), ([], "3")]


def test_a_title_slide_gives_the_page_its_title_and_a_picture_is_held_once(prepared_app):
    image = Image(b"picture", "png", (4, 3), "A bell")
    page = page_of(replace(worked_example(), title="On $x$", text="By me", title_slide=True, image=image))
    assert "<title>On x</title>" in page and page.count("<h1>") == 1 and "<h2>" not in page
    assert f'<img src="{image.data_url}" alt="A bell">' in page and image.data_url.encode() not in unpacked(page)


def test_a_later_title_slide_stands_out_in_the_document_and_its_contents(prepared_app):
    title = replace(worked_example(), title="Part", text="Words", title_slide=True)
    page = page_of(title, worked_example(), title)
    assert re.findall(r'<section class="divider" id="(\d)"', page) == ["3"]
    assert re.findall(r'<li class="divider"><a href="#(\d)"', page) == ["3"]


def test_ink_on_a_slide_is_kept(prepared_app):
    ink = SlideInk((1024, 768), (Stroke("pen", "#123456", ((10, 10), (200, 300))),))
    scene = worked_example()
    page = page_of(replace(scene, slide_ink=ink, layers=scene.layers | {"ink"}))
    assert "#123456" in page and b"#123456" in unpacked(page)


@pytest.mark.parametrize("lecture", LECTURES, ids=lambda lecture: lecture.name)
def test_no_built_in_caption_asks_for_what_the_page_cannot_do(lecture):
    captions = [each.caption for scene in read_deck(lecture.path) for each in (scene, *scene.steps)]
    assert not [each for each in captions if re.search(r"(^|[.:] )(drag|click|press)\b", each, re.IGNORECASE)]


def test_painting_counts_every_frame_and_can_be_cancelled(prepared_app):
    told = []

    def progress(done, total):
        told.append((done, total))
        if done:
            raise Cancelled

    scene = replace(worked_example(), steps=(Step(priors=(0.9, 0.1)),))
    with pytest.raises(Cancelled):
        web_page(web_scenes((scene, replace(scene, steps=())), SLIDE), SLIDE, "", progress)
    assert told == [(0, SWEEP_FRAMES + 2), (1, SWEEP_FRAMES + 2)]
