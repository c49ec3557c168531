"""From the boundary to the decision: on which side each class wins, and the regions of a single feature."""

import math

from gdengine.core.types import REJECT
from gdengine.worked.derivation import Working
from gdengine.worked.equation import Equation
from gdengine.worked.outcomes import Interval, regions
from gdgui.base.i18n import tr
from gdgui.explain import wording
from gdgui.explain.derivation import numbers
from gdgui.explain.derivation.boundary import Boundary
from gdgui.explain.derivation.steps import Line, Parts, inequality, line, negated
from gdgui.explain.derivation.symbols import Symbols, sub


def rule_parts(boundary: Boundary) -> Parts:
    """The rule for one pair, where the losses do no more than move a threshold."""
    symbols, pair = boundary.symbols, boundary.pair
    names = {"first": symbols.name(boundary.i), "second": symbols.name(boundary.j)}
    alone = len(boundary.analysis.members) == 2
    if pair.quadric.shape == "none":
        yield wording.without_boundary(pair.lead, **names)
        return
    yield tr("Decide {first} if", **names) if alone else tr("Prefer {first} to {second} if", **names)
    yield inequality(symbols.g(boundary.i), ">", [symbols.g(boundary.j), *["t"] * bool(pair.threshold)])
    if boundary.equations:
        turned = boundary.divisor < 0
        yield tr("Dividing by a negative number has turned the inequality round:") if turned else tr("That is, if")
        yield _inequality(boundary, "<" if turned else ">")
    if alone:
        yield tr("Decide {second} if the opposite holds. On the boundary the two tie.", **names)
    else:
        yield tr("The class that is preferred to every other is decided.")


def _inequality(boundary: Boundary, relation: str) -> Line:
    if len(boundary.equations) == 1:
        left, right = boundary.sides(boundary.equations[0])
        return inequality(left, relation, right, boxed=True)
    factors = "".join(rf"\left({_factor(boundary, each)}\right)" for each in boundary.equations)
    return inequality(factors, relation, "0", boxed=True)


def _factor(boundary: Boundary, equation: Equation) -> str:
    """The equation's left side minus its right."""
    left, right = boundary.sides(equation)
    return numbers.summed([*left, *map(negated, right)] if equation.right else left)


def least_risk_parts(working: Working) -> Parts:
    """The rule under losses that no threshold expresses."""
    symbols = Symbols(working)
    yield tr("Decide the class of least risk.")
    yield line(symbols.risk(symbols.i), symbols.risk_formula())
    if (reject := working.analysis.problem.reject) is not None:
        yield tr("Reject if every risk is above the loss of rejecting.")
        yield line(r"\lambda_{r}", numbers.number(reject))


def region_parts(working: Working) -> Parts:
    """Each class's intervals on the axis of a single feature."""
    analysis, symbols, found = working.analysis, Symbols(working), regions(working)
    if analysis.classifier.shifts is None:
        yield tr("The points at which the least risk changes hands are found numerically.")
    elif len(analysis.members) > 2:
        yield tr("The boundaries of all pairs cut the axis into intervals, each with one winner.")
    spread = min(float(each.gaussian.deviations[working.features[0]]) for each in analysis.members)
    for position, index in enumerate(analysis.active):
        if own := [each for each in found if each.decision == position]:
            yield line("R" + symbols.sub(index), _union(own, spread))
        else:
            yield tr("{name} is never decided.", name=symbols.name(index))
    if rejected := [each for each in found if each.decision == REJECT]:
        yield tr("Reject in")
        is_taken = any(symbols.sub(index) == sub("0") for index in analysis.active)
        yield line("R" + sub(r"\mathrm{r}" if is_taken else "0"), _union(rejected, spread))


def _union(intervals: list[Interval], spread: float) -> str:
    def end(value: float) -> str:
        return "-" * (value < 0) + r"\infty" if math.isinf(value) else numbers.number(value, spread)

    return r" \cup ".join(rf"\left({{{end(each.start)}}},\ {{{end(each.end)}}}\right)" for each in intervals)
