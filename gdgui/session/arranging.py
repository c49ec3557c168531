"""Edits of the deck itself. Each is one undo step."""

from dataclasses import replace

from gdgui.base.i18n import tr
from gdgui.io.decks.limits import MAX_SCENES
from gdgui.model.scene import Scene, blank_scene, new_key
from gdgui.session.document import Document


def why_full(document: Document) -> str | None:
    return tr("A deck holds at most {limit} scenes.", limit=MAX_SCENES) if len(document.deck) >= MAX_SCENES else None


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
