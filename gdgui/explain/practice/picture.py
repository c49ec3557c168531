"""What the picture of an attempt holds. Until the attempt is finished, no right answer enters it unless disclosed."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import reduce

import numpy as np

from gdengine.core.gaussian import Gaussian
from gdengine.core.types import Floats, ProblemError
from gdengine.homework import Equation, Kind, Mark
from gdengine.homework.landmarks import landmarks
from gdengine.homework.verdict import Value
from gdgui.explain.practice.attempt import Attempt
from gdgui.model.scene import Scene, Viewpoint, fitted, widened_to

_DATA_LAYERS = frozenset({"points", "grid", "legend", "undecided"})
_GIVEN_LAYERS = _DATA_LAYERS | {"means", "contours"}
_MOMENT_LAYERS = _DATA_LAYERS | {"means", "axes"}
_SOLVED_LAYERS = _GIVEN_LAYERS - {"undecided"} | {"regions", "boundaries", "probe"}
_DEVIATIONS_A_RANGE = 4  # of a placeholder Gaussian; a fitted view is then half as wide again as the points


@dataclass(frozen=True, eq=False)
class Drawn:
    """The answers that can be drawn. Means and Gaussians are by class."""

    means: dict[int, Floats]
    gaussians: dict[int, Gaussian]
    boundaries: tuple[Equation, ...]

    def __bool__(self) -> bool:
        return bool(self.means or self.gaussians or self.boundaries)


@dataclass(frozen=True, eq=False)
class Picture:
    scene: Scene  # for the figure
    typed: Drawn  # the student's answers that are not known to be right
    right: Drawn  # the disclosed answers that the scene does not show


def picture_of(attempt: Attempt) -> Picture:
    exercise, disclosed = attempt.exercise, attempt.disclosed
    right = _drawn(attempt, disclosed, {})
    unproven = {name: value for name, value in attempt.typed.items() if attempt.mark(name) != Mark.RIGHT}
    typed = _drawn(attempt, unproven, disclosed | attempt.typed)
    if attempt.is_finished:
        return Picture(replace(exercise, layers=_SOLVED_LAYERS), typed, Drawn({}, {}, ()))
    if exercise.problem.source == "given":
        # The curves of one feature cross at the boundary, so until that is disclosed only μ and σ are marked.
        hides_curves = exercise.problem.dimension == 1 and not _has_boundaries(attempt)
        return Picture(replace(exercise, layers=_MOMENT_LAYERS if hides_curves else _GIVEN_LAYERS), typed, right)
    # With one feature, the upright axis must make room for the curves that are drawn.
    curves = typed.gaussians | right.gaussians if exercise.problem.dimension == 1 else {}
    return Picture(_without_estimates(exercise, curves), typed, right)


def viewpoint_of(attempt: Attempt) -> Viewpoint:
    """It frames the data and the test point, and also the right boundaries once they are all disclosed."""
    exercise = attempt.exercise
    places = [exercise.full_probe] if exercise.full_probe else []
    if _has_boundaries(attempt):
        places += landmarks(exercise.analysis).tolist()
    data = exercise if exercise.problem.source == "given" else _without_estimates(exercise, {})
    return reduce(widened_to, places, fitted(data)).viewpoint


def _has_boundaries(attempt: Attempt) -> bool:
    """Whether the right ones are all disclosed."""
    names = {part.name for part in attempt.parts_of(Kind.BOUNDARY)}
    return bool(names) and names <= attempt.disclosed.keys()


def _without_estimates(exercise: Scene, gaussians: Mapping[int, Gaussian]) -> Scene:
    """The points, with Gaussians that are not drawn and know only the range of all points.

    A figure sizes its axes by its Gaussians, so even that tells nothing of the estimates.
    """
    bounds = np.array(exercise.analysis.point_bounds())
    low, high = bounds.min(axis=0), bounds.max(axis=0)
    ranges = np.where(high > low, high - low, (high - low).max())
    placeholder = Gaussian((low + high) / 2, np.diag(ranges / _DEVIATIONS_A_RANGE) ** 2)
    problem = exercise.problem
    classes = tuple(
        replace(each, given=gaussians.get(index, placeholder)) for index, each in enumerate(problem.classes)
    )
    problem = replace(problem, classes=classes, source="given", case=3)
    return Scene(problem, exercise.looks, _DATA_LAYERS, probe=exercise.probe)


def _drawn(attempt: Attempt, values: Mapping[str, Value], others: Mapping[str, Value]) -> Drawn:
    """A Gaussian needs a mean and a matrix. One of the two may come from `others`."""
    means, gaussians, known = {}, {}, {**others, **values}
    matrices = [*attempt.parts_of(Kind.VARIANCE), *attempt.parts_of(Kind.COVARIANCE)]
    for index, mean_part in enumerate(attempt.parts_of(Kind.MEAN)):
        matrix_part = next(part for part in matrices if part.positions in ((), (index,)))
        mean, matrix = known.get(mean_part.name), known.get(matrix_part.name)
        if not isinstance(mean, np.ndarray):
            continue
        if mean_part.name in values:
            means[index] = mean
        if isinstance(matrix, np.ndarray) and {mean_part.name, matrix_part.name} & values.keys():
            with suppress(ProblemError):  # The field says why the matrix is impossible.
                gaussians[index] = Gaussian.checked(mean, matrix)
    return Drawn(means, gaussians, tuple(value for value in values.values() if isinstance(value, Equation)))
