"""What can be exported. The window and the command line both describe a file as an `Export`."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, ClassVar

from gdengine.cancellation import check_cancelled
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr, tr_scene
from gdgui.explain.questions import Question, questions_of
from gdgui.explain.slide_steps import concluded, steps_change_data, steps_of
from gdgui.export import animation, devices, handout, pages
from gdgui.export.devices import Page
from gdgui.export.pages import Progress, counted, no_progress
from gdgui.export.spec import Spec
from gdgui.export.web.content import lecture_title, web_scenes
from gdgui.export.web.page import web_page
from gdgui.model.scene import Aside, Deck, Scene
from gdgui.render.slides.ink import extra_inked_steps

# A part computes the numbers of a page, or of a few that belong together. Any thread may call it.
Part = Callable[[], Any]
Finish = Callable[[], bytes]  # It compresses what was painted, which may take seconds. Any thread may call it.


@dataclass(frozen=True)
class Export:
    """A file is made in three stages: `build`, `paint` on the window's thread, and the call that this returns.

    Each may raise UserError.
    """

    deck: Deck
    spec: Spec
    suffix: str = ".pdf"
    title: str = ""  # of the deck
    first: int = 1  # the number of the first scene in its file, for messages

    is_static: ClassVar[bool] = True  # whether its pages can also be copied and printed

    @property
    def paper(self) -> Spec:
        """The size and the colours of the finished pages."""
        return self.spec

    def check(self) -> None:
        """Refuse at once what the settings rule out."""
        self.paper.check(pixels=self.suffix == ".png")

    def parts(self) -> Sequence[Part]:
        raise NotImplementedError

    def build(self, progress: Progress = no_progress) -> list[Any]:
        self.check()
        return [part() for part in counted(self.parts(), progress)]

    def preview(self, place: int) -> tuple[Any, int]:
        """Build the part at this place, or the last one. Return it and the number of parts."""
        parts = self.parts()
        return parts[min(place, len(parts) - 1)](), len(parts)

    def pages(self, built: list[Any], progress: Progress = no_progress) -> Iterable[Page]:
        return counted(built, progress)

    def paint(self, built: list[Any], progress: Progress = no_progress) -> Finish:
        if len(self.deck) == len(built) == 1:
            return pages.painted_page(built[0], self.paper, self.suffix, tr_scene(self.deck[0].title))
        return self._pdf(built, self.title, progress)

    def _pdf(self, built: list[Any], title: str, progress: Progress) -> Finish:
        content = devices.pdf_bytes(self.paper.points, self.pages(built, progress), title)
        return lambda: content

    def content(self) -> bytes:
        """The file's bytes, with all three stages run on this thread."""
        return self.paint(self.build())()


@dataclass(frozen=True)
class Figures(Export):
    """Each scene's figure alone, or one of its charts."""

    chart: Aside | None = None

    def parts(self) -> Sequence[Part]:
        if self.chart:
            return [partial(pages.chart_page, scene, self.spec, self.chart) for scene in self.deck]
        return [partial(pages.figure_page, scene, self.spec) for scene in self.deck]


@dataclass(frozen=True)
class Slides(Export):
    steps: bool = False  # a page for each step, not just for each scene
    notes: bool = False  # the speaker's notes below each slide

    @property
    def paper(self) -> Spec:
        return replace(self.spec, height=self.spec.height * (1 + pages.NOTES_SHARE)) if self.notes else self.spec

    def parts(self) -> Sequence[Part]:
        return [partial(self._page, place, step) for place, each in enumerate(self.deck) for step in self._steps(each)]

    def _steps(self, scene: Scene) -> Sequence[int | None]:
        """The steps that get a page; None is the scene's summary. A PDF adds steps whose ink the summary lacks."""
        if self.steps:
            return range(len(steps_of(scene)) + 1)
        return [*extra_inked_steps(scene), None] if self.suffix == ".pdf" else [None]

    def _page(self, place: int, step: int | None) -> Page:
        scene, corner = self.deck[place], f"{place + 1}/{len(self.deck)}" if len(self.deck) > 1 else ""
        pages.check_formulas(scene, self.first + place)
        if step is None:
            page = pages.slide_page(scene, self.spec, corner)
        else:
            page = pages.step_page(scene, step, self.spec, corner)
        with pages.naming_scene(self.first + place):
            return pages.with_notes(page, scene, self.spec) if self.notes else page


@dataclass(frozen=True)
class WebPage(Slides):
    """Its parts are the steps as slides, for a preview. The file lays them out to suit the reader's screen."""

    steps: bool = True
    is_static = False

    def build(self, progress: Progress = no_progress) -> list[Any]:
        return web_scenes(self.deck, self.spec, progress, self.first)

    def paint(self, built: list[Any], progress: Progress = no_progress) -> Finish:
        content = web_page(built, self.spec, lecture_title(self.deck) or self.title, progress)
        return lambda: content


class Questions(Export):
    def parts(self) -> Sequence[Part]:
        """The corner of each page names the scene that answers it."""
        questions, parts = self._questions(), []
        for page, question in enumerate(questions, 1):
            corner = f"{self._source(question)} · {page}/{len(questions)}" if len(self.deck) > 1 else ""
            parts.append(partial(pages.slide_page, question.scene, self.spec, corner, is_question=True))
        return parts

    def _questions(self) -> list[Question]:
        if not (questions := questions_of(self.deck)):
            raise UserError(tr("Slides of text alone make no questions."))
        return questions

    def _source(self, question: Question) -> str:
        number = self.first + question.source
        if question.after_steps:
            return tr("Scene {number}, last step", number=number)
        return tr("Scene {number}", number=number)


class WebQuestions(Questions):
    is_static = False

    def build(self, progress: Progress = no_progress) -> list[Any]:
        built = []
        for question in counted(self._questions(), progress):
            (scene,) = web_scenes((question.scene,), self.spec, first=self.first + question.source)
            built.append(replace(scene, source=self._source(question)) if len(self.deck) > 1 else scene)
        return built

    def paint(self, built: list[Any], progress: Progress = no_progress) -> Finish:
        title = tr("{name}: questions", name=lecture_title(self.deck) or self.title)
        content = web_page(built, self.spec, title, progress)
        return lambda: content


class Handouts(Export):
    """A part is one scene's figure and derivation. Of the slides of text, only those with a picture get a page.

    A scene whose steps change the data has a second part, for the data after them.
    """

    @property
    def paper(self) -> Spec:
        return handout.PAPER

    def parts(self) -> Sequence[Part]:
        parts = [
            partial(self._handout, number, scene, after_steps)
            for number, scene in enumerate(self.deck, self.first)
            for after_steps in ((False, True) if steps_change_data(scene) else (False,))
            if scene.image or (not scene.text and (concluded(scene) if after_steps else scene).analysis.members)
        ]
        if not parts:
            raise UserError(tr("There is nothing to derive yet."))
        return parts

    def _handout(self, number: int, scene: Scene, after_steps: bool) -> handout.Handout:
        if len(self.deck) == 1:
            return handout.handout_of(scene, after_steps)
        with pages.naming_scene(number):
            return replace(handout.handout_of(scene, after_steps), footer=tr("Scene {number}", number=number))

    def preview(self, place: int) -> tuple[Any, int]:
        """Also typeset the formulas. The typesetter's cache holds those of one scene, but not of a deck."""
        built, count = super().preview(place)
        for _ in handout.formulas_of(built.steps):
            check_cancelled()
        return built, count

    def pages(self, built: list[Any], progress: Progress = no_progress) -> Iterable[Page]:
        for done, each in enumerate(built):
            yield from handout.pages_of(each, pages.standing_at(progress, done, len(built)))

    def paint(self, built: list[Any], progress: Progress = no_progress) -> Finish:
        return self._pdf(built, built[0].title if len(self.deck) == 1 else self.title, progress)


@dataclass(frozen=True, kw_only=True)
class Animation(Export):
    """A sweep of the first scene's prior, or one of its steps. A part is one frame of the forward pass.

    A slide with a picture has nothing to sweep, and is a single frame.
    """

    sweep: animation.Sweep | animation.Glide
    is_static = False

    def check(self) -> None:
        if self.deck[0].image:
            self.spec.check(pixels=True)
        else:
            self.sweep.check(self.deck[0], self.spec)

    def parts(self) -> Sequence[Part]:
        if self.deck[0].image:
            return [partial(pages.figure_page, self.deck[0], replace(self.spec, transparent=False))]
        return [partial(self.sweep.page, self.deck[0], self.spec, frame) for frame in range(animation.FRAMES)]

    def paint(self, built: list[Any], progress: Progress = no_progress) -> Finish:
        if self.deck[0].image:
            return partial(animation.still_gif, animation.frame_of(built[0], self.spec))
        return partial(animation.gif_bytes, animation.gif_frames(built, self.spec, progress))
