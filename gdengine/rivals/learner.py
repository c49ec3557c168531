"""How a rival is fitted to an analysis, once, and the setting that it may have."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar
from weakref import WeakKeyDictionary, ref

from gdengine.classifier import DecisionRule
from gdengine.core.types import Indices, lazy
from gdengine.problem import Problem
from gdengine.problem.analysis import Analysis


class Fit(Protocol):
    """What a rival has learnt."""

    @property
    def rule(self) -> DecisionRule:
        """The rule over the analysis's members, under the priors, losses and reject option in force."""


F = TypeVar("F", bound=Fit, covariant=True)


@dataclass(frozen=True)
class Setting:
    """A whole number from 1 to `most`, or one of the words in `offered`, that the user chooses for a rival."""

    name: str  # its symbol, such as "k"; no two rivals share one
    default: int | str
    most: int
    offered: tuple[int | str, ...]  # the stops of its slider: numbers in rising order, then any words

    def allows(self, value: int | str) -> bool:
        return value in self.offered or value in range(1, self.most + 1)

    def of(self, problem: Problem) -> int | str:
        """Its value in a problem."""
        return dict(problem.rival_settings).get(self.name, self.default)


def can_learn(analysis: Analysis) -> bool:
    """Whether there is anything to fit: the points of two classes or more. This computes nothing."""
    return not analysis.is_given and len(analysis.active) >= 2


class Learner(Generic[F]):
    """Fits a rival. `fit` must not keep the analysis, and `is_small` says whether it takes a small part of a frame.

    `left_out` takes a fit and decides each of its points by the others, if the rival can do so without a refit.
    """

    def __init__(
        self,
        fit: Callable[[Analysis], F],
        is_small: Callable[[Analysis], bool],
        left_out: Callable[[Any], Indices | None] | None = None,
    ) -> None:
        self.fit, self.is_small, self.left_out = fit, is_small, left_out
        self._fittings: WeakKeyDictionary[Analysis, _Fitting[F]] = WeakKeyDictionary()

    def fitted(self, analysis: Analysis) -> F | None:
        """The fit to an analysis's points, made once; None unless `can_learn`."""
        if not can_learn(analysis):
            return None
        return self._fittings.setdefault(analysis, _Fitting(self.fit, analysis)).result

    def is_quick(self, analysis: Analysis) -> bool:
        """Whether `fitted` can follow a drag."""
        is_done = analysis in self._fittings and self._fittings[analysis].is_done
        return is_done or not can_learn(analysis) or self.is_small(analysis)


class _Fitting(Generic[F]):
    """One fit, which two threads that both want it share."""

    def __init__(self, fit: Callable[[Analysis], F], analysis: Analysis) -> None:
        self._fit, self._analysis, self.is_done = fit, ref(analysis), False

    @lazy
    def result(self) -> F:
        analysis = self._analysis()
        assert analysis  # The caller holds it.
        result = self._fit(analysis)
        self.is_done = True
        return result
