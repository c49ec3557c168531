"""Whatever refers to a class follows it through deleting, adding and reordering."""

from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest

from gdengine.problem import sampling
from gdgui.explain.slide_steps import concluded
from gdgui.io.decks.deck import deck_text
from gdgui.io.decks.reading import deck_of
from gdgui.model import edits, ink
from gdgui.model.scene import Step
from tests.scenes import given_scene, worked_example

LOSSES = ((0.0, 1.0, 2.0), (3.0, 0.0, 4.0), (5.0, 6.0, 0.0))
LABELS = ("region {}", "mean {}", "sigma {}", "summit {}", "distance {}", "contour 2 of {} at 30")


@pytest.fixture
def scene():
    scene = given_scene(([0, 0], np.eye(2)), ([3, 0], [[2, 1], [1, 1]]), ([0, 3], np.eye(2)), losses=LOSSES)
    scene = edits.hold_out(edits.draw_again(edits.draw_samples(scene, 8, 3)), 0.25, 0)
    for dimension in (1, 2):
        scene = edits.with_dimension(scene, dimension)
        for index, name in enumerate("abc"):
            scene = edits.rename_class(scene, index, name)
            for label in LABELS:
                scene = ink.with_label_at(scene, label.format(index + 1), (index, dimension))
    steps = (Step(priors=(0.5, 0.3, 0.2)), Step(losses=LOSSES[::-1]), Step(draw=True))
    return replace(ink.with_label_at(scene, "threshold 1", (9, 9)), steps=steps, pair=(2, 1))


def by_name(scene, names):
    """All that the scene says of these classes, without their indices."""
    problem, last = scene.problem, concluded(scene).problem
    places = [[each.name for each in problem.classes].index(name) for name in names]
    ghost = sampling.with_samples(problem, problem.draws[0].count, problem.draws[0].seed)
    offsets = [{each.label: (each.dx, each.dy) for each in marks.label_offsets} for marks in ink.all_marks(scene)]
    return [
        {
            "look": scene.looks[k],
            "points": [each.classes[k].points.values.tolist() for each in (problem, ghost, last)],
            "test rows": problem.test.points.values[problem.test.labels == k].tolist(),
            "losses": [[each.losses[k][i] for i in places] for each in (problem, last)],
            "prior": last.classes[k].weight,
            "labels": [picture[label.format(k + 1)] for picture in offsets for label in LABELS],
        }
        for k in places
    ]


@pytest.mark.parametrize(("index", "place"), list(permutations(range(3), 2)))
def test_all_follows_a_class_that_moves(scene, index, place):
    (moved,) = deck_of(deck_text((edits.move_class(scene, index, place),)))
    assert moved.problem.classes[place].name == "abc"[index]
    assert by_name(moved, "abc") == by_name(scene, "abc")
    assert [moved.problem.classes[k].name for k in moved.pair] == ["c", "b"]
    assert deck_text((edits.move_class(moved, place, index),)) == deck_text((scene,))


@pytest.mark.parametrize("index", range(3))
def test_a_new_class_inherits_nothing_from_a_deleted_one(scene, index):
    names = "abc".replace("abc"[index], "")
    changed = edits.add_class(edits.delete_class(scene, index), "new")
    assert by_name(changed, names) == by_name(scene, names)
    priors, losses = changed.steps[0].priors, changed.steps[1].losses
    assert priors[2] / sum(priors) == pytest.approx(1 / 3)
    assert (losses[2], [row[2] for row in losses]) == ((1, 1, 0), [1, 1, 0])
    assert len(changed.label_offsets) == 2 * len(LABELS) + 1 and 2 not in changed.problem.test.labels


def test_a_class_that_loses_its_partner_stays_in_the_pair(scene):
    scene = replace(edits.add_class(scene, "d"), pair=(3, 1))
    left = edits.delete_class(scene, 1)
    assert [left.problem.classes[k].name for k in left.pair] == ["a", "d"]


def test_values_saved_for_a_class_that_is_gone_never_reach_a_new_one():
    stale = replace(worked_example(), steps=(Step(priors=(0.5, 0.3, 0.2), losses=LOSSES, caption="Kept."),))
    assert edits.add_class(stale).steps == (Step(caption="Kept."),)
