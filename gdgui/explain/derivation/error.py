"""The probability of error where it has a closed form, and Bhattacharyya's bound."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from gdengine.worked.derivation import ClassWorking, PairWorking, Working
from gdengine.worked.outcomes import (
    Bhattacharyya,
    LinearError,
    Mass,
    log_phi,
    log_total,
    log_weighted_sum,
    regions,
    wrong_masses,
)
from gdgui.base.i18n import tr
from gdgui.base.notation import NBSP
from gdgui.explain.derivation import numbers
from gdgui.explain.derivation.numbers import column, decimal, exponential, matrix, number
from gdgui.explain.derivation.steps import Line, Parts, line
from gdgui.explain.derivation.symbols import HALF, Symbols, T, sub

_MIRROR = "Φ(−z) = 1 − Φ(z)".replace(" ", NBSP)
_ERROR = "P_{e}"
_EXPONENT = rf"k({HALF})"
_AVERAGE = r"\mathbf{M}"


def _phi(score: float) -> str:
    return rf"\Phi({{{decimal(score)}}})"


def _mass_terms(mass: Mass) -> list[str]:
    upper = "1" if math.isinf(mass.high) else _phi(mass.high)
    return [upper] if math.isinf(mass.low) else [upper, "-" + _phi(mass.low)]


class Error:
    """The errors of one pair. `classes` holds the pair by position, or all members if one feature varies."""

    def __init__(self, working: Working, classes: dict[int, ClassWorking], pair: tuple[int, int]) -> None:
        self.working, self.classes, self.symbols = working, classes, Symbols(working)
        self.analysis, self.first, self.second = working.analysis, classes[pair[0]], classes[pair[1]]
        self.pair = PairWorking(working, self.first, self.second, pair)
        self.i, self.j = self.first.member.index, self.second.member.index
        self.apart = f"({self.symbols.mean(self.i)} - {self.symbols.mean(self.j)})"

    def exact(self) -> Parts:
        two = len(self.analysis.members) == 2 and self.analysis.classifier.shifts is not None
        linear = two and self.pair.squared_distance > 0 and not self.pair.difference.W.any()
        if not (linear or self.symbols.scalar):
            yield tr("Here the error has no closed form in Φ: it has to be integrated numerically.")
            return
        if not self.working.gaussians_are_true:
            yield tr("This would be the error if these Gaussians were true.")
        yield tr("Φ is the standard normal distribution function.")
        yield from self._linear() if linear else self._over_intervals()

    def _linear(self) -> Parts:
        symbols, found, pair = self.symbols, LinearError(self.pair), self.pair
        yield tr("Δ is the Mahalanobis distance between the means.")
        yield line(self.apart[1:-1], column(pair.apart))
        squared = symbols.squared_distance(self.apart, symbols.own(self.i))
        yield line(r"\Delta^{2}", squared, number(pair.squared_distance))
        yield line(r"\Delta", number(found.distance))
        logs, half = [log_phi(score) for score in found.scores], r"-\frac{\Delta}{2}"
        if not found.bias:
            yield line(_ERROR, rf"\Phi\left({half}\right)", _phi(found.scores[0]), exponential(logs[0]), boxed=True)
            return
        odds = rf"\ln \frac{{{symbols.prior(self.i)}}}{{{symbols.prior(self.j)}}}"
        yield line("b", [odds, *["-t"] * bool(pair.threshold)], number(found.bias))
        yield tr("The error within each class:")
        for index, sign, score, log in zip((self.i, self.j), "-+", found.scores, logs, strict=True):
            rule = rf"\Phi\left({half} {sign} \frac{{b}}{{\Delta}}\right)"
            yield line(r"\varepsilon" + self.symbols.sub(index), rule, _phi(score), numbers.chance(log))
        yield from self._total([self.first, self.second], logs)

    def _over_intervals(self) -> Parts:
        symbols, found, logs = self.symbols, regions(self.working), []
        yield tr(
            "A class errs in the regions of the others. Their ends become standard scores, and {mirror}.",
            mirror=_MIRROR,
        )
        deviation = r"\sigma" + sub(symbols.own(symbols.i))
        yield line("z", rf"\frac{{{symbols.x} - {symbols.mean(symbols.i)}}}{{{deviation}}}")
        if self.analysis.problem.reject is not None:
            yield tr("A rejection is not counted as an error.")
        for position, each in self.classes.items():
            masses = wrong_masses(each, position, found)
            logs.append(log_total(masses))
            terms = [term for mass in masses for term in _mass_terms(mass)]
            value = numbers.chance(logs[-1], certain=terms == ["1"])
            yield line(r"\varepsilon" + symbols.sub(each.member.index), terms, value)
        yield from self._total([*self.classes.values()], logs)

    def _total(self, classes: Sequence[ClassWorking], logs: list[float]) -> Iterator[Line]:
        priors, k = [each.member.prior for each in classes], self.symbols.k
        terms = [rf"{numbers.prior(prior)} \cdot {exponential(log)}" for prior, log in zip(priors, logs, strict=True)]
        yield line(_ERROR, rf"\sum{sub(k)} {self.symbols.prior(k)}\,\varepsilon{sub(k)}", terms)
        yield line(_ERROR, exponential(log_weighted_sum(np.array(logs), np.array(priors))), boxed=True)

    def bound(self) -> Parts:
        symbols, found = self.symbols, Bhattacharyya(self.first, self.second)
        if self.analysis.covariance_model.shared:
            squared = symbols.squared_distance(self.apart, "")
            rule, values = [rf"\frac{{1}}{{8}} {squared}"], []
        else:
            average = "M" if symbols.scalar else _AVERAGE
            both = f"{HALF} ({symbols.covariance(self.i)} + {symbols.covariance(self.j)})"
            yield line(average, both, matrix(found.average))
            size, squared = average, rf"\frac{{{self.apart}^{{2}}}}{{{average}}}"
            if not symbols.scalar:
                size, squared = f"|{average}|", f"{self.apart}{T} {average}^{{-1}} {self.apart}"
                yield line(size, exponential(found.log_determinant))
            ratio = r"\frac{{1}}{{2}} \ln \frac{{{}}}{{\sqrt{{{} \cdot {}}}}}".format
            rule = [rf"\frac{{1}}{{8}} {squared}", ratio(size, *map(symbols.determinant, (self.i, self.j)))]
            values = [ratio(*(exponential(each.log_determinant) for each in (found, self.first, self.second)))]
        distance = rf"\frac{{1}}{{8}} \cdot {number(found.squared_distance)}"
        yield line(_EXPONENT, rule, [distance, *values], number(found.exponent))
        bound = rf"\sqrt{{{symbols.prior(self.i)}\,{symbols.prior(self.j)}}}\,e^{{-k(1/2)}}"
        if len(self.analysis.members) > 2:
            yield tr("Summed over all pairs, B is an upper bound on the least error that these Gaussians allow.")
        else:
            yield tr("B is an upper bound on the least error that these Gaussians allow.")
        yield line("B", bound, exponential(found.log_bound), boxed=True)
