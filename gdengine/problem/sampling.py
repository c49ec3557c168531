"""Changes to a problem that draw at random: samples of its given Gaussians, and a share of its points to test on."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from gdengine.core.held_out import UNLABELLED, TestSet
from gdengine.core.points import Points
from gdengine.core.types import ProblemError
from gdengine.problem.definition import Category, Draw, Problem

MOST_DRAWS = 21  # the present draw and the latest ones before it


def turns_of(classes: Sequence[Category]) -> dict[int, int]:
    """By class, its turn in drawing samples. Classes with a Gaussian but no `turn` take the free turns in order."""
    taken = {each.turn for each in classes}
    free = (turn for turn in range(len(classes)) if turn not in taken)
    return {index: next(free) if each.turn is None else each.turn for index, each in enumerate(classes) if each.given}


def in_order(classes: Sequence[Category], order: Sequence[int]) -> tuple[Category, ...]:
    """The classes with these indices. A seed still gives each of them the samples that it gave before."""
    turns = turns_of(classes)
    chosen = tuple(replace(classes[index], turn=turns.get(index)) for index in order)
    plain = tuple(replace(each, turn=None) for each in chosen)
    return plain if turns_of(plain) == turns_of(chosen) else chosen


def with_samples(problem: Problem, count: int, seed: int) -> Problem:
    """Replace each given class's points by `count` drawn from it as given, whatever case is forced."""
    generator, classes = np.random.default_rng(seed), list(problem.classes)
    by_turn = {turn: index for index, turn in turns_of(classes).items()}
    for turn in range(max(by_turn, default=-1) + 1):
        index = by_turn.get(turn)
        if index is not None and (given := classes[index].given):
            classes[index] = replace(classes[index], points=Points(given.sample(count, generator)))
        else:  # The turn of a deleted class uses up its random numbers all the same.
            generator.standard_normal((count, len(problem.features)))
    fresh = replace(problem, classes=tuple(classes), source="points", sampled=True, unlabelled=0, test=None)
    # Features that were picked from the earlier points owe nothing to these.
    return replace(fresh, draws=(Draw(count, seed),), projection=problem.projection.picture)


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

    Test rows that the problem has already are taken back first. A learnt projection is learnt again.
    """
    if not 0 < share < 1:
        raise ProblemError("hold_out", f"the share to hold out must lie between 0 and 1, not {share:g}")
    before, problem, generator = problem, with_test_rows_returned(problem), np.random.default_rng(seed)
    classes, rows = [], []
    for category in problem.classes:
        values, count = category.points.values, len(category.points)
        chosen = np.sort(generator.permutation(count)[: min(round(share * count), count - 1)])
        rows.append(values[chosen])
        classes.append(replace(category, points=Points(np.delete(values, chosen, axis=0))))
    labels = np.repeat(np.arange(len(rows)), [len(each) for each in rows])
    if not len(labels):
        raise ProblemError("hold_out_empty", f"a share of {share:g} holds no point out; the classes are too small")
    rest = replace(problem, classes=tuple(classes), test=TestSet(Points(np.vstack(rows)), labels), kept_criterion=None)
    return replace(rest, projection=problem.projection.relearnt(rest, before))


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
