"""From each class's own matrix to the one in use: pooling, shrinkage, independent features and regularisation."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from gdengine.core.types import Floats
from gdengine.worked.derivation import ClassWorking, Working, mean_variance, spherical
from gdgui.base.i18n import tr
from gdgui.base.notation import NBSP
from gdgui.explain import wording
from gdgui.explain.derivation import numbers
from gdgui.explain.derivation.numbers import bracketed, decimal, divided, matrix, number, over, weighted
from gdgui.explain.derivation.steps import Line, Parts, Step, line
from gdgui.explain.derivation.symbols import DECORRELATED, RAW, REGULARISED, SHRUNK, Index, Symbols, sub

_WRITTEN_OUT = 3  # the most features for which a blend is shown with both of its matrices
_VARIANCE = r"\sigma^{2}"


class Named(NamedTuple):
    symbol: str
    values: Floats


class Chain:
    """One matrix through the changes that it undergoes. Each result has an accent of its own, and the last has none."""

    def __init__(self, symbols: Symbols, index: Index, values: Floats, changes: Mapping[str, object]) -> None:
        """`changes` says, by accent, whether each takes place."""
        self._symbols, self._index = symbols, index
        self._left = [accent for accent, takes_place in changes.items() if takes_place]
        self.start = self.now = Named(symbols.covariance(index, RAW if self._left else ""), values)

    def change(self, accent: str, values: Floats) -> Named:
        self._left.remove(accent)
        self.now = Named(self._symbols.covariance(self._index, accent if self._left else ""), values)
        return self.now


class Pooling:
    """The steps that change the matrices. `steps` advances each `Chain`, so it can run only once."""

    def __init__(self, working: Working, classes: Sequence[ClassWorking]) -> None:
        self.working, self.classes, self.symbols = working, classes, Symbols(working)
        self.analysis, self.model = working.analysis, working.analysis.covariance_model
        shrink, diagonal, singular = working.shrink, working.diagonal, any(each.member.mended for each in classes)
        self.regularises = singular and not self.model.shared
        self.uses_pooled = self.model.shared or bool(shrink) or self.regularises
        self.own_accent = RAW if (shrink or diagonal) and not self.model.shared else ""
        self.own: dict[ClassWorking, Chain] = {}
        if self.model.shared:
            self.regularises_pooled = singular
            changes = {REGULARISED: singular, SHRUNK: shrink, DECORRELATED: diagonal}
            if self.model.spherical and not (self.symbols.scalar or singular):
                changes[SHRUNK] = True  # σ²I follows, so the pooled matrix is not the one in use.
        else:
            self.regularises_pooled = self.regularises and working.regulariser.mended
            changes = {REGULARISED: self.regularises_pooled, DECORRELATED: self.regularises and diagonal}
            for each in classes:
                own_changes = {SHRUNK: shrink, DECORRELATED: diagonal, REGULARISED: each.member.mended}
                self.own[each] = Chain(self.symbols, each.member.index, each.own, own_changes)
        self.pooled = Chain(self.symbols, "", working.pooled, changes)

    def own_symbol(self, each: ClassWorking) -> str:
        """The symbol of a class's matrix as it is estimated or given."""
        if each in self.own:
            return self.own[each].start.symbol
        return self.symbols.covariance(each.member.index, self.own_accent)

    def steps(self, scatters: Parts) -> Iterator[Step]:
        """The steps in order. `scatters` shows each class's Sᵢ, in case 3 where they are first needed."""
        scalar, shrink, diagonal = self.symbols.scalar, self.working.shrink, self.working.diagonal
        if self.model.shared:
            yield Step(tr("The shared variance") if scalar else tr("The shared covariance"), tuple(self._shared()))
        elif shrink:
            title = tr("The pooled variance") if scalar else tr("The pooled covariance")
            yield Step(title, (*(() if self.analysis.is_given else scatters), *self._pool()))
        if shrink:
            yield Step(tr("Shrinkage"), tuple(self._shrinkage()))
        if diagonal:
            title = tr("Independent features") if diagonal == 1 else tr("Weaker correlations")
            yield Step(title, tuple(self._decorrelation()))
        if self.regularises:
            yield Step(tr("Regularising"), tuple(self._regularisation(scatters)))

    def _pool(self) -> Parts:
        symbols, working, pooled = self.symbols, self.working, self.pooled.start
        if working.given_are_equal:
            yield line(pooled.symbol, matrix(pooled.values))
        elif self.analysis.is_given:
            yield tr("The matrices of all classes are averaged, weighted by the priors.")
            average = (
                rf"\sum{sub(symbols.k)} {symbols.prior(symbols.k)}\,{symbols.covariance(symbols.k, self.own_accent)}"
            )
            yield line(pooled.symbol, average, matrix(pooled.values))
        else:
            estimation = self.analysis.estimation
            counts = {"n": estimation.total, "c": len(estimation.samples)}
            yield tr("The scatter of all classes is pooled: N = {n}, c = {c}.", **counts)
            divisor = "N - c" if estimation.estimator == "unbiased" else "N"
            rule = rf"\frac{{1}}{{{divisor}}} \sum{sub(symbols.k)} {symbols.S}{sub(symbols.k)}"
            total = divided(matrix(working.cut(estimation.scatter)), working.pooled_divisor)
            yield line(pooled.symbol, rule if working.pooled_divisor else "", total, matrix(pooled.values))

    def _regularise_pooled(self) -> Parts:
        if not self.regularises_pooled:
            return
        overall, raw = "D" if self.symbols.scalar else r"\mathbf{D}", self.pooled.now.symbol
        yield tr("The pooled matrix is singular, so it is blended with D, the features’ variances over all points.")
        yield line(overall, matrix(self.working.overall_variances))
        result = self.pooled.change(REGULARISED, self.working.regularised_pooled)
        yield line(result.symbol, rf"\frac{{(N - 1)\,{raw} + {overall}}}{{N}}", matrix(result.values))

    def _shared(self) -> Parts:
        scalar = self.symbols.scalar
        yield (
            tr("All classes share one variance σ².")
            if scalar
            else wording.case_meaning(self.model.case, self.symbols.notation)
        )
        yield from self._pool()
        yield from self._regularise_pooled()
        if self.model.spherical and not scalar:
            yield self._mean_variance()

    def _mean_variance(self) -> Line:
        symbol, values = self.pooled.now
        variances = [number(each) for each in values.diagonal()[: numbers.WIDEST].tolist()]
        written = bracketed(over(len(values)), variances) if len(values) <= numbers.WIDEST else []
        return line(_VARIANCE, rf"\frac{{1}}{{d}} \,\mathrm{{tr}}\, {symbol}", written, number(mean_variance(values)))

    def _shrinkage(self) -> Parts:
        shrink, pooled = self.working.shrink, self.pooled.now
        if self.model.shared:
            yield tr("The pooled matrix moves the share S of the way to the round matrix of case 1.")
            yield line("S", decimal(shrink))
            yield self._mean_variance()
            yield self._shrunk(self.pooled, Named(rf"{_VARIANCE} \mathbf{{I}}", spherical(pooled.values)))
            return
        yield tr("Each class’s own matrix moves the share S of the way to the pooled one.")
        yield line("S", decimal(shrink))
        yield from (self._shrunk(chain, pooled) for chain in self.own.values())
        if shrink == 1:
            yield tr("The matrices are now equal, so the quadratic terms will cancel, as in case 2.")

    def _shrunk(self, chain: Chain, simpler: Named) -> Line:
        shrink, before = self.working.shrink, chain.now
        after = chain.change(SHRUNK, self.working.shrunk(before.values, simpler.values))
        written = []
        if shrink < 1 and self.symbols.dimension <= _WRITTEN_OUT:
            written = [weighted(1 - shrink, matrix(before.values)), weighted(shrink, matrix(simpler.values))]
        rule = [rf"(1 - S)\,{before.symbol}", rf"S\,{simpler.symbol}"]
        return line(after.symbol, rule, written, matrix(after.values))

    def _decorrelation(self) -> Parts:
        if self.working.diagonal == 1:
            yield tr("Within a class the features are taken to be independent, so only the diagonal is kept.")
        else:
            yield tr("The entries off the diagonal are multiplied by {factor}.", factor=f"1{NBSP}−{NBSP}G")
            yield line("G", decimal(self.working.diagonal))
        yield from map(self._decorrelated, self.own.values() or [self.pooled])

    def _decorrelated(self, chain: Chain) -> Line:
        before = chain.now
        after = chain.change(DECORRELATED, self.working.decorrelated(before.values))
        kept = rf"\mathrm{{diag}}\, {before.symbol}"
        rule = [kept] if self.working.diagonal == 1 else [rf"(1 - G)\,{before.symbol}", rf"G\,{kept}"]
        return line(after.symbol, rule, matrix(after.values))

    def _regularisation(self, scatters: Parts) -> Parts:
        yield tr("A singular covariance has no inverse, so it is blended with the pooled one.")
        if not self.working.shrink:  # Shrinkage has already pooled the matrices.
            yield from scatters
            yield from self._pool()
        yield from self._regularise_pooled()
        if self.working.diagonal:
            yield self._decorrelated(self.pooled)
        pooled = self.pooled.now.symbol
        for each, chain in self.own.items():
            if each.member.mended:
                count = f"n{self.symbols.sub(each.member.index)}"
                borrowing = rf"\frac{{({count} - 1)\,{chain.now.symbol} + {pooled}}}{{{count}}}"
                rule = pooled if self.working.shrink == 1 else borrowing
                yield line(chain.change(REGULARISED, each.covariance).symbol, rule, matrix(each.covariance))
