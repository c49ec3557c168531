"""`gdgui mark`: a class's answers against a homework's deck."""

import argparse
from pathlib import Path

from gdgui.base.errors import UserError
from gdgui.cli.loading import start_qt
from gdgui.explain.homework.marks import marks_of, write_marks
from gdgui.render.language import LANGUAGES, speak


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("deck", type=Path, metavar="DECK", help="the homework's homework.gdeck")
    parser.add_argument("answers", type=Path, metavar="ANSWERS", help="a CSV file or a workbook, like its answers.csv")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="MARKS", help="a .csv file")
    parser.add_argument("--language", choices=LANGUAGES, default="en", help="of the feedback (default: en)")


def run(options: argparse.Namespace) -> str:
    """Returns the summary, the most common slips, and what the teacher should look into."""
    if options.output.suffix.lower() != ".csv":
        raise UserError(f"the marks are written as CSV, so {options.output.name} must end in .csv")
    if options.language != "en":  # Only a translation needs Qt.
        start_qt()
        speak(options.language)
    marks = marks_of(options.deck, options.answers)
    write_marks(options.output, marks)
    return f"{options.output}: {marks.summary}\n\n{marks.overview}".strip()
