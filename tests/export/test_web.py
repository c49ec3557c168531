"""The web page in real browsers. `test_web_markup.py` tests what needs none."""

import base64
import re
import shutil
import subprocess
from dataclasses import replace
from importlib.resources import files

import pytest

from gdgui.export.kinds import WebPage
from gdgui.export.spec import SLIDE
from gdgui.io.decks.deck import read_deck
from gdgui.io.lectures import LECTURES
from gdgui.model.scene import Step
from gdgui.render.fonts import load_fonts
from tests.export.browser import BROWSERS, DESKTOP, PHONE
from tests.images import flag, picture_slide
from tests.scenes import worked_example

MARKUP = "</script></title><b>&amp; $x"
LARGEST_PAGE = 15_000_000
SLIDE_TEXT = "document.getElementById('slide').innerText.replaceAll('\\u00a0', ' ')"
# What lies within a picture or a formula is one thing to a reader, and would take axe most of its time.
AUDIT = """axe.run({ exclude: [['svg[role] > *'], ['math > *']] })
  .then(({ violations }) => violations.map(({ id, nodes }) => [id, nodes[0].html.slice(0, 200)]))"""
OVERFLOWING = """[document.documentElement, ...document.querySelectorAll('#slide, .display, .table')]
  .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent.slice(0, 80))"""
MALFORMED = """Object.entries({ 'mfrac, mroot, msub, msup, munder, mover': 2, 'msubsup, munderover': 3 })
  .flatMap(([names, parts]) => [...document.querySelectorAll(names)].filter((each) => each.children.length !== parts))
  .map((each) => each.outerHTML)"""
# The addresses of the slides whose caption is out of sight, or whose parts overlap.
CROWDED_SLIDES = """(async () => {
  const boxOf = (selector) => document.querySelector(`#slide ${selector}`)?.getBoundingClientRect();
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const crowded = [];
  history.replaceState = () => {}; // Chromium warns about hundreds of addresses in a few seconds.
  for (const scene of talk.scenes.keys()) {
    for (let step = 0; step <= lastStep(scene); step++) {
      await goTo(scene, step);
      const [caption, ...others] = ['.caption', '.pictures', '.beside'].map(boxOf).filter(Boolean);
      const isCut = caption.height && caption.bottom > boxOf('').bottom + 1;
      if (isCut || others.some((each) => overlap(caption, each))) crowded.push(addressOf(place));
    }
  }
  return crowded;
})()"""


def small_deck():
    scene = worked_example()
    sweep = Step(priors=(0.9, 0.1), caption="Nine to one")
    return (
        replace(scene, title="Opening", caption="First caption", steps=(Step(caption="Second caption"), sweep)),
        replace(scene, title=MARKUP, math=False, aside="error", formula=r"g_i = \frac{1}{2}"),
        replace(scene, title="Priors", caption="Equal priors", aside="priors"),
        replace(scene, title="Working", aside="derivation", steps=(Step(lines=3), Step(lines=10))),
        replace(scene, title=r"The end, $\mu_1$", text="Some words on $x^2$\n- Voronoi cells"),
    )


@pytest.fixture(scope="module")
def exported(qapp, tmp_path_factory):
    load_fonts()
    path = tmp_path_factory.mktemp("web") / "deck.html"
    path.write_bytes(WebPage(small_deck(), SLIDE, ".html", MARKUP).content())
    return path.as_uri()


@pytest.fixture(scope="module", params=BROWSERS)
def running(request, tmp_path_factory):
    if not shutil.which(request.param):
        pytest.skip(f"{request.param} is not installed")
    with BROWSERS[request.param](tmp_path_factory.mktemp("profile")) as browser:
        yield browser


@pytest.fixture
def browser(running):
    yield running
    assert not running.faults() and not running.value(MALFORMED)
    assert all(address.startswith(("file:", "data:")) for address in running.requests())


def shows(browser, text):
    browser.wait_for(f"{SLIDE_TEXT}.includes({text!r})")


def is_seen(browser, selector):
    return browser.value(f"document.querySelector({selector!r}).checkVisibility({{visibilityProperty: true}})")


def prior_on_show(browser):
    return float(re.search(r"\) = (0\.\d+)", browser.value(SLIDE_TEXT))[1])


def test_keys_move_through_the_talk_and_back_undoes_a_jump(browser, exported):
    browser.open(exported)
    browser.click(".to-slide")
    shows(browser, "First caption")
    browser.press("ArrowRight")
    shows(browser, "Second caption")
    browser.press("End")
    shows(browser, "Some words")
    browser.value("history.back()")
    shows(browser, "Second caption")
    browser.press("ArrowRight", shift=True)
    shows(browser, MARKUP)
    browser.press("PageUp")
    shows(browser, "Nine to one")
    assert browser.value("location.hash") == "#1.2"
    for key in ("g", "5", "Enter"):
        browser.press(key)
    shows(browser, "Some words")
    browser.press("f")
    browser.wait_for("document.fullscreenElement")
    browser.press("f")
    browser.wait_for("!document.fullscreenElement")
    browser.press("d")
    browser.wait_for("scrollY > 0 && document.getElementById('5').getBoundingClientRect().top < innerHeight")


def test_a_sweep_plays_and_its_caption_describes_only_its_end(browser, exported):
    browser.open(exported + "#1.1.")
    shows(browser, "Second caption")
    browser.press(" ")
    shows(browser, "Nine to one")
    assert prior_on_show(browser) == 0.9
    browser.click("#slide input", 0.001)
    assert prior_on_show(browser) == 0.5 and "Nine to one" not in browser.value(SLIDE_TEXT)
    browser.click("#slide input", 0.5)
    assert prior_on_show(browser) == 0.75  # odds of 3, halfway from 1 to 9 in log-odds
    browser.press("+")
    assert 0.75 < prior_on_show(browser) < 0.8
    browser.press("ArrowRight")  # The slider does not keep the keys.
    shows(browser, MARKUP)


def test_a_slider_moves_the_figure_in_the_document(browser, exported):
    browser.open(exported, PHONE)
    scene = "[id='3']"
    described = f"document.querySelector(\"{scene} svg\").getAttribute('aria-label')"
    label = f'document.querySelector("{scene} .slider span").textContent'
    at_first = browser.value(described)
    browser.click(f"{scene} input", 0.99)
    browser.wait_for(f"{label}.endsWith('0.999955')")  # log-odds of 10
    assert browser.value(described) != at_first and not is_seen(browser, f"{scene} .caption")
    browser.click(f"{scene} .reset")
    assert browser.value(described) == at_first and is_seen(browser, f"{scene} .caption")
    browser.press("ArrowRight")
    assert browser.value(label).endswith("0.731")  # log-odds of 1


def test_swipes_and_buttons_move_through_the_talk(browser, exported):
    browser.open(exported + "#1.0", PHONE)
    shows(browser, "First caption")
    browser.swipe("#slide .pictures", 0.8, 0.2)
    shows(browser, "Second caption")
    browser.click("#back")
    shows(browser, "First caption")
    browser.click("#place")
    assert browser.value("document.querySelector('#scenes li:last-child msub').textContent") == "μ1"
    browser.click("#scenes li:last-child a")
    shows(browser, "Some words")


def test_the_arrow_passes_every_part_of_a_derivation(browser, exported):
    browser.open(exported + "#4.0")
    in_sight = """[...document.querySelectorAll('#slide h3')].filter((each) => {
      const { x, y } = each.getBoundingClientRect();
      return document.elementFromPoint(x + 5, y + 10) === each;
    }).map((each) => parseInt(each.textContent))"""
    shows(browser, "1. The classes")
    seen = set()
    while browser.value("new Promise((done) => setTimeout(() => done(location.hash)))").startswith("#4"):
        seen.update(browser.value(in_sight))
        browser.press("ArrowRight")
    assert seen == set(range(1, 11))


def test_the_document_is_text_that_can_be_found_and_copied(browser, exported):
    browser.open(exported)
    assert browser.value("document.title") == MARKUP
    assert browser.value("document.querySelectorAll('h2 > :last-child')[1].textContent") == MARKUP
    assert browser.value("[...document.fonts].map((font) => font.status)") == ["loaded"] * 4
    assert browser.value("find('Voronoi')")
    copied = """(() => {
      getSelection().selectAllChildren(document.querySelector('.prose p'));
      const event = new ClipboardEvent('copy', { clipboardData: new DataTransfer() });
      dispatchEvent(event);
      return event.clipboardData.getData('text/plain');
    })()"""
    assert browser.value(copied) == "Some words on $x^2$"


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_page_fits_the_screen_and_passes_axe(browser, exported, size):
    browser.open(exported, size)
    axe = (files("axe_core_python") / "axe.min.js").read_text(encoding="utf-8")
    browser.value(f"(() => {{ {axe}\n}})()")
    for address, text in (("", ""), ("3.0", "Equal priors"), ("4.0", "The classes")):
        browser.value(f"location.hash = {address!r}")
        shows(browser, text)
        assert browser.value(AUDIT) == [] and browser.value(OVERFLOWING) == []
    browser.press("g")
    assert browser.value(AUDIT) == []


def test_a_slide_s_text_is_readable_on_a_phone_and_grows_with_the_zoom(browser, exported):
    browser.open(exported + "#1.0")
    shows(browser, "First caption")
    sizes = []
    for width, height in (DESKTOP, (DESKTOP[0] // 2, DESKTOP[1] // 2), PHONE):  # At 200 % a screen has half the pixels.
        browser.resize(width, height)
        sizes.append(browser.value("parseFloat(getComputedStyle(document.querySelector('#slide .caption')).fontSize)"))
    usual, zoomed, on_phone = sizes
    assert 2 * zoomed > 1.5 * usual and on_phone >= 15


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_large_picture_fits_the_document_and_its_slide_and_keeps_its_shape(prepared_app, browser, size, tmp_path):
    wide = picture_slide(flag(size=(2000, 1000)), title="Wide", text="Some words")
    tall = picture_slide(flag(size=(500, 2000)), title="Tall", title_slide=True)
    page = tmp_path / "pictures.html"
    page.write_bytes(WebPage((wide, tall), SLIDE, ".html").content())
    browser.open(page.as_uri(), size)
    for address, text, shapes in (("", "", [2, 0.25]), ("1.0", "Wide", [2]), ("2.0", "Tall", [0.25])):
        browser.value(f"location.hash = {address!r}")
        shows(browser, text)
        browser.value("Promise.all([...document.images].map((each) => each.decode()))")
        boxes = browser.value("[...document.images].map((each) => each.getBoundingClientRect())")
        boxes = [box for box in boxes if box["width"]]
        assert [box["width"] / box["height"] for box in boxes] == pytest.approx(shapes, rel=0.01)
        assert all(100 < box["height"] < size[1] and box["right"] <= size[0] for box in boxes)


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="poppler is not installed")
def test_printing_gives_the_whole_document_even_from_a_slide(browser, exported):
    browser.open(exported + "#3.0")
    shows(browser, "Equal priors")
    pdf = base64.b64decode(browser.printed())
    text = subprocess.run(["pdftotext", "-", "-"], input=pdf, capture_output=True, check=True).stdout.decode()
    for words in ("First caption", "Nine to one", "Chernoff", "Equal priors", "Equation and shape", "Voronoi cells"):
        assert text.count(words) == 1


@pytest.mark.parametrize("running", ["chromium"], indirect=True)
@pytest.mark.parametrize("lecture", LECTURES, ids=lambda lecture: lecture.name)
def test_a_built_in_lecture_is_small_and_fits_a_phone(prepared_app, browser, lecture, tmp_path):
    page = tmp_path / "lecture.html"
    assert page.write_bytes(WebPage(read_deck(lecture.path), SLIDE, ".html").content()) < LARGEST_PAGE
    browser.open(page.as_uri(), PHONE)
    assert browser.value(OVERFLOWING) == []
    for size in (PHONE, PHONE[::-1]):
        browser.resize(*size)
        assert browser.value(CROWDED_SLIDES) == []
