"""The command line. Each command imports only what it needs, so `report` never loads Qt and `--help` is instant."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from gdgui import __version__
from gdgui.base.errors import UserError

_COMMANDS = """\
other commands (each has its own --help):
  gdgui report FILE          print the analysis as text, JSON or LaTeX
  gdgui export FILE -o OUT   draw a figure, without a display
"""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see {self.prog} --help)")


def _parser(command: str, description: str, epilog: str = "") -> _Parser:
    parser = _Parser(f"gdgui {command}".strip(), None, description, epilog, [], argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", type=Path, metavar="FILE", nargs="+" if command else "*", help="a table or a .gdeck")
    reading = parser.add_argument_group("reading (a column is a name, or a number from 1)")
    reading.add_argument("--label", metavar="COLUMN", help="the column that holds the class")
    reading.add_argument("--features", metavar="A,B,...", help="the columns to use as features")
    reading.add_argument("--sheet", metavar="NAME", help="the sheet of a workbook")
    reading.add_argument("--scene", type=int, metavar="N", help="one scene of a deck, from 1")
    model = parser.add_argument_group("the model")
    model.add_argument("--case", choices=("auto", "1", "2", "3"), help="1: round, 2: shared, 3: own covariances")
    model.add_argument("--priors", metavar="counts|equal|P1,P2,...")
    model.add_argument("--estimator", choices=("ml", "unbiased"), help="divide by n (the default) or by n - 1")
    model.add_argument("--losses", metavar="ROW;ROW", help="a row for each true class, such as '0,1;5,0'")
    model.add_argument("--reject", metavar="LOSS", help="allow not deciding, at this loss")
    model.add_argument("--probe", metavar="X1,X2,...", help="a test point")
    return parser


def _report(arguments: Sequence[str]) -> int:
    parser = _parser("report", "Print the analysis of a table, in all of its features, or of a deck's scene.")
    forms = parser.add_mutually_exclusive_group()
    forms.add_argument("--json", action="store_true", help="print JSON")
    forms.add_argument("--latex", action="store_true", help="print the derivation as a LaTeX document")
    parser.add_argument("--roc", action="store_true", help="add the ROC curve of two classes to the JSON")
    options = parser.parse_args(arguments)

    from gdgui.cli.options import load
    from gdgui.explain import report

    scene = load(options, dimension=None)[0]
    if not scene.analysis.members:
        raise UserError(f"{options.files[0].name} has no point with a value in every feature in use")
    if options.latex:
        from gdgui.explain.derivation import latex_document

        print(latex_document(scene))
    else:
        print(report.as_json(scene, options.roc) if options.json else report.as_text(scene))
    return 0


def _export(arguments: Sequence[str]) -> int:
    from gdgui.cli import export

    parser = _parser("export", "Draw a table or a deck to a file. No display is needed.")
    export.add_arguments(parser)
    return export.run(parser.parse_args(arguments))


def _window(arguments: Sequence[str]) -> int:
    parser = _parser("", "Click points, see the Gaussian classifier. Opens the window.", _COMMANDS)
    parser.add_argument("--version", action="version", version=f"gdgui {__version__}")
    launcher = parser.add_argument_group("the desktop").add_mutually_exclusive_group()
    for verb, effect in (("install", "open decks on a double click; needs no root"), ("remove", "undo that")):
        launcher.add_argument(f"--{verb}-launcher", dest="launcher", action="store_const", const=verb, help=effect)
    options = parser.parse_args(arguments)
    if options.launcher:
        from gdgui.cli.launcher import set_launcher

        print(set_launcher(options.launcher == "install"))
        return 0

    from gdgui.cli.linux import check_window

    check_window()
    from gdgui.cli.startup import run

    return run(options)


def main(arguments: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):  # workbooks are read in a child process, which a bundle starts through here
        import multiprocessing

        multiprocessing.freeze_support()
    # The matrices are small, and a BLAS thread pool would only spin beside the window and slow the start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    words = list(sys.argv[1:] if arguments is None else arguments)
    command = {"report": _report, "export": _export}.get(words[0]) if words else None
    try:
        return command(words[1:]) if command else _window(words)
    except BrokenPipeError:  # as in `gdgui report … | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (UserError, ValueError) as error:
        from gdengine.basics import ProblemError
        from gdgui.base.messages import refusal

        if not isinstance(error, UserError | ProblemError):
            raise
        print("gdgui:", *refusal(error).split(), file=sys.stderr)
        return 2
