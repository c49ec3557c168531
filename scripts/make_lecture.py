"""Writes resources/lecture.gdeck from the scenes in scripts/lecture. Run it as `python -m scripts.make_lecture`."""

from gdgui.base.assets import RESOURCES
from gdgui.io.decks.deck import write_deck
from scripts.lecture import LECTURE

if __name__ == "__main__":
    write_deck(RESOURCES / "lecture.gdeck", tuple(LECTURE.values()))
