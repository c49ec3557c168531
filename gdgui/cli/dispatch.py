"""The command line. Each command imports only what it needs, so `report` never loads Qt."""

import argparse
import errno
import io
import os
import re
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn

from gdgui import __version__
from gdgui.base.errors import UserError
from gdgui.base.libraries import broken_installation
from gdgui.cli.loading import quick_imports

_COMMANDS = """\
other commands (each has its own --help):
  gdgui report FILE...               print the analysis as text, JSON or LaTeX
  gdgui export FILE... -o OUT        draw a figure, without a display
  gdgui homework -o FOLDER           set different exercises for a whole class
  gdgui mark DECK ANSWERS -o MARKS   mark their answers
"""
_FAILED, _REFUSED = 1, 2
_INTERRUPTED = 128 + signal.SIGINT


class _Parser(argparse.ArgumentParser):
    def __init__(self, *arguments: Any, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        if sys.version_info < (3, 14):  # Later versions take "-1=0.9,1=0.1" and "-999,-1" for values by themselves.
            self._negative_number_matcher = re.compile(r"-\.?\d")

    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see {self.prog} --help)")

    def print_help(self, file: object = None) -> None:
        """argparse's own method would ignore a failure to write."""
        _print(self.format_help().removesuffix("\n"))


def shared_parser(command: str, description: str, epilog: str = "") -> _Parser:
    from gdengine.core.types import CRITERIA
    from gdengine.problem.axes import AXES
    from gdgui.model.rivals import RIVALS

    name, as_written = f"gdgui {command}".strip(), argparse.RawDescriptionHelpFormatter
    parser = _Parser(name, description=description, epilog=epilog, formatter_class=as_written)
    parser.add_argument(
        "files",
        type=Path,
        metavar="FILE",
        nargs="+" if command else "*",
        help="a table or a .gdeck; several tables are one class each, or the features and the labels",
    )
    reading = parser.add_argument_group("reading (a column is a name, or a number from 1)")
    reading.add_argument("--label", metavar="COLUMN", help="the column that holds the class")
    reading.add_argument("--features", metavar="A,B,...", help="the columns to use as features")
    reading.add_argument("--sheet", metavar="NAME", help="the sheet of a workbook, or the matrix of a .mat or .npz")
    reading.add_argument("--encoding", metavar="NAME", help="of a text file, such as utf-8 or cp1250")
    reading.add_argument("--header", choices=("yes", "no"), help="whether the first row names the columns")
    reading.add_argument("--missing", metavar="CODE,...", help='values that mean "missing", such as -999')
    reading.add_argument("--scene", type=int, metavar="N", help="one scene of a deck, from 1")
    model = parser.add_argument_group("the model")
    model.add_argument("--case", choices=("auto", "1", "2", "3"), help="1: round, 2: shared, 3: own covariances")
    model.add_argument("--criterion", choices=CRITERIA, help="how auto chooses; by default the data decides")
    model.add_argument("--shrink", metavar="S", help="from 0 to 1: move the matrices toward the next simpler case")
    model.add_argument("--diagonal", metavar="G", help="from 0 to 1: damp the covariances; 1 in case 3 is naive Bayes")
    model.add_argument("--priors", metavar="counts|equal|NAME=P,...", help="the names may be left out")
    model.add_argument("--estimator", choices=("ml", "unbiased"), help="divide by n (the default) or by n - 1")
    model.add_argument("--losses", metavar="ROW;ROW", help="a row for each true class, such as 'A=0,1;B=5,0'")
    model.add_argument("--reject", metavar="LOSS", help="allow not deciding, at this loss")
    model.add_argument("--probe", metavar="X1,X2,...", help="a test point; ? stands for a missing feature")
    model.add_argument(
        "--notation", choices=("omega", "bishop", "hastie", "names"), help="how classes and discriminants are written"
    )
    model.add_argument("--axes", choices=AXES, help="fit the model on such axes of the features")
    model.add_argument("--dimension", type=int, metavar="N", help="how many axes, or how many of the best features")
    for rival in RIVALS:
        value: dict[str, Any] = {"action": "store_const", "const": True}
        if rival.setting:
            value = {"metavar": rival.setting.name.upper()}
        model.add_argument(f"--{rival.name}", dest=rival.name, help=f"add {rival.words}", **value)
    testing = parser.add_argument_group("test rows, which are judged and not learnt from (default: the table's own)")
    test = testing.add_mutually_exclusive_group()
    test.add_argument(
        "--test",
        type=Path,
        action="append",
        metavar="FILE",
        help="a table with the same columns; labels are optional, or in a second --test",
    )
    test.add_argument("--hold-out", metavar="SHARE", help="a share of each class, such as 0.3")
    testing.add_argument("--all-rows", action="store_const", const=True, help="learn from the table's test rows too")
    return parser


def _print(text: str) -> None:
    """Print and flush, so that a failure to write is known before the program ends."""
    try:
        print(text, flush=True)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes once more as it ends.
        # The reader has closed the pipe, as in `gdgui report … | head`. Windows reports that as EINVAL.
        if error.errno in (errno.EPIPE, errno.EINVAL):
            raise SystemExit(1) from None
        raise UserError(f"the output cannot be written: {error.strerror}") from None


@contextmanager
def _on_interrupt(handler: Callable[..., None] | signal.Handlers) -> Iterator[None]:
    before = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _leave(*_: object) -> NoReturn:
    """Exit at once, since Qt would print and swallow a KeyboardInterrupt that is raised while it paints."""
    os._exit(_INTERRUPTED)


def _report(arguments: Sequence[str]) -> int:
    with quick_imports():
        from gdgui.cli import report

    parser = shared_parser("report", "Print the analysis of a table, in all of its features, or of a deck's scene.")
    report.add_arguments(parser)
    _print(report.run(parser.parse_intermixed_args(arguments)))
    return 0


def _export(arguments: Sequence[str]) -> int:
    with quick_imports():
        from gdgui.cli import export

    parser = shared_parser("export", "Draw a table or a deck to a file. No display is needed.")
    export.add_arguments(parser)
    return export.run(parser.parse_intermixed_args(arguments))


def _homework(arguments: Sequence[str]) -> int:
    with quick_imports():
        from gdgui.cli import homework

    description = "Write a different exercise for each student, with solutions and a key."
    parser = _Parser("gdgui homework", description=description)
    homework.add_arguments(parser)
    _print(homework.run(parser.parse_args(arguments)))
    return 0


def _mark(arguments: Sequence[str]) -> int:
    with quick_imports():
        from gdgui.cli import mark

    parser = _Parser("gdgui mark", description="Mark a class's answers to a homework, and name the slips.")
    mark.add_arguments(parser)
    _print(mark.run(parser.parse_args(arguments)))
    return 0


def _window(arguments: Sequence[str]) -> int:
    with quick_imports():  # The options are listed by the engine, which loads numpy.
        parser = shared_parser("", "Click points, see the Gaussian classifier. Opens the window.", _COMMANDS)
    parser.add_argument("--version", action="store_const", const=True, help="show the version and exit")
    launcher = parser.add_argument_group("the desktop").add_mutually_exclusive_group()
    for verb, effect in (("install", "open decks on a double click; needs no root"), ("remove", "undo that")):
        launcher.add_argument(f"--{verb}-launcher", dest="launcher", action="store_const", const=verb, help=effect)
    options = parser.parse_intermixed_args(arguments)
    if options.version:
        _print(f"gdgui {__version__}")
        return 0
    if options.launcher:
        from gdgui.cli.launcher import set_launcher

        _print(set_launcher(options.launcher == "install"))
        return 0

    from gdgui.cli.linux import check_window

    check_window()
    with quick_imports():
        from gdgui.cli.startup import run

    with _on_interrupt(signal.SIG_DFL):  # No Python runs while the window is idle, so neither would a handler.
        return run(options)


def main(arguments: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):  # A bundle starts the child processes that read workbooks through here.
        import multiprocessing

        multiprocessing.freeze_support()
    # The matrices are small, and a BLAS thread pool would only spin beside the window and slow the start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    words = list(sys.argv[1:] if arguments is None else arguments)
    command = (
        {"report": _report, "export": _export, "homework": _homework, "mark": _mark}.get(words[0]) if words else None
    )
    try:
        with _on_interrupt(_leave):
            return command(words[1:]) if command else _window(words)
    except ImportError as error:
        print("gdgui:", broken_installation(error), file=sys.stderr)
        return _FAILED
    except (UserError, ValueError) as error:
        from gdengine.core.types import ProblemError
        from gdgui.base.messages import refusal

        if not isinstance(error, UserError | ProblemError):
            raise
        print("gdgui:", *refusal(error).split(), file=sys.stderr)
        return _REFUSED
