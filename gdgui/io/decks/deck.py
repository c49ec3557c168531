"""Decks as readable, versioned JSON. docs/files.md describes the format."""

from pathlib import Path

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.io.atomic import write_atomically
from gdgui.io.decks.limits import MAX_BYTES, check_bulk, check_deck, too_large
from gdgui.io.decks.reading import deck_of
from gdgui.io.decks.writing import text_of
from gdgui.io.tables.reader import reading
from gdgui.io.tables.table import naming
from gdgui.model.scene import Deck

SUFFIX = ".gdeck"


def is_deck(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def read_deck(path: Path) -> Deck:
    with reading(path):
        if path.stat().st_size > MAX_BYTES:
            raise too_large()
        if not path.is_file():
            raise UserError(tr("This is not a deck."))
        return deck_from_text(path.read_text("utf-8-sig"))


def deck_from_text(text: str) -> Deck:
    check_bulk(text)
    return deck_of(text)


def deck_text(deck: Deck) -> str:
    """The deck as text. What `read_deck` would refuse is refused, so that every saved deck can be opened."""
    check_deck(deck)
    text = text_of(deck)
    check_bulk(text)
    return text


def write_deck(path: Path, deck: Deck) -> None:
    with naming(path.name):
        data = deck_text(deck).encode(errors="replace")
    write_atomically(path, data)
