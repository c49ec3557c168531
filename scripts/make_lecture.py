"""Writes the built-in lectures in resources/ from their scenes. Run it as `python -m scripts.make_lecture`."""

from gdgui.base.assets import RESOURCES
from gdgui.io.decks.deck import write_deck
from scripts.from_data import FROM_DATA
from scripts.lecture import LECTURE
from scripts.lecture.titles import TITLE_SLIDES

SOURCES = {
    name: {"title": TITLE_SLIDES[name]} | scenes for name, scenes in (("lecture", LECTURE), ("from-data", FROM_DATA))
}

if __name__ == "__main__":
    for name, scenes in SOURCES.items():
        write_deck(RESOURCES / f"{name}.gdeck", tuple(scenes.values()))
