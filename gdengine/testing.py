"""Rows that are judged, and never learnt from."""

import numpy as np
from numpy.typing import ArrayLike

from gdengine.basics import Indices, ProblemError
from gdengine.points import Points

UNLABELLED = -1


class TestSet:
    """`points` (n, D) in the order of their table, and in `labels` (n,) each one's class or UNLABELLED.

    Compared by identity.
    """

    __test__ = False  # its name is no hint for pytest

    def __init__(self, points: Points, labels: ArrayLike) -> None:
        self.points = points
        self.labels: Indices = np.array(labels, dtype=np.intp)
        self.labels.flags.writeable = False
        if self.labels.shape != (len(points),) or self.labels.min(initial=0) < UNLABELLED:
            raise ProblemError("shape", "each test row needs one class, or none")

    def __len__(self) -> int:
        return len(self.points)

    def without_class(self, index: int) -> "TestSet | None":
        """What is left when a class is deleted, and the later ones move up."""
        kept = self.labels != index
        labels = self.labels[kept]
        return TestSet(Points(self.points.values[kept]), labels - (labels > index)) if kept.any() else None
