"""Writing a homework's files so that the folder gets all of them or none. No Qt."""

import os
import re
import shutil
import tempfile
import unicodedata
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.explain.homework.earlier import fits
from gdgui.explain.homework.roster import Exercise, exercises_of
from gdgui.explain.homework.sheets import Assignment
from gdgui.io.answers import MOST_ROWS
from gdgui.io.atomic import check_replaceable, write_atomically
from gdgui.io.decks.deck import read_deck
from gdgui.io.tables.reader import reading, text_tables

SEED_FILE = "seed.txt"  # a file of its own, since solutions and rows of the key are handed out later
DECK_FILE, FORM_FILE, STUDENTS = "homework.gdeck", "answers.csv", "students"
FILE_NAMES = (
    *("questions.pdf", "solutions.pdf", "questions.tex", "solutions.tex"),
    *("key.csv", FORM_FILE, "moodle.xml", DECK_FILE, SEED_FILE, STUDENTS),
)
_LONGEST_STEM = 50  # characters of at most four bytes each, where file systems allow 255 bytes


def student_file(number: int, name: str) -> str:
    """The number keeps namesakes apart, and only letters and digits of the name are used."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name))
    stem = "-".join([f"{number:03}", *words])[:_LONGEST_STEM]
    return f"{STUDENTS}/{stem}.pdf"


def kept_seed(folder: Path) -> int | None:
    """None if the folder has no seed that can be read."""
    try:
        return int((folder / SEED_FILE).read_text("utf-8-sig"))
    except (OSError, ValueError):
        return None


def _exercises_in(folder: Path) -> tuple[Exercise, ...]:
    return exercises_of(read_deck(folder / DECK_FILE)) if (folder / DECK_FILE).exists() else ()


def continued(assignment: Assignment, folder: Path) -> Assignment:
    """With the folder's exercises, unless the recipe or the seed is another. A seed alone would not keep them:
    another version draws other variants from it, and a name in the middle of the list would shift them.
    """
    if kept_seed(folder) not in (None, assignment.seed):
        return assignment
    earlier = _exercises_in(folder)
    misfits = [each for each in earlier if not fits(each, assignment.recipe)]
    if misfits and len(misfits) < len(earlier):
        text = tr(
            "{student} in “{name}” does not fit these choices, so its exercise would change. Choose another folder."
        )
        raise UserError(text.format(student=misfits[0].label, name=folder / DECK_FILE))
    return assignment if misfits else replace(assignment, earlier=earlier)


def _holds_answers(path: Path) -> bool:
    """Whether anything is written beyond the header and the columns of variants and names."""
    with reading(path):
        rows = max(text_tables(path, MOST_ROWS), key=lambda each: len(each[0].cells) if each else 0)
    return any(cell.strip() for row in rows[1:] for cell in row.cells[2:])


def files_in_the_way(folder: Path) -> list[str]:
    """Those that writing would replace. A folder that cannot take the homework at all raises UserError."""
    if os.path.lexists(folder) and not os.path.isdir(folder):  # noqa: PTH112
        raise UserError(tr("“{name}” is not a folder.", name=folder.name))
    if not os.path.isdir(folder.absolute().parent):  # noqa: PTH112
        raise UserError(tr("“{name}” cannot be written: its folder does not exist.", name=folder.name))
    taken = [name for name in FILE_NAMES if os.path.lexists(folder / name)]
    for name in taken:
        if name != STUDENTS:
            check_replaceable(folder / name, name)
        elif not (folder / name).is_dir():
            raise UserError(tr("“{name}” is not a folder.", name=name))
    if FORM_FILE in taken and _holds_answers(folder / FORM_FILE):
        raise UserError(tr("“{name}” holds answers, which would be lost; rename it first.", name=folder / FORM_FILE))
    return taken


def write_folder(folder: Path, files: Mapping[str, bytes], may_replace: bool) -> None:
    """The files are written aside and then moved in. After a failure the folder is as it was.

    Among the students' files, those of the earlier homework go, and any others stay.
    """
    taken = files_in_the_way(folder)
    if taken and not may_replace:
        raise UserError(tr("“{name}” already holds {files}.", name=folder.name, files=", ".join(taken)))
    stale = [student_file(each.number, each.name) for each in _exercises_in(folder)] if STUDENTS in taken else []
    # Where letter case is ignored, two of these names may be one file, which is then moved only once.
    old = [folder / name for name in dict.fromkeys([*files, *stale]) if (folder / name).is_file()]
    try:
        with ExitStack() as undo:
            for each in (folder, folder / STUDENTS):
                if not each.exists():
                    each.mkdir()
                    undo.callback(each.rmdir)
            aside = Path(tempfile.mkdtemp(prefix=".gdgui-", dir=folder))
            undo.callback(aside.rmdir)  # which fails rather than delete an old file that could not be put back
            drafts = {name: aside / Path(name).name for name in files}
            for name, draft in drafts.items():
                write_atomically(draft, files[name])
                undo.callback(draft.unlink)
            moves = [(path, aside / f"old {path.name}") for path in old]
            for source, target in moves + [(draft, folder / name) for name, draft in drafts.items()]:
                if source.exists():
                    source.replace(target)
                    undo.callback(target.replace, source)
            undo.pop_all()
    except OSError as error:
        reason = error.strerror or error
        raise UserError(tr("“{name}” cannot be written ({reason}).", name=folder.name, reason=reason)) from None
    shutil.rmtree(aside, ignore_errors=True)
