"""What the web page shows of a scene: its steps, and the frames that sweeps and sliders move through.

All numbers are computed here, on any thread. The page's script only chooses among the frames.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr, tr_scene
from gdgui.explain.blocks import Paragraph
from gdgui.explain.charts import CHARTS, Slider, columns_of, sliders_of
from gdgui.explain.charts.chart import Blocks, Chart
from gdgui.explain.charts.columns import AT_THE_PROBE
from gdgui.explain.charts.kinds import message
from gdgui.explain.derivation import slide_derivation
from gdgui.explain.slide_steps import (
    SWEEP_TIME,
    at_step,
    between,
    conditions_of,
    glide_time,
    has_plain_conditions,
    lines_at,
    steps_of,
)
from gdgui.explain.text_source import Math, spans_of
from gdgui.export import pages
from gdgui.export.pages import Progress, no_progress
from gdgui.export.spec import Spec
from gdgui.export.web import markup
from gdgui.export.web.pictures import Picture, chart_picture, figure_pictures
from gdgui.model.scene import PLAIN, Deck, Scene
from gdgui.render.slides.band import for_column
from gdgui.render.slides.conditions import conditions_line
from gdgui.render.slides.ink import changing_parts, strokes_on_show
from gdgui.render.slides.slide import title_of, with_numbers

SWEEP_FRAMES = 21  # with both ends
_SLIDER_STOPS = 21  # over a slider's whole length; the sweeps of its scene add finer ones
_STOPS_IN_SWEEP = 11
_DIGITS = 6  # of a place on a slider; stops that agree in them are one


@dataclass(frozen=True, eq=False)
class Frame:
    """All that follows the model."""

    pictures: list[Picture]
    numbers: str  # HTML
    sliders: list[Slider]


@dataclass(frozen=True)
class Stop:
    place: float  # from 0 to 1
    frame: Frame


@dataclass(frozen=True)
class WebStep:
    frame: Frame
    caption: str  # HTML, as is the formula
    formula: str
    tracks: list[list[Stop]]  # one for each of the frame's sliders, and then one for a sweep that none of them makes
    arrival: list[Frame]  # These play when the step is reached from the one before.
    derivation: str  # HTML, as far as it has been revealed
    parts_before: int  # of the derivation, which earlier steps revealed
    is_new_picture: bool  # Unlike a step that only reveals layers, it changes what earlier captions described.
    inked: Picture | None  # the slide as it was presented, if there is ink on it


@dataclass(frozen=True)
class WebScene:
    title: str  # HTML, as is the text
    text: str | None  # None for a scene with a figure
    steps: list[WebStep]
    is_title_slide: bool
    source: str = ""  # of a question: the scene that answers it


def web_scenes(deck: Deck, spec: Spec, progress: Progress = no_progress, first: int = 1) -> list[WebScene]:
    """A faulty formula raises UserError, which counts the scenes from `first`."""
    for number, scene in enumerate(deck, first):
        pages.check_formulas(scene, number)
    return [_web_scene(scene, spec, partial(progress, done, len(deck))) for done, scene in enumerate(deck)]


def _web_scene(scene: Scene, spec: Spec, pause: Callable[[], None]) -> WebScene:
    """`pause` is called before each frame, and may raise `Cancelled`."""
    builder = _Builder(scene, spec, pause)
    return WebScene(
        markup.words_html(title_of(scene), scene.markup if scene.title else PLAIN),
        markup.prose_html(tr_scene(scene.text), scene.markup, scene.image) if scene.text else None,
        builder.steps(),
        bool(scene.text and scene.title_slide),
    )


def lecture_title(deck: Deck) -> str:
    """The title of a title slide that opens the deck, as plain text, or "" if none does."""
    spans = spans_of(title_of(deck[0]), deck[0].markup) if deck[0].text and deck[0].title_slide else []
    return "".join(
        each if isinstance(each, str) else each.latex if isinstance(each, Math) else each.text for each in spans
    )


def _identity(scene: Scene) -> Hashable:
    """A value that is equal for scenes with the same frame."""
    return replace(scene, caption="", formula=""), scene.viewpoint


def _subject(scene: Scene) -> Hashable:
    """A value that is equal for scenes that differ only in what has been revealed."""
    return _identity(replace(scene, layers=frozenset(), shading=None, aside="formula"))


def _evenly(start: float, end: float, count: int) -> list[float]:
    return [start + (end - start) * index / (count - 1) for index in range(count)]


class _Builder:
    def __init__(self, scene: Scene, spec: Spec, pause: Callable[[], None]) -> None:
        self._scene, self._spec, self._pause = scene, spec, pause
        positions = range(len(steps_of(scene)) + 1)
        self._shown = [with_numbers(scene, at_step(scene, position), position) for position in positions]
        self._frames: dict[Hashable, Frame] = {}
        self._chart_numbers: dict[Hashable, object] = {}

    def steps(self) -> list[WebStep]:
        """A step that changes only the words keeps the sliders of the one before, a sweep's among them."""
        steps: list[WebStep] = []
        for step in map(self._step, range(len(self._shown))):
            steps.append(replace(step, tracks=steps[-1].tracks) if steps and step.frame is steps[-1].frame else step)
        return steps

    def _step(self, position: int) -> WebStep:
        scene, shown, before = self._scene, self._shown[position], self._shown[max(position - 1, 0)]
        frame, derivation = self._frame(shown, position), ""
        tracks = [self._track(position, row) for row in range(len(frame.sliders))]
        arrival = []
        if not scene.text and glide_time(before, shown) == SWEEP_TIME:
            arrival = _along_a_slider(sliders_of(before), frame.sliders, tracks)
            if not arrival:
                places = _evenly(0, 1, SWEEP_FRAMES)
                arrival = [*(self._frame(between(before, shown, each), position) for each in places[:-1]), frame]
                tracks.append(list(map(Stop, places, arrival)))
        if scene.aside == "derivation" and not scene.text:
            derivation = markup.derivation_html(slide_derivation(shown)[: lines_at(scene, position)])
        return WebStep(
            frame,
            markup.words_html(tr_scene(shown.caption).strip(), scene.markup),
            markup.formula_html("" if scene.aside == "derivation" else shown.formula),
            tracks,
            arrival,
            derivation,
            lines_at(scene, position - 1) if position else 0,
            _subject(before) != _subject(shown),
            self._inked(position),
        )

    def _inked(self, position: int) -> Picture | None:
        shown = at_step(self._scene, position)
        if not strokes_on_show(shown, changing_parts(self._scene, position, shown)):
            return None
        page = pages.step_page(self._scene, position, self._spec)
        return Picture(page, self._spec.points, tr("The slide, with what was written on it by hand"))

    def _track(self, position: int, row: int) -> list[Stop]:
        shown = self._shown[position]
        slider = sliders_of(shown)[row]
        prepared = [each.place for step in self._shown for each in sliders_of(step)[row : row + 1]]
        places = _evenly(0, 1, _SLIDER_STOPS)
        for start, end in pairwise(prepared):
            places += _evenly(start, end, _STOPS_IN_SWEEP)
        scenes = {}
        for moved in (*_moved(shown, slider, places), shown):
            for reached in sliders_of(moved)[row : row + 1]:
                scenes[round(reached.place, _DIGITS)] = moved
        return [Stop(place, self._frame(scenes[place], position)) for place in sorted(scenes)]

    def _frame(self, shown: Scene, position: int) -> Frame:
        if (identity := _identity(shown)) not in self._frames:
            self._pause()
            self._frames[identity] = Frame([], "", []) if shown.text else self._new_frame(shown, position)
        return self._frames[identity]

    def _new_frame(self, shown: Scene, position: int) -> Frame:
        pictures, sliders = figure_pictures(self._scene, shown, self._spec), sliders_of(shown)
        lacks_probe = shown.aside in AT_THE_PROBE and not shown.probe  # Its column would ask for a click.
        columns = [] if lacks_probe else for_column(columns_of(shown))
        if shown.aside in CHARTS:
            chart = self._chart(shown)
            if isinstance(chart, Blocks):
                blocks = [list(chart.blocks)]
                columns += for_column(blocks) if len(chart.blocks) == 1 else blocks  # Only a lone table is turned.
            else:
                pictures.append(chart_picture(chart, tr(CHARTS[shown.aside].title), self._spec))
        if conditions := self._conditions(shown, position):
            columns.append([Paragraph(conditions, "strong")])
        style = pages.style_of(self._spec)
        return Frame(pictures, "".join(markup.blocks_html(blocks, style) for blocks in columns), sliders)

    def _conditions(self, shown: Scene, position: int) -> str:
        """What decides the picture, but is seen neither in it nor on a slider nor in the caption."""
        if swept := conditions_line(self._scene, position, shown, turns=False):
            return swept
        is_known = has_plain_conditions(shown) or shown.aside in ("priors", "losses")
        return "" if is_known or conditions_of(shown) in shown.caption else conditions_of(shown)

    def _chart(self, shown: Scene) -> Chart:
        """As `chart_of`, but the frames of a slider share the slow numbers."""
        kind = CHARTS[shown.aside]
        if reason := kind.why_not(shown):
            return message(reason)
        if (inputs := kind.inputs(shown)) not in self._chart_numbers:
            self._chart_numbers[inputs] = kind.compute(shown, lambda share: None)
        return kind.describe(shown, self._chart_numbers[inputs])


def _moved(scene: Scene, slider: Slider, places: Sequence[float]) -> Iterator[Scene]:
    """The scene at each of the places that the slider accepts."""
    for place in places:
        with suppress(UserError):
            yield slider.moved(scene, round(min(max(place, 0), 1), 2 * _DIGITS))


def _along_a_slider(before: Sequence[Slider], after: Sequence[Slider], tracks: Sequence[list[Stop]]) -> list[Frame]:
    """The frames of a sweep that moves just one slider, and none for any other."""
    moves = [(old.place, new.place, track) for old, new, track in zip(before, after, tracks, strict=False)]
    moves = [(round(start, _DIGITS), round(end, _DIGITS), track) for start, end, track in moves if start != end]
    if len(moves) != 1:
        return []
    start, end, track = moves[0]
    frames = [stop.frame for stop in track if min(start, end) <= stop.place <= max(start, end)]
    return frames if start < end else frames[::-1]
