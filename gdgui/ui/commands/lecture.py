"""The Lecture menu."""

from typing import TYPE_CHECKING

from gdgui.base.assets import RESOURCES
from gdgui.base.i18n import mark, tr
from gdgui.session import arranging
from gdgui.ui.commands.table import Command, Menu
from gdgui.ui.presenter import screens

if TYPE_CHECKING:
    from gdgui.ui.presenter.lectern import Lectern
    from gdgui.ui.window import Window

LECTURE = RESOURCES / "lecture.gdeck"


def _open_lecture(window: "Window") -> None:
    from gdgui.io.decks.deck import read_deck

    window.desk.replace_with(read_deck(LECTURE), tr("The built-in lecture"))


def _lectern(window: "Window") -> "Lectern":
    from gdgui.ui.presenter.lectern import Lectern

    window.lectern = window.lectern or Lectern(window)
    return window.lectern


def _present(window: "Window", from_start: bool) -> None:
    """An empty canvas has nothing to show, so there the built-in lecture starts."""
    document = window.document
    empty = len(document.deck) == 1 and not document.scene.analysis.members and not document.scene.title
    if empty and not document.modified and document.path is None:
        _open_lecture(window)
    _lectern(window).present(0 if from_start else document.index, resume=not from_start)


def _turn(window: "Window", way: int) -> None:
    """While a talk runs on another monitor, the remote drives it even when this window has the keyboard."""
    if _is_presenting(window):
        _lectern(window).presenter.press("PgDown" if way > 0 else "PgUp")
    else:
        window.document.go_to(window.document.index + way)


def _is_presenting(window: "Window") -> bool:
    return bool(window.lectern and window.lectern.presenter.isVisible())


def _at_first(window: "Window") -> str | None:
    return None if window.document.index else tr("This is the first scene.")


def _at_last(window: "Window") -> str | None:
    return tr("This is the last scene.") if window.document.index == len(window.document.deck) - 1 else None


def _is_full(window: "Window") -> str | None:
    return arranging.why_full(window.document)


def while_presenting(window: "Window") -> str | None:
    return tr("Stop presenting first.") if _is_presenting(window) else None


def _no_edits(window: "Window") -> str | None:
    if reason := while_presenting(window):
        return reason
    edited = window.lectern and window.lectern.talk.edits_of(window.document.deck)
    return None if edited else tr("Nothing was edited while presenting.")


def _caption(window: "Window") -> None:
    from gdgui.ui.dialogs.caption import CaptionDialog

    CaptionDialog(window.editing, window).open()


MENU = Menu(
    "lecture",
    mark("&Lecture"),
    (
        Command("open_lecture", mark("Open the Built-in &Lecture"), _open_lecture, ("Ctrl+L",)),
        None,
        Command("present_all", mark("&Present"), lambda window: _present(window, from_start=True), ("F5",)),
        Command(
            "present",
            mark("Present from &This Scene"),
            lambda window: _present(window, from_start=False),
            ("Shift+F5",),
            icon="present",
            short=mark("Present"),
            hint=mark("Show this scene on the whole screen. On an empty canvas, start the built-in lecture."),
        ),
        Menu("monitor", mark("Present &On"), fill=screens.fill_menu),
        Command(
            "keep_edits",
            mark("&Keep Edits Made While Presenting"),
            lambda window: _lectern(window).keep_edits(),
            blocker=_no_edits,
        ),
        Command(
            "drop_edits",
            mark("Discard Edits Made &While Presenting"),
            lambda window: _lectern(window).talk.forget(),
            blocker=_no_edits,
        ),
        None,
        Command(
            "next_scene",
            mark("&Next Scene"),
            lambda window: _turn(window, 1),
            ("PgDown",),
            blocker=lambda window: None if _is_presenting(window) else _at_last(window),
        ),
        Command(
            "previous_scene",
            mark("Pre&vious Scene"),
            lambda window: _turn(window, -1),
            ("PgUp",),
            blocker=lambda window: None if _is_presenting(window) else _at_first(window),
        ),
        None,
        Command("caption", mark("Title, &Caption and Steps…"), _caption, ("Ctrl+T",), icon="caption"),
        Command(
            "add_scene",
            mark("&Add Scene"),
            lambda window: arranging.add(window.document),
            ("Ctrl+Shift+N",),
            icon="plus",
            blocker=_is_full,
        ),
        Command(
            "duplicate_scene",
            mark("D&uplicate Scene"),
            lambda window: arranging.duplicate(window.document),
            ("Ctrl+D",),
            icon="duplicate",
            blocker=_is_full,
        ),
        Command(
            "scene_earlier",
            mark("Move Scene &Earlier"),
            lambda window: arranging.move(window.document, window.document.index - 1),
            ("Ctrl+Shift+PgUp",),
            blocker=_at_first,
        ),
        Command(
            "scene_later",
            mark("Move Scene Late&r"),
            lambda window: arranging.move(window.document, window.document.index + 1),
            ("Ctrl+Shift+PgDown",),
            blocker=_at_last,
        ),
        Command(
            "delete_scene",
            mark("&Delete Scene"),
            lambda window: arranging.delete(window.document),
            icon="delete",
            blocker=lambda window: None if len(window.document.deck) > 1 else tr("The last scene cannot be deleted."),
        ),
    ),
)
