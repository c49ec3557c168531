"""The answers that a problem can ask for."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import combinations

from gdengine.homework.recipe import FEATURE_COUNTS, Task
from gdengine.problem.analysis import Analysis


class Kind(StrEnum):
    """What a part asks for, in the order of working."""

    MEAN = auto()
    VARIANCE = auto()  # the σ² of case 1
    COVARIANCE = auto()
    BOUNDARY = auto()
    POSTERIOR = auto()
    DECISION = auto()
    ERROR = auto()  # the probability of error of the rule in force
    BOUND = auto()  # Bhattacharyya's, where the error has no closed form


@dataclass(frozen=True)
class Part:
    """One answer. `name` is its column, and `positions` are those of the members that it is about."""

    name: str
    kind: Kind
    task: Task
    positions: tuple[int, ...] = ()


def parts_of(analysis: Analysis, tasks: Collection[Task], has_test_point: bool) -> tuple[Part, ...]:
    """Those of the tasks that have an answer. There are none without a class, or in more than three features."""
    if not analysis.active or analysis.problem.dimension not in FEATURE_COUNTS:
        return ()
    every = [] if analysis.is_given else list(_estimates(analysis))
    if len(analysis.active) > 1:
        every += _decisions(analysis, has_test_point)
    return tuple(part for part in every if part.task in tasks)


def _estimates(analysis: Analysis) -> Iterator[Part]:
    members = list(enumerate(analysis.active))
    for position, index in members:
        yield Part(f"mean{index + 1}", Kind.MEAN, "estimates", (position,))
    if analysis.case == 1:
        yield Part("variance", Kind.VARIANCE, "estimates")
    elif analysis.case == 2:
        yield Part("covariance", Kind.COVARIANCE, "estimates")
    else:
        for position, index in members:
            yield Part(f"covariance{index + 1}", Kind.COVARIANCE, "estimates", (position,))


def _decisions(analysis: Analysis, has_test_point: bool) -> Iterator[Part]:
    active = analysis.active
    has_equations = analysis.classifier.shifts is not None
    for first, second in combinations(range(len(active)), 2) if has_equations else ():
        pair = analysis.boundary(first, second)
        if pair.W.any() or pair.w.any():  # identical Gaussians have no boundary
            name = "boundary" if second == 1 else f"boundary{active[first] + 1}_{active[second] + 1}"
            yield Part(name, Kind.BOUNDARY, "boundary", (first, second))
    if has_test_point:
        for position, index in enumerate(active if len(active) > 2 else active[:1]):
            yield Part(f"posterior{index + 1}", Kind.POSTERIOR, "class", (position,))
        yield Part("decision", Kind.DECISION, "class")
    if len(active) == 2 and has_equations:
        is_curved = analysis.case == 3 and analysis.problem.dimension > 1
        yield Part("error", Kind.BOUND if is_curved else Kind.ERROR, "error")
