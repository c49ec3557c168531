"""The test point: from its distances to the decision."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from gdengine.core.types import REJECT, Floats
from gdengine.worked.derivation import ClassWorking, Working
from gdengine.worked.outcomes import PointWorking
from gdgui.base.i18n import tr
from gdgui.explain.derivation import numbers
from gdgui.explain.derivation.numbers import column, exponential, factor, matrix, number
from gdgui.explain.derivation.steps import Parts, Step, line
from gdgui.explain.derivation.symbols import Symbols, sub

_WRITTEN_OUT = 3  # the most features for which r² is shown with its vectors and matrix
_MOST_DIGITS = 12


def _digits(logs: Floats) -> int:
    """The number of digits that tells apart any two of these numbers that are not equal."""
    gaps = np.diff(np.sort(logs[np.isfinite(logs)]))
    gaps = gaps[gaps > 10.0**-_MOST_DIGITS]
    return min(max(4, 2 - math.floor(math.log10(gaps.min(initial=1)))), _MOST_DIGITS)


class Probe:
    """The steps at one test point. `classes` must hold all the members."""

    def __init__(self, working: Working, classes: Sequence[ClassWorking], point: tuple[float | None, ...]) -> None:
        self.analysis, self.classes, self.symbols = working.analysis, classes, Symbols(working)
        self.found = found = PointWorking(working, point)
        digits = _digits(found.log_posteriors)
        self.densities = [exponential(each, digits) for each in found.log_densities.tolist()]
        self.evidence = exponential(found.log_evidence, digits)
        self.posteriors = [numbers.chance(each, digits, len(classes) == 1) for each in found.log_posteriors.tolist()]
        self.priors = [numbers.prior(each.member.prior) for each in classes]

    def steps(self) -> Iterator[Step]:
        yield from self.posterior_steps(range(len(self.classes)))
        yield Step(tr("Risks and decision"), (*self.risks(), self.decision()))

    def posterior_steps(self, positions: Sequence[int]) -> Iterator[Step]:
        """The steps as far as the posteriors of these members."""
        yield Step(tr("The test point"), tuple(self._distances()))
        yield Step(tr("Densities"), tuple(self._densities()))
        yield Step(tr("Posteriors"), tuple(self._posteriors(positions)))

    def _distances(self) -> Parts:
        symbols, found = self.symbols, self.found
        yield line(symbols.x, column(found.point, self.classes[0].spread))
        yield tr("Its squared Mahalanobis distance from each mean:")
        yield line(f"r{sub(symbols.i)}^{{2}}", symbols.squared_distance(symbols.offset, symbols.own(symbols.i)))
        for each, squared in zip(self.classes, found.reading.squared_mahalanobis.tolist(), strict=True):
            apart, written = found.offset(each), ""
            if symbols.scalar:
                written = rf"\frac{{{factor(column(apart))}^{{2}}}}{{{matrix(each.covariance)}}}"
            elif symbols.dimension <= _WRITTEN_OUT:
                written = numbers.row(apart) + matrix(each.inverse) + column(apart)
            yield line(f"r{symbols.sub(each.member.index)}^{{2}}", written, number(squared if apart.any() else 0.0))

    def _densities(self) -> Parts:
        symbols = self.symbols

        def density(squared: str, power: str, determinant: str) -> str:
            scale = r"2\pi" if symbols.scalar else rf"(2\pi)^{{{power}}}"
            return rf"\frac{{e^{{-{squared}/2}}}}{{\sqrt{{{scale} {determinant}}}}}"

        rule = density(f"r{sub(symbols.i)}^{{2}}", "d", symbols.determinant(symbols.own(symbols.i)))
        yield line(symbols.density(symbols.i), rule)
        distances = self.found.reading.squared_mahalanobis.tolist()
        for each, squared, value in zip(self.classes, distances, self.densities, strict=True):
            power = numbers.decimal(squared if self.found.offset(each).any() else 0.0, spread=1.0)
            written = density(factor(power), str(symbols.dimension), rf"\cdot {exponential(each.log_determinant)}")
            yield line(symbols.density(each.member.index), written, value)

    def _posteriors(self, positions: Sequence[int]) -> Parts:
        symbols, evidence = self.symbols, f"p({self.symbols.x})"
        joints = [rf"{density} \cdot {prior}" for density, prior in zip(self.densities, self.priors, strict=True)]
        joint_i, joint_k = (rf"{symbols.density(index)}\,{symbols.prior(index)}" for index in (symbols.i, symbols.k))
        yield line(evidence, rf"\sum{sub(symbols.k)} {joint_k}", joints, self.evidence)
        yield line(symbols.posterior(symbols.i), rf"\frac{{{joint_i}}}{{{evidence}}}")
        for k in positions:
            quotient = rf"\frac{{{joints[k]}}}{{{self.evidence}}}"
            yield line(symbols.posterior(self.analysis.active[k]), quotient, self.posteriors[k])

    @property
    def _has_plain_losses(self) -> bool:
        return np.array_equal(self.analysis.classifier.losses, 1 - np.eye(len(self.classes)))

    def risk_values(self) -> dict[int, str]:
        """By the index of the class that is decided."""
        logs, write = self.found.log_risks, numbers.chance if self._has_plain_losses else exponential
        return {
            index: write(log, _digits(logs)) for index, log in zip(self.analysis.active, logs.tolist(), strict=True)
        }

    def risks(self) -> Parts:
        symbols, classifier, plain = self.symbols, self.analysis.classifier, self._has_plain_losses
        if plain:
            yield tr("Every mistake costs 1, so the risk of a decision is the chance that it is wrong.")
            yield line(symbols.risk(symbols.i), ["1", "-" + symbols.posterior(symbols.i)])
        else:
            yield tr("A row of the losses is a true class, and a column a decision.")
            yield line(rf"(\lambda{sub(symbols.k, symbols.i)})", matrix(classifier.losses))
            yield line(symbols.risk(symbols.i), symbols.risk_formula())
        for position, (index, value) in enumerate(self.risk_values().items()):
            losses = zip(classifier.losses[:, position].tolist(), self.posteriors, strict=True)
            terms = [] if plain else [rf"{number(loss)} \cdot {posterior}" for loss, posterior in losses]
            yield line(symbols.risk(index), terms, value)
        if classifier.reject is not None:
            yield tr("The risk of rejecting is its loss.")
            yield line(r"\lambda_{r}", number(classifier.reject))

    def decision(self) -> str:
        reading = self.found.reading
        if reading.tied:
            names = (tr("reject") if each == REJECT else self._name(each) for each in reading.tied)
            return tr("A tie: {decisions} are equally good here.", decisions=", ".join(names))
        if reading.decision == REJECT:
            return tr("Rejecting has the least risk: reject.")
        return tr("{name} has the least risk: decide {name}.", name=self._name(reading.decision))

    def _name(self, position: int) -> str:
        return self.symbols.name(self.analysis.active[position])
