"""Marks a student's answers to one exercise, and names the slips behind the wrong ones."""

import re
from collections.abc import Collection, Mapping, Sequence

import numpy as np

from gdengine.core.types import REJECT, Floats, ProblemError, lazy
from gdengine.homework import reading
from gdengine.homework.equation import Equation
from gdengine.homework.facts import Facts
from gdengine.homework.key import Key, key_of
from gdengine.homework.marking import Marking
from gdengine.homework.parts import Kind, Part, parts_of
from gdengine.homework.reading import Reason, Unreadable, Written
from gdengine.homework.recipe import TASKS, Task
from gdengine.homework.slips import RIGHT
from gdengine.homework.solutions import Solutions
from gdengine.homework.verdict import Mark, Value, Verdict
from gdengine.problem import Problem
from gdengine.problem.analysis import Analysis, analyse


class Checker:
    """The checker of one problem in one to three features.

    `parts` holds, by name and in the order of working, the answers that the `tasks` ask for. The class of a test point
    is asked only if there is one. `variables` are what equations call the features, by default x1, x2 and x3, and
    `numbers` what decisions call the problem's classes, by default 1, 2, ….

    >>> from gdengine.homework import Recipe, variants_of
    >>> (variant,) = variants_of(Recipe.of(case=2), 1, seed=1)
    >>> checker = Checker(variant.problem, variant.test_point)
    >>> list(checker.parts)
    ['mean1', 'mean2', 'covariance', 'boundary', 'posterior1', 'decision', 'error']
    >>> [str(verdict.mark) for verdict in checker.check({"mean1": "(20, 1/2)", "mean2": "", "error": "1/"}).values()]
    ['wrong', 'blank', 'unreadable']
    """

    def __init__(
        self,
        problem: Problem,
        test_point: tuple[float, ...] | None = None,
        tasks: Collection[Task] = TASKS,
        variables: Sequence[str] = (),
        numbers: Sequence[str] = (),
    ) -> None:
        if test_point is not None and len(test_point) != problem.dimension:
            raise ProblemError("shape", f"the test point must have {problem.dimension} features")
        self.analysis: Analysis = analyse(problem)
        self.parts = {part.name: part for part in parts_of(self.analysis, tasks, test_point is not None)}
        self._test_point = test_point
        self._variables = variables or [f"x{axis + 1}" for axis in range(problem.dimension)]
        self._numbers = numbers or [str(index + 1) for index in range(len(problem.classes))]

    def check(self, answers: Mapping[str, str]) -> dict[str, Verdict]:
        """A verdict on each answer that is named after one of `parts`, in their order. Other names are passed over.

        A verdict depends only on its own answer and the earlier ones, so a part can be checked before the next is done.
        """
        asked = [part for part in self.parts.values() if part.name in answers]
        if not asked:
            return {}
        marking = Marking(self._solutions)
        with np.errstate(all="ignore"):  # a method that fails gives NaN
            return {part.name: self._verdict(marking, part, answers[part.name]) for part in asked}

    def read(self, name: str, text: str) -> Value:
        """What an answer says, to draw it while it is typed. It raises `Unreadable`, and tells nothing of the truth."""
        part = self.parts[name]
        return self._value(part, self._readings(part, text)[0].values)

    def key(self, name: str) -> Key:
        """A part's right answer, its tolerance, and what the slips give instead."""
        part = self.parts[name]
        with np.errstate(all="ignore"):
            return key_of(part, self._value(part, self._solutions.answers(part)[RIGHT]), self._solutions)

    @lazy
    def _solutions(self) -> Solutions:
        return Solutions(Facts.of(self.analysis, self._test_point))

    def _verdict(self, marking: Marking, part: Part, text: str) -> Verdict:
        if not text.strip(" \t\r\n\N{NO-BREAK SPACE}-–—?"):
            return Verdict(Mark.BLANK)
        try:
            readings = self._readings(part, text)
        except Unreadable as failure:
            # The readers work in lower case, but the student is quoted as typed.
            typed = re.search(re.escape(failure.detail), text, re.IGNORECASE)
            return Verdict(Mark.UNREADABLE, reason=failure.reason, detail=typed[0] if typed else failure.detail)
        finding = marking.add(part, readings)
        return Verdict(finding.mark, self._value(part, finding.values), finding.slips)

    def _readings(self, part: Part, text: str) -> list[Written]:
        size = self.analysis.problem.dimension
        match part.kind:
            case Kind.MEAN:
                return reading.read_vector(text, size)
            case Kind.VARIANCE | Kind.COVARIANCE:
                return reading.read_matrix(text, size, spherical=part.kind == Kind.VARIANCE)
            case Kind.BOUNDARY:
                return reading.read_equation(text, self._variables)
            case Kind.DECISION:
                return [self._decision(text)]
            case _:
                return reading.read_probability(text)

    def _decision(self, text: str) -> Written:
        """1 for the decision that is made, and 0 for the others."""
        analysis = self.analysis
        names = [analysis.problem.classes[index].name for index in analysis.active]
        position = reading.read_class(text, names, [self._numbers[index] for index in analysis.active])
        if position == REJECT and analysis.problem.reject is None:
            raise Unreadable(Reason.UNKNOWN_CLASS)
        chosen = np.eye(analysis.classifier.costs.shape[1])[position]
        return Written(chosen, np.zeros_like(chosen))

    def _value(self, part: Part, values: Floats) -> Value:
        match part.kind:
            case Kind.MEAN | Kind.VARIANCE | Kind.COVARIANCE:
                return values.copy()
            case Kind.BOUNDARY:
                return Equation(values)
            case Kind.DECISION:
                position = int(values.argmax())
                return position if position < len(self.analysis.active) else REJECT
            case _:
                return float(values[0])
