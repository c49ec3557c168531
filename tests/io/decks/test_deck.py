from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from gdgui.base.errors import UserError
from gdgui.io.decks import limits
from gdgui.io.decks.deck import deck_text, read_deck, write_deck
from gdgui.model import edits
from gdgui.model.scene import Look, Step, Viewpoint, blank_scene
from tests.scenes import point_scene, random_scene, worked_example

FIXTURE = Path(__file__).with_name("format-1.gdeck")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "work.gdeck"


@pytest.mark.parametrize("saved_again", [False, True])
def test_a_format_1_file_opens_with_its_values(path, saved_again):
    write_deck(path, read_deck(FIXTURE))
    first, second = read_deck(path if saved_again else FIXTURE)
    problem = first.problem
    np.testing.assert_array_equal(problem.classes[0].points.values, [[0.1, -2, np.nan], [1e-300, 0.1 + 0.2, 7]])
    assert [(each.name, each.weight) for each in problem.classes] == [("=1+1", 0.25), ("", 0.75)]
    assert (problem.features, problem.projection.columns, problem.case) == (("x1", "x2", "mass"), (1, 0), 2)
    assert (problem.priors, problem.estimator, problem.unlabelled) == ("custom", "unbiased", 3)
    assert (problem.losses, problem.reject) == (((0, 1), (5, 0)), 0.2)
    assert (first.title, first.caption, first.formula) == ("Třídy <b>", "Every field, set.", r"\mu_1")
    assert (first.looks[1], first.layers) == (Look("#e07b00", 9), {"grid", "points"})
    assert (first.shading, first.curves, first.form, first.aside) == ("posterior", "log", "risk", "priors")
    assert (first.compare, first.pair, first.probe) == (True, (1, 0), (1.5, 2))
    assert first.steps == (
        Step(reveal=("points",)),
        Step(lines=2, priors=(0.9, 0.1), losses=((0, 2), (1, 0)), view=(0, 1, 2, 3), probe=(0, 1)),
        Step(form="joint", caption="Then", formula="x"),
    )
    assert first.viewpoint == Viewpoint((-4, 10, -6, 9), False, (10, 20, 2))
    (given,) = second.problem.classes
    assert second.problem.source == "given" and given.points.values.tolist() == [[4, 5, 6]]
    assert given.given.covariance.tolist() == [[4, 1, 0], [1, 1, 0], [0, 0, 9]]
    assert second.viewpoint.view[0] < 94 and second.viewpoint.view[1] > 106  # fitted to μ ± 3σ


def test_floats_come_back_bit_for_bit(path):
    generator = np.random.default_rng(0)
    values = generator.normal(size=(12_000, 2)) * 10.0 ** generator.integers(-320, 48, (12_000, 2))
    values[0] = -0.0
    write_deck(path, (edits.add_rows(blank_scene(), 0, values),))
    assert read_deck(path)[0].problem.classes[0].points.values.tobytes() == values.tobytes()


def test_duplicated_scenes_share_their_points_on_disk_and_in_memory(path):
    scene = random_scene(0, classes=2, count=2000)
    write_deck(path, (scene,) * 20)
    assert path.stat().st_size < 1.1 * len(deck_text((scene,)))
    assert len({each.points for scene in read_deck(path) for each in scene.problem.classes}) == 2


def test_odd_things_that_the_app_can_hold_open_again(path):
    deck = (
        blank_scene(),
        edits.delete_class(worked_example(), 1),
        replace(worked_example(), title="half \ud83d", pair=(np.intp(1), np.intp(0))),
        point_scene([[1e50, -1e50]], [[-1e50, 1e50]]),
        point_scene([[1e9, 0], [1e9 + 2e-7, 1e-300]]),
        edits.add_class(replace(worked_example(), steps=(Step(priors=(0.5, 0.5)),))),
        edits.with_dimension(edits.use_given(worked_example()), 3),
    )
    write_deck(path, deck)
    assert [len(scene.looks) for scene in read_deck(path)] == [len(scene.looks) for scene in deck]


def test_what_could_not_be_opened_is_not_saved(path, monkeypatch):
    write_deck(path, (random_scene(0),))
    before = path.read_bytes()
    monkeypatch.setattr(limits, "MAX_ITEMS", 500)
    for deck in ((random_scene(1),), (blank_scene(),) * 501, (replace(blank_scene(), caption="a" * 50_000),)):
        with pytest.raises(UserError, match=r"at most|from 1 to|longer than"):
            write_deck(path, deck)
    assert path.read_bytes() == before
    with pytest.raises(UserError, match="at most"):
        read_deck(path)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('"format": 1', '"format": 3', "newer gdgui"),
        ('"format": 1', '"format": true', "not a deck"),
        ('"Then"', "[" * 200_000, "nested too deeply"),
        ('"Then"', "", "line 34"),
        ('"Then"', r'"\ud83d"', r"steps\[2\].caption"),
        ('"compare"', '"compere"', "“compere” is unknown"),
        ('"case": 2', '"case": 2.0', "one of"),
        ("[4, 5, 6]", "[4, NaN, 6]", "not finite"),
        ("[4, 5, 6]", "[4, 1e999, 6]", "finite"),
        ("[4, 5, 6]", f"[4, {10**400}, 6]", "finite"),
        ("[4, 5, 6]", '[4, "5", 6]', "rows of numbers"),
        ("[4, 5, 6]", "[4, 5]", "rows of numbers"),
        ("#0072b2", "red", "colour"),
        ('"marker": 9', '"marker": 10', "marker"),
        ('"pair": [1, 0]', '"pair": [2, 0]', "pair"),
        ("[1.5, 2]", "[1.5]", "probe"),
        ('["grid",', '["grit",', "layer"),
        ("[-4, 10, -6, 9]", "[4, 4, -6, 9]", "view"),
        ("[0, 1, 2, 3]", "[0, 1e300, 2, 3]", "step"),
        ("[[4, 1, 0], [1, 1, 0]", "[[4, 3, 0], [3, 1, 0]", "Σ is impossible"),
        ('"case": 2', '"source": "given"', "a class has none"),
        ('"scene": 0', '"scene": 1', "earlier"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_deck_is_refused_with_the_reason(path, old, new, reason):
    path.write_text(FIXTURE.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(UserError, match=f"^work.gdeck: .*{reason}"):
        read_deck(path)
