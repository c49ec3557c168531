"""How classes, their priors and their discriminants are written, in each notation. No other module spells them."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from gdengine.problem import NotationName, Problem
from gdgui.base.i18n import mark, tr
from gdgui.base.notation import NBSP, isolated, lowered, numbering, one_line, variables

_LOWERED_LETTERS = {"i": "ᵢ", "j": "ⱼ", "k": "ₖ"}
_LONGEST_SYMBOL = 18  # characters, of a name that stands in a formula or a label
# Names of at most so many characters label their regions and means. The notation `names` allows longer ones.
_SHORT, _SHORT_BY_NAME = 5, 10
_BARE_NUMBER = re.compile(r"([-+−]?[0-9]{1,4})(?:[.,]0+)?")
_WORDED_NUMBER = re.compile(r"(?:[^\W\d]|[ .#-])*([0-9]{1,4})(?:[^\W\d]|[ .-])*")  # "type 2", "C3", "1st"
_LATEX_LETTERS = {"ω": r"\omega", "δ": r"\delta", "π": r"\pi"}


@dataclass(frozen=True)
class Notation:
    title: str  # marked for translation
    category: str  # the letter of a class; without one, a class is its index
    discriminant: str
    prior: str = ""  # the letter of a prior, unless it is written P(class)
    index: str = "i"  # the subscript of any class
    other: str = "k"  # the subscript of a second class, or in a sum
    numbered: str = ""  # the prefix of a class's number, if classes have no letter
    by_name: bool = False  # whether a class that has a name is written by it


NOTATIONS: dict[NotationName, Notation] = {
    "omega": Notation(mark("Duda, Hart and Stork"), "ω", "g"),
    "bishop": Notation(mark("Bishop"), "C", "a", index="k", other="j"),
    "hastie": Notation(mark("Hastie et al."), "", "δ", prior="π", index="k", other="j", numbered=f"k{NBSP}={NBSP}"),
    "names": Notation(mark("The Classes’ Names"), "", "g", numbered="#", by_name=True),
}
DEFAULT = NOTATIONS["omega"]

# These templates for `phrase` name what can be plotted over the features.
QUANTITIES = {"joint": "p(x|{class_i}) {prior_i}", "posterior": "P({class_i}|x)", "log": "{g_i}(x)"}


def notation_of(problem: Problem) -> Notation:
    return NOTATIONS[problem.notation]


def latex_letter(letter: str) -> str:
    return _LATEX_LETTERS.get(letter, letter)


def spelling_of(problem: Problem) -> object:
    """All that the symbols depend on, as a key for caches of text that holds them."""
    return problem.notation, problem.class_names, variables(problem)


def phrase(notation: Notation, template: str, **values: object) -> str:
    """Translate a text about any class, and fill in {class_i}, {prior_i}, {g_i} and the subscript {i}.

    A second class is {class_k}, {prior_k} and {k}.
    """
    for role, letter in (("i", notation.index), ("k", notation.other)):
        subscript = _LOWERED_LETTERS[letter]
        category = notation.category + subscript if notation.category else letter
        prior = notation.prior + subscript if notation.prior else f"P({category})"
        values |= {role: subscript, f"class_{role}": category, f"prior_{role}": prior}
        values[f"g_{role}"] = notation.discriminant + subscript
    return tr(template, **values)


def class_number(problem: Problem, index: int) -> str:
    """A class's subscript: the number in its name, as in "5" or "type 2", or else its position from 1.

    The index may be that of a class that is yet to be added.
    """
    return _class_numbers(problem.class_names + ("",) * (index + 1 - len(problem.classes)))[index]


@lru_cache(maxsize=64)
def _class_numbers(names: tuple[str, ...]) -> tuple[str, ...]:
    names = tuple(unicodedata.normalize("NFKC", name).strip() for name in names)
    is_series = sum(bool(_WORDED_NUMBER.fullmatch(name)) for name in names) > 1

    def claim(name: str) -> str:
        if bare := _BARE_NUMBER.fullmatch(name):
            return bare[1].replace("-", "−")
        # A lone "COVID-19" cannot be taken for the number of another class, but a lone "type 2" can.
        worded = _WORDED_NUMBER.fullmatch(name)
        return str(int(worded[1])) if worded and (is_series or int(worded[1]) <= len(names)) else ""

    return numbering([claim(name) for name in names])


def of_class(letter: str, problem: Problem, index: int) -> str:
    """A quantity of one class, such as μ₁."""
    return letter + lowered(class_number(problem, index))


def loss_symbol(problem: Problem, truth: int, decision: int) -> str:
    """The symbol λ with both subscripts. A comma keeps the classes 11 and 1 apart from 1 and 11."""
    numbers = class_number(problem, truth), class_number(problem, decision)
    return "λ" + lowered(("," if max(map(len, numbers)) > 1 else "").join(numbers))


def short_name(problem: Problem, index: int) -> str:
    """The class's name, shortened, or "" if it has none. The class's number is added if two names shorten alike."""
    return _short_name(problem.class_names, index)


def _short_name(names: tuple[str, ...], index: int) -> str:
    name = one_line(names[index]) if index < len(names) else ""
    short = _shortened(name)
    if short != name and sum(_shortened(one_line(each)) == short for each in names) > 1:
        short += f" {_class_numbers(names)[index]}"
    return isolated(short)


def _shortened(name: str) -> str:
    """A long name loses its middle, since names often differ only at one end."""
    half = _LONGEST_SYMBOL // 2
    return name if len(name) <= _LONGEST_SYMBOL else f"{name[:half]}…{name[1 - half :]}"


def class_symbol(problem: Problem, index: int) -> str:
    """What formulas call a class, even one that is yet to be added."""
    notation = notation_of(problem)
    if notation.by_name and (name := short_name(problem, index)):
        return name
    if notation.category:
        return of_class(notation.category, problem, index)
    return notation.numbered + class_number(problem, index)


def prior_symbol(problem: Problem, index: int) -> str:
    letter = notation_of(problem).prior
    return of_class(letter, problem, index) if letter else f"P({class_symbol(problem, index)})"


def discriminant_symbol(problem: Problem, index: int) -> str:
    return of_class(notation_of(problem).discriminant, problem, index)


def class_name(problem: Problem, index: int) -> str:
    """The user's name for a class, or its symbol."""
    name = problem.classes[index].name
    return name if name.strip() else class_symbol(problem, index)


def class_label(problem: Problem, index: int) -> str:
    """The class's shortened name or its symbol, to stand in a figure."""
    return short_name(problem, index) or class_symbol(problem, index)


def figure_name(problem: Problem, index: int) -> str:
    """The name that labels a class's region and mean, if all names are short and its subscript does not say it."""
    return _figure_name(problem.class_names, index, _SHORT_BY_NAME if notation_of(problem).by_name else _SHORT)


@lru_cache(maxsize=256)
def _figure_name(names: tuple[str, ...], index: int, longest: int) -> str:
    if not (name := _short_name(names, index)):
        return ""
    is_subscript = _BARE_NUMBER.fullmatch(name) and _class_numbers(names)[index] in name.replace("-", "−")
    return "" if is_subscript or any(len(one_line(each)) > longest for each in names) else name


def region_label(problem: Problem, index: int) -> str:
    return figure_name(problem, index) or of_class("R", problem, index)


def moment_label(letter: str, problem: Problem, index: int) -> str:
    """A class's μ or σ in a figure."""
    name = figure_name(problem, index)
    return f"{letter}({name})" if name else of_class(letter, problem, index)


def class_title(problem: Problem, index: int) -> str:
    """The class's symbol and name, which tell a reader which class the formulas mean."""
    name, symbol = one_line(problem.classes[index].name), class_symbol(problem, index)
    if notation_of(problem).by_name:
        return name or symbol
    return f"{symbol}: {name}" if name else symbol
