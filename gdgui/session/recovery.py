"""A copy of unsaved work, kept up to date on disk, so that a crash loses only the last moments."""

import contextlib
import os
import shutil
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QStandardPaths, QTimer, Signal

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.io.atomic import write_atomically
from gdgui.io.decks.deck import read_deck, write_deck
from gdgui.model.scene import Deck
from gdgui.session.document import Document
from gdgui.session.slide_edits import as_prepared
from gdgui.session.task import Task

_SHORTEST_DELAY, _LONGEST_DELAY = 500, 15_000  # milliseconds from an edit to its copy; large decks wait longer
_NUMBERS_A_MILLISECOND = 100
_MOST_POSTPONEMENTS = 4  # how often a gesture may put the copy off


def recovery_folder() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation)) / "recovery"


@dataclass(frozen=True)
class Snapshot:
    deck: Deck  # as it was prepared
    title: str
    presented: Deck | None = None  # the deck with the edits made while presenting, if there are any
    edited_scene: int = 0  # the first in `presented` that has such edits


def snapshot_of(document: Document) -> Snapshot:
    deck, title = document.deck, document.title
    edited = [place for place, scene in enumerate(deck) if scene.prepared]
    return Snapshot(tuple(map(as_prepared, deck)), title, deck, edited[0]) if edited else Snapshot(deck, title)


class Slot:
    """A folder with one snapshot. It belongs to the running copy of the app that holds its lock."""

    def __init__(self, folder: Path) -> None:
        self._folder, self.file = folder, folder / "unsaved.gdeck"
        self._presented, self._edited_scene = folder / "presented.gdeck", folder / "edited scene"
        self._lock = QLockFile(f"{folder}.lock")
        self._lock.setStaleLockTime(0)  # The lock is stale only when its owner has died, whatever its age.

    def take(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def leave(self) -> None:
        self._lock.unlock()

    @property
    def title(self) -> str:
        with contextlib.suppress(OSError):
            return (self._folder / "title").read_text("utf-8", "replace")
        return ""

    def write(self, snapshot: Snapshot) -> None:
        self._folder.parent.mkdir(0o700, parents=True, exist_ok=True)
        self.take()
        self._folder.mkdir(exist_ok=True)
        (self._folder / "title").write_text(snapshot.title, "utf-8", "replace")
        write_deck(self.file, snapshot.deck)
        if snapshot.presented:
            write_atomically(self._edited_scene, str(snapshot.edited_scene).encode())
            write_deck(self._presented, snapshot.presented)
        else:
            self._presented.unlink(missing_ok=True)

    def read(self) -> Snapshot:
        deck = read_deck(self.file)
        if not self._presented.exists():
            return Snapshot(deck, self.title)
        presented = read_deck(self._presented)
        return Snapshot(deck, self.title, presented, min(int(self._edited_scene.read_text()), len(presented) - 1))

    def remove(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)
        self.leave()


def take_orphan() -> Slot | None:
    """The newest slot whose process has died, now locked by this one."""
    with contextlib.suppress(OSError):  # The folder may not exist yet.
        folders = [each for each in recovery_folder().iterdir() if each.is_dir()]
        for slot in map(Slot, sorted(folders, key=os.path.getmtime, reverse=True)):
            if slot.take():
                if slot.file.exists():
                    return slot
                slot.remove()
    return None


def _remove_after(writing: Task[None], slot: Slot) -> None:
    writing.wait()
    slot.remove()


class Recovery(QObject):
    """Writes the snapshots. It belongs to the document, so that it outlives a window."""

    failed = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self._slot: Slot | None = None
        self._copied: Snapshot | None = None
        self._writing: Task[None] | None = None
        self._waits, self._warned = 0, False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._copy)
        document.changed.connect(self._follow)

    @classmethod
    def of(cls, document: Document) -> "Recovery":
        return document.findChild(cls) or cls(document)

    def adopt(self, slot: Slot, snapshot: Snapshot) -> None:
        """Carry on with recovered work. Its file stays until the work is saved or discarded."""
        self.forget()
        self._slot, self._copied = slot, snapshot
        self._document.reset(snapshot.deck, title=snapshot.title, saved=False)
        if snapshot.presented:
            self._document.edit_deck(tr("Changes Made While Presenting"), snapshot.presented, snapshot.edited_scene)

    def forget(self) -> None:
        self._timer.stop()
        slot, self._slot, self._copied = self._slot, None, None
        if slot and self._writing:
            Task(self, partial(_remove_after, self._writing, slot), essential=True)
        elif slot:
            slot.remove()

    def _follow(self) -> None:
        document = self._document
        if self._timer.isActive() and document.in_gesture:
            return
        if not document.modified:
            self.forget()
        elif not self._timer.isActive() and (snapshot := snapshot_of(self._document)) != self._copied:
            scenes = snapshot.deck + (snapshot.presented or ())
            distinct = {points for scene in scenes for points in scene.problem.all_points}
            numbers = sum(points.values.size for points in distinct)
            self._timer.start(min(_SHORTEST_DELAY + numbers // _NUMBERS_A_MILLISECOND, _LONGEST_DELAY))

    def _copy(self) -> None:
        self._waits += 1
        if self._writing or (self._document.in_gesture and self._waits < _MOST_POSTPONEMENTS):
            self._timer.start()
            return
        self._waits, self._copied = 0, snapshot_of(self._document)
        self._slot = self._slot or Slot(recovery_folder() / os.urandom(8).hex())
        self._writing = Task(self, partial(self._slot.write, self._copied), essential=True)
        self._writing.finished.connect(self._written)

    def _written(self) -> None:
        """Warn of any failure, since the user must not count on a copy that is not there."""
        assert self._writing
        error, self._writing = self._writing.outcome.error, None
        if error and not self._warned:
            reason = error if isinstance(error, UserError) else getattr(error, "strerror", None) or repr(error)
            self.failed.emit(tr("Autosave has failed, so save your work yourself. {reason}", reason=reason))
        self._warned = error is not None
