"""Puts the web page together. Its template, style and script are in resources/web.

The document is plain HTML, which needs no script. The slides and the sliders' frames are packed, a scene at a time.
"""

import base64
import gzip
import hashlib
import json
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from html import escape
from itertools import count
from string import Template

from gdgui import __version__
from gdgui.base.assets import RESOURCES
from gdgui.base.i18n import tr
from gdgui.base.notation import one_line
from gdgui.explain.slide_steps import SWEEP_TIME
from gdgui.export import pages
from gdgui.export.pages import Progress, no_progress
from gdgui.export.spec import Spec
from gdgui.export.web.content import Frame, WebScene, WebStep
from gdgui.export.web.markup import tag
from gdgui.export.web.pictures import OWN_ID, svg_of
from gdgui.render.fonts import SYMBOLS, serif_data
from gdgui.render.style import FONT
from gdgui.render.waiting import computed

_FONTS = (("Inter-Regular.ttf", FONT, "400"), ("Inter-SemiBold.ttf", FONT, "600"), ("Symbols.ttf", SYMBOLS, "400"))
_MATH_FONT = "gdgui Math"
_COLOURS = ("paper", "surface", "rule", "ink", "muted", "accent", "note", "danger")
_KNOB_STEP = 0.0001  # With "any", an arrow key would move Firefox's knob by its whole length.
_BEFORE_GROUP = re.compile(r'(?=<g |<defs|<div class="part")')

Painted = dict[Frame, str]  # the SVG of each frame's pictures


def web_page(scenes: Sequence[WebScene], spec: Spec, title: str, progress: Progress = no_progress) -> bytes:
    done, total = count(), sum(len(_frames_of(scene)) for scene in scenes)
    ids = count()
    sections, packed = [], []
    for number, scene in enumerate(scenes, 1):
        painted: Painted = {}
        for frame in _frames_of(scene):
            progress(next(done), total)
            painted[frame] = "".join(map(svg_of, frame.pictures))
        inked = [svg_of(step.inked) if step.inked else "" for step in scene.steps]
        sections.append(_section(scene, number, painted, inked, lambda svg: svg.replace(OWN_ID, f"d{next(ids)}-")))
        content = computed(partial(_packed_scene, scene, painted, inked))
        packed.append({"stepCount": len(scene.steps), "packed": content})
    talk = {
        "sweepTime": SWEEP_TIME,
        "ownId": OWN_ID,
        "fonts": computed(_packed_fonts),
        "scenes": packed,
    }
    title = one_line(title) or tr("Untitled")
    top = sections.pop(0) if _is_cover(scenes[0], 1) else _top(escape(title))
    parts = {
        "top": top,
        "contents": "".join(_contents_entry(scene, number) for number, scene in enumerate(scenes, 1)),
        "sections": "\n".join(sections),
        "talk": json.dumps(talk),
    }
    return _filled(parts, spec, title).encode(errors="replace")  # A file's name may hold bytes that are not text.


def _frames_of(scene: WebScene) -> list[Frame]:
    on_tracks = (stop.frame for step in scene.steps for track in step.tracks for stop in track)
    return list(dict.fromkeys((*(step.frame for step in scene.steps), *on_tracks)))


# What the document and the slides share


def _heading(scene: WebScene, number: int, remark: str = "") -> str:
    title = scene.title or escape(tr("Text"))
    return f"{tag('span', str(number), 'number')} {tag('span', title + remark)}"


def _captions(captions: str) -> str:
    """A moved slider hides the captions, which describe another frame, and shows this button in their place."""
    return tag("div", captions + tag("button", escape(tr("Reset the slider to read the caption")), "reset"), "words")


def _sliders(step: WebStep) -> str:
    written = []
    for row, track in enumerate(step.tracks):
        slider = step.frame.sliders[row] if row < len(step.frame.sliders) else None
        text = slider.text if slider else tr("Before and after")
        place = next(stop.place for stop in reversed(track) if stop.frame is step.frame)
        marks = (tag("span", escape(label), style=f"left: {at:.1%}") for at, label in (slider.marks if slider else ()))
        knob = f'<input type="range" min="0" max="1" step="{_KNOB_STEP}" value="{place}" autocomplete="off">'
        content = tag("label", tag("span", escape(text)) + knob) + tag(
            "div", "".join(marks), "marks", aria_hidden="true"
        )
        written.append(tag("div", content, "slider" if slider else "slider sweep"))
    return "".join(written)


# The document


def _is_cover(scene: WebScene, number: int) -> bool:
    """A title slide that opens the deck heads the document, above the table of contents."""
    return number == 1 and scene.is_title_slide and bool(scene.title)


def _section_class(scene: WebScene, number: int) -> str:
    """Any other title slide opens a part of the lecture."""
    return "divider" if scene.is_title_slide and not _is_cover(scene, number) else ""


def _contents_entry(scene: WebScene, number: int) -> str:
    """Many questions have the same title, so each names its scene."""
    remark = tag("span", f" ({escape(scene.source)})", "muted") if scene.source else ""
    return tag("li", tag("a", _heading(scene, number, remark), href=f"#{number}"), _section_class(scene, number))


def _top(title: str) -> str:
    link = tag("a", escape(tr("Show as slides")), "to-slide", href="#1.0")
    return tag("header", tag("h1", tag("span", title)) + link)


def _passages(steps: Sequence[WebStep]) -> Iterator[range]:
    """The runs of steps that one picture, that of their last, can illustrate.

    A run without words of its own is left out, unless it ends the scene or has ink.
    """
    starts = [position for position, step in enumerate(steps) if step.is_new_picture or position == 0]
    for start, end in zip(starts, [*starts[1:], len(steps)], strict=True):
        run = range(start, end)
        if end == len(steps) or start == 0 or _new_words(steps, run) or any(steps[each].inked for each in run):
            yield run


def _new_words(steps: Sequence[WebStep], run: range) -> str:
    words = []
    for position in run:
        step, before = steps[position], steps[position - 1] if position else None
        if step.caption and not (before and before.caption == step.caption):
            words.append(tag("p", step.caption, "caption"))
        if not (before and before.formula == step.formula):
            words.append(step.formula)
    return "".join(words)


def _section(scene: WebScene, number: int, painted: Painted, inked: list[str], unique: Callable[[str], str]) -> str:
    if _is_cover(scene, number):
        parts = [_top(scene.title)]
    else:
        link = tag("a", escape(tr("Slide")), "to-slide", href=f"#{number}.0")
        parts = [tag("header", tag("h2", _heading(scene, number)) + link)]
    parts += [tag("p", escape(scene.source), "muted")] if scene.source else []
    parts += [tag("div", scene.text, "prose")] if scene.text is not None else []
    last_pictures = ""
    for run in _passages(scene.steps):
        step = scene.steps[run[-1]]
        # Steps that change only the numbers share one picture.
        pictures = painted[step.frame] if step.tracks or painted[step.frame] != last_pictures else ""
        last_pictures = painted[step.frame]
        stage = _captions(_new_words(scene.steps, run))
        stage += tag("div", unique(pictures), "pictures") if pictures else ""
        stage += tag("div", _sliders(step) + tag("div", step.frame.numbers, "numbers"), "beside")
        parts.append(tag("div", stage, "stage", data_scene=number - 1, data_step=run[-1]))
        parts += [tag("div", unique(inked[position]), "inked") for position in run if inked[position]]
    return tag("section", "".join(parts) + scene.steps[-1].derivation, _section_class(scene, number), id=number)


# The slides


def _slide(scene: WebScene, step: WebStep, inked: str) -> str:
    """The script fills in the pictures and the numbers, and takes a text from the document."""
    caption = _captions(tag("p", step.caption, "caption"))
    if inked:
        return tag("div", inked, "inked") + tag("div", caption, "unseen")
    main = tag("div", css="pictures" if scene.text is None else "prose cover" if scene.is_title_slide else "prose")
    derivation = step.derivation.replace("<h3>", '<h3 aria-level="2">')  # A slide's title is its first heading.
    beside = step.formula + derivation + _sliders(step) + tag("div", css="numbers")
    return main + tag("div", beside, "beside", tabindex=0 if step.derivation else None) + caption


def _packed(data: bytes) -> str:
    return base64.b64encode(gzip.compress(data, compresslevel=6, mtime=0)).decode()


def _packed_fonts() -> list[dict[str, str]]:
    fonts = [(family, weight, (RESOURCES / "fonts" / name).read_bytes()) for name, family, weight in _FONTS]
    fonts.append((_MATH_FONT, "400", serif_data()))
    return [{"family": family, "weight": weight, "packed": _packed(data)} for family, weight, data in fonts]


def _packed_scene(scene: WebScene, painted: Painted, inked: list[str]) -> str:
    """A scene's frames share most of their groups, too far apart for gzip to see. So each is written only once."""
    pieces: dict[str, int] = {}
    numbers = {frame: number for number, frame in enumerate(painted)}

    def numbered(markup: str) -> list[int]:
        return [pieces.setdefault(piece, len(pieces)) for piece in _BEFORE_GROUP.split(markup)]

    frames = [
        {
            "pictures": numbered(svg),
            "numbers": frame.numbers,
            "sliders": [{"text": slider.text, "place": slider.place} for slider in frame.sliders],
        }
        for frame, svg in painted.items()
    ]
    steps = [
        {
            "slide": numbered(_slide(scene, step, ink)),
            "frame": numbers[step.frame],
            "tracks": [[{"place": stop.place, "frame": numbers[stop.frame]} for stop in each] for each in step.tracks],
            "partsBefore": step.parts_before,
            "arrival": [numbers[frame] for frame in step.arrival],
        }
        for step, ink in zip(scene.steps, inked, strict=True)
    ]
    return _packed(
        json.dumps({"pieces": list(pieces), "frames": frames, "steps": steps}, separators=(",", ":")).encode()
    )


def _words() -> dict[str, str]:
    return {
        "language": tr("en"),  # Each translation gives its own code.
        "contents_title": tr("Contents"),
        "as_document": tr("Read as a document"),
        "controls": tr("Slides"),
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
    }


def _filled(parts: dict[str, str], spec: Spec, title: str) -> str:
    def resources(*names: str) -> str:
        return "\n".join((RESOURCES / "web" / name).read_text(encoding="utf-8") for name in names)

    script, palette = resources("frames.js", "document.js", "slides.js"), pages.palette_of(spec)
    texts = _words() | {"title": title, "version": __version__}
    return Template(resources("page.html")).substitute(
        {name: escape(text) for name, text in texts.items()} | parts,
        colours=" ".join(f"--{name}: {getattr(palette, name)};" for name in _COLOURS),
        picture_filter="grayscale()" if spec.grey else "none",
        scheme="dark" if palette.dark else "light",
        style=resources("document.css", "slides.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
