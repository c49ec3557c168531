"""The Lecture menu."""

from gdgui.base.i18n import mark, tr
from gdgui.io.decks.deck import read_deck
from gdgui.io.lectures import LECTURES, Lecture
from gdgui.ui.commands import scenes
from gdgui.ui.commands.context import Context
from gdgui.ui.commands.table import Command, Menu
from gdgui.ui.presenter import screens


def _open_lecture(context: Context, lecture: Lecture) -> None:
    context.opener.replace_with(read_deck(lecture.path), tr(lecture.title))


def _lecture_command(lecture: Lecture) -> Command:
    is_first = lecture is LECTURES[0]
    name, keys = ("open_lecture", ("Ctrl+L",)) if is_first else (f"open_{lecture.name}", ())
    return Command(name, lecture.title, lambda context: _open_lecture(context, lecture), keys)


def _present(context: Context, from_start: bool) -> None:
    """An empty canvas has nothing to show, so there the built-in lecture starts."""
    document, scene = context.document, context.editing.scene
    empty = len(document.deck) == 1 and not (scene.analysis.members or scene.title or scene.text)
    if empty and not (document.modified or document.path or context.presenting.presentation.edited_copies):
        _open_lecture(context, LECTURES[0])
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


def while_presenting(context: Context) -> str | None:
    return tr("Stop presenting first.") if _is_presenting(context) else None


def _no_edits(context: Context) -> str | None:
    if reason := while_presenting(context):
        return reason
    return None if context.presenting.presentation.edited_copies else tr("Nothing was edited while presenting.")


def _no_ink(context: Context) -> str | None:
    inked = context.presenting.presentation.inked_copies
    return while_presenting(context) or (None if inked else tr("Nothing was written while presenting."))


MENU = Menu(
    "lecture",
    mark("&Lecture"),
    (
        Menu("lectures", mark("Open a Built-in &Lecture"), tuple(map(_lecture_command, LECTURES))),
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
            "keep_ink",
            mark("Keep Onl&y the Ink"),
            lambda context: context.presenting.keep_edits(ink_alone=True),
            blocker=_no_ink,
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
        *scenes.ENTRIES,
    ),
)
