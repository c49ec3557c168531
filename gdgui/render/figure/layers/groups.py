"""The points on show, in groups that share a marker: how many are in view, and which are drawn in front."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gdengine.core.held_out import UNLABELLED, TestSet
from gdengine.core.points import Sample
from gdengine.core.types import Floats, Indices, weakly_cached
from gdgui.model.scene import Look
from gdgui.render.drawing import Finish
from gdgui.render.figure.plot import Plot

MOST_MARKERS = 3000  # more points in view are dots, unless they repeat
_MOST_PILES = 1000  # points at no more places than this are markers, which then take no longer than dots
_UNLABELLED_LOOK = Look("#5d6675", 0)
_PROBED, _FEWEST_REPEATS = 2048, 0.02  # a sample is searched only if this share of the probed rows repeat
_RARE, _MOST_RARE = 0.05, 1000  # a rare group's limits: as a share of the largest group, and as a count
_MIXERS = np.array([0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0x165667B19E3779F9], np.uint64)
_GOLDEN = np.uint32(0x9E3779B1)  # 2³² over the golden ratio: its multiples spread evenly
_FRONT = np.uint32(1 << 31)


class Group(NamedTuple):
    """A class's points, or its test rows."""

    sample: Sample
    look: Look
    finish: Finish
    lane: int  # with one feature: the class's index, or `UNLABELLED` for the axis


class Places(NamedTuple):
    values: Floats  # (n, d)
    counts: Indices  # of the points at each


def training_groups(plot: Plot) -> list[Group]:
    classes = zip(plot.analysis.samples, plot.scene.looks, plot.finishes, strict=True)
    return [Group(sample, look, finish, index) for index, (sample, look, finish) in enumerate(classes)]


def held_out_groups(plot: Plot) -> list[Group]:
    if (test := plot.scene.problem.test) is None:
        return []
    by_label = _by_label(test, plot.analysis.coordinates.sample(test.points))
    return [
        Group(sample, _UNLABELLED_LOOK if label == UNLABELLED else plot.scene.looks[label], "hollow", label)
        for label, sample in by_label.items()
    ]


@lru_cache(maxsize=1)
def _by_label(test: TestSet, sample: Sample) -> dict[int, Sample]:
    labels = test.labels[sample.rows]
    return {label: Sample(sample.values[labels == label]) for label in np.unique(labels).tolist()}


@weakly_cached  # A drag leaves the other classes alone, and must not pile up copies of the one that it moves.
def repeats_of(sample: Sample) -> Places | None:
    """The distinct points, or None if hardly any repeat."""
    probed = sample.values[:: sample.count // _PROBED + 1]
    repeated = len(probed) - len(_distinct(probed).counts)
    return _distinct(sample.values) if repeated > _FEWEST_REPEATS * len(probed) else None


def _distinct(values: Floats) -> Places:
    """The distinct rows, by sorting hashes that end in the row's number: many times faster than `np.unique`."""
    row_bits = np.uint64(len(values).bit_length())
    hashes = np.zeros(len(values), np.uint64)
    for column, mixer in zip(values.T, _MIXERS, strict=False):
        hashes ^= (column + 0.0).view(np.uint64)  # the sum turns −0 into 0
        hashes ^= hashes >> np.uint64(32)
        hashes *= mixer
    keys = np.sort(hashes >> row_bits << row_bits | np.arange(len(values), dtype=np.uint64))
    hashes = keys >> row_bits
    starts = np.flatnonzero(np.diff(hashes, prepend=~hashes[:1]))
    rows = keys[starts] - (hashes[starts] << row_bits)
    return Places(values[rows], np.diff(starts, append=len(values)))


def places_of(sample: Sample) -> Places:
    """The places of the sample's points. A place may occur more than once."""
    repeats = repeats_of(sample) if sample.count > _MOST_PILES else None
    return repeats or Places(sample.values, np.ones(sample.count, np.intp))


def in_view(plot: Plot, values: Floats) -> np.ndarray:
    """Which points are in view. With three features, all are."""
    inside = np.ones(len(values), bool)
    for axis in range(plot.dimension if plot.dimension < 3 else 0):
        low, high = plot.frame.view[2 * axis : 2 * axis + 2]
        inside &= (values[:, axis] >= low) & (values[:, axis] <= high)
    return inside


def are_dense(plot: Plot, groups: list[Group]) -> bool:
    """Whether the points are too many for markers. Only those in view count, so zooming in brings markers back."""
    if sum(group.sample.count for group in groups) <= MOST_MARKERS:
        return False
    points = places = 0
    for group in groups:
        repeats = repeats_of(group.sample)
        values = repeats.values if repeats else group.sample.values
        for start in range(0, len(values), 4 * MOST_MARKERS):  # the first block mostly settles it
            block = slice(start, start + 4 * MOST_MARKERS)
            inside = in_view(plot, values[block])
            places += int(inside.sum())
            points += int(repeats.counts[block][inside].sum() if repeats else inside.sum())
            if points > MOST_MARKERS and places > _MOST_PILES:
                return True
    return False


def rare_among(counts: list[int]) -> list[int]:
    """The positions of the groups that have far fewer points than the largest."""
    most = min(_RARE * max(counts, default=0), _MOST_RARE)
    return [group for group, count in enumerate(counts) if count <= most]


def ranks_of(counts: list[int]) -> list[np.ndarray]:
    """A 32-bit rank for each point of each group. The higher is drawn in front, whatever its class or row.

    Where classes overlap, each therefore shows in proportion to its points. Only a rare one, which would be lost
    among the others and cannot hide them, is always in front.
    """
    rare, ranks = rare_among(counts), []
    for group, count in enumerate(counts):
        first = group << 22  # each group has a stretch of the sequence to itself
        spread = np.arange(first, first + count, dtype=np.uint32) * _GOLDEN >> np.uint32(1)
        ranks.append(spread | _FRONT if group in rare else spread)
    return ranks
