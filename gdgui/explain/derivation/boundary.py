"""The steps from gᵢ = gⱼ to the boundary's equation and its shape."""

import math
from collections.abc import Iterator, Sequence

from gdengine.worked.constructions import construct
from gdengine.worked.derivation import ClassWorking, PairWorking, Working, is_same
from gdengine.worked.equation import Equation, equations
from gdgui.base.i18n import tr
from gdgui.explain import wording
from gdgui.explain.derivation import numbers
from gdgui.explain.derivation.numbers import column, decimal, matrix, number
from gdgui.explain.derivation.steps import ROUNDED, Parts, Step, beside, line
from gdgui.explain.derivation.symbols import HALF, Symbols, T


class Boundary:
    def __init__(self, working: Working, classes: Sequence[ClassWorking], pair: tuple[int, int]) -> None:
        self.working, self.classes, self.symbols = working, classes, Symbols(working)
        self.analysis, self.made = working.analysis, construct(working.analysis, *pair)
        self.pair = PairWorking(working, classes[0], classes[1], pair)
        self.i, self.j = (each.member.index for each in classes)
        self.midpoint = f"{HALF} ({self.symbols.mean(self.i)} + {self.symbols.mean(self.j)})"
        self.equations = equations(self.pair.quadric) if self.symbols.dimension <= wording.LONGEST_EQUATION else ()
        self.digits = self.equations[0].digits if self.equations else 4
        self.divisor = math.prod(each.divisor for each in self.equations)

    def steps(self) -> Iterator[Step]:
        yield from self.loss_steps()
        yield self.difference_step()
        if self.made.x0 is not None:
            yield Step(tr("Its w and x₀"), tuple(self._construction()))
        yield Step(tr("Equation and shape"), tuple(self._result()))

    def loss_steps(self) -> Iterator[Step]:
        if self.pair.threshold or self.analysis.classifier.shifts is None:
            yield Step(tr("Losses"), tuple(self._losses()))

    def difference_step(self) -> Step:
        return Step(tr("The boundary"), tuple(self._difference()))

    def _losses(self) -> Parts:
        i, j, pair, symbols = self.i, self.j, self.pair, self.symbols
        if not pair.threshold:
            yield tr(
                "With these losses or the reject option, the regions are those of least risk, and no single equation "
                "in the discriminants bounds them. What follows is where the two posteriors are equal, not the "
                "boundary in the figure."
            )
            return
        yield tr("The losses move the threshold between the two discriminants from 0 to t.")
        losses = self.analysis.problem.losses
        assert losses
        for true in (i, j):
            yield beside(
                *(line(rf"\lambda{symbols.sub(true, decided)}", number(losses[true][decided])) for decided in (i, j))
            )
        above, below = (
            rf"\lambda{symbols.sub(true, wrong)} - \lambda{symbols.sub(true, true)}" for true, wrong in ((j, i), (i, j))
        )
        values = rf"\ln \frac{{{decimal(pair.regrets[1])}}}{{{decimal(pair.regrets[0])}}}"
        yield line("t", rf"\ln \frac{{{above}}}{{{below}}}", values, number(pair.threshold))

    def _difference(self) -> Parts:
        symbols, found, shifted = self.symbols, self.pair.difference, bool(self.pair.threshold)
        i, j = self.i, self.j
        yield line(symbols.g(i), [symbols.g(j), *["t"] * shifted])
        if symbols.dimension > wording.LONGEST_EQUATION:
            square, weights = (f"({name}{symbols.sub(i)} - {name}{symbols.sub(j)})" for name in (symbols.W, symbols.w))
            terms = [f"{symbols.x}{T} {square} {symbols.x}"] * (not self.analysis.covariance_model.shared)
            constant = ["w" + symbols.sub(i, "0"), "-w" + symbols.sub(j, "0"), *["-t"] * shifted]
            yield line([*terms, symbols.dot(weights, symbols.x), *constant], "0")
            if terms:
                yield line(square[1:-1], matrix(found.W))
            yield line(weights[1:-1], column(found.w))
            yield line(constant, number(found.w0))
        elif products := found.terms(self.working.features):
            write = numbers.writer((term.coefficient for term in products), self.digits)
            yield tr("With everything on one side:")
            yield line(symbols.terms(products, write) + numbers.constant_terms(self.pair.constant, self.digits), "0")

    def _construction(self) -> Parts:
        symbols, pair, made, model = self.symbols, self.pair, self.made, self.analysis.covariance_model
        assert made.x0 is not None
        first, second, spread = symbols.mean(self.i), symbols.mean(self.j), self.classes[0].spread
        apart, own = f"({first} - {second})", symbols.own(self.i)
        if model.spherical:
            yield tr("Multiplied by σ², the equation takes this form:")
        yield line(symbols.dot(symbols.w, f"({symbols.x} - {symbols.x0})"), "0")
        if model.spherical:
            yield line(symbols.w, apart[1:-1], column(pair.apart))
        else:
            yield line(symbols.w, f"{symbols.inverse(own)} {apart}", column(pair.difference.w))

        odds = rf"\ln [{symbols.prior(self.i)}/{symbols.prior(self.j)}]", numbers.logarithm(number(pair.odds))
        rule, value = (each + " - t" * bool(pair.threshold) for each in odds)
        if model.spherical:
            length = f"{apart}^{{2}}" if symbols.scalar else rf"\|{first} - {second}\|^{{2}}"
            rule, below = rf"\sigma^{{2}} \frac{{{rule}}}{{{length}}}", number(pair.squared_length)
            value = rf"{number(float(self.classes[0].covariance[0, 0]))} \cdot \frac{{{value}}}{{{below}}}"
        else:
            squared = symbols.squared_distance(apart, own)
            distance = f"{apart}^{{2}} / {symbols.covariance(own)}" if symbols.scalar else squared
            rule = rf"\frac{{{rule}}}{{{distance}}}"
            value = rf"\frac{{{value}}}{{{number(pair.squared_distance)}}}"
        midpoint, x0 = (column(self.working.place(at, pair.quadric.spread), spread) for at in (made.midpoint, made.x0))
        step = rf"\cdot {numbers.factor(column(pair.apart))}" if symbols.scalar else column(pair.apart)
        yield line(symbols.x0, [self.midpoint, f"-{rule} {apart}"], [midpoint, f"-{value} {step}"], x0)

    def _result(self) -> Parts:
        quadric, made = self.pair.quadric, self.made
        if quadric.shape == "none":
            yield tr("There is no boundary: one of the two always beats the other, or they are identical.")
            return
        if not is_same(self.divisor, 1):
            names = {"divisor": numbers.plain(self.divisor, self.digits)}
            if len(self.equations) > 1:
                yield tr("Divided by {divisor}, the equation with everything on one side has two factors:", **names)
            else:
                yield tr("Divide the equation with everything on one side by {divisor}:", **names)
        for count, equation in enumerate(self.equations):
            if count:
                yield tr("or")
            yield from self._equation(equation)
        yield tr("Shape: {shape}.", shape=wording.shape_name(quadric.shape))
        if made.vertex is not None:
            spread = self.classes[0].spread
            vertex, midpoint = (self.working.place(at, quadric.spread) for at in (made.vertex, made.midpoint))
            yield tr("Compare its vertex v with the midpoint of the means.")
            yield beside(line(r"\mathbf{v}", column(vertex, spread)), line(self.midpoint, column(midpoint, spread)))
        if len(self.analysis.members) > 2:
            names = {"first": self.symbols.name(self.i), "second": self.symbols.name(self.j)}
            yield tr("It separates {first} from {second} only where no third class beats them both.", **names)

    def sides(self, equation: Equation) -> tuple[list[str], list[str]]:
        """The terms of each side: fractions, or all decimals if any has to be rounded."""
        terms = (*equation.left, *equation.right)
        write = numbers.writer((value for term in terms for value in (term.coefficient, term.shift)), equation.digits)
        left, right = (self.symbols.terms(side, write) or ["0"] for side in (equation.left, equation.right))
        return left, right

    def _equation(self, equation: Equation) -> Parts:
        """The exact form where there is one, then the decimals if it needs any."""
        symbols, (left, right) = self.symbols, self.sides(equation)
        if ROUNDED in "".join(left + right):
            solved = len(self.equations) == len(equation.left) == len(equation.left[0].factors) == 1
            rest = symbols.terms([term for term in equation.right if term.factors], number)
            if solved and ROUNDED not in "".join(rest):
                constant = numbers.constant_terms(self.pair.constant.times(-1 / equation.divisor))
                if ROUNDED not in "".join(constant):
                    yield line(left, constant + rest)
        yield line(left, right, boxed=True)
