"""`gdgui report`: its options, what it prints, and the file of decisions."""

import argparse
from pathlib import Path

from gdgui.base.errors import UserError
from gdgui.cli.options import check_output, load
from gdgui.explain import report
from gdgui.io.atomic import write_atomically
from gdgui.io.tables import decisions_csv, has_rows_to_decide
from gdgui.model.scene import Scene


def add_arguments(parser: argparse.ArgumentParser) -> None:
    forms = parser.add_mutually_exclusive_group()
    forms.add_argument("--json", action="store_true", help="print JSON")
    forms.add_argument("--latex", action="store_true", help="print the derivation as a LaTeX document")
    parser.add_argument("--roc", action="store_true", help="add the ROC curve of two classes to the JSON")
    parser.add_argument(
        "--decisions", type=Path, metavar="OUT.csv", help="write the decisions about the test rows and unlabelled rows"
    )


def run(options: argparse.Namespace) -> str:
    scene = load(options, dimension=None)[0]
    if not scene.analysis.members:
        names = ", ".join(file.name for file in options.files)
        raise UserError(f"{names}: no point has a value in every feature in use")
    if options.decisions:
        _write_decisions(scene, options)
    if options.latex:
        from gdgui.explain.derivation import latex_document

        return latex_document(scene)
    return report.as_json(scene, options.roc) if options.json else report.as_text(scene)


def _write_decisions(scene: Scene, options: argparse.Namespace) -> None:
    if not has_rows_to_decide(scene):
        raise UserError("--decisions needs test rows or rows without a class; add --test FILE or --hold-out SHARE")
    check_output(options.decisions, options)
    write_atomically(options.decisions, decisions_csv(scene).encode("utf-8-sig", "replace"))
