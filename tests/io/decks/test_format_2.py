"""Decks that the release of format 2 wrote, against what it showed for them (see released/format_2/make.py)."""

import json

import pytest

from gdgui.explain.slide_steps import at_step
from gdgui.io.decks.deck import deck_text, read_deck
from gdgui.io.decks.reading import deck_of
from tests.io.decks.test_format_1 import RELEASED, assert_shows

FOLDER = RELEASED / "format_2"
each_deck = pytest.mark.parametrize("name", ["lecture", "seeded", "stale"])


def as_json(value):
    return json.loads(json.dumps(value))


@pytest.mark.parametrize("saved_again", [False, True])
@each_deck
def test_a_released_deck_shows_the_same_classifiers_at_every_step(name, saved_again):
    deck = read_deck(FOLDER / f"{name}.gdeck")
    deck = deck_of(deck_text(deck)) if saved_again else deck
    for scene, line in zip(deck, (FOLDER / f"{name}.jsonl").read_text().splitlines(), strict=True):
        for position, then in zip(range(len(scene.steps) + 1), json.loads(line), strict=True):
            shown = at_step(scene, position)
            assert_shows(shown.analysis, then)
            assert as_json([shown.problem.losses, shown.probe]) == [then["losses"], then["probe"]]
            assert len(shown.ink) == then["strokes"]


@each_deck
def test_saving_a_released_deck_changes_nothing(name):
    path = FOLDER / f"{name}.gdeck"
    assert json.loads(deck_text(read_deck(path)))["scenes"] == json.loads(path.read_text("utf-8"))["scenes"]
