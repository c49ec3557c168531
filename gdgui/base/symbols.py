"""How classes, their priors and their discriminants are written, in each notation. No other module spells them."""

from dataclasses import dataclass

from gdengine.problem import NotationName, Problem
from gdgui.base.i18n import mark, tr
from gdgui.base.notation import NBSP, indexed, one_line

_LOWERED_LETTERS = {"i": "ᵢ", "j": "ⱼ", "k": "ₖ"}
_LONGEST_SYMBOL = 18  # characters, of a name that stands in a formula or a label
_LATEX_LETTERS = {"ω": r"\omega", "δ": r"\delta", "π": r"\pi"}


@dataclass(frozen=True)
class Notation:
    title: str  # marked for translation
    category: str  # the letter of a class; without one, a class is its index
    discriminant: str
    prior: str = ""  # its own letter, if it is not P(class)
    index: str = "i"  # of any class
    other: str = "k"  # of a second class, or in a sum
    numbered: str = ""  # before a class's number, where it has no letter
    by_name: bool = False  # a class that has a name is written by it


NOTATIONS: dict[NotationName, Notation] = {
    "omega": Notation(mark("Duda, Hart and Stork"), "ω", "g"),
    "bishop": Notation(mark("Bishop"), "C", "a", index="k", other="j"),
    "hastie": Notation(mark("Hastie et al."), "", "δ", prior="π", index="k", other="j", numbered=f"k{NBSP}={NBSP}"),
    "names": Notation(mark("The Classes’ Names"), "", "g", numbered="#", by_name=True),
}
DEFAULT = NOTATIONS["omega"]

# Templates for `phrase`: what can be plotted over the features.
QUANTITIES = {"joint": "p(x|{class_i}) {prior_i}", "posterior": "P({class_i}|x)", "log": "{g_i}(x)"}


def notation_of(problem: Problem) -> Notation:
    return NOTATIONS[problem.notation]


def latex_letter(letter: str) -> str:
    return _LATEX_LETTERS.get(letter, letter)


def spelling_of(problem: Problem) -> object:
    """All that the symbols depend on, for whoever keeps text that holds them."""
    return problem.notation, [each.name for each in problem.classes]


def phrase(notation: Notation, template: str, **values: object) -> str:
    """Translate a text about any class, and fill in {class_i}, {prior_i}, {g_i} and the subscript {i}.

    A second class is {class_k}, {prior_k} and {k}.
    """
    for role, letter in (("i", notation.index), ("k", notation.other)):
        lowered = _LOWERED_LETTERS[letter]
        category = notation.category + lowered if notation.category else letter
        prior = notation.prior + lowered if notation.prior else f"P({category})"
        values |= {role: lowered, f"class_{role}": category, f"prior_{role}": prior}
        values[f"g_{role}"] = notation.discriminant + lowered
    return tr(template, **values)


def short_name(problem: Problem, index: int) -> str:
    """The user's name, if any. One that is like another's once shortened gets its class's number."""
    name = one_line(problem.classes[index].name) if index < len(problem.classes) else ""
    short = _shortened(name)
    if short != name and sum(_shortened(one_line(each.name)) == short for each in problem.classes) > 1:
        return f"{short} {index + 1}"
    return short


def _shortened(name: str) -> str:
    """It loses its middle, since names often differ only at one end."""
    half = _LONGEST_SYMBOL // 2
    return name if len(name) <= _LONGEST_SYMBOL else f"{name[:half]}…{name[1 - half :]}"


def class_symbol(problem: Problem, index: int) -> str:
    """What formulas call a class, even one that is yet to be added."""
    notation = notation_of(problem)
    if notation.by_name and (name := short_name(problem, index)):
        return name
    return indexed(notation.category, index) if notation.category else f"{notation.numbered}{index + 1}"


def prior_symbol(problem: Problem, index: int) -> str:
    letter = notation_of(problem).prior
    return indexed(letter, index) if letter else f"P({class_symbol(problem, index)})"


def discriminant_symbol(problem: Problem, index: int) -> str:
    return indexed(notation_of(problem).discriminant, index)


def class_name(problem: Problem, index: int) -> str:
    """The user's name for a class, or its symbol."""
    name = problem.classes[index].name
    return name if name.strip() else class_symbol(problem, index)


def class_label(problem: Problem, index: int) -> str:
    """The same, short enough to stand in a figure."""
    return short_name(problem, index) or class_symbol(problem, index)


def class_title(problem: Problem, index: int) -> str:
    """The symbol and the user's name, which tells a reader whom the formulas mean."""
    name, symbol = one_line(problem.classes[index].name), class_symbol(problem, index)
    if notation_of(problem).by_name:
        return name or symbol
    return f"{symbol}: {name}" if name else symbol
