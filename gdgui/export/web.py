"""A deck as one web page that needs no network: every step, and every frame of a sweep, is an SVG.

The page's template, style and script are in resources/web.
"""

import base64
import gzip
import hashlib
import html
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from string import Template

from gdgui import __version__
from gdgui.base.assets import RESOURCES
from gdgui.base.i18n import tr
from gdgui.base.notation import one_line
from gdgui.explain.slide_steps import SWEEP_TIME, at_step, between, glide_time, steps_of
from gdgui.export import devices, pages
from gdgui.export.devices import Page
from gdgui.export.pages import Progress, no_progress
from gdgui.export.spec import Spec
from gdgui.model.scene import Deck, Scene
from gdgui.render.fonts import SYMBOLS
from gdgui.render.slides.slide import title_of
from gdgui.render.style import FONT

SWEEP_FRAMES = 21  # with both ends, so that the slider moves in twentieths
_FONTS = (("Inter-Regular.ttf", FONT, "400"), ("Inter-SemiBold.ttf", FONT, "600"), ("Symbols.ttf", SYMBOLS, "400"))
_BEFORE_GROUP = re.compile(r"(?=<g )")


@dataclass(frozen=True)
class WebScene:
    title: str
    steps: list[list[Page]]  # the frames of each; only a sweep has several, and the last is the step itself


def web_scenes(deck: Deck, spec: Spec, progress: Progress = no_progress, first: int = 1) -> list[WebScene]:
    """The deck's pages, with its scenes numbered from `first`. A faulty formula raises UserError."""
    for number, scene in enumerate(deck, first):
        pages.check_formulas(scene, number)
    built = []
    for done, scene in enumerate(deck):
        steps: list[list[Page]] = []
        for position in range(len(steps_of(scene)) + 1):
            steps.append([])
            for shown in _frames(scene, position):
                progress(done, len(deck))
                steps[-1].append(pages.step_page(scene, position, spec, shown=shown))
        built.append(WebScene(title_of(scene), steps))
    return built


def _frames(scene: Scene, position: int) -> Iterator[Scene]:
    start, end = at_step(scene, max(position - 1, 0)), at_step(scene, position)
    if glide_time(start, end) == SWEEP_TIME:
        for frame in range(SWEEP_FRAMES - 1):
            yield between(start, end, frame / (SWEEP_FRAMES - 1))
    yield end


def web_page(scenes: Sequence[WebScene], spec: Spec, title: str, progress: Progress = no_progress) -> bytes:
    spec.check()
    painted, total = count(), sum(len(frames) for scene in scenes for frames in scene.steps)

    def svg_of(page: Page) -> str:
        progress(next(painted), total)
        return devices.svg_bytes(spec.points, page).decode()

    talk = {
        "sweepTime": SWEEP_TIME,
        "fonts": [
            {"family": family, "weight": weight, "packed": _packed((RESOURCES / "fonts" / name).read_bytes())}
            for name, family, weight in _FONTS
        ],
        "scenes": [
            {
                "title": scene.title,
                "stepCount": len(scene.steps),
                "packed": _packed_steps([[svg_of(page) for page in frames] for frames in scene.steps]),
            }
            for scene in scenes
        ],
    }
    return _filled(talk, spec, title).encode(errors="replace")  # A file's name may hold bytes that are not text.


def _packed(data: bytes) -> str:
    return base64.b64encode(gzip.compress(data, mtime=0)).decode()


def _packed_steps(steps: list[list[str]]) -> str:
    """A scene's frames share most of their groups, too far apart for gzip to see. So each is written only once."""
    pieces: dict[str, int] = {}

    def numbered(svg: str) -> list[int]:
        return [pieces.setdefault(piece, len(pieces)) for piece in _BEFORE_GROUP.split(svg)]

    numbers = [[numbered(svg) for svg in frames] for frames in steps]
    return _packed(json.dumps({"pieces": list(pieces), "steps": numbers}, separators=(",", ":")).encode())


def _words() -> dict[str, str]:
    return {
        "language": tr("en"),  # Each translation gives its own code.
        "next_step": tr("Next step"),
        "previous_step": tr("Previous step"),
        "other_scene": tr("Next or previous scene"),
        "first_or_last": tr("First or last scene"),
        "overview": tr("Overview, or a scene by number"),
        "scene_number": tr("Scene number"),
        "slider": tr("Move the slider"),
        "blank": tr("Blank the screen"),
        "full_screen": tr("Full screen"),
        "keys": tr("These keys"),
        "close": tr("Close"),
        "touch": tr("On a touch screen, swipe to turn the slides and pinch to zoom."),
        "turn": tr("Turn the screen sideways for a larger slide."),
        "needs": tr("To see the slides, open this file in a web browser from 2023 or later, with JavaScript on."),
    }


def _filled(talk: object, spec: Spec, title: str) -> str:
    template, style, script = (
        (RESOURCES / "web" / name).read_text(encoding="utf-8") for name in ("page.html", "page.css", "page.js")
    )
    palette = pages.palette_of(spec)
    texts = _words() | {"title": one_line(title), "version": __version__}
    return Template(template).substitute(
        {name: html.escape(text) for name, text in texts.items()},
        colours=" ".join(
            f"--{name}: {getattr(palette, name)};" for name in ("paper", "surface", "rule", "ink", "muted", "accent")
        ),
        scheme="dark" if palette.dark else "light",
        style=style,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        talk=json.dumps(talk).replace("<", r"\u003c"),  # No title may end the element that holds it.
    )
