"""A part's answer as plain numbers with tolerances, for a system that can compare only those."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from gdengine.core.types import REJECT, Floats
from gdengine.homework.equation import Equation, Term
from gdengine.homework.marking import DECISION_SLIPS
from gdengine.homework.parts import Kind, Part
from gdengine.homework.slips import METHODS, RIGHT, Slip
from gdengine.homework.solutions import Solutions
from gdengine.homework.tolerance import SHARE, Frame, tolerances
from gdengine.homework.verdict import Value

_ROUNDING = 0.005  # of a boundary's coefficient with two decimals


@dataclass(frozen=True)
class Field:
    """One number of an answer.

    `place` is (axis,) in a mean, (row, column) on or above a matrix's diagonal, (count,) among the rising roots, the
    term in an equation, and () for a lone number. `slips` holds values that miss this one by more than the tolerance.
    """

    place: tuple[int, ...]
    value: float
    tolerance: float
    slips: tuple[tuple[Slip, float], ...]


@dataclass(frozen=True, eq=False)
class Key:
    """In two or three features, a boundary's fields are those of "… = 0" where the term `unit` has the factor 1."""

    value: Value
    fields: tuple[Field, ...]
    unit: Term | None = None


def key_of(part: Part, value: Value, solutions: Solutions) -> Key:
    answers, facts = solutions.answers(part), solutions.facts
    if part.kind == Kind.BOUNDARY:
        boundaries, frame = [Equation(each) for each in answers], Frame(part, facts)
        return _roots(boundaries, frame) if len(facts.varying) == 1 else _coefficients(boundaries, frame)
    if part.kind == Kind.DECISION:
        chosen = np.where(answers.argmax(axis=1) < len(facts.priors), answers.argmax(axis=1), REJECT)
        return Key(value, (_field((), chosen.astype(float), 0.0, lambda slip: slip in DECISION_SLIPS),))
    allowed = tolerances(part, answers, facts)[RIGHT]
    places = [place for place in np.ndindex(allowed.shape) if place[0] <= place[-1]]
    if part.kind not in (Kind.MEAN, Kind.COVARIANCE):
        return Key(value, (_field((), answers[:, *places[0]], allowed[places[0]]),))
    return Key(value, tuple(_field(place, answers[:, *place], allowed[place]) for place in places))


def _roots(boundaries: list[Equation], frame: Frame) -> Key:
    count = len(boundaries[RIGHT].roots)
    roots = np.array([each.roots if len(each.roots) == count else (np.nan,) * count for each in boundaries])
    allowed = frame.root_tolerances(roots[RIGHT])
    return Key(boundaries[RIGHT], tuple(_field((each,), roots[:, each], allowed[each]) for each in range(count)))


def _coefficients(boundaries: list[Equation], frame: Frame) -> Key:
    """The unit is the first square, or else the first feature, whose coefficient is not 0."""
    right = boundaries[RIGHT]
    terms, rows = list(right.coefficients), np.array([list(each.coefficients.values()) for each in boundaries])
    unit = int(np.flatnonzero(rows[RIGHT])[0])
    slope = np.linalg.norm((right.w + 2 * right.W @ frame.middle) * frame.deviations) / abs(rows[RIGHT, unit])
    rows = rows / rows[:, [unit]] + 0.0  # which turns −0 into 0
    allowed = np.maximum(SHARE * np.append(np.abs(rows[RIGHT, :-1]), slope), _ROUNDING)
    fields = (_field(term, rows[:, each], allowed[each]) for each, term in enumerate(terms) if each != unit)
    return Key(right, tuple(fields), terms[unit])


def _field(place: tuple[int, ...], values: Floats, allowed: float, is_named: Callable[[Slip], bool] = bool) -> Field:
    """A value that an earlier slip gives as well is left out."""
    taken, slips = [float(values[RIGHT])], []
    for method, value in zip(METHODS, values.tolist(), strict=True):
        is_new = np.isfinite(value) and all(abs(value - other) > allowed for other in taken)
        if method.slip and is_named(method.slip) and is_new:
            taken.append(value)
            slips.append((method.slip, value))
    return Field(place, taken[0], float(allowed), tuple(slips))
