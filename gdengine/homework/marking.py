"""Compares one student's answers, in the order of working, with the solutions and with their own earlier answers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from gdengine.core.types import Floats, Mask
from gdengine.homework.equation import Equation
from gdengine.homework.parts import Kind, Part
from gdengine.homework.reading import Written
from gdengine.homework.slips import METHODS, RIGHT, ROUNDED, Slip
from gdengine.homework.solutions import Solutions
from gdengine.homework.tolerance import Frame, misfits, rounds_to
from gdengine.homework.verdict import Mark

_MATRICES = (Kind.VARIANCE, Kind.COVARIANCE)
_ESTIMATES = (Kind.MEAN, *_MATRICES)
_IN_ESTIMATING = (Slip.DIVISOR, Slip.NOT_DIVIDED, Slip.NOT_POOLED, Slip.UNWEIGHTED)
_AS_CLOSE = 0.05  # tolerances: slips whose misfits differ by less explain an answer equally well
# Any slip can tip a choice between a few classes, so only those of the last step are named.
DECISION_SLIPS = (Slip.TRANSPOSED_LOSSES, Slip.NO_LOSSES)


@dataclass(frozen=True, eq=False)
class Finding:
    mark: Mark
    values: Floats  # of the reading that was marked
    methods: tuple[int, ...] = ()  # the places in METHODS of those that give a wrong answer
    slips: tuple[Slip, ...] = ()


class Marking:
    def __init__(self, solutions: Solutions) -> None:
        self._true = solutions
        self._found: dict[Part, Finding] = {}
        self._own_by_count: dict[int, tuple[Solutions, Solutions]] = {}

    def add(self, part: Part, readings: Sequence[Written]) -> Finding:
        """Of several readings, the best for the student counts."""
        findings = (self._judged(part, written) for written in readings)
        self._found[part] = min(findings, key=lambda each: (list(Mark).index(each.mark), not each.slips))
        return self._found[part]

    def _judged(self, part: Part, written: Written) -> Finding:
        values, true = written.values, self._true.answers(part)
        if self._misfits(part, values, true[:1])[RIGHT] <= 1:
            return Finding(Mark.RIGHT, values)
        own, from_mistakes = self._own(part)
        worked = own.answers(part)
        earlier = [each for asked, each in self._found.items() if asked.kind != part.kind]
        carried = sorted({row for each in earlier for row in each.methods})
        consequences = self._consequences(part, own)
        following = np.array(
            [*worked[[RIGHT, ROUNDED, *carried]], *true[carried], from_mistakes.answers(part)[RIGHT], *consequences]
        )

        worked = np.stack([worked, true])
        distances = np.min([self._misfits(part, values, each) for each in worked], axis=0)
        is_rounded = np.any([rounds_to(part, written, each) for each in worked], axis=0)
        is_possible = self._possible_slips(part)
        is_close, is_rounded = is_possible & (distances <= 1), is_possible & is_rounded
        # A coarsely rounded equation can stand for many. It is not given the benefit of the doubt if it is a slip's.
        may_round = part.kind != Kind.BOUNDARY or not (is_close & is_rounded).any()

        if may_round and rounds_to(part, written, true[:1])[RIGHT]:
            return Finding(Mark.RIGHT, values)
        is_near = self._misfits(part, values, following).min() <= 1
        if is_near or (may_round and rounds_to(part, written, following).any()):
            # An answer that is worked from right but rounded ones is right.
            return Finding(Mark.RIGHT if all(each.mark == Mark.RIGHT for each in earlier) else Mark.FOLLOWS, values)
        if self._is_one_root(part, values, following[0]):
            return Finding(Mark.WRONG, values, slips=(Slip.ONE_ROOT,))
        is_closest = is_close & (distances <= distances[is_close].min(initial=1) + _AS_CLOSE)
        rows = np.flatnonzero(is_rounded if is_rounded.any() else is_closest).tolist()
        contradictions = self._contradictions()
        rows.sort(key=lambda row: (contradictions[row], not is_closest[row]))
        slips = dict.fromkeys(slip for row in rows if (slip := METHODS[row].slip))
        return Finding(Mark.WRONG, values, tuple(rows), tuple(slips))

    def _misfits(self, part: Part, values: Floats, candidates: Floats) -> Floats:
        if part.kind == Kind.BOUNDARY and not values[:-1].any():  # the answer "none"
            return np.where(Frame(part, self._true.facts).are_empty(candidates), 0.0, np.inf)
        return misfits(part, values, candidates, self._true.facts)

    def _possible_slips(self, part: Part) -> Mask:
        """(m,): a student who has written down the matrices is not blamed later for estimating them otherwise."""
        if part.kind == Kind.DECISION:
            return np.array([method.slip in DECISION_SLIPS for method in METHODS])
        has_matrices = part.kind not in _ESTIMATES and any(asked.kind in _MATRICES for asked in self._found)
        return np.array(
            [bool(method.slip) and not (has_matrices and method.slip in _IN_ESTIMATING) for method in METHODS]
        )

    def _contradictions(self) -> Floats:
        """(m,): how many of the student's right boundaries each method would have changed."""
        right = [(part, each.values) for part, each in self._answered(Kind.BOUNDARY) if each.mark == Mark.RIGHT]
        changed = [self._misfits(part, values, self._true.answers(part)) > 1 for part, values in right]
        return np.asarray(np.sum([np.zeros(len(METHODS)), *changed], axis=0))

    def _is_one_root(self, part: Part, values: Floats, expected: Floats) -> bool:
        if part.kind != Kind.BOUNDARY or len(self._true.facts.varying) > 1:
            return False
        linear = [[[0, 0.5], [0.5, -root]] for root in Equation(expected).roots]
        return len(linear) == 2 and self._misfits(part, values, np.array(linear)).min() <= 1

    def _own(self, part: Part) -> tuple[Solutions, Solutions]:
        """The exercise as it goes on from all of the student's estimates, and from only those that are not right.

        In the first, matrices that the student has not given are taken about the student's means.
        """
        usable = () if part.kind == Kind.MEAN else (Kind.MEAN,) if part.kind in _MATRICES else _ESTIMATES
        estimates = {asked: each for asked, each in self._found.items() if asked.kind in usable}
        if len(estimates) not in self._own_by_count:
            mistaken = {asked: each for asked, each in estimates.items() if each.mark != Mark.RIGHT}
            self._own_by_count[len(estimates)] = self._from(estimates, True), self._from(mistaken, False)
        return self._own_by_count[len(estimates)]

    def _from(self, estimates: dict[Part, Finding], recentres: bool) -> Solutions:
        if not estimates:
            return self._true
        facts = self._true.facts
        means = facts.means.copy()
        for part, finding in estimates.items():
            if part.kind == Kind.MEAN:
                means[part.positions] = finding.values
        facts = facts.about(means) if recentres else replace(facts, means=means)
        covariances = facts.covariances.copy()
        for part, finding in estimates.items():
            if part.kind in _MATRICES:
                covariances[part.positions or slice(None)] = (finding.values + finding.values.T) / 2
        return Solutions(replace(facts, covariances=covariances))

    def _consequences(self, part: Part, own: Solutions) -> Iterator[Floats]:
        """The answers that follow from the student's boundaries and posteriors."""
        facts = own.facts
        posteriors = {asked.positions[0]: each.values[0] for asked, each in self._answered(Kind.POSTERIOR)}
        if part.kind == Kind.DECISION and len(posteriors) >= len(facts.priors) - 1:
            rest = 1 - sum(posteriors.values())
            yield own.decisions(np.array([posteriors.get(each, rest) for each in range(len(facts.priors))]))[RIGHT]
        if len(facts.priors) > 2:
            return
        for asked, finding in self._answered(Kind.BOUNDARY):
            # An equation does not say which side is whose. It is turned the way of the right one.
            factor = Frame(asked, self._true.facts).factors(finding.values, own.answers(asked)[:1])[RIGHT]
            boundary = Equation(np.sign(factor) * finding.values)
            if part.kind == Kind.ERROR:
                yield np.array([own.error_of(boundary, RIGHT)])
            elif part.kind == Kind.DECISION and finding.mark != Mark.RIGHT and facts.test_point is not None:
                side = boundary.at(facts.test_point)
                yield np.array([side >= 0, side <= 0], dtype=float)

    def _answered(self, kind: Kind) -> list[tuple[Part, Finding]]:
        return [(part, finding) for part, finding in self._found.items() if part.kind == kind]
