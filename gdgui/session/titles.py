"""What the open work is called, in the window and in the names of files made from it."""

import re
from pathlib import Path

from gdgui.base.i18n import tr
from gdgui.io.decks.deck import SUFFIX
from gdgui.io.tables import SUFFIXES
from gdgui.session.document import Document

_LONGEST_STEM = 80


def title_of(document: Document) -> str:
    return document.title or tr("Untitled")


def stem_of(document: Document) -> str:
    """The title as a file name without a suffix, in characters that every system allows."""
    title = Path(re.sub(r'[\\/:*?"<>|\s]+', " ", document.title).strip()[:_LONGEST_STEM] or tr("Untitled"))
    return title.stem if title.suffix.lower() in (SUFFIX, *SUFFIXES) else title.name
