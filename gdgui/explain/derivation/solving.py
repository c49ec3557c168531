"""The hard steps between gᵢ − gⱼ = 0 and the boundary's shape, which a homework's solution writes out."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from gdengine.worked.constant import Constant
from gdengine.worked.derivation import is_same
from gdengine.worked.solving import Solved, Solving
from gdgui.base.i18n import mark, tr
from gdgui.explain import wording
from gdgui.explain.derivation import numbers
from gdgui.explain.derivation.boundary import Boundary
from gdgui.explain.derivation.numbers import factor, number, summed, times
from gdgui.explain.derivation.steps import ROUNDED, Line, Parts, Step, beside, boxed, inequality, line
from gdgui.explain.derivation.symbols import sub

# By the quadric's `shape` or else by its `kind`.
_WHY = {
    "none": mark("The two sides never cross, so one class wins everywhere."),
    "flat": mark("No square is left, so the equation is linear."),
    "two points": mark("D is positive, so there are two roots."),
    "parallel": mark("A single square equals a positive number, which has two square roots."),
    "crossing": mark("Two squares have opposite signs and the constant is 0, so the equation has two linear factors."),
    "parabolic": mark("One coordinate is squared, and another appears only to the first power."),
    "circle": mark("Both squares have the same coefficient, and the constant has its sign."),
    "elliptic": mark("Both squares and the constant have the same sign."),
    "hyperbolic": mark("The two squares have opposite signs, and the constant is not 0."),
    "sphere": mark("All three squares have the same coefficient, and the constant has its sign."),
    "ellipsoid": mark("All three squares and the constant have the same sign."),
    "elliptic paraboloid": mark("Two squares have the same sign, and the third coordinate is not squared."),
    "hyperbolic paraboloid": mark("Two squares have opposite signs, and the third coordinate is not squared."),
    "cone": mark("The three squares differ in sign, and the constant is 0."),
    "hyperboloid of one sheet": mark("Two of the three squares have the sign of the constant."),
    "hyperboloid of two sheets": mark("Only one of the three squares has the sign of the constant."),
}


class Solver:
    """One pair's equation, solved. The losses must do no more than move a threshold."""

    def __init__(self, boundary: Boundary) -> None:
        self.boundary, self.symbols, self.quadric = boundary, boundary.symbols, boundary.pair.quadric
        self.solving = Solving(boundary.pair, boundary.working.features)
        self._write = partial(numbers.exact, digits=boundary.digits)
        self._rounded = partial(number, digits=boundary.digits)

    def steps(self) -> Iterator[Step]:
        solving = self.solving
        if not solving.terms:
            return
        if not solving.is_upright:
            yield Step(tr("Principal axes"), (*self._principal_axes(), *self._why()))
        elif not solving.squares:
            yield Step(tr("Solving the equation"), (*self._division(), *self._why()))
        elif self.symbols.scalar:
            yield Step(tr("The quadratic formula"), (*self._quadratic_formula(), *self._why()))
        else:
            yield Step(tr("Completing the square"), (*self._completion(), *self._division()))
            yield Step(tr("The shape"), (*self._why(), self._shape(), *self._measures()))

    def _constant(self, constant: Constant) -> list[str]:
        return numbers.constant_terms(constant, self.boundary.digits)

    def _value(self, constant: Constant) -> str:
        """The constant as a decimal, if its exact form holds a logarithm."""
        return self._rounded(constant.value) if constant.logarithms else ""

    def _quadratic_formula(self) -> Parts:
        solving, x = self.solving, self.symbols.x
        a, b = (self._write(term.coefficient) for term in solving.squares[0])
        c, discriminant = self._constant(solving.constant) or ["0"], solving.discriminant
        yield line([f"a {x}^{{2}}", f"b {x}", "c"], "0")
        yield beside(line("a", a), line("b", b))
        yield line("c", c, self._value(solving.constant))
        whole_c = rf"\left({summed(c)}\right)" if len(c) > 1 else factor(c[0])
        written = [f"{factor(b)}^{{2}}", rf"-4 \cdot {factor(a)} \cdot {whole_c}"]
        yield line("D", ["b^{2}", "-4 a c"], written, self._constant(discriminant) or "0", self._value(discriminant))
        if self.quadric.kind == "none":
            return
        minus_b, twice_a = -solving.squares[0].linear.coefficient, 2 * solving.squares[0].quadratic.coefficient
        root = rf"\sqrt{{{self._value(discriminant) or self._write(discriminant.value)}}}"
        yield line(
            x, r"\frac{-b \pm \sqrt{D}}{2a}", rf"\frac{{{self._write(minus_b)} \pm {root}}}{{{self._write(twice_a)}}}"
        )

    def _completion(self) -> Parts:
        solving, terms = self.solving, partial(self.symbols.terms, write=self._write)
        incomplete = [each for each in solving.squares if each.linear.coefficient]
        if not incomplete:
            yield tr("No squared feature has a linear term, so the squares are already complete.")
            return
        yield tr("Each square takes in the linear term of its feature:")
        yield line(["a x^{2}", "b x"], [r"a \left(x + \frac{b}{2a}\right)^{2}", r"-\frac{b^{2}}{4a}"])
        for each in incomplete:
            yield line(terms(each), [*terms([each.completed]), self._write(each.remainder)])
        yield tr("With the constants collected:")
        completed = [each.completed for each in solving.squares]
        yield line(terms(completed + solving.unsquared) + self._constant(solving.completed_constant), "0")

    def _division(self) -> Parts:
        solved = self.solving.solved
        if is_same(solved.divisor, 1):
            yield tr("Rearranged:")
        else:
            yield tr(
                "Divided by {divisor} and rearranged:", divisor=numbers.plain(solved.divisor, self.boundary.digits)
            )
        yield line(*self._sides(solved))

    def _sides(self, solved: Solved) -> tuple[list[str], list[str]]:
        left, right = (self.symbols.terms(side, self._write) for side in (solved.left, solved.right))
        return left, self._constant(solved.constant) + right or ["0"]

    def _principal_axes(self) -> Parts:
        symbols, axes = self.symbols, self.solving.principal_axes
        difference = [symbols.W + symbols.sub(self.boundary.i), "-" + symbols.W + symbols.sub(self.boundary.j)]
        yield tr("A product of two features turns the boundary’s axes. They are the eigenvectors of this matrix:")
        yield line(difference, numbers.matrix(self.boundary.pair.difference.W))
        yield tr(
            "In coordinates u along them, the eigenvalues are the coefficients of the squares. With the squares "
            "completed by a shift of the origin:"
        )
        terms = [times(number(value), f"u{sub(k)}^{{2}}") for k, value in enumerate(axes.curvatures)]
        if axes.slope:
            terms.append(times(number(axes.slope), f"u{sub(len(terms))}"))
        yield line(terms, number(axes.level))

    def _shape(self) -> str:
        return tr("Shape: {shape}.", shape=wording.shape_name(self.quadric.shape))

    def _why(self) -> Parts:
        shape = self.quadric.shape
        sentences = [tr(_WHY.get(shape) or _WHY[self.quadric.kind])]
        if shape.endswith("cylinder"):
            sentences.append(tr("Nothing depends on the third direction, so the curve is drawn out along it."))
        yield " ".join(sentences)

    def _measures(self) -> Parts:
        """The numbers from which the boundary is sketched."""
        solving, solved, shape = self.solving, self.solving.solved, self.quadric.shape
        if shape == "parabola":
            place = {term.factors[0]: term.shift for term in solved.right}
            place[solved.left[0].factors[0]] = solved.constant.value
            yield tr("Its vertex:")
            yield line(r"\mathbf{v}", numbers.column(np.array([place[feature] for feature in sorted(place)])))
        elif len(solving.squares) == self.symbols.dimension and shape != "none":
            centre = line(r"\mathbf{m}", numbers.column(np.array([term.shift for term in solved.left])))
            if shape in ("circle", "sphere"):
                yield tr("Its centre and radius:")
                yield beside(centre, line(r"\rho", number(solving.half_axes[0])))
            elif shape in ("ellipse", "ellipsoid"):
                yield tr("Its centre, and its half-axes along the features:")
                yield beside(centre, line(r"\boldsymbol{\rho}", numbers.column(np.array(solving.half_axes))))
            else:
                yield tr("Its centre:")
                yield centre

    def answer(self) -> Parts:
        """The equation, the shape, and the side of each class."""
        symbols, boundary = self.symbols, self.boundary
        names = {"first": symbols.name(boundary.i), "second": symbols.name(boundary.j)}
        if self.quadric.kind == "none":
            yield wording.without_boundary(boundary.pair.lead, **names)
            return
        yield from self._equations()
        yield self._shape()
        is_alone = len(boundary.analysis.members) == 2
        yield tr("Decide {first} if", **names) if is_alone else tr("Prefer {first} to {second} if", **names)
        yield from self._side()
        if is_alone:
            yield tr("Decide {second} if the opposite holds. On the boundary the two tie.", **names)

    def _rounded_sides(self, solved: Solved) -> tuple[list[str], list[str]]:
        """The sides with the constant as one number."""
        return self._sides(Solved(solved.left, Constant(solved.constant.value), solved.right, solved.divisor))

    def _equations(self) -> Iterator[str | Line]:
        solved = self.solving.solved
        left, right = self._sides(solved)
        if self.solving.has_roots:
            middle, feature = solved.left[0].shift, self.symbols.variable(solved.left[0].factors[0])
            yield line(feature, rf"{self._write(middle) if middle else ''} \pm \sqrt{{{summed(right)}}}".strip())
            yield boxed(beside(*(line(feature, self._rounded(root)) for root in self.solving.roots)))
            return
        if solved.constant.logarithms and ROUNDED not in "".join(right):
            yield line(left, right)
        yield line(*self._rounded_sides(solved), boxed=True)
        if self.quadric.kind in ("parallel", "crossing"):
            yield tr("Each of its two factors gives one part:")
            yield from (line(*self.boundary.sides(each)) for each in self.boundary.equations)

    def _side(self) -> Parts:
        solved = self.solving.solved
        if not self.solving.has_roots:
            left, right = self._rounded_sides(solved)
            yield inequality(left, ">" if solved.divisor > 0 else "<", right, boxed=True)
            return
        feature, (low, high) = self.symbols.variable(solved.left[0].factors[0]), map(self._rounded, self.solving.roots)
        if solved.divisor < 0:
            yield Line(inequality(low, "<", feature).pieces + inequality(feature, "<", high).pieces[1:], boxed=True)
        else:
            yield inequality(feature, "<", low, boxed=True)
            yield tr("or")
            yield inequality(feature, ">", high, boxed=True)
