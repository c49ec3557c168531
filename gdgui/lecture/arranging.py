"""Edits of the deck itself. Each is one undo step."""

from dataclasses import replace

from gdgui.document import Document
from gdgui.i18n import tr
from gdgui.scene import Scene, blank_scene, new_key


def _insert(document: Document, name: str, scene: Scene) -> None:
    deck, place = document.deck, document.index + 1
    document.edit_deck(name, (*deck[:place], scene, *deck[place:]), place)


def add(document: Document) -> None:
    _insert(document, tr("Add Scene"), blank_scene())


def duplicate(document: Document) -> None:
    _insert(document, tr("Duplicate Scene"), replace(document.scene, key=new_key()))


def delete(document: Document) -> None:
    deck, index = document.deck, document.index
    document.edit_deck(tr("Delete Scene"), (*deck[:index], *deck[index + 1 :]), min(index, len(deck) - 2))


def move(document: Document, place: int) -> None:
    scenes = list(document.deck)
    scenes.insert(place, scenes.pop(document.index))
    document.edit_deck(tr("Move Scene"), tuple(scenes), place)
