"""The checker's verdicts in words. All of it is plain text, and some of it quotes the student."""

from collections.abc import Collection

from gdengine.homework import Checker, Kind, Mark, Part, Reason, Slip, Verdict
from gdengine.homework.reading import DEEPEST, LONGEST
from gdengine.homework.recipe import TASKS, Task
from gdengine.problem import Problem
from gdengine.problem.analysis import Analysis
from gdgui.base.i18n import mark, tr, trn
from gdgui.base.notation import axis_symbol
from gdgui.base.symbols import class_number, class_symbol, of_class
from gdgui.explain.model import pair_title

_LONGEST_QUOTE = 20  # characters

_MARKS = {
    Mark.RIGHT: mark("Right."),
    Mark.FOLLOWS: mark("Right, given your earlier answers."),
    Mark.WRONG: mark("Wrong."),
    Mark.BLANK: mark("No answer."),
    Mark.UNREADABLE: mark("This cannot be read."),
}
_SLIPS = {
    Slip.DIVISOR: mark("dividing by n − 1 instead of n"),
    Slip.NOT_DIVIDED: mark("not dividing by the number of points"),
    Slip.NOT_POOLED: mark("not pooling the classes’ scatter about their own means"),
    Slip.UNWEIGHTED: mark("averaging the classes without weighting them by their sizes"),
    Slip.DEVIATION: mark("confusing σ with σ²"),
    Slip.NOT_INVERTED: mark("using Σ instead of Σ⁻¹"),
    Slip.NO_DETERMINANT: mark("leaving out the term with ln|Σ|"),
    Slip.NO_PRIOR: mark("leaving out the priors"),
    Slip.NO_HALF: mark("leaving out a factor ½"),
    Slip.DISTANCE: mark("confusing the Mahalanobis distance r with r²"),
    Slip.TRANSPOSED_LOSSES: mark("swapping the true and the decided class in the losses"),
    Slip.NO_LOSSES: mark("leaving out the losses"),
    Slip.REVERSED_SIGN: mark("reversing a sign or a comparison"),
    Slip.ONE_ROOT: mark("giving only one of the two roots"),
}
_SLIPS_IN_ONE_FEATURE = {
    Slip.NOT_INVERTED: mark("multiplying by σ² instead of dividing by it"),
    Slip.NO_DETERMINANT: mark("leaving out the term with ln σ"),
}
_REASONS = {
    Reason.TOO_LONG: mark("It is longer than {longest} characters."),
    Reason.TOO_DEEP: mark("It is nested more than {deepest} levels deep."),
    Reason.BRACKETS: mark("Its brackets do not pair up."),
    Reason.UNKNOWN_SYMBOL: mark("“{text}” has no meaning here."),
    Reason.UNEXPECTED: mark("“{text}” is out of place."),
    Reason.INCOMPLETE: mark("A number or a term is missing."),
    Reason.UNDEFINED: mark("It has no value, as with 1/0 or ln 0, or is too large."),
    Reason.NOT_QUADRATIC: mark("Write it as a polynomial equation of at most the second degree."),
    Reason.NO_VARIABLE: mark("The equation has no variable."),
    Reason.UNKNOWN_CLASS: mark("Give the number or the name of one class."),
}


def checker_of(problem: Problem, test_point: tuple[float, ...] | None, tasks: Collection[Task] = TASKS) -> Checker:
    """A checker that calls the features and the classes as the app does."""
    variables = [axis_symbol(problem, axis) for axis in range(problem.dimension)]
    numbers = [class_number(problem, index) for index in range(len(problem.classes))]
    return Checker(problem, test_point, tasks, variables, numbers)


def part_title(part: Part, analysis: Analysis) -> str:
    """Such as μ₁, Σ or "Boundary"."""
    problem = analysis.problem
    indices = [analysis.active[position] for position in part.positions]
    match part.kind:
        case Kind.MEAN:
            return of_class("μ", problem, indices[0])
        case Kind.VARIANCE | Kind.COVARIANCE:
            letter, power = ("σ", "²") if part.kind == Kind.VARIANCE or problem.dimension == 1 else ("Σ", "")
            return (of_class(letter, problem, indices[0]) if indices else letter) + power
        case Kind.BOUNDARY:
            return tr("Boundary") + f" {pair_title(analysis, *part.positions)}" * (len(analysis.active) > 2)
        case Kind.POSTERIOR:
            return f"P({class_symbol(problem, indices[0])}|x)"
        case Kind.DECISION:
            return tr("Decision")
        case Kind.ERROR:
            return tr("Probability of error")
        case Kind.BOUND:
            return tr("Bhattacharyya bound")


def slip_name(slip: Slip, problem: Problem) -> str:
    """A phrase in lower case, such as "leaving out the priors"."""
    if slip == Slip.DIVISOR and problem.estimator == "unbiased":
        return tr("dividing by n instead of n − 1")
    return tr(_SLIPS_IN_ONE_FEATURE.get(slip, _SLIPS[slip]) if problem.dimension == 1 else _SLIPS[slip])


def slips_text(slips: Collection[Slip], problem: Problem) -> str:
    names = f", {tr('or')} ".join(slip_name(slip, problem) for slip in slips)
    return tr("Likely cause: {slips}.", slips=names) if slips else ""


def reason_text(reason: Reason, detail: str) -> str:
    if reason == Reason.COUNT:
        return trn("It must hold {n} number.", "It must hold {n} numbers.", int(detail))
    quote = "".join(letter if letter.isprintable() else "\N{REPLACEMENT CHARACTER}" for letter in detail)
    return tr(_REASONS[reason], text=quote[:_LONGEST_QUOTE], longest=LONGEST, deepest=DEEPEST)


def verdict_text(verdict: Verdict, problem: Problem) -> str:
    """One or two sentences, which never give the right answer away."""
    why = reason_text(verdict.reason, verdict.detail) if verdict.reason else slips_text(verdict.slips, problem)
    return f"{tr(_MARKS[verdict.mark])} {why}".strip()
