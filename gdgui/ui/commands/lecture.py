"""The Lecture menu."""

from gdgui.base.assets import RESOURCES
from gdgui.base.i18n import mark, tr
from gdgui.io.decks.deck import read_deck
from gdgui.session import arranging
from gdgui.ui.commands.context import Context
from gdgui.ui.commands.table import Command, Menu
from gdgui.ui.dialogs.caption import CaptionDialog
from gdgui.ui.presenter import screens

LECTURE = RESOURCES / "lecture.gdeck"


def _open_lecture(context: Context) -> None:
    context.opener.replace_with(read_deck(LECTURE), tr("The built-in lecture"))


def _present(context: Context, from_start: bool) -> None:
    """An empty canvas has nothing to show, so there the built-in lecture starts."""
    document = context.document
    empty = len(document.deck) == 1 and not document.scene.analysis.members and not document.scene.title
    if empty and not (document.modified or document.path or context.presenting.presentation.edited_copies):
        _open_lecture(context)
    context.presenting.present(0 if from_start else document.index, resume=not from_start)


def _turn(context: Context, way: int) -> None:
    """While a presentation runs on another monitor, the remote drives it even when this window has the keyboard."""
    if _is_presenting(context) and context.presenting.presenter:
        context.presenting.presenter.press("PgDown" if way > 0 else "PgUp")
    else:
        context.document.go_to(context.document.index + way)


def _is_presenting(context: Context) -> bool:
    return context.presenting.presentation.running


def _at_first(context: Context) -> str | None:
    return None if context.document.index else tr("This is the first scene.")


def _at_last(context: Context) -> str | None:
    return tr("This is the last scene.") if context.document.index == len(context.document.deck) - 1 else None


def _is_full(context: Context) -> str | None:
    return arranging.why_full(context.document)


def while_presenting(context: Context) -> str | None:
    return tr("Stop presenting first.") if _is_presenting(context) else None


def _no_edits(context: Context) -> str | None:
    if reason := while_presenting(context):
        return reason
    return None if context.presenting.presentation.edited_copies else tr("Nothing was edited while presenting.")


def _caption(context: Context) -> None:
    CaptionDialog(context.editing, context.parent).open()


MENU = Menu(
    "lecture",
    mark("&Lecture"),
    (
        Command("open_lecture", mark("Open the Built-in &Lecture"), _open_lecture, ("Ctrl+L",)),
        None,
        Command("present_all", mark("&Present"), lambda context: _present(context, from_start=True), ("F5",)),
        Command(
            "present",
            mark("Present from &This Scene"),
            lambda context: _present(context, from_start=False),
            ("Shift+F5",),
            icon="present",
            short=mark("Present"),
            hint=mark("Show this scene on the whole screen. On an empty canvas, start the built-in lecture."),
        ),
        Menu(
            "monitor",
            mark("Present &On"),
            fill=lambda context, menu: screens.fill_menu(menu, context.presenting.follow_screen),
        ),
        Command(
            "keep_edits",
            mark("&Keep Edits Made While Presenting"),
            lambda context: context.presenting.keep_edits(),
            blocker=_no_edits,
        ),
        Command(
            "drop_edits",
            mark("Discard Edits Made &While Presenting"),
            lambda context: context.presenting.presentation.discard_edits(),
            blocker=_no_edits,
        ),
        None,
        Command(
            "next_scene",
            mark("&Next Scene"),
            lambda context: _turn(context, 1),
            ("PgDown",),
            blocker=lambda context: None if _is_presenting(context) else _at_last(context),
        ),
        Command(
            "previous_scene",
            mark("Pre&vious Scene"),
            lambda context: _turn(context, -1),
            ("PgUp",),
            blocker=lambda context: None if _is_presenting(context) else _at_first(context),
        ),
        None,
        Command("caption", mark("Title, &Caption and Steps…"), _caption, ("Ctrl+T",), icon="caption"),
        Command(
            "add_scene",
            mark("&Add Scene"),
            lambda context: arranging.add(context.document),
            ("Ctrl+Shift+N",),
            icon="plus",
            blocker=_is_full,
        ),
        Command(
            "duplicate_scene",
            mark("D&uplicate Scene"),
            lambda context: arranging.duplicate(context.document),
            ("Ctrl+D",),
            icon="duplicate",
            blocker=_is_full,
        ),
        Command(
            "scene_earlier",
            mark("Move Scene &Earlier"),
            lambda context: arranging.move(context.document, context.document.index - 1),
            ("Ctrl+Shift+PgUp",),
            blocker=_at_first,
        ),
        Command(
            "scene_later",
            mark("Move Scene Late&r"),
            lambda context: arranging.move(context.document, context.document.index + 1),
            ("Ctrl+Shift+PgDown",),
            blocker=_at_last,
        ),
        Command(
            "delete_scene",
            mark("&Delete Scene"),
            lambda context: arranging.delete(context.document),
            icon="delete",
            blocker=lambda context: None if len(context.document.deck) > 1 else tr("The last scene cannot be deleted."),
        ),
    ),
)
