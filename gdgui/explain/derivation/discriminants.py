"""The middle steps: gᵢ loses the terms that all classes share, and gets its numbers."""

from collections.abc import Iterator, Sequence

from gdengine.worked.derivation import ClassWorking, Working
from gdgui.base.i18n import tr
from gdgui.explain import wording
from gdgui.explain.derivation import numbers
from gdgui.explain.derivation.numbers import column, matrix, number
from gdgui.explain.derivation.steps import Parts, Step, beside, line
from gdgui.explain.derivation.symbols import HALF, Symbols, T, sub


class Discriminants:
    def __init__(self, working: Working, classes: Sequence[ClassWorking]) -> None:
        self.working, self.classes, self.symbols = working, classes, Symbols(working)
        self.model = working.analysis.covariance_model

    def steps(self) -> Iterator[Step]:
        yield Step(tr("The discriminant"), tuple(self._dropping()))
        yield Step(tr("A linear machine") if self.model.shared else tr("A quadratic function"), tuple(self._form()))
        for each in self.classes:
            name = self.symbols.name(each.member.index)
            yield Step(tr("The numbers for {name}", name=name), tuple(self._numbers(each)))

    def _weighed(self, left: str, right: str, halved: bool = True) -> str:
        return self.symbols.weighed(left, right, self.symbols.own(self.symbols.i), self.model.spherical, halved)

    def _dropping(self) -> Parts:
        symbols = self.symbols
        log_prior = r"\ln " + symbols.prior(symbols.i)
        x, mean = symbols.x, symbols.mean(symbols.i)
        if not self.model.shared and self.model.is_plain and not symbols.scalar:
            yield wording.case_meaning(self.model.case, symbols.notation)
        yield tr("A term that is the same for every class decides nothing, so it is dropped.")
        terms = [
            "-" + self._weighed(symbols.offset, symbols.offset),
            rf"-\tfrac{{{'1' if symbols.scalar else 'd'}}}{{2}} \ln 2\pi",
            rf"-{HALF} \ln {symbols.determinant(symbols.own(symbols.i))}",
            log_prior,
        ]
        yield line(symbols.g(symbols.i), terms, struck=(1, 2) if self.model.shared else (1,))
        if self.model.shared:
            yield tr("Multiplied out, the quadratic term is the same for every class too.")
            terms = [
                "-" + self._weighed(x, x),
                self._weighed(mean, x, halved=False),
                "-" + self._weighed(mean, mean),
            ]
            yield line(symbols.g(symbols.i), [*terms, log_prior], struck=(0,))

    def _form(self) -> Parts:
        symbols = self.symbols
        x, mean = symbols.x, symbols.mean(symbols.i)
        square, weights, threshold = symbols.W + sub(symbols.i), symbols.w + sub(symbols.i), "w" + sub(symbols.i, "0")
        variance, inverse = rf"\sigma{sub(symbols.own(symbols.i))}^{{2}}", symbols.inverse(symbols.own(symbols.i))
        terms = [symbols.dot(weights, x), threshold]
        constant = ["-" + self._weighed(mean, mean), r"\ln " + symbols.prior(symbols.i)]
        if not self.model.shared:
            terms.insert(0, f"{square} {x}^{{2}}" if symbols.scalar else f"{x}{T} {square} {x}")
            constant.insert(1, rf"-{HALF} \ln {symbols.determinant(symbols.i)}")
        yield line(symbols.g(symbols.i), terms)
        if not self.model.shared:
            yield line(square, rf"-\frac{{1}}{{2{variance}}}" if symbols.scalar else f"-{HALF} {inverse}")
        plain = self.model.spherical or symbols.scalar
        yield line(weights, rf"\frac{{{mean}}}{{{variance}}}" if plain else f"{inverse} {mean}")
        yield line(threshold, constant)

    def _numbers(self, each: ClassWorking) -> Parts:
        symbols, index, found = self.symbols, each.member.index, each.discriminant
        constant = [number(each.mean_term), numbers.logarithm(numbers.prior(each.member.prior))]
        weights = line(symbols.w + symbols.sub(index), column(found.w))
        if not self.model.shared:
            weights = beside(line(symbols.W + symbols.sub(index), matrix(found.W)), weights)
            determinant = number(each.determinant) if each.determinant else symbols.determinant(index)
            constant.insert(1, rf"-\frac{{1}}{{2}} {numbers.logarithm(determinant)}")
        yield weights
        yield line("w" + symbols.sub(index, "0"), constant, number(found.w0))
        if symbols.dimension <= wording.LONGEST_EQUATION:
            terms = found.terms(self.working.features)
            write = numbers.writer(term.coefficient for term in terms)
            yield line(symbols.g(index), [*symbols.terms(terms, write), number(found.w0)])
