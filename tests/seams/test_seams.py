"""A projection or a rival needs only its own definition and a row in a table."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from gdengine.core.projection import Columns
from gdengine.problem.fisher import FisherAxes
from gdgui.base.errors import UserError
from gdgui.io.decks.deck import deck_from_text, deck_text
from gdgui.model import edits
from tests.scenes import worked_example


def test_toys_are_computed_drawn_named_and_saved():
    """The tables are read when the app is imported, so the toys need a process of their own."""
    command = [sys.executable, "-m", "pytest", "-q", "-p", "tests.seams.toys", "tests/seams/with_toys.py"]
    run = subprocess.run(
        command, cwd=Path(__file__).parents[2], capture_output=True, encoding="utf-8", errors="replace"
    )
    assert run.returncode == 0, run.stdout + run.stderr


@pytest.mark.parametrize(("base", "fields"), [(Columns, [(0, 1)]), (FisherAxes, [(0, 1), 2])])
def test_an_unlisted_projection_is_not_saved_as_another(base, fields):
    scene = worked_example()
    scene = replace(scene, problem=replace(scene.problem, projection=type("Unlisted", (base,), {})(*fields)))
    with pytest.raises(TypeError, match="cannot hold Unlisted"):
        deck_text((scene,))


def test_unknown_axes_in_a_deck_are_not_taken_for_fishers():
    text = deck_text((edits.show_fisher_axes(worked_example(), 2),))
    with pytest.raises(UserError, match=r'used\.kind.*one of "fisher"'):
        deck_from_text(text.replace('"axes": 2', '"axes": 2, "kind": "sums"'))
