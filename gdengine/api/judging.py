"""Decisions about test rows, whose classes are given by the caller's labels instead of indices."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gdengine.api import inputs
from gdengine.classifier import DecisionRule
from gdengine.core.held_out import UNLABELLED, TestSet
from gdengine.core.points import Points
from gdengine.core.types import REJECT, Floats, Indices, ProblemError
from gdengine.error.counts import Counts
from gdengine.error.judgement import SKIPPED, Judgement
from gdengine.problem import Category, Problem
from gdengine.problem.analysis import Analysis


@dataclass(frozen=True, eq=False)
class LabelledJudgement:
    """The decisions about n rows that were not learnt from, and the mistakes among them."""

    decisions: NDArray[Any]  # (n,) labels; None for a row that is rejected or lacks a value
    posteriors: Floats  # (n, c); NaN for a row that lacks a value
    error: float | None  # the share of the judged rows that is wrong; None without any
    counts: Counts | None
    truths: list[Any]  # the label of each row of `counts.confusion`: the classes, then labels that are new


def judge_labelled(
    problem: Problem, rule: DecisionRule, known: list[Any], points: Points, y: ArrayLike | None
) -> LabelledJudgement:
    """The rule's decisions about the points. `known` has a label for each class, and `y` one for each point."""
    if not len(points):
        raise ProblemError("empty", "X has no row to judge")
    labels, indices = _class_indices(known, y, len(points))
    tested = replace(_with_empty_classes(problem, len(labels)), test=TestSet(points, indices))
    found = Judgement(Analysis(tested), rule)
    label = dict(enumerate(labels)) | {REJECT: None, SKIPPED: None}
    decisions = np.array([label[each] for each in found.decisions.tolist()], dtype=object)
    truths = [labels[index] for index in found.truths]
    return LabelledJudgement(decisions, found.posteriors, found.error, found.counts, truths)


def _class_indices(known: list[Any], y: ArrayLike | None, count: int) -> tuple[list[Any], Indices]:
    """The `known` labels followed by those that are new in y, and each row's place among them."""
    indices = np.full(count, UNLABELLED)
    if y is None:
        return known, indices
    labels = inputs.labels_of(y)
    if labels.shape != (count,):
        raise ProblemError("shape", f"y must hold a label for each of the {count} rows, not be {labels.shape}")
    places = {label: index for index, label in enumerate(known)}
    for rows in inputs.rows_by_label(labels):
        indices[rows] = places.setdefault(labels[rows[:1]].item(), len(places))
    if indices.min() >= len(known):
        raise ProblemError("label", f"no label of y is among the classes {known}")
    return list(places), indices


def _with_empty_classes(problem: Problem, total: int) -> Problem:
    """The problem padded to `total` classes. A mistake about a new class costs the largest loss."""
    more, losses = total - len(problem.classes), problem.losses
    if losses is not None:
        losses = tuple(map(tuple, np.pad(losses, (0, more), constant_values=np.max(losses)).tolist()))
    empty = Category("", Points.none(len(problem.features)))
    return replace(problem, classes=problem.classes + (empty,) * more, losses=losses)
