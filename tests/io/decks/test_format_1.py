"""Decks that the last version of format 1 wrote, against what it showed for them (see released/make.py)."""

import json
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

from gdengine.core.types import CASES
from gdengine.problem.analysis import analyse
from gdgui.io.decks.deck import deck_text, read_deck
from gdgui.io.decks.reading import deck_of

RELEASED = Path(__file__).with_name("released")


def assert_close(actual, expected):
    np.testing.assert_allclose(actual, expected, rtol=1e-8, atol=1e-9)


def assert_shows(analysis, then):
    assert analysis.case == then["case"]
    assert_close(analysis.priors, then["priors"])
    assert_close([each.gaussian.mean for each in analysis.members], then["means"])
    assert_close([each.gaussian.covariance for each in analysis.members], then["covariances"])
    for pair, old in zip(combinations(range(len(analysis.members)), 2), then["boundaries"], strict=True):
        boundary = analysis.boundary(*pair)
        assert boundary.shape == old["shape"]
        for name in ("W", "w", "w0"):
            assert_close(getattr(boundary, name), old[name])


@pytest.mark.parametrize("saved_again", [False, True])
@pytest.mark.parametrize("name", ["lecture", "seeded", "close"])
def test_a_released_deck_shows_the_same_classifiers(name, saved_again):
    deck = read_deck(RELEASED / f"{name}.gdeck")
    deck = deck_of(deck_text(deck)) if saved_again else deck
    for scene, line in zip(deck, (RELEASED / f"{name}.jsonl").read_text().splitlines(), strict=True):
        assert_shows(scene.analysis, json.loads(line))


@pytest.mark.parametrize("name", ["lecture", "seeded", "close"])
def test_saving_a_released_deck_changes_only_its_format_and_cases(name):
    old = json.loads((RELEASED / f"{name}.gdeck").read_text("utf-8"))
    new = json.loads(deck_text(read_deck(RELEASED / f"{name}.gdeck")))
    for before, after in zip(old["scenes"], new["scenes"], strict=True):
        if "case" not in before["problem"]:
            after["problem"].pop("case", None)
        assert after == before


def test_close_calls_between_each_two_cases_fall_as_they_did():
    cases = [scene.analysis.case for scene in read_deck(RELEASED / "close.gdeck")]
    assert cases == [json.loads(line)["case"] for line in (RELEASED / "close.jsonl").read_text().splitlines()]
    assert {tuple(sorted(pair)) for pair in zip(cases[::2], cases[1::2], strict=True)} == set(combinations(CASES, 2))


def test_only_a_scene_on_which_auto_now_differs_leaves_auto():
    path = RELEASED / "seeded.gdeck"
    pairs = zip(read_deck(path), json.loads(path.read_text("utf-8"))["scenes"], strict=True)
    problems = [scene.problem for scene, written in pairs if "case" not in written["problem"]]
    fixed = [problem for problem in problems if problem.case != "auto"]
    assert 0 < len(fixed) < len(problems) / 2
    assert all(analyse(replace(problem, case="auto")).case != problem.case for problem in fixed)
