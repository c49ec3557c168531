"""Writing a homework's files so that the folder gets all of them or none. No Qt."""

import os
import shutil
import tempfile
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.io.atomic import check_replaceable, write_atomically

SEED_FILE = "seed.txt"  # a file of its own, since solutions and rows of the key are handed out later
FILE_NAMES = (
    *("questions.pdf", "solutions.pdf", "questions.tex", "solutions.tex"),
    *("key.csv", "homework.gdeck", SEED_FILE),
)


def files_in_the_way(folder: Path) -> list[str]:
    """Those that writing would replace. A folder that cannot take the homework at all raises UserError."""
    if os.path.lexists(folder) and not os.path.isdir(folder):  # noqa: PTH112
        raise UserError(tr("“{name}” is not a folder.", name=folder.name))
    if not os.path.isdir(folder.absolute().parent):  # noqa: PTH112
        raise UserError(tr("“{name}” cannot be written: its folder does not exist.", name=folder.name))
    taken = [name for name in FILE_NAMES if os.path.lexists(folder / name)]
    for name in taken:
        check_replaceable(folder / name, name)
    return taken


def write_folder(folder: Path, files: Mapping[str, bytes], may_replace: bool) -> None:
    """The files are written aside and then moved in. After a failure the folder is as it was."""
    taken = files_in_the_way(folder)
    if taken and not may_replace:
        raise UserError(tr("“{name}” already holds {files}.", name=folder.name, files=", ".join(taken)))
    try:
        with ExitStack() as undo:
            if not folder.exists():
                folder.mkdir()
                undo.callback(folder.rmdir)
            aside = Path(tempfile.mkdtemp(prefix=".gdgui-", dir=folder))
            undo.callback(aside.rmdir)  # which fails rather than delete an old file that could not be put back
            for name, data in files.items():
                write_atomically(aside / name, data)
                undo.callback((aside / name).unlink)
            moves = [(folder / name, aside / f"old {name}") for name in taken]
            for source, target in moves + [(aside / name, folder / name) for name in files]:
                source.replace(target)
                undo.callback(target.replace, source)
            undo.pop_all()
    except OSError as error:
        reason = error.strerror or error
        raise UserError(tr("“{name}” cannot be written ({reason}).", name=folder.name, reason=reason)) from None
    shutil.rmtree(aside, ignore_errors=True)
