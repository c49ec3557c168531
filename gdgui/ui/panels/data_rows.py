"""The order of the Data panel's rows. A scene keeps its points by class; the table keeps them where they were typed."""

from collections import deque
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from gdengine.core.types import Indices, Mask
from gdgui.model.edits import Selection

Owners = NDArray[np.int8]
_REMEMBERED = 16  # earlier orders, for Undo


class Rows:
    """`owners` holds each row's class. The k-th row of a class is that class's k-th point."""

    def __init__(self) -> None:
        self._earlier: deque[tuple[list[int], Owners]] = deque(maxlen=_REMEMBERED)
        self.arrange(np.empty(0, np.int8), 0)

    def __len__(self) -> int:
        return len(self.owners)

    @property
    def counts(self) -> list[int]:
        return [len(rows) for rows in self._places]

    def arrange(self, owners: Owners, classes: int) -> None:
        self.owners = owners
        self._places: list[Indices] = [np.flatnonzero(owners == index) for index in range(classes)]
        self._earlier.appendleft((self.counts, owners))

    def follow(self, counts: Sequence[int]) -> None:
        """Follow an edit made elsewhere. An undo brings the earlier order back, and new points come last."""
        owners = next((owners for known, owners in self._earlier if known == list(counts)), None)
        self.arrange(self._resized(counts) if owners is None else owners, len(counts))

    def _resized(self, counts: Sequence[int]) -> Owners:
        """A class loses its last rows, and gains rows at the table's end."""
        kept = np.zeros(len(self), bool)
        for rows, count in zip(self._places, counts, strict=False):
            kept[rows[:count]] = True
        missing = np.asarray(counts) - np.bincount(self.owners[kept], minlength=len(counts))
        return np.concatenate([self.owners[kept], np.arange(len(counts), dtype=np.int8).repeat(missing)])

    def point_at(self, row: int) -> tuple[int, int]:
        """The row's class, and the row's place among that class's points."""
        index = int(self.owners[row])
        return index, int(self._places[index].searchsorted(row))

    def counts_above(self, row: int) -> list[int]:
        return [int(rows.searchsorted(row)) for rows in self._places]

    def mask_of(self, selection: Selection) -> Mask:
        mask = np.zeros(len(self), bool)
        for index, points in selection.items():
            mask[self._places[index][points]] = True
        return mask

    def selection_of(self, mask: Mask) -> Selection:
        return {index: np.flatnonzero(mask[rows]) for index, rows in enumerate(self._places)}
