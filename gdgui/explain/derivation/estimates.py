"""The first steps: from the points, or the given Gaussians, to the μ and Σ in use."""

from collections.abc import Iterator, Sequence

from gdengine.core.projection import Axes
from gdengine.worked.derivation import ClassWorking, Working
from gdgui.base.i18n import tr, trn
from gdgui.base.notation import axes_key, axis_name, axis_symbol, one_line, vector_key
from gdgui.explain import wording
from gdgui.explain.derivation import numbers
from gdgui.explain.derivation.numbers import bracketed, column, divided, matrix, number, over
from gdgui.explain.derivation.pooling import Pooling
from gdgui.explain.derivation.steps import ROUNDED, Parts, Side, Step, beside, in_twos, line
from gdgui.explain.derivation.symbols import Symbols, sub
from gdgui.explain.notes import note_text

_WRITTEN_POINTS, _WRITTEN_FEATURES = 6, 3  # the most whose sums are shown term by term
_LONGEST_NAME = 60


def _short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"


class Estimates:
    def __init__(self, working: Working, classes: Sequence[ClassWorking]) -> None:
        self.working, self.classes, self.symbols = working, classes, Symbols(working)
        self.analysis = working.analysis
        self.shared = self.analysis.covariance_model.shared
        self.pooling = Pooling(working, classes)
        # Every class that enters a pooled matrix is shown first, whether or not it is one of the pair.
        pools = self.pooling.uses_pooled and not working.given_are_equal
        self.involved = [ClassWorking(working, k) for k in range(len(self.analysis.members))] if pools else classes

    def steps(self) -> Iterator[Step]:
        if not self.analysis.is_given:
            yield self.mean_step(self.involved)
        yield from self.covariance_steps()

    def mean_step(self, classes: Sequence[ClassWorking]) -> Step:
        return Step(tr("Means"), tuple(self._means(classes)))

    def covariance_steps(self) -> Iterator[Step]:
        if not self.analysis.is_given:
            if self.shared:
                yield Step(tr("Scatter"), tuple(self._scatters()))
            else:
                title = tr("Variances") if self.symbols.scalar else tr("Covariances")
                yield Step(title, tuple(self._covariances()))
        yield from self.pooling.steps(self._scatters())

    def _features(self) -> Parts:
        problem = self.analysis.problem
        names = [axis_name(problem, axis) for axis in range(problem.dimension)]
        if isinstance(problem.projection, Axes):
            axes = tr(problem.projection.title)
            if self.analysis.is_given:
                yield tr(
                    "The Gaussians are projected on {axes}. All that follows starts from the projections.", axes=axes
                )
            else:
                yield tr(
                    "The points are projected on {axes}. All that follows starts from the projected points.", axes=axes
                )
        if axes_key(problem):
            listed = [f"{axis_symbol(problem, k)} = {_short(name)}" for k, name in enumerate(names[: numbers.WIDEST])]
            listed += ["…"] * (len(names) > numbers.WIDEST)
            yield tr("Features: {names}.", names=", ".join(filter(None, [vector_key(problem), *listed])))

    def introduction(self) -> Parts:
        problem, symbols = self.analysis.problem, self.symbols
        yield from self._features()
        if symbols.dimension > numbers.WIDEST:
            yield tr("Vectors and matrices show only their first entries. The JSON report has them whole.")
        for code in ("constant_feature", "left_out"):
            notes = [note for note in self.analysis.notes if note.code == code]
            yield from (note_text(note, problem) for note in notes[: numbers.WIDEST])
        if not symbols.scalar:
            yield tr("The number of features is d = {count}.", count=symbols.dimension)
        for each in self.involved:
            index = each.member.index
            name = symbols.title(index, _short(one_line(problem.classes[index].name)))
            if self.analysis.is_given:
                yield tr("Class {name} is given.", name=name)
                mean = line(symbols.mean(index), column(each.mean, each.spread))
                yield beside(mean, line(self.pooling.own_symbol(each), matrix(each.own)))
            else:
                count = each.member.sample.count
                yield trn("Class {name} has {n} point.", "Class {name} has {n} points.", count, name=name)
        shown = self.involved if self.analysis.is_given else self.classes  # Priors weight only given matrices.
        priors = [line(symbols.prior(each.member.index), numbers.prior(each.member.prior)) for each in shown]
        yield from in_twos(priors)

    def _is_small(self, each: ClassWorking) -> bool:
        return 1 < each.member.sample.count <= _WRITTEN_POINTS and self.symbols.dimension <= _WRITTEN_FEATURES

    def _means(self, classes: Sequence[ClassWorking]) -> Parts:
        symbols = self.symbols
        yield line(symbols.mean(symbols.i), symbols.class_average(symbols.x))
        for each in classes:
            count, written = each.member.sample.count, []
            if self._is_small(each):
                points = [column(point, each.spread) for point in each.points]
                written = bracketed(over(count), points)
            total = divided(column(each.total, each.spread), count)
            yield line(symbols.mean(each.member.index), written, total, column(each.mean, each.spread))

    def _squares(self, each: ClassWorking) -> list[str]:
        """The terms of the scatter, if they are few and need no rounding."""
        if not self._is_small(each):
            return []
        if self.symbols.scalar:
            terms = [numbers.factor(column(offset)) + "^{2}" for offset in each.deviations]
        else:
            terms = [column(offset) + numbers.row(offset) for offset in each.deviations]
        return [] if ROUNDED in "".join(terms) else terms

    def _scatter(self) -> str:
        return f"{self.symbols.over_class()} {self.symbols.outer(self.symbols.offset)}"

    def _scatters(self) -> Parts:
        yield line(self.symbols.S + sub(self.symbols.i), self._scatter())
        for each in self.involved:
            squares = self._squares(each) if self.shared else []  # Case 3 has written them out for its Σᵢ.
            yield line(self.symbols.S + self.symbols.sub(each.member.index), squares, matrix(each.scatter))

    def _covariances(self) -> Parts:
        symbols = self.symbols
        yield tr("Covariances are estimated by {divisor}.", divisor=wording.divisor_text(self.analysis))
        count = f"n{sub(symbols.i)}" + " - 1" * (self.analysis.problem.estimator == "unbiased")
        yield line(symbols.covariance(symbols.i, self.pooling.own_accent), rf"\frac{{1}}{{{count}}} {self._scatter()}")
        for each in self.classes:
            squares = self._squares(each)
            if squares and each.divisor > 1:
                squares = bracketed(over(each.divisor), squares)
            name = self.pooling.own_symbol(each)
            yield line(name, squares, divided(matrix(each.scatter), each.divisor), matrix(each.own))

    def inverse_steps(self) -> Iterator[Step]:
        if not self.symbols.scalar:
            yield Step(tr("Inverse and determinant"), tuple(self._inverses()))

    def _inverses(self) -> Parts:
        symbols = self.symbols
        for each in self.classes[:1] if self.shared else self.classes:
            index = symbols.own(each.member.index)
            determinant: Side = ""
            inverse = ""
            if self.analysis.covariance_model.spherical:
                determinant, inverse = r"\sigma^{2d}", r"\frac{1}{\sigma^{2}} \mathbf{I}"
            elif symbols.dimension == 2 and each.determinant:
                write = numbers.writer(each.covariance.ravel().tolist())
                (a, b), (_, d) = ([write(entry) for entry in cells] for cells in each.covariance.tolist())
                determinant = [rf"{a} \cdot {d}", f"-{numbers.factor(b)}^{{2}}"]
                inverse = rf"\frac{{1}}{{{symbols.determinant(index)}}}{matrix(each.adjugate)}"
            if each.determinant is None:
                yield line(r"\ln " + symbols.determinant(index), number(each.log_determinant))
            else:
                yield line(symbols.determinant(index), determinant, number(each.determinant))
            yield line(symbols.inverse(index), inverse, matrix(each.inverse))
