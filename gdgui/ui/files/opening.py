"""The ways in which work arrives: chosen or dropped files, the command line, and recovery after a crash."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QFileInfo, QLocale, QObject, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QWidget

from gdgui.base.assets import is_built_in
from gdgui.base.i18n import tr
from gdgui.io.decks.deck import SUFFIX, is_deck, read_deck
from gdgui.io.tables import SUFFIXES
from gdgui.model.scene import Deck, Scene
from gdgui.session import arranging
from gdgui.session.editing import Editing
from gdgui.session.images import put_image
from gdgui.session.presentation import Presentation
from gdgui.session.recent import remember
from gdgui.session.recovery import Recovery, Slot, Snapshot, take_orphan
from gdgui.ui.dialogs.importing import import_files
from gdgui.ui.files.saving import Saver
from gdgui.ui.widgets.images import offer_image
from gdgui.ui.widgets.job import Job, Progress
from gdgui.ui.widgets.messages import Role, ask, choose_existing, name_filters


def _title(paths: Sequence[Path]) -> str:
    return paths[0].name if len(paths) == 1 else " + ".join(path.stem for path in paths)


def _opening(*paths: Path) -> str:
    return tr("Opening “{name}”…", name=_title(paths))


def _cross_validated(deck: Deck) -> Deck:
    """Make Auto's slow choices, which stay with the points, so that the canvas and the thumbnails need not."""
    for scene in deck:
        if scene.problem.case == "auto" and scene.problem.criterion == "errors":
            _ = scene.analysis.selection
    return deck


class Opener(QObject):
    """It replaces the open work, or asks about it, only once the new work has been read without error."""

    def __init__(self, parent: QWidget, editing: Editing, saver: Saver) -> None:
        super().__init__(parent)
        self._parent, self._editing, self._document, self._saver = parent, editing, editing.document, saver

    def choose(self) -> None:
        filters = name_filters(tr("Decks and tables"), (SUFFIX, *SUFFIXES))
        choose_existing(self._parent, tr("Open"), filters, lambda paths: self.open(*paths))

    def open(self, *paths: Path) -> None:
        """A deck replaces the work. A table joins it, and so do several, as one class each."""
        if len(paths) == 1 and is_deck(paths[0]):
            self._open_deck(paths[0])
        else:
            import_files(self._parent, paths, partial(self._take_table, paths))

    def offer(self, event: QDropEvent) -> None:
        """Accept a drag that carries files or a picture, and open them if they are dropped."""
        if QApplication.activeModalWidget() or offer_image(self._parent, event, partial(put_image, self._editing)):
            return
        if paths := [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]:
            event.setDropAction(event.dropAction().CopyAction)  # After a move, the source would delete the files.
            event.accept()
            if event.type() == event.Type.Drop:
                QTimer.singleShot(0, self, lambda: self.open(*paths))  # The source waits until the drop returns.

    def replace_with(self, deck: Deck, title: str) -> None:
        """Show work that has no file, after asking about unsaved changes."""
        self._saver.after_asking(lambda: self._show(deck, title))

    def open_at_start(
        self, paths: Sequence[Path], read: Callable[[Progress], Deck], altered: bool, failed: Callable[[str], object]
    ) -> None:
        """Show what `read` makes of the command line. `altered` says that an option changes what the files hold."""

        def arrive(deck: Deck) -> None:
            self._show_files(deck, paths, own=len(paths) == 1 and is_deck(paths[0]) and not altered)
            self.offer_recovery()

        Job(self._parent, _opening(*paths), lambda progress: _cross_validated(read(progress)), arrive, failed)

    def offer_recovery(self) -> None:
        """Offer to recover the newest work that a crash has left, if there is any."""
        slot = take_orphan()
        if slot is None:
            return

        def discard() -> None:
            slot.remove()
            self.offer_recovery()

        time = QLocale().toString(QFileInfo(slot.file).lastModified(), QLocale.FormatType.ShortFormat)
        ask(
            self._parent,
            tr(
                "gdgui stopped before “{name}” was saved. Recover the work as it was on {time}?",
                name=slot.title or tr("Untitled"),
                time=time,
            ),
            (tr("&Recover"), Role.AcceptRole, partial(self._recover, slot)),
            (tr("&Discard"), Role.DestructiveRole, discard),
            (tr("&Later"), Role.RejectRole, slot.leave),
        )

    def _recover(self, slot: Slot) -> None:
        def adopt(snapshot: Snapshot) -> None:
            Presentation.of(self._document).stop()
            Recovery.of(self._document).adopt(slot, snapshot)
            if snapshot.presented:
                self._editing.said.emit(tr("The edits made while presenting are in the deck. Undo takes them out."))

        def arrive(snapshot: Snapshot) -> None:
            self._saver.after_asking(lambda: adopt(snapshot))

        Job(self._parent, _opening(slot.file), lambda _: slot.read(), arrive)

    def _open_deck(self, path: Path) -> None:
        def read(then: Callable[[Deck], object]) -> None:
            Job(self._parent, _opening(path), lambda _: _cross_validated(read_deck(path)), then)

        def show(deck: Deck) -> None:
            self._show_files(deck, [path], own=True)

        if self._document.path and self._document.path.resolve() == path.resolve():
            self._saver.after_asking(lambda: read(show))  # The answer may change this very file.
        else:
            read(lambda deck: self._saver.after_asking(lambda: show(deck)))

    def _take_table(self, paths: Sequence[Path], scene: Scene) -> None:
        if arranging.is_untouched(self._document):
            self._show_files((scene,), paths, own=False)
            return
        arranging.take_scene(self._editing, tr("Import Table"), scene)
        if len(paths) == 1:
            remember(paths[0])

    def _show_files(self, deck: Deck, paths: Sequence[Path], own: bool) -> None:
        """Show a deck that was read from files. With `own`, the one file holds just this deck, and Save writes it."""
        self._show(deck, _title(paths), paths[0].absolute() if own and not is_built_in(paths[0]) else None)
        if len(paths) == 1:
            remember(paths[0])

    def _show(self, deck: Deck, title: str, path: Path | None = None) -> None:
        """Replace the work without asking."""
        Presentation.of(self._document).stop()
        self._document.reset(deck, path, title)
        self._editing.set(current=0)
