"""The Lecture menu."""

from functools import partial

from gdgui.base.i18n import mark, tr
from gdgui.io.decks.deck import read_deck
from gdgui.io.lectures import LECTURES, Lecture
from gdgui.session import arranging
from gdgui.ui.commands import scenes
from gdgui.ui.commands.context import Context
from gdgui.ui.commands.table import Command, Menu, window_only
from gdgui.ui.presenter import screens


def _open_lecture(context: Context, lecture: Lecture) -> None:
    context.opener.replace_with(read_deck(lecture.path), tr(lecture.title))


def _lecture_command(lecture: Lecture) -> Command:
    is_first = lecture is LECTURES[0]
    name, keys = ("open_lecture", ("Ctrl+L",)) if is_first else (f"open_{lecture.name}", ())
    return Command(name, lecture.title, lambda context: _open_lecture(context, lecture), keys)


def _present(context: Context, from_start: bool) -> None:
    """An empty canvas has nothing to show, so there the built-in lecture starts."""
    document, scene = context.document, context.scene
    empty = len(document.deck) == 1 and not (scene.analysis.members or scene.title or scene.text)
    if empty and not (document.modified or document.path):
        _open_lecture(context, LECTURES[0])
    context.presenting.present(0 if from_start else document.index, resume=not from_start)


def _play(context: Context) -> None:
    """A remote's play button sends F5 and Esc in turn, so a second press must not lose the lecturer's place."""
    if not _is_presenting(context):
        _present(context, from_start=not context.presenting.presentation.is_paused)


def _play_title(context: Context) -> str:
    return tr("Go On &Presenting") if context.presenting.presentation.is_paused else tr("&Present")


def _turn(context: Context, way: int) -> None:
    """While a presentation runs on another monitor, the remote drives it even when this window has the keyboard."""
    if _is_presenting(context) and context.presenting.presenter:
        context.presenting.presenter.commands.actions["next_step" if way > 0 else "previous_step"].trigger()
    else:
        context.document.go_to(context.document.index + way)


def _is_presenting(context: Context) -> bool:
    return context.presenting.presentation.running


def _at_first(context: Context) -> str | None:
    return None if context.document.index or _is_presenting(context) else tr("This is the first scene.")


def _at_last(context: Context) -> str | None:
    has_next = context.document.index + 1 < len(context.document.deck)
    return None if has_next or _is_presenting(context) else tr("This is the last scene.")


def while_presenting(context: Context) -> str | None:
    return tr("Stop presenting first.") if _is_presenting(context) else None


def _reset(context: Context) -> None:
    editing, presentation = context.editing, context.presenting.presentation
    keys = {scene.key for scene in arranging.selected(editing)}
    if not presentation.reset(keys):
        editing.said.emit(tr("Nothing was changed here while presenting."))
    elif any(scene.prepared for scene in presentation.deck if scene.key in keys):
        editing.said.emit(tr("The ink stays. Reset again to erase it too."))


MENU = Menu(
    "lecture",
    mark("&Lecture"),
    (
        *window_only(
            Menu("lectures", mark("Open a Built-in &Lecture"), tuple(map(_lecture_command, LECTURES))),
            None,
            Command(
                "present_all",
                mark("&Present"),
                _play,
                ("F5",),
                also=mark("slide show, full screen"),
                retitle=_play_title,
            ),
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
                also=mark("monitor, projector, display"),
            ),
        ),
        Command(
            "reset_scene",
            mark("Reset Scene"),
            _reset,
            ("Shift+R",),
            hint=mark("Take back what was changed in the selected scenes while presenting."),
        ),
        None,
        *window_only(
            Command("next_scene", mark("&Next Scene"), partial(_turn, way=1), ("PgDown",), blocker=_at_last),
            Command("previous_scene", mark("Pre&vious Scene"), partial(_turn, way=-1), ("PgUp",), blocker=_at_first),
        ),
        None,
        *scenes.ENTRIES,
    ),
)
