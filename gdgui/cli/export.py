"""`gdgui export`: its options, and the file that they ask for. Qt loads only once the options have passed."""

import argparse
import re
from dataclasses import replace
from pathlib import Path

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr_scene
from gdgui.base.symbols import class_name
from gdgui.cli.loading import start_qt
from gdgui.cli.look import add_look_arguments, with_look
from gdgui.cli.options import check_output, load, numbers
from gdgui.explain.asides import CHARTS, TITLES, why_no_chart
from gdgui.explain.slide_steps import concluded
from gdgui.export.spec import DPI_RANGE, PRESETS, SLIDE, Spec
from gdgui.io.atomic import write_atomically
from gdgui.model.scene import Deck, Scene
from gdgui.render.language import LANGUAGES, speak
from gdgui.render.style import LEGEND_PLACES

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


def run(options: argparse.Namespace) -> int:
    suffix = _checked_suffix(options)
    _spec(options, Spec()).check(pixels=suffix == ".png")  # before a large table is read
    deck = tuple(with_look(scene, options) for scene in load(options))
    if len(deck) > 1 and suffix not in (".pdf", ".html"):
        raise UserError(f"{options.files[0].name} has {len(deck)} scenes; choose one with --scene N")
    if options.landscape and all(scene.problem.dimension != 2 for scene in deck):
        raise UserError("--landscape applies to two features")
    _check_charts(deck, options)
    start_qt()
    speak(options.language)
    write_atomically(options.output, _contents(deck, options, suffix))
    return 0


def _check_charts(deck: Deck, options: argparse.Namespace) -> None:
    """A chart that was asked for by name must be there; a slide would show only the reason why it is not."""
    name = options.chart or options.aside
    for number, scene in enumerate(deck if name in CHARTS else (), 1):
        if reason := why_no_chart(concluded(scene) if options.aside else scene, name):
            raise UserError(f"scene {number}: {reason}" if len(deck) > 1 else reason)


def _checked_suffix(options: argparse.Namespace) -> str:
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
    if suffix == ".gif" and (options.transparent or options.slide or options.questions):
        raise UserError("--transparent, --slide and --questions do not apply to a GIF")
    if suffix == ".gif" and (options.aside or options.chart):
        raise UserError("--aside and --chart do not apply to a GIF")
    if suffix == ".html" and (options.questions or options.chart or options.slide is False):
        raise UserError("--questions, --chart and --no-slide do not apply to a web page")
    return suffix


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


def _contents(deck: Deck, options: argparse.Namespace, suffix: str) -> bytes:
    from gdgui.export import pages

    scene = deck[0]
    if suffix == ".gif":
        return _gif(scene, options)
    if suffix == ".html":
        return _web_page(deck, options)
    if options.handout:
        from gdgui.export.handout import deck_handout_pdf

        return deck_handout_pdf(deck, options.files[0].stem)
    worded = suffix == ".pdf" and bool(len(deck) > 1 or scene.title or scene.caption)
    worded = (worded and not options.chart) or bool(options.aside)
    slides = options.questions or (worded if options.slide is None else options.slide)
    spec = _spec(options, SLIDE if slides else Spec())
    if slides:
        sheets = pages.slide_pages(deck, spec, options.questions, first=options.scene or 1)
    elif options.chart:
        sheets = [pages.chart_page(each, spec, options.chart) for each in deck]
    else:
        sheets = [pages.figure_page(each, spec) for each in deck]
    if len(deck) > 1:
        return pages.pages_pdf(sheets, spec, options.files[0].stem)
    return pages.page_bytes(sheets[0], spec, suffix, tr_scene(scene.title))


def _web_page(deck: Deck, options: argparse.Namespace) -> bytes:
    from gdgui.export.web import web_page, web_scenes

    spec = _spec(options, SLIDE)
    return web_page(web_scenes(deck, spec, first=options.scene or 1), spec, options.files[0].stem)


def _gif(scene: Scene, options: argparse.Namespace) -> bytes:
    from gdgui.export.animation import USUAL_GIF, Sweep, pages_gif

    spec, sweep = _spec(options, USUAL_GIF), Sweep(min(scene.analysis.active, default=0))
    if options.sweep:
        name, *ends = options.sweep.rsplit(",", 2)
        if len(ends) != 2:
            raise UserError(f"--sweep needs a class and two priors, as 1,0.01,0.99, not {options.sweep!r}")
        sweep = Sweep(_class_index(scene, name.strip()), *numbers(",".join(ends), "--sweep"))
    return pages_gif(sweep.pages(scene, spec), spec)


def _class_index(scene: Scene, name: str) -> int:
    """By name or, failing that, by its number from 1."""
    names = [class_name(scene.problem, index) for index in range(len(scene.looks))]
    for known in (names, [str(index + 1) for index in range(len(names))]):
        if name in known:
            return known.index(name)
    raise UserError(f"--sweep: no class is called {name!r}; there are: {', '.join(names)}")
