"""Edits of the deck itself. Each is one undo step."""

from dataclasses import replace

from gdgui.base.i18n import tr
from gdgui.io.decks.limits import MAX_SCENES
from gdgui.model.scene import Scene, blank_scene, new_key
from gdgui.session.document import Document
from gdgui.session.editing import Editing


def why_too_many(scenes: int) -> str | None:
    return tr("A deck holds at most {limit} scenes.", limit=MAX_SCENES) if scenes > MAX_SCENES else None


def why_full(document: Document) -> str | None:
    return why_too_many(len(document.deck) + 1)


def is_empty(scene: Scene) -> bool:
    problem = scene.problem
    return not (any(map(len, problem.all_points)) or any(each.given for each in problem.classes))


def is_untouched(document: Document) -> bool:
    """Whether it is still the blank canvas of a new window, with nothing to undo or redo."""
    history = document.history
    is_new = not (document.path or document.title or document.modified or history.undo_name or history.redo_name)
    return is_new and len(document.deck) == 1 and is_empty(document.scene)


def take_scene(editing: Editing, name: str, scene: Scene) -> None:
    """An imported table fills the scene on show if that is empty, and otherwise follows it."""
    document, old = editing.document, editing.scene
    if is_empty(old):
        document.edit(name, replace(scene, title=old.title, caption=old.caption, formula=old.formula))
    elif reason := why_full(document):
        editing.said.emit(reason)
    else:
        insert(document, name, scene)
        editing.said.emit(tr("The table is in a new scene; your other points are in the one before it."))


def insert(document: Document, name: str, scene: Scene) -> None:
    """After the scene on show."""
    deck, place = document.deck, document.index + 1
    document.edit_deck(name, (*deck[:place], scene, *deck[place:]), place)


def add(document: Document) -> None:
    insert(document, tr("Add Scene"), blank_scene())


def duplicate(document: Document) -> None:
    insert(document, tr("Duplicate Scene"), replace(document.scene, key=new_key()))


def delete(document: Document) -> None:
    deck, index = document.deck, document.index
    document.edit_deck(tr("Delete Scene"), (*deck[:index], *deck[index + 1 :]), min(index, len(deck) - 2))


def move(document: Document, place: int) -> None:
    scenes = list(document.deck)
    scenes.insert(place, scenes.pop(document.index))
    document.edit_deck(tr("Move Scene"), tuple(scenes), place)
