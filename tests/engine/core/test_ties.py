"""Scores that differ only by rounding tie, and the first class takes the tie."""

from fractions import Fraction
from itertools import product

import numpy as np
import pytest

from gdengine.core.types import REJECT, ProblemError
from gdengine.error import errors_of
from gdengine.worked.probe import Reading
from tests.engine.builders import fitted, given

GROUPS = [(3, 7), (2, 4), (4, 7)], [(6, 9), (5, 7), (4, 8)]
PAIR = [([-1], [1]), ([1], [1])]


@pytest.mark.parametrize("offset", [0, 1e9])
@pytest.mark.parametrize("order", [1, -1])
def test_a_tie_that_rounding_hides_is_a_tie_and_nothing_is_overruled(order, offset):
    analysis = fitted(np.add(GROUPS[::order], offset), estimator="unbiased", case=3)
    reading = Reading(analysis, np.add((4, 3), offset))
    assert (reading.decision, reading.tied, reading.largest, reading.overruled) == (0, (0, 1), (0, 1), False)
    assert reading.dichotomizer(0, 1) == (0, 0)
    assert analysis.classifier.decide([reading.point]).tolist() == [0]


@pytest.mark.parametrize("options", [{}, {"reject": 0.9}, {"losses": 3 * (1 - np.eye(3))}])
@pytest.mark.parametrize(("scale", "offset"), [(1, 0), (0.1, 0), (1e-9, 0), (1, 1000), (1, 1e9), (0.25, -1e12)])
def test_ties_on_a_grid_are_those_of_exact_arithmetic(scale, offset, options):
    grid, ties = np.array(list(product(range(-4, 5), repeat=2))), 0
    for seed in range(12):
        groups = np.random.default_rng(seed).integers(-3, 4, (3, 3, 2))
        means = groups.sum(axis=1).astype(object) * Fraction(1, 3)
        distances = ((grid[:, None] - means) ** 2).sum(axis=2)
        nearest = distances == distances.min(axis=1, keepdims=True)
        classifier = fitted(groups * scale + offset, case=1, **options).classifier
        assert (classifier.best_decisions(grid * scale + offset)[:, :3] == nearest).all()
        assert (classifier.decide(grid * scale + offset) == nearest.argmax(axis=1)).all()
        ties += (nearest.sum(axis=1) > 1).sum()
    assert ties > 5


@pytest.mark.parametrize("case", [1, 2, 3])
def test_leaving_out_counts_ties_alike_at_any_distance_from_the_origin(case):
    for seed in range(32):
        generator = np.random.default_rng(seed)
        groups = [generator.integers(-2, 3, (count, 1 + seed % 2)) for count in (4, 3)]
        near, far = (errors_of(fitted([each + offset for each in groups], case=case)).left_out for offset in (0, 1e9))
        assert far.confusion.tolist() == near.confusion.tolist()


def test_the_next_float_after_a_tie_far_from_the_origin_is_no_tie():
    analysis = fitted(np.add([[[-3], [-1], [0]], [[0], [1], [3]]], 1e9), case=1)
    readings = [Reading(analysis, [x]) for x in (1e9, np.nextafter(1e9, 2e9))]
    assert [(each.decision, each.tied) for each in readings] == [(0, (0, 1)), (1, ())]


def test_a_small_real_lead_is_no_tie():
    reading = Reading(given(PAIR), [1e-8])
    assert (reading.decision, reading.tied, reading.largest) == (1, (), (1,))


@pytest.mark.parametrize(
    ("x", "options", "expected"),
    [
        (0.5, {"losses": [[0, 5], [1, 0]]}, (0, (), (1,), True)),
        (0, {"losses": [[0, 1], [5, 0]]}, (1, (), (0, 1), False)),
        (np.log(5) / 2, {"losses": [[0, 5], [1, 0]]}, (0, (0, 1), (1,), True)),
        (0.1, {"reject": 0.2}, (REJECT, (), (1,), True)),
        (np.log(4) / 2, {"reject": 0.2}, (1, (1, REJECT), (1,), False)),
        (0, {"reject": 0.5}, (0, (0, 1, REJECT), (0, 1), False)),
    ],
)
def test_a_reading_tells_ties_from_what_the_losses_overrule(x, options, expected):
    reading = Reading(given(PAIR, **options), [x])
    assert (reading.decision, reading.tied, reading.largest, reading.overruled) == expected


@pytest.mark.parametrize("x", [10, 1000])
def test_classes_too_unlikely_to_show_in_the_risks_still_decide(x):
    # Deciding the first or the second costs the same if the third is true, as it almost surely is.
    analysis = given([([0], [1]), ([1], [1]), ([5], [1])], losses=[[0, 1, 9], [1, 0, 9], [1, 1, 2]])
    reading = Reading(analysis, [x])
    assert reading.risks[0] == pytest.approx(reading.risks[1], rel=1e-12)
    assert (reading.decision, reading.tied) == (1, ())


@pytest.mark.parametrize("pair", [(0, 7), (0, -1), (True, 0), (0, 1.0), ("a", 1)])
def test_a_dichotomizer_of_unknown_classes_is_refused(pair):
    with pytest.raises(ProblemError, match="from 0 to 1"):
        Reading(given(PAIR), [0]).dichotomizer(*pair)


def test_an_unknown_form_is_refused():
    with pytest.raises(ProblemError, match="posterior"):
        Reading(given(PAIR), [0]).discriminants("nonsense")
