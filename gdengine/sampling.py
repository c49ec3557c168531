"""Changes to a problem that draw at random: samples of its given Gaussians, and a share of its points to test on."""

from dataclasses import replace

import numpy as np

from gdengine.basics import ProblemError
from gdengine.points import Points
from gdengine.problem import Draw, Problem
from gdengine.testing import UNLABELLED, TestSet

MOST_DRAWS = 21  # the present one and the latest before it


def with_samples(problem: Problem, count: int, seed: int) -> Problem:
    """Replace each given class's points by `count` drawn from it as given, whatever case is forced."""
    generator = np.random.default_rng(seed)
    classes = tuple(
        replace(each, points=Points(each.given.sample(count, generator))) if each.given else each
        for each in problem.classes
    )
    fresh = replace(problem, classes=classes, source="points", sampled=True, unlabelled=0, test=None)
    return replace(fresh, draws=(Draw(count, seed),))


def drawn_again(problem: Problem) -> Problem:
    """New samples of the same size. `draws` remembers the earlier ones, so that their boundaries can be shown.

    Test rows stay, since the new samples are independent of them.
    """
    if not (problem.sampled and problem.source == "points"):
        raise ProblemError("samples", "samples are drawn only from given Gaussians")
    last = problem.draws[-1] if problem.draws else Draw(max(1, *(len(each.points) for each in problem.classes)), 1)
    again = with_samples(problem, last.count, last.seed + 1)
    return replace(again, test=problem.test, draws=(*problem.draws, *again.draws)[-MOST_DRAWS:])


def with_hold_out(problem: Problem, share: float, seed: int = 0) -> Problem:
    """Turn a seeded share of each class's points into test rows. Every class keeps a point to learn from.

    Test rows that the problem has already are taken back first.
    """
    if not 0 < share < 1:
        raise ProblemError("hold_out", f"the share to hold out must lie between 0 and 1, not {share:g}")
    problem, generator = with_test_rows_returned(problem), np.random.default_rng(seed)
    classes, rows = [], []
    for category in problem.classes:
        values, count = category.points.values, len(category.points)
        chosen = np.sort(generator.permutation(count)[: min(round(share * count), count - 1)])
        rows.append(values[chosen])
        classes.append(replace(category, points=Points(np.delete(values, chosen, axis=0))))
    labels = np.repeat(np.arange(len(rows)), [len(each) for each in rows])
    if not len(labels):
        raise ProblemError("hold_out_empty", f"a share of {share:g} holds no point out; the classes are too small")
    return replace(problem, classes=tuple(classes), test=TestSet(Points(np.vstack(rows)), labels), kept_criterion=None)


def with_test_rows_returned(problem: Problem) -> Problem:
    """The test rows join their classes' points. Rows without a class have none to join, so they are refused."""
    if (test := problem.test) is None:
        return problem
    if (test.labels == UNLABELLED).any():
        raise ProblemError("unlabelled_test", "some test rows have no class, so they cannot be learnt from")
    classes = tuple(
        replace(each, points=Points(np.vstack([each.points.values, test.points.values[test.labels == index]])))
        for index, each in enumerate(problem.classes)
    )
    return replace(problem, classes=classes, test=None, kept_criterion=None)
