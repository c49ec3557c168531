"""Test rows, which are classified but never learnt from."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike

from gdengine.core.points import Points
from gdengine.core.types import Indices, ProblemError

UNLABELLED = -1


class TestSet:
    """`points` (n, D) in their table's order, and `labels` (n,), each a class or UNLABELLED. Compared by identity."""

    __test__ = False  # pytest would otherwise collect this class by its name.

    def __init__(self, points: Points, labels: ArrayLike) -> None:
        self.points = points
        self.labels: Indices = np.array(labels, dtype=np.intp)
        self.labels.flags.writeable = False
        if self.labels.shape != (len(points),) or self.labels.min(initial=0) < UNLABELLED:
            raise ProblemError("shape", "each test row needs one class, or none")

    def __len__(self) -> int:
        return len(self.points)

    def renumbered(self, places: Mapping[int, int]) -> "TestSet | None":
        """The rows with each class under its new index in `places`. Those of other classes are dropped."""
        kept = np.isin(self.labels, [UNLABELLED, *places])
        labels = self.labels.copy()
        for old, new in places.items():
            labels[self.labels == old] = new
        if kept.all():
            return self if np.array_equal(labels, self.labels) else TestSet(self.points, labels)
        return TestSet(Points(self.points.values[kept]), labels[kept]) if kept.any() else None
