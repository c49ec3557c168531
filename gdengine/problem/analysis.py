"""All that follows from a problem, each part computed on first use."""

from dataclasses import dataclass
from functools import lru_cache
from weakref import WeakValueDictionary

import numpy as np

from gdengine.classifier import Classifier
from gdengine.core.gaussian import Gaussian
from gdengine.core.points import Sample
from gdengine.core.quadric import Quadric
from gdengine.core.types import REJECT, Case, Criterion, Floats, Indices, lazy
from gdengine.estimation.auto import (
    MOST_FEATURES_FOR_BIC,
    Selection,
    held,
    select_by_bic,
    select_by_errors,
    select_exactly,
)
from gdengine.estimation.covariance import MODELS, CovarianceModel
from gdengine.estimation.equality_tests import BoxM, equal_matrices_test
from gdengine.estimation.exercise import is_exercise
from gdengine.estimation.matrices import Estimation
from gdengine.problem.definition import Problem
from gdengine.problem.notes import Note

_NEEDLE = 1e-4  # An ellipse with a correlation eigenvalue this small looks like a line.


@dataclass(frozen=True, eq=False)
class Member:
    """A class that takes part."""

    index: int  # among the problem's classes
    sample: Sample
    prior: float
    gaussian: Gaussian  # in use under the case
    own: Gaussian  # its own estimate, which may be singular, or its given Gaussian
    mended: bool  # whether its matrix was singular, and so is regularised


class Analysis:
    """The results of a problem.

    A class takes part when it has points or, in a given problem, a Gaussian, unless its prior is 0.

    `members`, `classifier` and everything computed from them number only those classes, from 0;
    `active` maps these positions back to the problem's classes.
    """

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.is_given = problem.source == "given"
        self.coordinates = problem.projection.coordinates(problem)
        self.samples = tuple(self.coordinates.sample(each.points) for each in problem.classes)
        contents = [each.given for each in problem.classes] if self.is_given else [s.count for s in self.samples]
        self.present = tuple(index for index, there in enumerate(contents) if there)  # even if left out
        self.active = tuple(index for index in self.present if not problem.is_left_out(index))
        self._boundaries: dict[tuple[int, int], Quadric] = {}

    @property
    def skipped_rows(self) -> int:
        """The rows that lack a class, or a value in a feature in use."""
        return self.problem.unlabelled + sum(sample.skipped for sample in self.samples)

    @lazy
    def priors(self) -> Floats:
        """P(ωᵢ) of the classes that take part."""
        weights = np.ones(len(self.active))
        if self.problem.priors == "custom":
            weights = np.array([self.problem.classes[index].weight for index in self.active])
        elif self.problem.priors == "counts" and not self.is_given:
            weights = np.array([float(self.samples[index].count) for index in self.active])
        return np.maximum(weights / weights.sum(), 1e-300)

    @lazy
    def givens(self) -> dict[int, Gaussian]:
        """The given Gaussians in the features in use, by class."""
        classes = enumerate(self.problem.classes)
        return {index: self.coordinates.gaussian(each.given) for index, each in classes if each.given}

    @property
    def _active_givens(self) -> tuple[Gaussian, ...]:
        return tuple(self.givens[index] for index in self.active)

    @property
    def true_gaussians(self) -> dict[int, Gaussian]:
        """By class, the Gaussians from which the estimated points were drawn."""
        return self.givens if self.problem.sampled and not self.is_given else {}

    @lazy
    def estimation(self) -> Estimation:
        """The estimates from the points. It needs a problem of points in which a class takes part."""
        return Estimation([self.samples[index] for index in self.active], self.problem.estimator)

    @lazy
    def is_exercise(self) -> bool:
        """Whether the points look made up for an exercise, or did before some were moved."""
        if self.is_given or self.problem.sampled or not self.active:
            return False
        return self.problem.kept_criterion == "exercise" or is_exercise(self.estimation)

    @property
    def criterion(self) -> Criterion:
        """How Auto chooses. Given Gaussians have no points to be judged on."""
        if self.is_given:
            return "exercise"
        if self.problem.criterion:
            return self.problem.criterion
        if self.problem.held:
            return self.problem.held.criterion
        if self.is_exercise:
            return "exercise"
        return "bic" if not self.active or self.estimation.rank <= MOST_FEATURES_FOR_BIC else "errors"

    @lazy
    def selection(self) -> Selection:
        """What Auto chooses, whether or not a case is forced."""
        if not self.active:
            return Selection(MODELS[1], self.criterion, "few_points")
        if self.is_given:
            return select_exactly(self._active_givens, self._active_givens[0].varying)
        if self.criterion == "errors":  # Cross-validation is too slow to follow a gesture.
            return self.problem.held or select_by_errors(self.estimation, self.problem.shrink, self.problem.diagonal)
        if self.criterion == "exercise":
            selection = select_exactly(self.estimation.own, self.estimation.varying)
        else:
            selection = select_by_bic(self.estimation)
        return held(selection, self.problem.held) if self.problem.held else selection

    @lazy
    def covariance_model(self) -> CovarianceModel:
        model = self.selection.model if self.problem.case == "auto" else MODELS[self.problem.case]
        return model.with_settings(self.problem.shrink, self.problem.diagonal)

    @property
    def case(self) -> Case:
        return self.covariance_model.case

    @lazy
    def members(self) -> tuple[Member, ...]:
        """The classes that take part, with their Gaussians."""
        if not self.active:
            return ()
        if self.is_given:
            own = self._active_givens
            in_use = [(gaussian, False) for gaussian in self.covariance_model.constrain(own, self.priors)]
        else:
            own, in_use = self.estimation.own, list(self.covariance_model.estimate(self.estimation))
        return tuple(
            Member(index, self.samples[index], float(prior), gaussian, alone, mended)
            for index, prior, (gaussian, mended), alone in zip(self.active, self.priors, in_use, own, strict=True)
        )

    @lazy
    def classifier(self) -> Classifier:
        """The Bayes rule of the members, of which there must be at least one."""
        losses = self.problem.losses
        taking_part = None if losses is None else np.array(losses)[np.ix_(self.active, self.active)]
        gaussians = [member.gaussian for member in self.members]
        roundings = 0.0 if self.is_given else self.estimation.mean_roundings
        return Classifier(gaussians, self.priors, taking_part, self.problem.reject, roundings)

    @lazy
    def truth(self) -> Classifier | None:
        """The Bayes rule of the true Gaussians, when every class that takes part has one."""
        if not self.active or not set(self.active) <= self.true_gaussians.keys():
            return None
        return Classifier(self._active_givens, self.priors, self.classifier.losses, self.problem.reject)

    def point_bounds(self) -> list[Floats]:
        """The lowest and the highest corner (d,) of each class's points, and of the test rows."""
        test = self.problem.test
        samples = [*self.samples, *([self.coordinates.sample(test.points)] if test else [])]
        return [corner for sample in samples if sample.count for corner in (sample.low, sample.high)]

    def boundary(self, first: int, second: int) -> Quadric:
        """Where two members tie, including the shift that losses make when they make only that."""
        if (first, second) not in self._boundaries:
            shifts = self.classifier.shifts
            biases = np.log(self.priors) + (0 if shifts is None else shifts)
            one, other = self.members[first].gaussian, self.members[second].gaussian
            self._boundaries[first, second] = Quadric(one, other, float(biases[first] - biases[second]))
        return self._boundaries[first, second]

    @lazy
    def misclassified(self) -> tuple[Indices, ...]:
        """For each member, the rows of its sample that go to another class. A rejected point is not among them."""
        decisions = (self.classifier.decide(member.sample.values) for member in self.members)
        return tuple(
            np.flatnonzero((decided != position) & (decided != REJECT)) for position, decided in enumerate(decisions)
        )

    @property
    def box_m(self) -> BoxM | None:
        """Box's test. None unless two or more classes are estimated from points and each one's matrix is regular."""
        if self.is_given or len(self.active) < 2:
            return None
        if self.estimation.rank == 0 or any(estimate.mended for estimate in self.estimation.separate):
            return None
        return equal_matrices_test(self.estimation)

    @lazy
    def notes(self) -> tuple[Note, ...]:
        """What a user should know about the estimates."""
        notes = [Note("skipped_rows", count=self.skipped_rows)] if self.skipped_rows else []
        if not self.active:
            return tuple(notes)
        absent = (index for index in range(len(self.samples)) if index not in self.active)
        notes += [Note("left_out" if self.problem.is_left_out(index) else "empty_class", index) for index in absent]
        if len(self.active) == 1:
            notes.append(Note("one_class", self.active[0]))
        elif self.classifier.shifts is None:
            notes.append(Note("general_losses"))
        if not self.is_given:
            notes += self._estimation_notes()
        regular = [member for member in self.members if not member.mended]
        return (*notes, *(Note("needle", member.index) for member in regular if member.gaussian.thinness < _NEEDLE))

    def _estimation_notes(self) -> list[Note]:
        estimation = self.estimation
        if estimation.rank == 0:
            return [Note("priors_decide")]
        notes = []
        if self.problem.projection.editable:
            features = zip(self.coordinates.columns, estimation.varying, strict=True)
            notes += [Note("constant_feature", feature) for feature, varying in features if not varying]
        mended = [member for member in self.members if member.mended]
        if not self.covariance_model.shared:
            needed = estimation.rank + 1
            notes += [Note("mended_few" if m.sample.count < needed else "mended_flat", m.index, needed) for m in mended]
        elif mended:
            needed = len(self.active) + (1 if self.covariance_model.spherical else estimation.rank)
            notes.append(Note("mended_pooled", count=needed if estimation.total < needed else 0))
        return notes


_in_use: WeakValueDictionary[Problem, Analysis] = WeakValueDictionary()


@lru_cache(maxsize=6)
def analyse(problem: Problem) -> Analysis:
    """The analysis of a problem. Every part of an app shares one: the last few are kept, and any that is in use."""
    return _in_use.get(problem) or _in_use.setdefault(problem, Analysis(problem))
