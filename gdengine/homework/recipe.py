"""What all variants of one homework have in common."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from math import gcd
from typing import Literal, get_args

from gdengine.core.types import CASES, Case, ProblemError
from gdengine.homework.shapes import SHAPES, shapes_of
from gdengine.problem import Losses, Source

Task = Literal["estimates", "boundary", "class", "error"]
TASKS: tuple[Task, ...] = get_args(Task)
FEATURE_COUNTS, CLASS_COUNTS = (1, 2, 3), (2, 3, 4)

_VARIED = (1, 2, 3, 4)  # the losses, and the weights of the priors, that variants draw from
_PRIOR_DENOMINATORS = (3, 4, 5, 6, 8, 10)


@dataclass(frozen=True)
class Recipe:
    """`shape` is that of the boundary between the first two classes. `Recipe.of` fills in what follows from what."""

    features: int = 2
    classes: int = 2
    source: Source = "points"
    case: Case = 3
    shape: str = "parabola"
    priors: tuple[float, ...] | Literal["equal", "varied"] = "equal"
    losses: Losses | Literal["varied"] | None = None
    tasks: tuple[Task, ...] = ("estimates", "boundary", "class")

    def __post_init__(self) -> None:
        if fault := self._fault():
            raise ProblemError("recipe", fault)

    @classmethod
    def of(
        cls,
        features: int | None = None,
        classes: int = 2,
        source: Source = "points",
        case: Case | None = None,
        shape: str | None = None,
        priors: tuple[float, ...] | Literal["equal", "varied"] = "equal",
        losses: Losses | Literal["varied"] | None = None,
        tasks: tuple[Task, ...] | None = None,
    ) -> "Recipe":
        """A shape implies the features and the case, and a case its usual shape."""
        known = SHAPES.get(shape or "")
        if features is None:
            features = known.features if known else 2
        if case is None:
            case = 2 if known and not known.rank else 3
        if case == 2 and features == 1:  # one variance has no direction, so cases 1 and 2 are the same
            case = 1
        if tasks is None:
            tasks = tuple(task for task in cls.tasks if source == "points" or task != "estimates")
        shape = shape or next(iter(shapes_of(features, curved=case == 3)), "")
        return cls(features, classes, source, case, shape, priors, losses, tasks)

    def _fault(self) -> str | None:
        if self.features not in FEATURE_COUNTS or self.classes not in CLASS_COUNTS or self.case not in CASES:
            return "an exercise has 1 to 3 features, 2 to 4 classes, and case 1, 2 or 3"
        if self.shape not in (shapes := shapes_of(self.features, curved=self.case == 3)):
            setting = f"with d = {self.features} in case {self.case}"
            return f"{setting} the shape cannot be {self.shape!r}; it can be: {', '.join(shapes)}"
        if not self.tasks or not set(self.tasks) <= set(TASKS):
            return f"ask for at least one of these, and nothing else: {', '.join(TASKS)}"
        if "estimates" in self.tasks and self.source == "given":
            return "given Gaussians leave nothing to estimate"
        if "error" in self.tasks and self.classes > 2:
            return "the error can be worked by hand only for two classes"
        if not isinstance(self.priors, str) and (len(self.priors) != self.classes or not min(self.priors) > 0):
            return f"{self.classes} classes need {self.classes} priors, each greater than 0"
        return _loss_fault(self.losses, self.classes) if isinstance(self.losses, tuple) else None

    @property
    def prior_choices(self) -> list[tuple[float, ...]]:
        """Weights to which a variant's priors may be proportional."""
        if self.priors == "equal":
            return [(1,) * self.classes]
        if self.priors == "varied":
            return [weights for weights in _unequal(self.classes) if sum(weights) in _PRIOR_DENOMINATORS]
        return [self.priors]

    @property
    def loss_choices(self) -> list[Losses | None]:
        """A varied loss depends only on the true class, so that each boundary keeps an equation."""
        if self.losses != "varied":
            return [self.losses]
        return [losses_of(costs) for costs in _unequal(self.classes)]


def losses_of(costs: Sequence[float]) -> Losses:
    """Where any mistake about a true class has that class's cost, and the right decision none."""
    classes = range(len(costs))
    return tuple(tuple(0.0 if decided == true else float(costs[true]) for decided in classes) for true in classes)


def regrets(losses: Losses | None, classes: int) -> list[float]:
    """For each true class, what a mistake costs more than the right decision."""
    return [row[true - 1] - row[true] for true, row in enumerate(losses)] if losses else [1.0] * classes


def _unequal(count: int) -> list[tuple[int, ...]]:
    return [each for each in product(_VARIED, repeat=count) if len(set(each)) > 1 and gcd(*each) == 1]


def _loss_fault(losses: Losses, classes: int) -> str | None:
    if [len(row) for row in losses] != [classes] * classes:
        return f"{classes} classes need {classes} rows of {classes} losses"
    if min(map(min, losses)) < 0 or not min(regrets(losses, classes)) > 0:
        return "no loss may be negative, and a mistake must cost more than the right decision"
    if any(len({*row[:true], *row[true + 1 :]}) > 1 for true, row in enumerate(losses)):
        return "the boundaries have equations only if all mistakes in one row of the losses cost the same"
    return None
