import base64
import gzip
import re
import shutil
from dataclasses import replace

import pytest

from gdengine.cancellation import Cancelled
from gdgui.export.spec import SLIDE
from gdgui.export.web import SWEEP_FRAMES, web_page, web_scenes
from gdgui.model.scene import Step
from gdgui.render.fonts import load_fonts
from tests.export.browser import chromium
from tests.scenes import worked_example

MARKUP = "</script></title><b>&amp; $x"
SLIDE_TEXT = "document.getElementById('slide').textContent.replaceAll('\\u00a0', ' ')"


def small_deck():
    scene = worked_example()
    steps = (Step(caption="Second caption"), Step(priors=(0.9, 0.1)))
    return (
        replace(scene, title="Opening", caption="First caption", steps=steps, notes="Only for the speaker"),
        replace(scene, title=MARKUP, math=False),
        replace(scene, title="Ending", text="Some words"),
    )


@pytest.fixture(scope="module")
def exported(qapp, tmp_path_factory):
    load_fonts()
    path = tmp_path_factory.mktemp("web") / "deck.html"
    path.write_bytes(web_page(web_scenes(small_deck(), SLIDE), SLIDE, MARKUP))
    return path


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    if not shutil.which("chromium"):
        pytest.skip("Chromium is not installed")
    with chromium(tmp_path_factory.mktemp("profile")) as browser:
        yield browser


@pytest.fixture
def browser(running, exported):
    running.open(exported.as_uri())
    yield running
    assert not running.heard("Runtime.exceptionThrown") and not running.heard("Log.entryAdded")
    assert {sent["request"]["url"] for sent in running.heard("Network.requestWillBeSent")} == {exported.as_uri()}


def shows(browser, text):
    browser.wait_for(f"{SLIDE_TEXT}.includes({text!r})")


def prior_on_show(browser):
    return float(re.search(r"\) = (0\.\d+)", browser.value(SLIDE_TEXT))[1])


def test_keys_move_through_the_talk(browser):
    shows(browser, "First caption")
    browser.press("ArrowRight")
    shows(browser, "Second caption")
    browser.press("End")
    shows(browser, "Some words")
    browser.press("Home")
    shows(browser, "First caption")
    browser.press("ArrowRight", shift=True)
    shows(browser, MARKUP)
    browser.press("PageUp")
    shows(browser, "Second caption")
    assert browser.value("location.hash") == "#1.2"
    for key in ("g", "3", "Enter"):
        browser.press(key)
    shows(browser, "Some words")
    browser.press("f")
    browser.wait_for("document.fullscreenElement")
    browser.press("f")
    browser.wait_for("!document.fullscreenElement")


def test_a_sweep_plays_and_then_follows_the_slider(browser):
    assert browser.value("document.getElementById('sweep').hidden")
    browser.press(" ")
    browser.press(" ")
    shows(browser, ") = 0.9")
    browser.click("#sweep", 0.001)
    assert prior_on_show(browser) == 0.5
    browser.click("#sweep", 0.5)
    assert prior_on_show(browser) == 0.75  # odds of 3, halfway from 1 to 9 in log-odds
    browser.press("+")
    assert 0.75 < prior_on_show(browser) < 0.8
    browser.press("ArrowRight")  # the slider does not keep the keys
    shows(browser, MARKUP)


def test_swipes_and_buttons_move_through_the_talk(browser):
    browser.swipe("#slide", 0.7, 0.3)
    shows(browser, "Second caption")
    browser.click("#back")
    shows(browser, "First caption")
    browser.click("#place")
    browser.click("#scenes li:last-child button")
    shows(browser, "Some words")


def test_titles_stay_text_and_the_fonts_are_the_apps(browser):
    assert browser.value("document.title") == MARKUP
    assert browser.value("document.querySelectorAll('#scenes button')[1].textContent") == MARKUP
    assert browser.value("[...document.fonts].map((font) => font.status)") == ["loaded"] * 3


def test_the_speakers_notes_stay_out(exported):
    page = exported.read_bytes()
    contents = b"".join(gzip.decompress(base64.b64decode(part)) for part in re.findall(rb'"packed": "(.*?)"', page))
    assert b"Second caption" in contents and b"Only for the speaker" not in page + contents


def test_painting_counts_every_frame_and_can_be_cancelled(prepared_app):
    told = []

    def progress(done, total):
        told.append((done, total))
        if done:
            raise Cancelled

    with pytest.raises(Cancelled):
        web_page(web_scenes(small_deck(), SLIDE), SLIDE, "", progress)
    assert told == [(0, SWEEP_FRAMES + 4), (1, SWEEP_FRAMES + 4)]
