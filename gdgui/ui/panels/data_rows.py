"""The order of the Data panel's rows. A scene keeps its points by class; the table keeps them where they were typed."""

from collections import deque
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from gdengine.basics import Indices, Mask
from gdgui.model.edits import Selection

Owners = NDArray[np.int8]
_REMEMBERED = 16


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
        """After an edit made elsewhere: an undo brings its order back, and new points come last."""
        owners = next((owners for known, owners in self._earlier if known == list(counts)), None)
        if owners is None:
            had = np.array([*self.counts, *[0] * len(counts)][: len(counts)])
            gone = [
                rows[count:] for rows, count in zip(self._places, [*counts, *[0] * len(self._places)], strict=False)
            ]
            new = np.repeat(np.arange(len(counts), dtype=np.int8), np.maximum(np.array(counts) - had, 0))
            owners = np.concatenate([np.delete(self.owners, np.concatenate([np.empty(0, np.intp), *gone])), new])
        self.arrange(owners, len(counts))

    def point_at(self, row: int) -> tuple[int, int]:
        """The class, and the place among its points."""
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
