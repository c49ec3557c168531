"""The Lecture menu's commands that build a deck."""

from collections.abc import Callable

from gdgui.base.i18n import mark, tr
from gdgui.session import arranging
from gdgui.session.editing import Editing
from gdgui.ui.commands.context import Context
from gdgui.ui.commands.table import Command, Entry, Menu, Run, opening
from gdgui.ui.dialogs.insert import InsertDialog
from gdgui.ui.dialogs.scene import add_text_slide, edit_scene


def _arranging(change: Callable[[Editing], object]) -> Run:
    return lambda context: change(context.editing)


def _by_count(one: str, several: str) -> Callable[[Context], str]:
    return lambda context: tr(several if len(context.editing.selected_places) > 1 else one)


def _is_full(context: Context) -> str | None:
    return arranging.why_full(context.document)


def _at_first(context: Context) -> str | None:
    return None if context.editing.selected_places[0] else tr("This is the first scene.")


def _at_last(context: Context) -> str | None:
    is_last = context.editing.selected_places[-1] == len(context.document.deck) - 1
    return tr("This is the last scene.") if is_last else None


ENTRIES: tuple[Entry, ...] = (
    Command(
        "caption",
        mark("Words and &Steps…"),
        lambda context: edit_scene(context.parent, context.presenting.deck_editing()),
        ("Ctrl+T",),
        icon="caption",
        hint=mark("Edit the scene’s title, caption, notes and steps."),
        also=mark("title, caption, notes, animation"),
    ),
    Menu(
        "scenes",
        mark("S&cenes"),
        (
            Command(
                "add_scene", mark("&Add Scene"), _arranging(arranging.add_blank), ("Ctrl+Shift+N",), blocker=_is_full
            ),
            Command(
                "add_text",
                mark("Add Te&xt Slide…"),
                lambda context: add_text_slide(context.parent, context.editing),
                ("Ctrl+Shift+T",),
                blocker=_is_full,
            ),
            Command(
                "insert_scenes",
                mark("&Insert Scenes…"),
                opening(InsertDialog),
                ("Ctrl+Shift+I",),
                hint=mark("From a built-in lecture or another deck."),
                blocker=_is_full,
            ),
            Command(
                "duplicate_scene",
                mark("D&uplicate Scene"),
                _arranging(arranging.duplicate_selected),
                ("Ctrl+D",),
                icon="duplicate",
                blocker=_is_full,
                retitle=_by_count(mark("D&uplicate Scene"), mark("D&uplicate Scenes")),
            ),
            None,
            Command(
                "scene_earlier",
                mark("Move &Earlier"),
                _arranging(arranging.move_earlier),
                ("Ctrl+Shift+PgUp",),
                blocker=_at_first,
            ),
            Command(
                "scene_later",
                mark("Move Late&r"),
                _arranging(arranging.move_later),
                ("Ctrl+Shift+PgDown",),
                blocker=_at_last,
            ),
            Command(
                "delete_scene",
                mark("&Delete Scene"),
                _arranging(arranging.delete_selected),
                icon="delete",
                blocker=lambda context: arranging.why_no_delete(context.editing),
                retitle=_by_count(mark("&Delete Scene"), mark("&Delete Scenes")),
            ),
        ),
        only="window",
        also=mark("slides, deck"),
    ),
)
