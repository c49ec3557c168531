"""The notation's symbols in LaTeX: vectors and matrices, or plain numbers when there is one feature."""

import re
from collections.abc import Callable, Iterable

from gdengine.worked.derivation import Working
from gdengine.worked.equation import Term
from gdgui.base.notation import NBSP, variables
from gdgui.base.symbols import class_number, class_symbol, latex_letter, notation_of, short_name
from gdgui.explain.derivation.numbers import times

T = r"^{\mathsf{T}}"
HALF = r"\tfrac{1}{2}"

Index = int | str  # a class's index from 0, or a letter, or "" for none

# Accents mark a matrix on its way to the one in use, which has none.
RAW = "hat"  # as estimated or given
REGULARISED = "bar"
SHRUNK = "tilde"
DECORRELATED = "check"

# Both pdflatex and the formulas' font can set these names as text. Any other class goes by its number.
_SETTABLE = re.compile(r"(?:(?![ĦħĸĿŀŉŦŧ])[ -\[\]_a-}À-ž–’…])+")
_AS_TEXT = str.maketrans(
    {sign: "\\" + sign for sign in "#$%&_{}"} | {sign: f"{{{sign}}}" for sign in "-<>,'"}  # Braces stop ligatures.
)


def sub(*indices: Index) -> str:
    """(0, "0") → "_{10}". Commas keep class 11 apart from classes 1 and 1."""
    names = [str(index + 1) if isinstance(index, int) else index for index in indices if index != ""]
    return "_{" + ("," if any(len(name) > 1 for name in names) else "").join(names) + "}" if names else ""


class Symbols:
    """The symbols of one problem. `i` is the notation's index of any class, and `k` that of a second one."""

    def __init__(self, working: Working) -> None:
        self._problem = working.analysis.problem
        self.notation = notation_of(self._problem)
        self._shared = working.analysis.covariance_model.shared
        self.i, self.k = self.notation.index, self.notation.other
        self.dimension = len(working.features)
        self.scalar = self.dimension == 1
        self.x = self.variable(working.features[0]) if self.scalar else r"\mathbf{x}"
        self.x0, self.w = ("x_{0}", "w") if self.scalar else (r"\mathbf{x}_{0}", r"\mathbf{w}")
        self.W, self.S = ("W", "S") if self.scalar else (r"\mathbf{W}", r"\mathbf{S}")

    def variable(self, feature: int) -> str:
        letter, subscript = variables(self._problem)[feature]
        return letter + sub(subscript)

    def sub(self, *indices: Index) -> str:
        """A subscript, in which each class has its own number."""
        return sub(*(self._number(index) if isinstance(index, int) else index for index in indices))

    def _number(self, index: int) -> str:
        return class_number(self._problem, index).replace("−", "-")

    def name(self, index: int) -> str:
        """A class in a sentence."""
        return class_symbol(self._problem, index)

    def title(self, index: int, name: str) -> str:
        """A class where it is introduced, so that a reader can match symbols and subscripts with its `name`."""
        symbol = (
            f"{self.notation.numbered}{class_number(self._problem, index)}"
            if self.notation.by_name
            else self.name(index)
        )
        return f"{symbol} ({name})" if name else symbol

    def _is_written_by_name(self, index: int) -> bool:
        return self.notation.by_name and bool(_SETTABLE.fullmatch(short_name(self._problem, index)))

    def category(self, index: Index) -> str:
        notation = self.notation
        if notation.category:
            return latex_letter(notation.category) + self.sub(index)
        if isinstance(index, str):
            return index
        if self._is_written_by_name(index):
            return rf"\text{{{self.name(index).translate(_AS_TEXT)}}}"
        return notation.numbered.replace("#", r"\#").replace(NBSP, " ") + self._number(index)

    def prior(self, index: Index) -> str:
        letter = self.notation.prior
        return latex_letter(letter) + self.sub(index) if letter else f"P({self.category(index)})"

    def over_class(self) -> str:
        """The sum over the points of any class."""
        return rf"\sum_{{{self.x} \in {self.category(self.i)}}}"

    def class_average(self, term: str) -> str:
        return rf"\frac{{1}}{{n{sub(self.i)}}} {self.over_class()} {term}"

    @property
    def offset(self) -> str:
        """x less the mean of any class, in brackets."""
        return f"({self.x} - {self.mean(self.i)})"

    def density(self, index: Index) -> str:
        return f"p({self.x} | {self.category(index)})"

    def posterior(self, index: Index) -> str:
        return f"P({self.category(index)} | {self.x})"

    def risk(self, index: Index) -> str:
        return f"R({self.category(index)} | {self.x})"

    def risk_formula(self) -> str:
        return rf"\sum{sub(self.k)} \lambda{sub(self.k, self.i)}\,{self.posterior(self.k)}"

    def g(self, index: Index) -> str:
        return f"{latex_letter(self.notation.discriminant)}{self.sub(index)}({self.x})"

    def mean(self, index: Index) -> str:
        return (r"\mu" if self.scalar else r"\boldsymbol{\mu}") + self.sub(index)

    def own(self, index: Index) -> Index:
        """The index of a class's Σ: none, if all share one."""
        return "" if self._shared else index

    def covariance(self, index: Index = "", accent: str = "") -> str:
        letter = r"\sigma" if self.scalar else r"\mathbf{\Sigma}"
        return (rf"\{accent}{{{letter}}}" if accent else letter) + self.sub(index) + "^{2}" * self.scalar

    def inverse(self, index: Index = "") -> str:
        return rf"\frac{{1}}{{{self.covariance(index)}}}" if self.scalar else self.covariance(index) + "^{-1}"

    def determinant(self, index: Index = "") -> str:
        return self.covariance(index) if self.scalar else f"|{self.covariance(index)}|"

    def dot(self, left: str, right: str) -> str:
        if self.scalar:
            return f"{left}^{{2}}" if left == right else f"{left} {right}"
        return f"{left}{T} {right}"

    def outer(self, vector: str) -> str:
        return f"{vector}^{{2}}" if self.scalar else f"{vector}{vector}{T}"

    def squared_distance(self, offset: str, index: Index) -> str:
        """The squared Mahalanobis length of `offset`."""
        return self.weighed(offset, offset, index, spherical=False, halved=False)

    def weighed(self, left: str, right: str, index: Index, spherical: bool, halved: bool = True) -> str:
        """½ leftᵀ Σ⁻¹ right, as a fraction where Σ is a single number."""
        if not (spherical or self.scalar):
            return f"{HALF * halved} {left}{T} {self.inverse(index)} {right}".strip()
        is_length = left == right and left.startswith("(") and not self.scalar
        above = rf"\|{left[1:-1]}\|^{{2}}" if is_length else self.dot(left, right)
        return rf"\frac{{{above}}}{{{'2' * halved}\sigma{self.sub(index)}^{{2}}}}"

    def terms(self, terms: Iterable[Term], write: Callable[[float], str]) -> list[str]:
        return [times(write(term.coefficient), self._product(term, write)) for term in terms]

    def _product(self, term: Term, write: Callable[[float], str]) -> str:
        names = [self.variable(feature) for feature in term.factors]
        if term.shift:
            names = [
                rf"\left({name} {'-' if term.shift > 0 else '+'} {write(abs(term.shift))}\right)" for name in names
            ]
        return names[0] + "^{2}" if len(names) == 2 and names[0] == names[1] else " ".join(names)
