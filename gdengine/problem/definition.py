"""Everything that decides the mathematics, as one frozen, hashable value."""

import math
from dataclasses import dataclass, fields, replace
from typing import Literal, NamedTuple

from gdengine.core.gaussian import Gaussian
from gdengine.core.held_out import TestSet
from gdengine.core.points import Points
from gdengine.core.projection import Projection
from gdengine.core.types import CASES, CRITERIA, LARGEST_VALUE, Case, Criterion, Estimator, ProblemError, lazy
from gdengine.estimation.auto import Selection

PriorRule = Literal["equal", "counts", "custom"]
Source = Literal["points", "given"]
NotationName = Literal["omega", "bishop", "hastie", "names"]
Losses = tuple[tuple[float, ...], ...]
SMALLEST_WEIGHT, LARGEST_WEIGHT = 1e-300, 1e300  # of a class that is not left out


@dataclass(frozen=True)
class Category:
    """One class ωᵢ. Its points and its given Gaussian span all of the problem's features."""

    name: str  # empty for a class known only by its number
    points: Points
    given: Gaussian | None = None
    weight: float = 1.0  # custom priors are proportional to the weights; 0 leaves the class out
    turn: int | None = None  # when its samples are drawn, if classes have moved; see `sampling.turns_of`


@dataclass(frozen=True)
class Draw:
    """The size and seed from which samples of the given Gaussians can be drawn again."""

    count: int  # for each class
    seed: int


class RivalSetting(NamedTuple):
    """What the user has chosen for a `rivals.Setting`."""

    name: str
    value: int | str


class EmStage(NamedTuple):
    """How far a mixture's EM has been played: `share` of the way from one iteration to another. 0 is its start."""

    first: int
    last: int | None  # None is the iteration at which EM converges
    share: float = 1.0
    play: int = 0  # the number of earlier plays, so that playing the same iterations again is a change


@dataclass(frozen=True)
class Problem:
    """Classes in D features, and every setting that decides their classifier."""

    features: tuple[str, ...]
    classes: tuple[Category, ...]
    projection: Projection  # the coordinates that are fitted and shown
    source: Source = "points"
    case: Case | Literal["auto"] = "auto"
    criterion: Criterion | None = None  # how Auto chooses; None lets the data decide
    kept_criterion: Criterion | None = None  # "exercise" while an exercise's points have only been moved
    shrink: float | None = None  # from 0 to 1, as is `diagonal`; None is 0 unless Auto tunes it
    diagonal: float | None = None
    priors: PriorRule = "equal"
    estimator: Estimator = "ml"
    losses: Losses | None = None  # losses[k][i]: deciding class i when the truth is k; None is the 0–1 loss
    reject: float | None = None  # the loss of not deciding; None forbids it
    sampled: bool = False  # whether the points were drawn from the given Gaussians, which are therefore the truth
    from_table: bool = False  # whether the points are measurements, whose features may have unlike units
    unlabelled: int = 0  # rows of the source table that named no class
    draws: tuple[Draw, ...] = ()  # a sampled problem's earlier draws, then that of its points
    test: TestSet | None = None
    rival_settings: tuple[RivalSetting, ...] = ()  # sorted; a setting that is not listed has its default
    em: EmStage | None = None  # on a slide whose steps play EM; like `held`, it is not saved
    notation: NotationName = "omega"  # Like the names, it decides only how the results are written.
    held: Selection | None = None  # during a gesture, Auto's choice of a moment ago

    def __post_init__(self) -> None:
        width, count = len(self.features), len(self.classes)
        for name, allowed in (
            ("source", ("points", "given")),
            ("case", ("auto", *CASES)),
            ("criterion", (None, *CRITERIA)),
            ("priors", ("equal", "counts", "custom")),
            ("estimator", ("ml", "unbiased")),
        ):
            value = getattr(self, name)
            if not any(type(value) is type(option) and value == option for option in allowed):  # True is not case 1
                raise ProblemError("option", f"{name} must be one of {allowed}, not {value!r}")
        for name in ("shrink", "diagonal"):
            if not 0 <= (getattr(self, name) or 0) <= 1:
                raise ProblemError(name, f"{name} must be from 0 to 1, not {getattr(self, name):g}")
        self.projection.check(width)
        for category in self.classes:
            if category.points.values.shape[1] != width or (category.given and category.given.dimension != width):
                raise ProblemError("shape", f"every class must have {width} features")
            if not (category.weight == 0 or SMALLEST_WEIGHT <= category.weight <= LARGEST_WEIGHT):
                raise ProblemError("prior", "every prior must be a positive number, or 0 to leave its class out")
        if self.priors == "custom" and self.classes and not any(category.weight for category in self.classes):
            raise ProblemError("no_prior", "at least one prior must be greater than 0")
        if self.test and (self.test.points.values.shape[1] != width or self.test.labels.max() >= count):
            raise ProblemError("shape", f"every test row must have {width} features, and a class that exists or none")
        if self.losses is not None and [len(row) for row in self.losses] != [count] * count:
            raise ProblemError("shape", "the loss matrix must have a row and a column for each class")
        costs = [*(loss for row in self.losses or () for loss in row), self.reject or 0.0]
        if not all(math.isfinite(cost) and 0 <= cost <= LARGEST_VALUE for cost in costs):
            raise ProblemError("loss", "a loss must be a finite number that is not negative")

    def __hash__(self) -> int:
        return self._hash

    @lazy
    def _hash(self) -> int:
        """The hash, cached because a frame looks its analysis up a hundred times and hashing visits every class."""
        return hash(tuple(getattr(self, field.name) for field in fields(self)))

    @property
    def dimension(self) -> int:
        """d, the number of coordinates that are fitted and shown."""
        return self.projection.dimension

    @lazy
    def class_names(self) -> tuple[str, ...]:
        """The classes' names, cached because every label of a frame depends on all of them."""
        return tuple(each.name for each in self.classes)

    @property
    def all_points(self) -> list[Points]:
        """Each class's points, and the test rows."""
        return [each.points for each in self.classes] + ([self.test.points] if self.test else [])

    def is_left_out(self, index: int) -> bool:
        """Whether a class has the prior 0."""
        return self.priors == "custom" and self.classes[index].weight == 0

    def with_class(self, index: int, category: Category) -> "Problem":
        """The problem with one class replaced. Once points come or go, the data decide Auto's criterion anew."""
        kept = self.kept_criterion if len(category.points) == len(self.classes[index].points) else None
        classes = (*self.classes[:index], category, *self.classes[index + 1 :])
        return replace(self, classes=classes, kept_criterion=kept)

    def with_priors(self, priors: tuple[float, ...]) -> "Problem":
        """Custom priors, one for each class. They are scaled to sum to one."""
        if len(priors) != len(self.classes):
            raise ProblemError("prior_count", f"{len(priors)} priors were given for {len(self.classes)} classes")
        classes = tuple(replace(each, weight=float(prior)) for each, prior in zip(self.classes, priors, strict=True))
        return replace(self, priors="custom", classes=classes)
