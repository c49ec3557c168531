"""`gdgui homework`: its options, and the folder that they ask for."""

import argparse
import sys
from pathlib import Path
from typing import Any, get_args

from gdengine.core.types import CASES
from gdengine.homework import Recipe
from gdengine.homework.recipe import CLASS_COUNTS, FEATURE_COUNTS, TASKS
from gdengine.homework.shapes import SHAPES
from gdengine.problem import NotationName
from gdgui.base.errors import UserError
from gdgui.cli.loading import start_qt
from gdgui.cli.options import check_priors, numbers
from gdgui.explain.homework.sheets import PRIOR_SLACK, USUAL_COUNT, Assignment, names_of, random_seed, sheets_of
from gdgui.export.homework.folder import FILE_NAMES, SEED_FILE, continued, files_in_the_way, kept_seed, write_folder
from gdgui.render.language import LANGUAGES, speak


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FOLDER", help=", ".join(FILE_NAMES))
    parser.add_argument(
        "--replace",
        action="store_true",
        help="overwrite those files; under the same choices and seed, each student keeps their exercise",
    )
    sheets = parser.add_argument_group("the sheets")
    who = sheets.add_mutually_exclusive_group()
    who.add_argument("--count", type=int, metavar="N", help=f"how many variants (default: {USUAL_COUNT})")
    who.add_argument("--names", type=Path, metavar="FILE", help="UTF-8 text with a student on each line")
    sheets.add_argument(
        "--seed",
        type=int,
        metavar="N",
        help=f"the same seed gives the same set, and its solutions (default: the folder's {SEED_FILE}, or else random)",
    )
    sheets.add_argument("--title", default="", metavar="TEXT", help="default: Homework")
    sheets.add_argument("--language", choices=LANGUAGES, default="en", help="default: en")
    sheets.add_argument("--notation", choices=get_args(NotationName), default="omega", help="default: omega")
    exercise = parser.add_argument_group("the exercise")
    shapes = ", ".join(name.replace(" ", "-") for name in SHAPES)
    exercise.add_argument("--shape", help=f"of the boundary, which implies the features and the case: {shapes}")
    exercise.add_argument("--features", type=int, choices=FEATURE_COUNTS, help="default: 2")
    exercise.add_argument("--classes", type=int, choices=CLASS_COUNTS, default=2, help="default: 2")
    exercise.add_argument("--case", type=int, choices=CASES, help="1: round, 2: shared, 3: own covariances (default)")
    exercise.add_argument("--given", action="store_true", help="give the Gaussians instead of points")
    exercise.add_argument("--priors", default="equal", metavar="equal|varied|P1,P2,...", help="default: equal")
    exercise.add_argument("--losses", metavar="varied|ROW;ROW", help="a row for each true class, such as '0,1;5,0'")
    exercise.add_argument("--ask", metavar="TASK,...", help=f"of: {', '.join(TASKS)} (default: all but the error)")


def run(options: argparse.Namespace) -> str:
    """Returns a line that says what was written."""
    folder, count = options.output, USUAL_COUNT if options.count is None else options.count
    if options.seed is not None and options.seed < 0:
        raise UserError("--seed must not be negative")
    names = _names(options.names) if options.names else ()
    recipe = _recipe(options)
    if (taken := files_in_the_way(folder)) and not options.replace:
        raise UserError(f"{folder} already holds {', '.join(taken)}; choose another folder, or add --replace")
    seed = _usual_seed(folder) if options.seed is None else options.seed
    assignment = continued(Assignment(recipe, seed, count, names, options.title, options.notation), folder)
    start_qt()
    speak(options.language)
    sheets = sheets_of(assignment)
    from gdgui.export.homework.files import files_of

    try:
        files = files_of(sheets, _show_progress)
    finally:
        _on_terminal("")
    write_folder(folder, files, options.replace)
    kept = min(len(assignment.earlier), len(sheets))
    note = f"; {kept} kept from the earlier homework" if kept else "; all are new" * bool(taken)
    return f"{folder}: {len(sheets)} variant{'s' * (len(sheets) > 1)}, seed {seed}{note}"


def _usual_seed(folder: Path) -> int:
    """Writing a folder again keeps its seed, so that the key still fits sheets that have been handed out."""
    seed, path = kept_seed(folder), folder / SEED_FILE
    if seed is None and path.exists():
        raise UserError(f"no seed can be read from {path}; give --seed, or delete that file to draw one")
    return random_seed() if seed is None else seed


def _on_terminal(text: str) -> None:
    """In place of the last such line. A log gets none."""
    if sys.stderr and sys.stderr.isatty():  # a program without a console has no stderr
        print(f"\r{text:30}\r", end="", file=sys.stderr, flush=True)


def _show_progress(done: int, total: int) -> None:
    _on_terminal(f"variant {done + 1} of {total}")


def _names(path: Path) -> tuple[str, ...]:
    try:
        names = names_of(path.read_text("utf-8-sig"))
    except OSError as error:
        raise UserError(f"--names: {path} cannot be read: {error.strerror}") from None
    except UnicodeDecodeError:
        raise UserError(f"--names: {path.name} is not UTF-8 text; save it in that encoding") from None
    if not names:
        raise UserError(f"--names: {path.name} has no names")
    return names


def _recipe(options: argparse.Namespace) -> Recipe:
    shape = options.shape and options.shape.lower().replace("-", " ")
    if shape is not None and shape not in SHAPES:
        raise UserError(f"no shape is called {options.shape!r}; there are: {', '.join(SHAPES)}")
    priors: Any = options.priors
    if priors not in ("equal", "varied"):
        priors = numbers(priors, "--priors", options.classes)
        check_priors(priors, PRIOR_SLACK)
    losses: Any = options.losses
    if losses not in (None, "varied"):
        losses = tuple(numbers(row, "--losses") for row in losses.split(";"))
    tasks = None if options.ask is None else tuple(dict.fromkeys(options.ask.lower().replace(",", " ").split()))
    source: Any = "given" if options.given else "points"
    return Recipe.of(options.features, options.classes, source, options.case, shape, priors, losses, tasks)
