"""The file that `gdgui report` writes beside what it prints."""

import argparse
import os

from gdgui.base.errors import UserError
from gdgui.io.atomic import write_atomically
from gdgui.io.tables import decisions_csv
from gdgui.model.scene import Scene


def write_decisions(scene: Scene, options: argparse.Namespace) -> None:
    output = options.decisions
    if scene.problem.test is None:
        raise UserError("--decisions needs test rows; add --test FILE or --hold-out SHARE")
    if os.path.realpath(output) in map(os.path.realpath, filter(None, [*options.files, options.test])):
        raise UserError(f"{output.name} is the input; choose another name for the output")
    write_atomically(output, decisions_csv(scene.analysis).encode("utf-8-sig", "replace"))
