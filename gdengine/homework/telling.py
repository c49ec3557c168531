"""How well an exercise tells the slips from the right way."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from gdengine.homework.facts import Facts
from gdengine.homework.marking import DECISION_SLIPS
from gdengine.homework.parts import Kind, parts_of
from gdengine.homework.recipe import Task
from gdengine.homework.slips import METHODS, RIGHT, ROUNDED, Method, Slip
from gdengine.homework.solutions import Solutions
from gdengine.homework.tolerance import misfits
from gdengine.problem import Problem
from gdengine.problem.analysis import Analysis

# Misfits, in tolerances. They are not round, so that rounding cannot change a set from one machine to another.
_UNCHANGED, _CLEAR = 1.1e-3, 2.013
_ALIKE = 0.05  # of two values of gᵢ
_OF_LOSSES = np.array([method.slip in DECISION_SLIPS for method in METHODS])
_OF_DISCRIMINANTS = np.array([method.matrices == "right" for method in METHODS])
_NO_DETERMINANT = METHODS.index(Method(Slip.NO_DETERMINANT, determinant=0))
_OF_WEIGHTS = _OF_LOSSES | [method.slip == Slip.NO_PRIOR for method in METHODS]


class Telling(NamedTuple):
    shown: frozenset[tuple[int, bool]]  # the methods that clearly change an answer, and whether that is the decision
    faint: int  # how often a slip changes the answer in which it is made, but hardly, or just as another slip does

    def flaws(self, wanted: frozenset[tuple[int, bool]]) -> int:
        return len(wanted - self.shown) + self.faint


def telling_of(problem: Problem, test_point: tuple[float, ...] | None, tasks: Collection[Task]) -> Telling:
    analysis = Analysis(problem)
    solutions = Solutions(Facts.of(analysis, test_point))
    shown: set[tuple[int, bool]] = set()
    faint = 0
    for part in parts_of(analysis, tasks, test_point is not None):
        is_further_boundary = part.kind == Kind.BOUNDARY and part.positions != (0, 1)
        if part.kind == Kind.MEAN or is_further_boundary:
            continue
        with np.errstate(all="ignore"):
            answers = solutions.answers(part)
            distances = misfits(part, answers[RIGHT], answers, solutions.facts)
        distances[ROUNDED] = 0
        is_clear = (distances > _CLEAR) & np.isfinite(answers).reshape(len(METHODS), -1).all(axis=1)
        is_faint = (distances > _UNCHANGED) & (distances <= _CLEAR)
        is_decision = part.kind == Kind.DECISION
        shown |= {(row, is_decision) for row in np.flatnonzero(is_clear & (_OF_LOSSES | (not is_decision))).tolist()}
        if part.kind == Kind.BOUNDARY:
            faint += int((is_faint & _OF_DISCRIMINANTS).sum())
            constants = answers[:, -1, -1]  # only these change when a determinant, a prior or a loss is mistaken
            faint += int((is_clear & _OF_WEIGHTS & (np.abs(constants - constants[_NO_DETERMINANT]) < _ALIKE)).sum())
        elif part.task == "estimates":
            faint += int(is_faint.sum())
    return Telling(frozenset(shown), faint)
