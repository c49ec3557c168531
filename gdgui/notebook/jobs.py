"""What the child process does for `functions`. A request is a job's name and its arguments, pickled."""

import os
import pickle
import sys
import traceback
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from html import escape
from typing import Any, BinaryIO

from gdengine import ProblemError
from gdengine.problem import Problem
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr, tr_scene
from gdgui.base.messages import refusal
from gdgui.cli import by_class, export
from gdgui.cli.linux import check_window
from gdgui.cli.loading import start_qt
from gdgui.cli.look import with_look
from gdgui.cli.options import load, load_model
from gdgui.explain import wording
from gdgui.explain.charts import TITLES
from gdgui.explain.derivation import derive, latex
from gdgui.explain.description import describe_scene
from gdgui.io.atomic import write_atomically
from gdgui.io.decks.limits import check_deck
from gdgui.model.scene import Deck, Scene
from gdgui.notebook.arguments import Subject
from gdgui.render.language import speak

_BITMAP_DPI = 100  # as matplotlib's; every cell makes a bitmap, and a finer one would take longer than the figure
_SMALLEST_BITMAP, _LARGEST_BITMAP = 640, 1280  # pixels along the longer side
_MOST_WORKED = 3  # classes of which every pair is derived


def _loaded(subject: Subject, options: Namespace, dimension: int | None = 2) -> Deck:
    speak("en")  # An earlier job may have left another language.
    return load_model(subject, options, dimension) if isinstance(subject, Problem) else load(options, dimension)


def snapshot(subject: Subject, options: Namespace) -> tuple[bytes, str]:
    """The deck, pickled for the jobs below, and a remark if a cell cannot show all that was passed."""
    export.check_options(options)
    deck = _loaded(subject, options)
    remark = ""
    if len(deck) > 1:
        remark = f"Scene 1 of {len(deck)}. Choose another with scene=N."
    elif isinstance(subject, Problem) and deck[0].problem.dimension < subject.dimension:
        verdict = " · ".join(wording.verdict(deck[0].analysis))
        remark = f"The model has {subject.dimension} features. This one is made anew for the axes shown: {verdict}."
    return pickle.dumps(deck, pickle.HIGHEST_PROTOCOL), remark


def picture(deck: bytes, options: Namespace) -> tuple[bytes, str]:
    """The first scene as a file for a cell, and in words."""
    scene = export.styled(pickle.loads(deck), options)[0]
    file = export.export_of((scene,), options)
    if file.suffix == ".png":
        spec = file.spec.measured_in("cm")
        inches = max(spec.points) / 72
        side = min(max(_BITMAP_DPI * inches, _SMALLEST_BITMAP), _LARGEST_BITMAP)
        file = replace(file, spec=replace(spec, dpi=round(side / inches)))
    if options.questions or options.chart:  # The scene's description would give the answers, or be of another picture.
        return file.content(), tr(TITLES[options.chart] if options.chart else "Questions")
    return file.content(), describe_scene(scene, ready=options.verdict) or tr_scene(scene.title)


def save(deck: bytes, options: Namespace) -> None:
    speak("en")
    export.check_options(options)
    write_atomically(options.output, export.export_of(export.styled(pickle.loads(deck), options), options).content())


def derivation(subject: Subject, options: Namespace) -> tuple[str, str, str]:
    """The verdict, and the derivation as HTML and as LaTeX."""
    from gdgui.export.web.markup import derivation_html

    scene, *others = _loaded(subject, options, dimension=None)
    if others:
        raise UserError(f"{options.files[0].name} has {len(others) + 1} scenes; choose one with --scene N")
    if options.pair is not None:
        scene = _with_pair(scene, options.pair)
    start_qt()
    speak(options.language)
    all_classes = options.pair is None and len(scene.analysis.members) <= _MOST_WORKED
    if scene.text or not (steps := derive(scene, all_classes=all_classes)):
        raise UserError(tr("There is nothing to derive yet."))
    verdict = latex.verdict_of(scene)
    paragraphs = [r"\begingroup\raggedright", latex.MACROS, latex.escaped(verdict), *latex.steps_latex(steps)]
    html = f"<p><strong>{escape(verdict)}</strong></p>{derivation_html(steps)}"
    return verdict, html, "\n\n".join([*paragraphs, r"\endgroup"])


def _with_pair(scene: Scene, text: str) -> Scene:
    active = scene.analysis.active
    found = [by_class.index_of(scene.problem, name.strip()) for name in text.split(",")]
    pair = [index for index in found if index is not None and index in active]
    if len(found) != 2 or len(set(pair)) != 2:
        names = ", ".join(by_class.names_of(scene.problem)[index] for index in active)
        raise UserError(f"--pair needs two of the classes {names}, not {text!r}")
    return replace(scene, pair=(pair[0], pair[1]))


_windows: list[Callable[[], int]] = []  # The window runs once its caller has been answered.


def window(subject: Subject, options: Namespace, is_altered: bool) -> None:
    check_window()
    deck = tuple(with_look(scene, options) for scene in _loaded(subject, options))
    check_deck(deck)
    from gdgui.cli.startup import run_window
    from gdgui.ui.widgets.messages import tell
    from gdgui.ui.window import Window

    def open_work(window: Window) -> None:
        paths = () if isinstance(subject, Problem) else subject
        window.opener.open_at_start(paths, lambda _: deck, is_altered, partial(tell, window))

    _windows.append(partial(run_window, open_work))


_JOBS: dict[str, Callable[..., Any]] = {job.__name__: job for job in (snapshot, picture, save, derivation, window)}


def _answer(job: str, arguments: tuple[Any, ...]) -> tuple[str, Any]:
    try:
        return "done", _JOBS[job](*arguments)
    except (UserError, ProblemError) as error:
        return "refused", refusal(error)
    except Exception:
        return "failed", traceback.format_exc()


def _serve(requests: BinaryIO, answers: BinaryIO) -> None:
    with suppress(EOFError, BrokenPipeError), answers:  # The caller has ended, or asks for no more.
        while not _windows:
            answers.write(pickle.dumps(_answer(*pickle.load(requests)), pickle.HIGHEST_PROTOCOL))
            answers.flush()


if __name__ == "__main__":
    pipe = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Whatever a library prints must not get among the answers.
    _serve(sys.stdin.buffer, pipe)
    for run in _windows:
        run()
