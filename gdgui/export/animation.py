"""A sweep of one prior, or the glide of a step, as an animated GIF."""

import io
import math
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import TYPE_CHECKING

from gdengine.problem.changes import prior_between
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.symbols import class_symbol
from gdgui.explain.slide_steps import SWEEP_TIME, at_step, between, conditions_of, glide_time
from gdgui.export.devices import Page
from gdgui.export.pages import Progress, figure_page, no_progress, page_image
from gdgui.export.spec import Spec
from gdgui.model import edits
from gdgui.model.scene import Scene
from gdgui.model.whitening import deforms
from gdgui.render.slides.conditions import conditions_line

if TYPE_CHECKING:
    from PIL.Image import Image

FRAMES = 31  # one way; odd, so that a symmetric sweep shows equal priors
_FRAME_TIME, _TURN_TIME = 80, 900  # milliseconds
_MOST_PIXELS = 4_000_000  # of a frame, as all of them are held at once


@dataclass(frozen=True)
class Sweep:
    index: int  # of the class
    start: float = 0.01
    end: float = 0.99

    def check(self, scene: Scene, spec: Spec) -> None:
        """Refuse a sweep that cannot be made. A class with the prior 0 may be swept, which brings it back."""
        if not set(scene.analysis.active) - {self.index}:
            raise UserError(tr("A prior sweep needs at least two classes that take part."))
        if self.index not in scene.analysis.present:
            raise UserError(tr("{name} is empty and takes no part.", name=class_symbol(scene.problem, self.index)))
        if not (0 < self.start < 1 and 0 < self.end < 1):
            raise UserError(tr("Every prior must be greater than 0 and less than 1."))
        if self.start == self.end:
            raise UserError(tr("The sweep must start and end at different priors."))
        _check_size(spec)

    def page(self, scene: Scene, spec: Spec, frame: int) -> Page:
        prior = prior_between(self.start, self.end, frame / (FRAMES - 1))
        swept = edits.with_prior(scene, self.index, prior)
        return figure_page(swept, replace(spec, transparent=False), conditions_of(swept, digits=2))  # GIF has no alpha.


def gliding_steps(scene: Scene) -> list[int]:
    """The numbers, from 1, of the steps that sweep a setting, change the data or deform the plane."""
    stages = [at_step(scene, position) for position in range(len(scene.steps) + 1)]
    steps = enumerate(pairwise(stages), 1)
    return [number for number, ends in steps if glide_time(*ends) == SWEEP_TIME or deforms(*ends)]


@dataclass(frozen=True)
class Glide:
    number: int  # of the step, from 1

    def check(self, scene: Scene, spec: Spec) -> None:
        if self.number not in gliding_steps(scene):
            raise UserError(tr("The scene has no step {number} that changes the data or sweeps.", number=self.number))
        _check_size(spec)

    def page(self, scene: Scene, spec: Spec, frame: int) -> Page:
        start, end, share = at_step(scene, self.number - 1), at_step(scene, self.number), frame / (FRAMES - 1)
        shown = between(start, end, share) if share else start
        on_the_way = (start, share) if 0 < share < 1 and deforms(start, end) else None
        # A GIF has no sliders, so its heading states what is swept. It is never empty, or the figure would resize.
        swept = conditions_line(replace(scene, aside="formula", prepared=None), self.number, shown, turns=False)
        heading = swept or conditions_of(shown, digits=2) or tr("Step {number}", number=self.number)
        return figure_page(shown, replace(spec, transparent=False), heading, on_the_way)


def _check_size(spec: Spec) -> None:
    if math.prod(spec.pixels) > _MOST_PIXELS:
        raise UserError(tr("A GIF can have at most {millions} million pixels.", millions=_MOST_PIXELS // 10**6))
    spec.check(pixels=True)


def frame_of(page: Page, spec: Spec) -> "Image":
    from PIL import Image

    image = page_image(page, spec)
    image.convertTo(image.Format.Format_RGB888)
    return Image.frombytes("RGB", spec.pixels, bytes(image.constBits()), "raw", "RGB", image.bytesPerLine())


def _palette(samples: list["Image"]) -> "Image":
    """One palette for all frames, so that nothing flickers."""
    from PIL import Image

    width, height = samples[0].size
    sheet = Image.new("RGB", (width, height * len(samples)))
    for k, sample in enumerate(samples):
        sheet.paste(sample, (0, k * height))
    palette = sheet.quantize(255, Image.Quantize.FASTOCTREE)
    # The paper, which is in the corner, must keep its exact colour, or the figure would show as a box on a slide.
    paper, colours = sheet.crop((0, 0, 1, 1)), bytearray(palette.getpalette() or ())
    entry = 3 * paper.quantize(palette=palette).tobytes()[0]
    colours[entry : entry + 3] = paper.tobytes()
    palette.putpalette(bytes(colours))
    return palette


def gif_frames(pages: list[Page], spec: Spec, progress: Progress = no_progress) -> list["Image"]:
    """Paint the pages in one shared palette. Like all painting, this runs on the window's thread."""
    from PIL import Image

    count, samples = len(pages), {}
    for number in (0, count // 2, count - 1):
        progress(0, count + 1)  # This lets the window handle its events.
        samples[number] = frame_of(pages[number], spec)
    palette, frames = _palette(list(samples.values())), []
    for number, page in enumerate(pages):
        frame = samples.get(number) or frame_of(page, spec)
        frames.append(frame.quantize(palette=palette, dither=Image.Dither.NONE))
        progress(number + 1, count + 1)
    return frames


def still_gif(frame: "Image") -> bytes:
    buffer = io.BytesIO()
    frame.save(buffer, "GIF")
    return buffer.getvalue()


def gif_bytes(frames: list["Image"]) -> bytes:
    """A GIF that loops there and back, with a pause at each end. This takes seconds, on any thread."""
    one_way = [_TURN_TIME] + [_FRAME_TIME] * (len(frames) - 2)
    buffer = io.BytesIO()
    rest = frames[1:] + frames[-2:0:-1]
    frames[0].save(buffer, "GIF", save_all=True, append_images=rest, duration=one_way * 2, loop=0)
    return buffer.getvalue()
