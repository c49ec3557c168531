"""`gdgui export`: its options, and the file that they ask for. Qt loads only once the options have passed."""

import argparse
import re
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gdgui.base.errors import UserError
from gdgui.cli import by_class
from gdgui.cli.loading import start_qt
from gdgui.cli.look import add_look_arguments, with_look
from gdgui.cli.options import check_output, load, numbers
from gdgui.explain.charts import CHARTS, TITLES, why_no_chart
from gdgui.explain.slide_steps import concluded
from gdgui.export.spec import DPI_RANGE, PRESETS, SLIDE, USUAL_GIF, Spec
from gdgui.io.atomic import write_atomically
from gdgui.io.tables.names import place_named
from gdgui.model.scene import Deck, Scene
from gdgui.model.whitening import why_not_whitened
from gdgui.render.language import LANGUAGES, speak
from gdgui.render.style import LEGEND_PLACES

if TYPE_CHECKING:
    from gdgui.export.animation import Glide, Sweep
    from gdgui.export.kinds import Export

_SUFFIXES = (".png", ".svg", ".pdf", ".tex", ".gif", ".html")
_SIZE = re.compile(r"(\d{1,9}(?:\.\d+)?)(?:cm|px)?[x×](\d{1,9}(?:\.\d+)?)(cm|px)?")
_SCREEN_DPI = 96


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT", help=", ".join(_SUFFIXES))
    size = parser.add_argument_group("size")
    size.add_argument(
        "--preset", type=str.lower, choices=PRESETS, help="default: a4-width; 16:9 for slides, 4:3 for a GIF"
    )
    size.add_argument("--size", metavar="WxH", help="in pixels (1200x900) or centimetres (16x12cm)")
    size.add_argument("--dpi", type=int, metavar="N", help="pixels to an inch")
    size.add_argument("--text-size", metavar="POINTS", help="lines, markers and the legend follow it")
    look = parser.add_argument_group("look")
    add_look_arguments(look)
    look.add_argument("--verdict", action="store_true", help="write the verdict and the equation above the figure")
    look.add_argument("--legend", choices=LEGEND_PLACES, default="above", help="its place (default: above)")
    look.add_argument("--no-remarks", action="store_true", help="the legend names the classes and no more")
    look.add_argument("--serif", action="store_true", help="serif letters, with italic mathematics")
    look.add_argument("--transparent", action="store_true", help="no background")
    look.add_argument("--language", choices=LANGUAGES, default="en", help="of the words in the file (default: en)")
    colours = look.add_mutually_exclusive_group()
    colours.add_argument("--greyscale", "--grayscale", action="store_true", help="no colour, and hatched regions")
    colours.add_argument("--dark", action="store_true", help="light on dark")
    kind = parser.add_argument_group("instead of the figure alone").add_mutually_exclusive_group()
    kind.add_argument(
        "--slide",
        action=argparse.BooleanOptionalAction,
        help="with title, caption and formula, as a deck's scenes are in a PDF unless told",
    )
    kind.add_argument("--aside", choices=TITLES, metavar="NAME", help=f"a slide with one of: {', '.join(TITLES)}")
    kind.add_argument("--chart", choices=CHARTS, metavar="NAME", help=f"only the chart, one of: {', '.join(CHARTS)}")
    kind.add_argument("--questions", action="store_true", help="slides with the answers hidden")
    kind.add_argument("--handout", action="store_true", help="an A4 PDF of each scene's figure and derivation")
    kind.add_argument("--sweep", metavar="CLASS,FROM,TO", help="the prior that a GIF sweeps (default: 1,0.01,0.99)")
    kind.add_argument("--glide", type=int, metavar="STEP", help="a GIF of this step of the scene, counted from 1")
    slides = parser.add_argument_group("slides in a PDF")
    slides.add_argument("--steps", action="store_true", help="a page for each step, as it is presented")
    slides.add_argument("--notes", action="store_true", help="the speaker's notes below each slide")


def run(options: argparse.Namespace) -> int:
    check_options(options)  # They are refused before a large table is read.
    write_atomically(options.output, export_of(styled(load(options), options), options).content())
    return 0


def styled(deck: Deck, options: argparse.Namespace) -> Deck:
    """The deck with the look that the options ask for."""
    deck = tuple(with_look(scene, options) for scene in deck)
    if options.landscape and all(scene.problem.dimension != 2 for scene in deck):
        raise UserError("--landscape applies to two features")
    if options.whiten and all(reasons := [why_not_whitened(concluded(scene)) for scene in deck]):
        raise UserError(f"--whiten: {reasons[0]}")
    _check_charts(deck, options)
    return deck


def _check_charts(deck: Deck, options: argparse.Namespace) -> None:
    """Refuse a named chart that cannot be drawn, since a slide would show only the reason."""
    name = options.chart or options.aside
    for number, scene in enumerate(deck if name in CHARTS else (), 1):
        if reason := why_no_chart(concluded(scene) if options.aside else scene, name):
            raise UserError(f"scene {number}: {reason}" if len(deck) > 1 else reason)


def check_options(options: argparse.Namespace) -> None:
    output, suffix = options.output, options.output.suffix.lower()
    if suffix not in _SUFFIXES:
        raise UserError(
            f"the name of the output must end in one of {', '.join(_SUFFIXES)}, and {output.name!r} does not"
        )
    check_output(output, options)
    if options.handout and suffix != ".pdf":
        raise UserError("--handout needs an output that ends in .pdf")
    if options.sweep and suffix != ".gif":
        raise UserError("--sweep needs an output that ends in .gif")
    if options.glide is not None and suffix != ".gif":
        raise UserError("--glide needs an output that ends in .gif")
    if suffix == ".gif" and (options.transparent or options.slide or options.questions):
        raise UserError("--transparent, --slide and --questions do not apply to a GIF")
    if suffix == ".gif" and (options.aside or options.chart):
        raise UserError("--aside and --chart do not apply to a GIF")
    if suffix == ".html" and (options.chart or options.slide is False):
        raise UserError("--chart and --no-slide do not apply to a web page")
    is_no_slide = options.handout or options.questions or options.chart or options.slide is False
    if (options.steps or options.notes) and (suffix != ".pdf" or is_no_slide):
        raise UserError("--steps and --notes apply to slides in a PDF")
    _spec(options, Spec()).check(pixels=suffix == ".png")


def _spec(options: argparse.Namespace, usual: Spec) -> Spec:
    spec = PRESETS[options.preset][1] if options.preset else usual
    if options.size:
        if not (found := _SIZE.fullmatch(options.size.lower().replace(" ", ""))):
            raise UserError(f"--size needs pixels, as 1200x900, or centimetres, as 16x12cm, not {options.size!r}")
        spec = replace(spec, width=float(found[1]), height=float(found[2]))
        if "cm" not in found[0]:
            spec = replace(spec, unit="px", dpi=spec.dpi if options.preset else _SCREEN_DPI)
    if options.dpi is not None:
        if not DPI_RANGE[0] <= options.dpi <= DPI_RANGE[1]:
            raise UserError("--dpi must be from {} to {}".format(*DPI_RANGE))
        spec = replace(spec, dpi=options.dpi)
    if options.text_size:
        spec = replace(spec, text=numbers(options.text_size, "--text-size", 1)[0])
    elif options.size and not options.preset:
        spec = spec.with_fitting_text()
    return replace(
        spec,
        transparent=options.transparent,
        grey=options.greyscale,
        dark=options.dark,
        verdict=options.verdict,
        legend=options.legend,
        remarks=not options.no_remarks,
        serif=options.serif,
    )


def export_of(deck: Deck, options: argparse.Namespace) -> "Export":
    """The file that the options ask for. This starts Qt, and sets the language."""
    suffix = options.output.suffix.lower()
    if len(deck) > 1 and suffix not in (".pdf", ".html"):
        raise UserError(f"{options.files[0].name} has {len(deck)} scenes; choose one with --scene N")
    start_qt()
    speak(options.language)
    from gdgui.export import kinds

    def made(kind: type["Export"], usual: Spec, **settings: Any) -> "Export":
        return kind(deck, _spec(options, usual), suffix, options.files[0].stem, options.scene or 1, **settings)

    if suffix == ".gif":
        return made(kinds.Animation, USUAL_GIF, sweep=_sweep(deck[0], options))
    if suffix == ".html":
        return made(kinds.WebQuestions if options.questions else kinds.WebPage, SLIDE)
    if options.handout:
        return made(kinds.Handouts, Spec())
    if options.questions:
        return made(kinds.Questions, SLIDE)
    has_words = suffix == ".pdf" and not options.chart and (len(deck) > 1 or deck[0].title or deck[0].caption)
    if options.slide or options.aside or options.steps or options.notes or (has_words and options.slide is None):
        return made(kinds.Slides, SLIDE, steps=options.steps, notes=options.notes)
    return made(kinds.Figures, Spec(), chart=options.chart)


def _sweep(scene: Scene, options: argparse.Namespace) -> "Sweep | Glide":
    from gdgui.export.animation import Glide, Sweep

    if options.glide is not None:
        return Glide(options.glide)
    if not options.sweep:
        return Sweep(min(scene.analysis.active, default=0))
    name, *ends = options.sweep.rsplit(",", 2)
    if len(ends) != 2:
        raise UserError(f"--sweep needs a class and two priors, as 1,0.01,0.99, not {options.sweep!r}")
    names = by_class.names_of(scene.problem)
    if (index := by_class.index_of(scene.problem, name.strip())) is None:
        index = place_named(name, names)  # Here a class that has a name also goes by its number.
    if index is None:
        raise UserError(f"--sweep: no class is called {name!r}; there are: {', '.join(names)}")
    return Sweep(index, *numbers(",".join(ends), "--sweep"))
