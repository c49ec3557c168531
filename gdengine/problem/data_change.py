"""A change of one class's data, held as a difference: how it is applied, recorded, and shown on the way.

Points are named by their values and not by their rows, so a change finds them whatever other points come or go.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from weakref import WeakValueDictionary

import numpy as np

from gdengine.core.gaussian import Gaussian, gaussian_between
from gdengine.core.points import Points
from gdengine.core.types import LARGEST_VALUE, Floats, Indices, Mask, ProblemError, frozen, lazy
from gdengine.problem.analysis import analyse
from gdengine.problem.changes import steadied
from gdengine.problem.definition import Category, Problem

Row = tuple[float | None, ...]  # A point in all of the problem's features; None is a missing cell.

MOST_POINTS = 1000  # that one change moves one by one or removes, and that it adds
_ABSENT = -1  # in place of a row number
_SHIFT_DIGITS = 13  # of a feature's largest value; the digits beyond them are rounding errors of a shift
_SHIFT_WITNESSES = 100  # About so many rows are asked for their class's shift.


@dataclass(frozen=True)
class Move:
    start: Row
    end: Row


@dataclass(frozen=True)
class ClassChange:
    """What changes in one class. Whatever is left empty stays as it was."""

    mean: tuple[float, ...] = ()  # of the given Gaussian
    covariance: tuple[tuple[float, ...], ...] = ()
    shift: tuple[float, ...] = ()  # of all points but those that are moved or added
    moved: tuple[Move, ...] = ()
    removed: tuple[Row, ...] = ()
    added: tuple[Row, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.mean or self.covariance or self.shift or self.moved or self.removed or self.added)

    @property
    def named(self) -> tuple[Row, ...]:
        """The points that the change must find: those that it moves, then those that it removes."""
        return (*(move.start for move in self.moved), *self.removed)

    @property
    def widths(self) -> set[int]:
        """The numbers of features that its parts have."""
        rows = (*self.covariance, *self.named, *(move.end for move in self.moved), *self.added)
        return {*map(len, rows), *(len(part) for part in (self.mean, self.covariance, self.shift) if part)}


class _ChangedPoints(Points):
    """Points after a change. They begin with the rows `kept` of the points `before`, and end with the added ones."""

    def __init__(self, values: Floats, before: Points, kept: Indices) -> None:
        super().__init__(values)
        self.before, self.kept = before, kept

    @lazy
    def _paths(self) -> tuple[Floats, Floats]:
        """Each point's start and its way. An added one leaves its class's mean, and a removed one goes to the new mean.

        A point at the mean does not move it, so the estimates change with hardly a jump.
        """
        old, new = self.before.values, self.values
        added, removed = new[len(self.kept) :], np.delete(old, self.kept, axis=0)
        starts = np.vstack([old[self.kept], _at_mean(added, old), removed])
        ends = np.vstack([new, _at_mean(removed, new)])
        return frozen(starts), frozen(ends - starts)

    def on_the_way(self, fraction: float) -> Points:
        if fraction <= 0:
            return self.before
        starts, ways = self._paths
        values = fraction * ways
        values += starts
        return Points(values.clip(-LARGEST_VALUE, LARGEST_VALUE, out=values))


def is_usable(change: ClassChange) -> bool:
    """Whether its parts have one width, its points are few, its numbers usable, and its Σ positive definite."""
    if len(change.widths) > 1 or 0 in change.widths or max(len(change.named), len(change.added)) > MOST_POINTS:
        return False
    rows = (change.mean, change.shift, *change.named, *(move.end for move in change.moved), *change.added)
    if change.covariance and not _is_covariance(change.covariance):
        return False
    return all(abs(value or 0) <= LARGEST_VALUE for row in rows for value in row)


@lru_cache(maxsize=64)
def _is_covariance(matrix: tuple[tuple[float, ...], ...]) -> bool:
    try:
        Gaussian.checked(np.zeros(len(matrix)), matrix)
    except ProblemError:
        return False
    return True


def fitting(change: ClassChange, problem: Problem, index: int) -> ClassChange:
    """The part of a change that acts on this class now: on its given Gaussian or on its points, whichever is in use."""
    if change.widths != {len(problem.features)}:
        return ClassChange()
    if problem.source == "given":
        return ClassChange(change.mean, change.covariance)
    points = problem.classes[index].points
    moves, removals = _split(change, _rows_of(points, change.named))
    return ClassChange(
        shift=change.shift if len(points) else (),
        moved=tuple(move for move, row in moves if row != _ABSENT),
        removed=tuple(point for point, row in removals if row != _ABSENT),
        added=change.added,
    )


def _split(change: ClassChange, rows: list[int]) -> tuple[list[tuple[Move, int]], list[tuple[Row, int]]]:
    """The moves and the removals, each with its row. `rows` are those of `change.named`."""
    count = len(change.moved)
    return list(zip(change.moved, rows[:count], strict=True)), list(zip(change.removed, rows[count:], strict=True))


def _as_row(values: Floats) -> Row:
    return tuple(None if math.isnan(value) else value for value in values.tolist())


def _as_array(rows: Sequence[Row], width: int) -> Floats:
    return np.array(rows, dtype=float).reshape(len(rows), width)


@lru_cache(maxsize=8)
def _rows_of(points: Points, wanted: tuple[Row, ...]) -> list[int]:
    """The row of each wanted point, or `_ABSENT`. Of coincident points, each is found once."""
    if not wanted:
        return []
    candidates = np.arange(len(points))
    for column, cells in zip(points.values.T, np.array(wanted, dtype=float).T, strict=True):
        remaining = column[candidates] if len(candidates) < len(points) else column
        candidates = candidates[np.isin(remaining, cells) | (np.isnan(remaining) & np.isnan(cells).any())]
    values = points.values[candidates]
    taken: dict[Row, int] = defaultdict(int)
    rows = []
    for point in wanted:
        matches = candidates[_are_equal(values, np.array(point, dtype=float))]
        rows.append(int(matches[taken[point]]) if taken[point] < len(matches) else _ABSENT)
        taken[point] += 1
    return rows


def _are_equal(first: Floats, second: Floats, tolerance: Floats | float = 0.0) -> Mask:
    """(n,): which rows are equal. A missing cell equals a missing cell."""
    cells = (np.abs(first - second) <= tolerance) | (np.isnan(first) & np.isnan(second))
    return np.asarray(cells.all(axis=1))


def changed(problem: Problem, changes: Sequence[ClassChange]) -> Problem:
    """The problem after a change for each class, as if the user had made them."""
    for index, whole in enumerate(changes):
        change, category = fitting(whole, problem, index), problem.classes[index]
        if change and problem.source == "given":
            assert category.given
            given = _given_after(category.given, change)
            problem = replace(problem.with_class(index, replace(category, given=given)), sampled=False, draws=())
        elif change:
            stays_exercise = not (change.added or change.removed) and analyse(problem).is_exercise
            problem = problem.with_class(index, replace(category, points=_points_after(category.points, change)))
            problem = replace(problem, kept_criterion="exercise" if stays_exercise else None)
    return problem


# Points and Gaussians compare by identity, so a change must give the same ones for as long as anything holds them.
_points_in_use: WeakValueDictionary[tuple[Points, ClassChange], _ChangedPoints] = WeakValueDictionary()
_givens_in_use: WeakValueDictionary[tuple[Gaussian, ClassChange], Gaussian] = WeakValueDictionary()


def _given_after(given: Gaussian, change: ClassChange) -> Gaussian:
    return _givens_in_use.get((given, change)) or _givens_in_use.setdefault(
        (given, change), Gaussian.checked(change.mean or given.mean, change.covariance or given.covariance)
    )


@lru_cache(maxsize=8)
def _points_after(points: Points, change: ClassChange) -> _ChangedPoints:
    if (known := _points_in_use.get((points, change))) is not None:
        return known
    width = points.values.shape[1]
    values = np.clip(points.values + np.array(change.shift or 0.0), -LARGEST_VALUE, LARGEST_VALUE)
    moves, removals = _split(change, _rows_of(points, change.named))
    for move, row in moves:
        if row != _ABSENT:
            values[row] = np.array(move.end, dtype=float)
    kept = np.delete(np.arange(len(points)), [row for _, row in removals if row != _ABSENT])
    after = _ChangedPoints(np.vstack([values[kept], _as_array(change.added, width)]), points, kept)
    return _points_in_use.setdefault((points, change), after)


def revised(change: ClassChange, problem: Problem, index: int, edited: Category) -> ClassChange:
    """The change that turns a class of `problem` into `edited`, which is one edit away from what `change` makes of it.

    The parts of `change` that do not act now are kept.
    """
    before, acting = problem.classes[index], fitting(change, problem, index)
    if change.widths != {len(problem.features)}:
        change = ClassChange()
    if problem.source == "given" and before.given and edited.given:
        mean, covariance = edited.given.mean.tolist(), edited.given.covariance.tolist()
        return replace(
            change,
            mean=tuple(mean) if mean != before.given.mean.tolist() else (),
            covariance=tuple(map(tuple, covariance)) if covariance != before.given.covariance.tolist() else (),
        )
    shown, new = _points_after(before.points, acting), edited.points.values
    _check_few(abs(len(new) - len(shown)))
    kept = np.delete(shown.kept, [row for row in _deleted_rows(shown.values, new) if row < len(shown.kept)])
    starts, ends = before.points.values[kept], new[: len(kept)]
    shift, is_explained = _common_shift(starts, ends)
    _check_few(int(np.count_nonzero(~is_explained)))
    moved = map(Move, map(_as_row, starts[~is_explained]), map(_as_row, ends[~is_explained]))
    removed = map(_as_row, np.delete(before.points.values, kept, axis=0))
    return replace(
        change,
        shift=tuple(shift.tolist()) if shift.any() else (),
        moved=(*moved, *(move for move in change.moved if move not in acting.moved)),
        removed=(*removed, *(point for point in change.removed if point not in acting.removed)),
        added=tuple(map(_as_row, new[len(kept) :])),
    )


def _check_few(count: int) -> None:
    if count > MOST_POINTS:
        raise ProblemError("change", f"a change holds at most {MOST_POINTS} single points of a class")


def _deleted_rows(old: Floats, new: Floats) -> list[int]:
    """The rows whose deletion leaves `new` of `old`."""
    rows: list[int] = []
    done = 0  # So many rows of `new` have been matched.
    while len(rows) < len(old) - len(new):
        differing = np.flatnonzero(~_are_equal(old[done + len(rows) : len(new) + len(rows)], new[done:]))
        done = done + int(differing[0]) if len(differing) else len(new)
        rows.append(done + len(rows))
    return rows


def _common_shift(starts: Floats, ends: Floats) -> tuple[Floats, Mask]:
    """The offset (D,) by which most rows have moved, and which rows (n,) it accounts for."""
    no_shift, is_unmoved = np.zeros(starts.shape[1]), _are_equal(starts, ends)
    if len(starts) < 2 or is_unmoved.all():
        return no_shift, is_unmoved
    stride = max(len(starts) // _SHIFT_WITNESSES, 1)
    offsets = np.ma.median(np.ma.masked_invalid(ends[::stride] - starts[::stride]), axis=0).filled(0)
    sizes = np.nan_to_num(np.fmax(np.abs(starts), np.abs(ends))).max(axis=0)
    decimals = [_SHIFT_DIGITS - math.floor(math.log10(size or 1)) for size in sizes.tolist()]
    shift = np.array(list(map(round, offsets.tolist(), decimals)))
    is_shifted = _are_equal(starts + shift, ends, 10.0 ** -np.array(decimals))
    return (shift, is_shifted) if is_shifted.sum() > max(is_unmoved.sum(), 1) else (no_shift, is_unmoved)


def following(changes: Sequence[ClassChange], old: Points, new: Points) -> Iterator[ClassChange]:
    """A class's successive changes, once its points have moved from `old` to `new`. They name the same points."""
    width = old.values.shape[1]
    for place, change in enumerate(changes):
        if len(old) != len(new) or change.widths != {width} or not any(each.named for each in changes[place:]):
            yield change
            continue
        moves, removals = _split(change, _rows_of(old, change.named))
        renamed = replace(
            change,
            moved=tuple(Move(_now_at(move.start, row, new), move.end) for move, row in moves),
            removed=tuple(_now_at(point, row, new) for point, row in removals),
        )
        yield renamed
        old, new = _points_after(old, change), _points_after(new, renamed)


def _now_at(point: Row, row: int, points: Points) -> Row:
    return point if row == _ABSENT else _as_row(points.values[row])


def widened(change: ClassChange) -> ClassChange:
    """The change in one more feature, in which everything is at zero and Σ has the first feature's variance."""
    covariance = tuple((*row, 0.0) for row in change.covariance)
    return ClassChange(
        change.mean and (*change.mean, 0.0),
        covariance and (*covariance, (*[0.0] * len(covariance), covariance[0][0])),
        change.shift and (*change.shift, 0.0),
        tuple(Move((*move.start, 0.0), (*move.end, 0.0)) for move in change.moved),
        tuple((*point, 0.0) for point in change.removed),
        tuple((*point, 0.0) for point in change.added),
    )


def destinations(changes: Sequence[ClassChange], after: Problem) -> Floats:
    """(n, d): where the changes that led to a problem have put points and means, in its features in use."""
    analysis, width = analyse(after), len(after.features)
    rows = [row for change in changes for row in (change.mean, *change.added, *(move.end for move in change.moved))]
    shifted = [sample for sample, change in zip(analysis.samples, changes, strict=True) if change.shift]
    singles = analysis.coordinates.project(_as_array([row for row in rows if row], width))
    places = np.vstack([singles, *(sample.mean for sample in shifted if sample.count)])
    return places[~np.isnan(places).any(axis=1)]


def can_glide(start: Problem, end: Problem) -> bool:
    """Whether each class's points are the same in both problems, or one change apart."""
    return all(
        first.points is last.points or (isinstance(last.points, _ChangedPoints) and last.points.before is first.points)
        for first, last in zip(start.classes, end.classes, strict=True)
        if len(first.points) or len(last.points)
    )


def data_between(start: Problem, end: Problem, fraction: float) -> Problem:
    """The problem `end`, with the points and given Gaussians of a frame on the way from `start`.

    As in a gesture, Auto keeps its case but for a clear lead.
    """
    if fraction >= 1 or not can_glide(start, end):
        return end
    classes = []
    for first, last in zip(start.classes, end.classes, strict=True):
        points, given = last.points, last.given
        if points is not first.points and isinstance(points, _ChangedPoints):
            points = points.on_the_way(fraction)
        if first.given and given and given is not first.given:
            given = gaussian_between(first.given, given, fraction)
        classes.append(replace(last, points=points, given=given))
    frame = replace(end, classes=tuple(classes))
    return end if frame == end else steadied(frame, start)


def _at_mean(rows: Floats, values: Floats) -> Floats:
    """The rows, put at the mean of `values` in each feature in which that has one."""
    if not (len(rows) and len(values)):
        return rows
    counts = np.count_nonzero(~np.isnan(values), axis=0)
    return np.where(counts > 0, np.nansum(values, axis=0) / np.maximum(counts, 1), rows)
