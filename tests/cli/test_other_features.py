"""What was made on one picture does not show on the features or axes that the options ask for."""

from dataclasses import replace

import pytest

from gdengine.core.projection import Columns
from gdgui.cli import main
from gdgui.io.decks.deck import write_deck
from gdgui.model import edits, ink
from gdgui.model.scene import Step, Stroke
from tests.scenes import random_scene


@pytest.mark.parametrize("options", [["--axes", "fisher"], ["--features", "x2,x3"]])
def test_ink_and_a_steps_probe_stay_on_their_own_features(tmp_path, prepared_app, options):
    def exported(scene):
        write_deck(tmp_path / "deck.gdeck", (scene,))
        arguments = ["export", str(tmp_path / "deck.gdeck"), "-o", str(tmp_path / "slide.png"), "--dpi", "30"]
        assert main([*arguments, "--slide", *options]) == 0
        return (tmp_path / "slide.png").read_bytes()

    plain, turn = edits.with_dimension(random_scene(0, count=8, width=4), 2), Step(projection=Columns((3, 0)))
    inked = ink.with_strokes(plain, (Stroke("pen", "#000000", ((0.0, 0.0), (2.0, 2.0))),))
    marked = replace(inked, steps=(turn, Step(probe=(0.0, 0.0))))
    assert exported(marked) == exported(replace(plain, steps=(turn, Step())))
