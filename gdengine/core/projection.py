"""Which coordinates a problem's classifier works in, and so which a picture shows."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Self
from weakref import WeakKeyDictionary

import numpy as np

from gdengine.core.gaussian import Gaussian
from gdengine.core.points import Points, Sample
from gdengine.core.types import Floats, ProblemError, frozen

FOLDS = 10  # folds of a cross-validation, where learning anew without each single point would take too long
_MOST_POINTS = 500  # the most that are left out one by one, at about a millisecond each in a few features
_MOST_WORK = 30_000_000  # the same limit on points × features³


@dataclass(frozen=True)
class Columns:
    """Some of a problem's D features, in the order of the axes."""

    columns: tuple[int, ...]

    editable: ClassVar[bool] = True  # A place in the picture determines these features of a point.
    why_not_editable: ClassVar[str] = ""

    @classmethod
    def first(cls, count: int) -> "Columns":
        """The features 0 … count − 1."""
        return cls(tuple(range(count)))

    @property
    def dimension(self) -> int:
        """d, the number of coordinates."""
        return len(self.columns)

    @property
    def learnt(self) -> bool:
        """Whether it was chosen from the points, and so is part of the classifier."""
        return False

    @property
    def picture(self) -> "Columns":
        """The same axes, however they were chosen. Two projections draw the same picture if this is equal."""
        return Columns(self.columns)

    def with_columns(self, columns: tuple[int, ...]) -> "Columns":
        """The projection on these features. One that was picked from the points stays known as such."""
        return Columns(columns)

    def relearnt(self, problem: Any, before: Any = None) -> "Columns":
        """The projection chosen in the same way from a `Problem`'s points. `before` is the problem it came from."""
        return self

    def fold_count(self, points: int) -> int:
        """The number of folds in which it is learnt anew for the error on new data, or 0 if it is not learnt anew."""
        return 0

    def check(self, width: int) -> None:
        """Raise `ProblemError` unless the projection applies to points of `width` features."""
        if not self.columns or len(set(self.columns)) < self.dimension or not set(self.columns) <= set(range(width)):
            raise ProblemError("features", "the features in use must exist, and each may be used once")

    def coordinates(self, problem: Any) -> "Columns":
        """The map that projects a `Problem`'s points and Gaussians. Columns are their own map."""
        return self

    def project(self, values: Floats) -> Floats:
        """(…, D) → (…, d)."""
        return np.take(values, self.columns, axis=-1)

    def sample(self, points: Points) -> Sample:
        """The projected points that lack no value, with their moments."""
        return points.sample(self.columns)

    def gaussian(self, whole: Gaussian) -> Gaussian:
        """The distribution of a projected point, when all of its features follow `whole`."""
        return whole.marginal(self.columns)


class LinearMap:
    """y = axes (x − centre), for the x of some `columns` of D features. `axes` has a row for each coordinate."""

    def __init__(self, columns: tuple[int, ...], centre: Floats, axes: Floats) -> None:
        self.columns, self.centre, self.axes = columns, centre, axes
        self._samples: WeakKeyDictionary[Points, Sample] = WeakKeyDictionary()

    def project(self, values: Floats) -> Floats:
        """(…, D) → (…, k). A point that lacks one of the columns gets NaN."""
        return np.asarray((np.take(values, self.columns, axis=-1) - self.centre) @ self.axes.T)

    def sample(self, points: Points) -> Sample:
        if points not in self._samples:
            self._samples[points] = Sample(frozen(self.project(points.values)))
        return self._samples[points]

    def gaussian(self, whole: Gaussian) -> Gaussian:
        return Gaussian(self.project(whole.mean), self.axes @ whole.marginal(self.columns).covariance @ self.axes.T)


class AxisName(NamedTuple):
    """An axis's name. `text` is marked for translation, and may hold its `{number}`, from 1, and its `{share}`."""

    text: str
    share: float = 0.0


@dataclass(frozen=True)
class Axes(ABC):
    """`dimension` axes that mix some of a problem's features. Each kind is a subclass, listed in `problem.axes`.

    Its methods match those of `Columns`. Their `problem` is a `Problem`, which this layer cannot import.
    """

    columns: tuple[int, ...]
    dimension: int

    kind: ClassVar[str]  # its name in decks and on the command line
    title: ClassVar[str]  # its name within a sentence, marked for translation
    why_not_editable: ClassVar[str]  # marked for translation
    learnt: ClassVar[bool]
    editable: ClassVar[bool] = False

    @abstractmethod
    def coordinates(self, problem: Any) -> LinearMap:
        """The axes that the problem's classes give."""

    @abstractmethod
    def axis_name(self, coordinates: Any, axis: int) -> AxisName:
        """The name of one axis in pictures and reports, given the map that `coordinates` returned."""

    def scale(self, problem: Any) -> float:
        """A point's coordinates under the problem's estimator, as a multiple of those under "ml"."""
        return 1.0

    @property
    def picture(self) -> Self:
        return self

    def with_columns(self, columns: tuple[int, ...]) -> Columns:
        return Columns(columns)

    def relearnt(self, problem: Any, before: Any = None) -> Self:
        """Nothing changes here, since every analysis finds the axes from its own points."""
        return self

    def fold_count(self, points: int) -> int:
        """For learnt axes, the points are left out one by one where that takes a second or so."""
        if not self.learnt:
            return 0
        is_quick = points <= _MOST_POINTS and points * len(self.columns) ** 3 <= _MOST_WORK
        return points if is_quick else min(points, FOLDS)

    def check(self, width: int) -> None:
        Columns(self.columns).check(width)
        if not 1 <= self.dimension <= len(self.columns):
            raise ProblemError("axes", "there must be at least one axis, and no more axes than features")


Projection = Columns | Axes
