"""Edits of the deck itself. Each is one undo step."""

from collections.abc import Sequence
from dataclasses import replace

from gdgui.base.i18n import tr
from gdgui.io.decks.limits import MAX_SCENES, why_too_many_images
from gdgui.model.edits import with_notation
from gdgui.model.ink import all_strokes
from gdgui.model.scene import Deck, Scene, blank_scene, new_key
from gdgui.session.document import Document
from gdgui.session.editing import Editing

_TEXT_FIELDS = ("title", "caption", "formula", "notes", "math", "emphasis")


def why_too_many(scenes: int) -> str | None:
    return tr("A deck holds at most {limit} scenes.", limit=MAX_SCENES) if scenes > MAX_SCENES else None


def why_full(document: Document) -> str | None:
    return why_too_many(len(document.deck) + 1)


def is_empty(scene: Scene) -> bool:
    problem = scene.problem
    return not (scene.text or any(map(len, problem.all_points)) or any(each.given for each in problem.classes))


def _is_bare(scene: Scene) -> bool:
    """Whether the scene has no data, ink or steps. It may have a title and other text."""
    return is_empty(scene) and not (all_strokes(scene) or scene.steps)


def is_untouched(document: Document) -> bool:
    """Whether the document is still the blank canvas of a new window, with nothing to undo or redo."""
    history = document.history
    is_new = not (document.path or document.title or document.modified or history.undo_name or history.redo_name)
    return is_new and len(document.deck) == 1 and is_empty(document.scene)


def take_scene(editing: Editing, name: str, scene: Scene) -> None:
    """An imported table fills the scene on show if that is bare, and otherwise follows it."""
    old = editing.scene
    if _is_bare(old):
        editing.document.edit(name, replace(scene, **{field: getattr(old, field) for field in _TEXT_FIELDS}))
    elif insert(editing, name, [scene]):
        editing.said.emit(tr("The table is in a new scene; your other work is in the one before it."))


def selected(editing: Editing) -> Deck:
    return tuple(editing.document.deck[place] for place in editing.selected_places)


def insert(editing: Editing, name: str, scenes: Sequence[Scene]) -> bool:
    """Put copies after the selected scenes, or tell the user why not."""
    deck, place = editing.document.deck, editing.selected_places[-1] + 1
    return _put(editing, name, deck[:place], scenes, deck[place:])


def bring(editing: Editing, name: str, scenes: Sequence[Scene]) -> bool:
    """Like `insert`, but replace a deck's only scene if it is blank, so that no new deck starts with a blank."""
    only, *others = editing.document.deck
    has_words = only.title or only.caption or only.formula or only.notes
    if others or has_words or not _is_bare(only):
        return insert(editing, name, scenes)
    return _put(editing, name, (), scenes, ())


def add_blank(editing: Editing) -> None:
    insert(editing, tr("Add Scene"), [blank_scene()])


def duplicate_selected(editing: Editing) -> None:
    scenes = selected(editing)
    insert(editing, tr("Duplicate Scenes") if len(scenes) > 1 else tr("Duplicate Scene"), scenes)


def why_no_delete(editing: Editing) -> str | None:
    return tr("A deck keeps at least one scene.") if len(selected(editing)) == len(editing.document.deck) else None


def delete_selected(editing: Editing) -> None:
    places, rest = editing.selected_places, _unselected(editing)
    name = tr("Delete Scenes") if len(places) > 1 else tr("Delete Scene")
    editing.document.edit_deck(name, rest, min(places[0], len(rest) - 1))


def move_selected(editing: Editing, gap: int) -> None:
    """Gather the selected scenes in front of the one that now stands at `gap`."""
    scenes, rest = selected(editing), _unselected(editing)
    place = gap - sum(each < gap for each in editing.selected_places)
    deck = (*rest[:place], *scenes, *rest[place:])
    shown = [scene.key for scene in deck].index(editing.scene.key)
    editing.document.edit_deck(tr("Move Scenes") if len(scenes) > 1 else tr("Move Scene"), deck, shown)


def move_earlier(editing: Editing) -> None:
    move_selected(editing, editing.selected_places[0] - 1)


def move_later(editing: Editing) -> None:
    move_selected(editing, editing.selected_places[-1] + 2)


def _unselected(editing: Editing) -> Deck:
    places = set(editing.selected_places)
    return tuple(scene for place, scene in enumerate(editing.document.deck) if place not in places)


def _put(editing: Editing, name: str, before: Deck, scenes: Sequence[Scene], after: Deck) -> bool:
    """Put copies of `scenes` between the others, select them, and show the first."""
    new = [replace(with_notation(scene, editing.scene.problem.notation), key=new_key()) for scene in scenes]
    deck = (*before, *new, *after)
    if reason := why_too_many(len(deck)) or why_too_many_images(deck):
        editing.said.emit(reason)
        return False
    editing.document.edit_deck(name, deck, len(before))
    editing.select_scenes(range(len(before), len(before) + len(new)))
    return True
