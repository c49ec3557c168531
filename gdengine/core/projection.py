"""Which coordinates a problem's classifier works in, and so which a picture shows."""

from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from gdengine.core.gaussian import Gaussian
from gdengine.core.points import Points, Sample
from gdengine.core.types import Floats, ProblemError

FOLDS = 10  # of a cross-validation, where learning anew without each single point would take too long
_MOST_POINTS = 500  # that are left out one by one, which takes about a millisecond each in a few features
_MOST_WORK = 30_000_000  # points × features³, likewise


@dataclass(frozen=True)
class Columns:
    """Some of a problem's D features, in the order of the axes."""

    columns: tuple[int, ...]

    editable: ClassVar[bool] = True  # a place in the picture determines these features of a point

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
        """What the same way of choosing gives on the points of a `Problem`. `before` is the one that it came from."""
        return self

    def fold_count(self, points: int) -> int:
        """In how many folds it is learnt anew for the error on new data, with so many points. 0 if in none."""
        return 0

    def check(self, width: int) -> None:
        """Raise `ProblemError` unless the projection applies to points of `width` features."""
        if not self.columns or len(set(self.columns)) < self.dimension or not set(self.columns) <= set(range(width)):
            raise ProblemError("features", "the features in use must exist, and each may be used once")

    def project(self, values: Floats) -> Floats:
        """(…, D) → (…, d)."""
        return np.take(values, self.columns, axis=-1)

    def sample(self, points: Points) -> Sample:
        """The projected points that lack no value, with their moments."""
        return points.sample(self.columns)

    def gaussian(self, whole: Gaussian) -> Gaussian:
        """The distribution of a projected point, when all of its features follow `whole`."""
        return whole.marginal(self.columns)


@dataclass(frozen=True)
class FisherAxes:
    """The first `dimension` of Fisher's axes in some of a problem's features. They follow from its classes."""

    columns: tuple[int, ...]
    dimension: int

    editable: ClassVar[bool] = False
    learnt: ClassVar[bool] = True

    @property
    def picture(self) -> "FisherAxes":
        """As `Columns.picture`."""
        return self

    def with_columns(self, columns: tuple[int, ...]) -> Columns:
        """As `Columns.with_columns`."""
        return Columns(columns)

    def relearnt(self, problem: Any, before: Any = None) -> "FisherAxes":
        """As `Columns.relearnt`. Nothing changes here, since every analysis finds the axes from its own points."""
        return self

    def fold_count(self, points: int) -> int:
        """As `Columns.fold_count`. The points are left out one by one where that takes a second or so."""
        is_quick = points <= _MOST_POINTS and points * len(self.columns) ** 3 <= _MOST_WORK
        return points if is_quick else min(points, FOLDS)

    def check(self, width: int) -> None:
        """Raise `ProblemError` unless the projection applies to points of `width` features."""
        Columns(self.columns).check(width)
        if not 1 <= self.dimension <= len(self.columns):
            raise ProblemError("axes", "there must be at least one axis, and no more axes than features")


Projection = Columns | FisherAxes
