"""The ways in which work arrives: a chosen file, the command line, and recovery after a crash."""

import argparse
import os
import stat
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QFileInfo, QLocale, QTimer

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.cli.options import adjusted, load
from gdgui.io.decks.deck import SUFFIX, is_deck, read_deck
from gdgui.io.decks.limits import check_deck
from gdgui.io.tables import SUFFIXES, Table, read_table
from gdgui.io.tables.reader import Progress
from gdgui.model.scene import Deck
from gdgui.session.recent import remember
from gdgui.session.recovery import Slot, take_orphan
from gdgui.ui.files import saving
from gdgui.ui.widgets.job import Job
from gdgui.ui.widgets.messages import Role, ask, choose_existing, tell

if TYPE_CHECKING:
    from gdgui.ui.window import Window


def _opening(path: Path) -> str:
    return tr("Opening “{name}”…", name=path.name)


def choose_file(window: "Window") -> None:
    patterns = " ".join(f"*{suffix}" for suffix in (SUFFIX, *SUFFIXES))
    filters = [f"{tr('Decks and tables')} ({patterns})", f"{tr('All files')} (*)"]
    choose_existing(window, tr("Open"), filters, window.desk.open)


def open_file(window: "Window", path: Path) -> None:
    """The open work is touched, and asked about, only once the file has proved good."""

    def arrive(deck: Deck) -> None:
        saving.after_asking(window, lambda: _show(window, deck, path, own=is_deck(path)))

    def read() -> None:
        Job(window, _opening(path), lambda _: read_deck(path), lambda deck: _show(window, deck, path, own=True))

    def preview(table: Table) -> None:
        from gdgui.ui.dialogs.importing import ImportDialog

        ImportDialog(window, table, lambda scene: arrive((scene,)), path).open()

    if window.document.path and window.document.path.resolve() == path.resolve():
        saving.after_asking(window, read)  # the answer may change this very file
    elif is_deck(path):
        Job(window, _opening(path), lambda _: read_deck(path), arrive)
    else:
        Job(window, _opening(path), lambda progress: read_table(path, None, progress), preview)


def _show(window: "Window", deck: Deck, path: Path, own: bool) -> None:
    """`own`: the file holds just this deck, so Save may write there."""
    window.desk.show(deck, path.name, path.absolute() if own and not saving.is_built_in(path) else None)
    remember(path)


def open_at_start(window: "Window", path: Path | None, options: argparse.Namespace, altered: bool) -> None:
    """`altered`: an option changes what the file holds."""
    blank = window.document.scene

    def read(progress: Progress) -> Deck:
        if not path and (options.label or options.features or options.sheet or options.scene):
            raise UserError("--label, --features, --sheet and --scene need a FILE")
        deck = load(options, progress=progress) if path else (adjusted(blank, options),)
        check_deck(deck)
        return deck

    def arrive(deck: Deck) -> None:
        _show(window, deck, path, own=is_deck(path) and not altered) if path else window.desk.show(deck, "")
        offer_recovery(window, take_orphan())

    Job(window, _opening(path or Path()), read, arrive, lambda reason: _give_up(window, reason))


def _give_up(window: "Window", reason: str) -> None:
    def leave() -> None:
        QTimer.singleShot(0, lambda: QCoreApplication.exit(2))  # the event loop may not have begun

    print("gdgui:", *reason.split(), file=sys.stderr)
    leave() if _is_heard() else tell(window, reason, leave)


def _is_heard() -> bool:
    """Whether a terminal or a script reads stderr. After a double click nothing does."""
    try:
        return sys.stderr.isatty() or stat.S_ISFIFO(os.fstat(sys.stderr.fileno()).st_mode)
    except (AttributeError, OSError):
        return False


def offer_recovery(window: "Window", slot: Slot | None) -> None:
    if slot is None:
        return

    def adopt(deck: Deck) -> None:
        saving.after_asking(window, lambda: window.desk.recovery.adopt(slot, deck))

    def discard() -> None:
        slot.remove()
        offer_recovery(window, take_orphan())

    time = QLocale().toString(QFileInfo(slot.file).lastModified(), QLocale.FormatType.ShortFormat)
    ask(
        window,
        tr(
            "gdgui stopped before “{name}” was saved. Recover the work as it was on {time}?",
            name=slot.title or tr("Untitled"),
            time=time,
        ),
        (
            tr("&Recover"),
            Role.AcceptRole,
            lambda: Job(window, _opening(slot.file), lambda _: read_deck(slot.file), adopt),
        ),
        (tr("&Discard"), Role.DestructiveRole, discard),
        (tr("&Later"), Role.RejectRole, slot.leave),
    )
