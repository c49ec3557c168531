"""The symbols and formulas on which a sheet's answers depend. Textbooks differ, so the sheet states its own."""

from itertools import accumulate

from gdengine.homework import Recipe
from gdgui.base.i18n import mark, tr
from gdgui.base.notation import NBSP
from gdgui.base.symbols import phrase
from gdgui.explain.derivation.steps import Line, Parts, beside, line
from gdgui.explain.derivation.symbols import HALF, Symbols, T, sub

_EXPONENT = rf"k({HALF})"  # as in the solution


def asks_for_bound(recipe: Recipe) -> bool:
    """The error beyond a curved boundary has no closed form."""
    return recipe.case == 3 and recipe.features > 1


Column = tuple[str | Line, ...]  # a string is a sentence


def definitions_of(recipe: Recipe, symbols: Symbols) -> tuple[Column, Column]:
    """In two columns of about one length, so that the grid keeps its room. A sentence stays with its formulas."""
    groups = [_estimates(recipe, symbols)] if recipe.source == "points" else []
    if recipe.tasks != ("estimates",):
        groups += [discriminant_parts(recipe, symbols), rule_parts(recipe, symbols)]
    if "error" in recipe.tasks and asks_for_bound(recipe):
        groups.append(bound_parts(symbols))
    parts = [tuple(group) for group in groups]
    every = tuple(part for group in parts for part in group)
    ends = list(accumulate(map(len, parts)))
    cut = min(reversed(ends), key=lambda count: abs(2 * count - len(every)))
    return every[:cut], every[cut:]


def _estimates(recipe: Recipe, symbols: Symbols) -> Parts:
    text = mark("The estimates are by maximum likelihood. n{i} is the number of points of class {class_i}.")
    sentences = [phrase(symbols.notation, text)]
    if recipe.case != 3:
        sentences.append(tr("N is the number of all points."))
    if recipe.case == 1 and not symbols.scalar:
        sentences.append(tr("{equation} is the number of features.", equation=f"d{NBSP}={NBSP}{recipe.features}"))
    yield " ".join(sentences)
    mean = line(symbols.mean(symbols.i), symbols.class_average(symbols.x))
    yield beside(mean, _spread(recipe, symbols))


def _spread(recipe: Recipe, symbols: Symbols) -> Line:
    scatter, over_all = symbols.outer(symbols.offset), rf"\sum{sub(symbols.i)} {symbols.over_class()}"
    if recipe.case == 3:
        return line(symbols.covariance(symbols.i), symbols.class_average(scatter))
    if recipe.case == 2 or symbols.scalar:
        return line(symbols.covariance(), rf"\frac{{1}}{{N}} {over_all} {scatter}")
    return line(r"\sigma^{2}", rf"\frac{{1}}{{N\,d}} {over_all} \|{symbols.offset[1:-1]}\|^{{2}}")


def discriminant_parts(recipe: Recipe, symbols: Symbols) -> Parts:
    i = symbols.i
    yield phrase(symbols.notation, mark("The density and the discriminant function of class {class_i}:"))
    yield line(symbols.density(i), _density(recipe, symbols))
    yield line(symbols.g(i), [rf"\ln {symbols.density(i)}", rf"\ln {symbols.prior(i)}"])


def rule_parts(recipe: Recipe, symbols: Symbols) -> Parts:
    i, k = symbols.i, symbols.k
    joint, other = (rf"{symbols.density(each)}\,{symbols.prior(each)}" for each in (i, k))
    posterior = line(symbols.posterior(i), rf"\frac{{{joint}}}{{\sum{sub(k)} {other}}}")
    if recipe.losses:
        yield tr("From the posteriors follow the risks R. The least one decides, and on a boundary two are equal.")
        yield posterior
        yield line(symbols.risk(i), symbols.risk_formula())
    else:
        yield tr("The greatest posterior decides, and on a boundary two are equal.")
        yield posterior


def _density(recipe: Recipe, symbols: Symbols) -> str:
    """Given Gaussians are listed with a matrix for each class, whatever the case."""
    index = symbols.i if recipe.source == "given" else symbols.own(symbols.i)
    spherical = recipe.case == 1 and recipe.source == "points"
    offset = symbols.offset
    if symbols.scalar:
        volume = rf"\sqrt{{2\pi {symbols.covariance(index)}}}"
    elif spherical:
        volume = r"\sqrt{(2\pi \sigma^{2})^{d}}"
    else:
        volume = rf"\sqrt{{(2\pi)^{{{recipe.features}}}\,{symbols.determinant(index)}}}"
    return rf"\frac{{1}}{{{volume}}} \exp\left(-{symbols.weighed(offset, offset, index, spherical)}\right)"


def bound_parts(symbols: Symbols) -> Parts:
    apart, average = f"({symbols.mean(0)} - {symbols.mean(1)})", r"\mathbf{M}"
    yield tr("Bhattacharyya’s bound B:")
    yield beside(
        line("B", rf"\sqrt{{{symbols.prior(0)}\,{symbols.prior(1)}}}\,e^{{-k(1/2)}}"),
        line(average, f"{HALF} ({symbols.covariance(0)} + {symbols.covariance(1)})"),
    )
    sizes = rf"\frac{{|{average}|}}{{\sqrt{{{symbols.determinant(0)}\,{symbols.determinant(1)}}}}}"
    yield line(_EXPONENT, [rf"\frac{{1}}{{8}} {apart}{T} {average}^{{-1}} {apart}", rf"\frac{{1}}{{2}} \ln {sizes}"])
