"""A copy of unsaved work, kept up to date on disk, so that a crash loses only the last moments."""

import contextlib
import os
import shutil
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QStandardPaths, QTimer, Signal

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.io.decks.deck import write_deck
from gdgui.model.scene import Deck
from gdgui.session.document import Document
from gdgui.session.task import Task

_SOONEST, _LATEST = 500, 15_000  # milliseconds from an edit to its copy; large decks wait longer
_NUMBERS_A_MILLISECOND = 100
_GESTURE_PATIENCE = 4  # how many of those waits a gesture may put the copy off


def recovery_folder() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation)) / "recovery"


class Slot:
    """A folder with one deck and its title. It belongs to the running copy of the app that holds its lock."""

    def __init__(self, folder: Path) -> None:
        self._folder, self.file = folder, folder / "unsaved.gdeck"
        self._lock = QLockFile(f"{folder}.lock")
        self._lock.setStaleLockTime(0)  # age proves nothing: only a dead owner frees it

    def take(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def leave(self) -> None:
        self._lock.unlock()

    @property
    def title(self) -> str:
        with contextlib.suppress(OSError):
            return (self._folder / "title").read_text("utf-8", "replace")
        return ""

    def write(self, deck: Deck, title: str) -> None:
        self._folder.parent.mkdir(0o700, parents=True, exist_ok=True)
        self.take()
        self._folder.mkdir(exist_ok=True)
        (self._folder / "title").write_text(title, "utf-8", "replace")
        write_deck(self.file, deck)

    def remove(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)
        self.leave()


def take_orphan() -> Slot | None:
    """The newest work whose owner has died."""
    with contextlib.suppress(OSError):  # there is no folder yet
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
    """Belongs to the document, so that it outlives a window."""

    failed = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self._slot: Slot | None = None
        self._copied: Deck | None = None
        self._writing: Task[None] | None = None
        self._waits, self._warned = 0, False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._copy)
        document.changed.connect(self._follow)

    @classmethod
    def of(cls, document: Document) -> "Recovery":
        return document.findChild(cls) or cls(document)

    def adopt(self, slot: Slot, deck: Deck) -> None:
        """Carry on with recovered work. Its file stays until the work is saved or discarded."""
        self.forget()
        self._slot, self._copied = slot, deck
        self._document.reset(deck, title=slot.title, saved=False)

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
        elif not self._timer.isActive() and document.deck != self._copied:
            distinct = {each.points for scene in document.deck for each in scene.problem.classes}
            numbers = sum(points.values.size for points in distinct)
            self._timer.start(min(_SOONEST + numbers // _NUMBERS_A_MILLISECOND, _LATEST))

    def _copy(self) -> None:
        self._waits += 1
        if self._writing or (self._document.in_gesture and self._waits < _GESTURE_PATIENCE):
            self._timer.start()
            return
        self._waits, self._copied = 0, self._document.deck
        self._slot = self._slot or Slot(recovery_folder() / os.urandom(8).hex())
        self._writing = Task(self, partial(self._slot.write, self._copied, self._document.title), essential=True)
        self._writing.finished.connect(self._written)

    def _written(self) -> None:
        """Whatever the cause of a failure, the user must not count on a copy that is not there."""
        assert self._writing
        error, self._writing = self._writing.outcome.error, None
        if error and not self._warned:
            reason = error if isinstance(error, UserError) else getattr(error, "strerror", None) or repr(error)
            self.failed.emit(tr("Autosave has failed, so save your work yourself. {reason}", reason=reason))
        self._warned = error is not None
