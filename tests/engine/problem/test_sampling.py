import numpy as np
import pytest

from gdengine import ProblemError
from gdengine.problem import changes, sampling
from gdengine.problem.analysis import Analysis
from tests.engine.builders import fitted, given, random_gaussians, random_groups


def rows(problem):
    return [each.points.values.tolist() for each in problem.classes]


def test_drawing_again_remembers_the_earlier_samples():
    first = sampling.with_samples(given(random_gaussians(0, 2, 2)).problem, 10, 7)
    second = sampling.drawn_again(first)
    third = sampling.drawn_again(second)
    earlier = [sampling.with_samples(third, each.count, each.seed) for each in third.draws[:-1]]
    assert list(map(rows, earlier)) == [rows(first), rows(second)]
    assert rows(third) != rows(second) and len(rows(third)[0]) == 10


def test_a_hold_out_is_stratified_seeded_and_loses_no_row():
    whole = fitted(random_groups(0, (40, 10, 1), 2)).problem
    split = sampling.with_hold_out(whole, 0.3)
    assert ([len(each) for each in rows(split)], np.bincount(split.test.labels).tolist()) == ([28, 7, 1], [12, 3])
    assert rows(split) == rows(sampling.with_hold_out(whole, 0.3)) != rows(sampling.with_hold_out(whole, 0.3, seed=1))
    back = sampling.with_test_rows_returned(sampling.with_hold_out(split, 0.5))
    assert (list(map(sorted, rows(back))), back.test) == (list(map(sorted, rows(whole))), None)


@pytest.mark.parametrize("share", [0, 1, 0.001, np.nan])
def test_a_share_that_leaves_one_side_empty_is_refused(share):
    with pytest.raises(ProblemError, match="share"):
        sampling.with_hold_out(fitted(random_groups(0, (10, 10), 2)).problem, share)


@pytest.mark.parametrize("source", ["points", "given"])
def test_a_prior_of_0_gives_the_model_without_that_class(source):
    build, classes = (
        (fitted, random_groups(0, (9, 9, 9), 2)) if source == "points" else (given, random_gaussians(0, 3, 2))
    )
    without = changes.with_prior(build(classes, case=2).problem, 1, 0)
    points = np.random.default_rng(0).normal(size=(20, 2))
    expected = build(classes[::2], case=2).classifier.posterior(points)
    assert Analysis(without).classifier.posterior(points) == pytest.approx(expected)
    assert Analysis(changes.with_prior(without, 0, 0.8)).priors == pytest.approx([0.8, 0.2])
    assert Analysis(changes.with_prior(without, 1, 0.5)).priors == pytest.approx([0.25, 0.5, 0.25])
