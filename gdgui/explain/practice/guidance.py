"""What each part of an exercise asks, how its answer is written, and its hint. None of it depends on the answer."""

from gdengine.homework import Kind
from gdengine.worked.derivation import Working
from gdgui.base.i18n import mark, tr
from gdgui.base.notation import NBSP, axis_symbol
from gdgui.base.symbols import class_number
from gdgui.explain.derivation.steps import Parts, line
from gdgui.explain.derivation.symbols import Symbols, sub
from gdgui.explain.homework.definitions import bound_parts, discriminant_parts, rule_parts
from gdgui.explain.practice.exercises import recipe_of
from gdgui.explain.questions import point_text
from gdgui.model.scene import Scene

_QUESTIONS = {
    Kind.MEAN: mark("Estimate the means."),
    Kind.VARIANCE: mark("Estimate the shared variance."),
    Kind.BOUNDARY: mark("Find the decision boundary."),
    Kind.POSTERIOR: mark("Find the posterior at {point}."),
    Kind.DECISION: mark("Decide the class of {point}."),
    Kind.ERROR: mark("Find the probability of error."),
    Kind.BOUND: mark("Find Bhattacharyya’s bound on the error."),
}
_QUESTIONS_OF_MORE_CLASSES = {
    Kind.BOUNDARY: mark("Find the boundary between each two classes."),
    Kind.POSTERIOR: mark("Find the posteriors at {point}."),
}
_VECTORS = ("", "a, b", "a, b, c")
_MATRICES = ("", "a, b; c, d", "a, b, c; d, e, f; g, h, i")


def question_text(exercise: Scene, kind: Kind) -> str:
    if kind != Kind.COVARIANCE:
        point = f"x = {point_text(exercise.probe or ())}".replace(" ", NBSP)
        questions = _QUESTIONS | _QUESTIONS_OF_MORE_CLASSES if len(exercise.problem.classes) > 2 else _QUESTIONS
        return tr(questions[kind], point=point)
    if exercise.problem.dimension == 1:
        return tr("Estimate the variances.") if exercise.analysis.case == 3 else tr(_QUESTIONS[Kind.VARIANCE])
    if exercise.analysis.case == 3:
        return tr("Estimate the covariance matrices.")
    return tr("Estimate the shared covariance matrix.")


def form_text(exercise: Scene, kind: Kind) -> str:
    """What an empty field says of the form of its answer."""
    problem = exercise.problem
    d = problem.dimension
    if kind == Kind.MEAN and d > 1:
        return _VECTORS[d - 1]
    if kind == Kind.COVARIANCE and d > 1:
        return tr("by rows: {form}", form=_MATRICES[d - 1])
    if kind == Kind.BOUNDARY:
        variables = ", ".join(axis_symbol(problem, axis) for axis in range(d))
        typed = variables.translate(str.maketrans("₁₂₃", "123"))
        return tr("an equation in {variables}", variables=typed) if d > 1 else tr("an equation, or its roots")
    if kind == Kind.DECISION:
        choices = [class_number(problem, index) for index in range(len(problem.classes))]
        *others, last = choices if problem.reject is None else [*choices, "reject"]
        return f"{', '.join(others)} {tr('or')} {last}"
    return tr("a number or a fraction")


def hint_of(exercise: Scene, kind: Kind) -> Parts:
    """The method, without the exercise's numbers."""
    recipe, symbols = recipe_of(exercise), Symbols(Working(exercise.analysis))
    match kind:
        case Kind.MEAN:
            yield tr("Add up the points of a class, feature by feature, and divide by their number.")
            yield line(symbols.mean(symbols.i), symbols.class_average(symbols.x))
        case Kind.VARIANCE | Kind.COVARIANCE:
            yield from _covariance_hint(exercise, symbols)
        case Kind.BOUNDARY:
            yield from discriminant_parts(recipe, symbols)
            yield tr("Set two discriminants equal, cancel what they share, and collect the terms.")
            if recipe.losses:
                yield tr("First multiply each prior by what a mistake about that class costs.")
        case Kind.POSTERIOR:
            yield from discriminant_parts(recipe, symbols)
            yield tr("Multiply each density at x by its prior. Then divide one product by the sum of all.")
        case Kind.DECISION:
            yield from rule_parts(recipe, symbols)
        case Kind.ERROR:
            yield tr(
                "For each class, measure the distance from its mean to the boundary in its standard deviations. "
                "Φ then gives its share on the wrong side. Weight the shares by the priors. You may type Φ as Phi."
            )
            yield line("P_{e}", rf"\sum{sub(symbols.i)} {symbols.prior(symbols.i)}\,\varepsilon{sub(symbols.i)}")
        case Kind.BOUND:
            yield from bound_parts(symbols)


def _covariance_hint(exercise: Scene, symbols: Symbols) -> Parts:
    analysis = exercise.analysis
    yield tr("Subtract from each point the mean of its own class. The products add up to the class’s scatter:")
    yield line(symbols.S + sub(symbols.i), f"{symbols.over_class()} {symbols.outer(symbols.offset)}")
    if analysis.case == 3:
        yield tr("Divide each class’s scatter as the exercise says. n is the number of its points.")
        return
    yield tr("Add the scatters of all c classes, and divide as the exercise says. N is the number of all points.")
    if analysis.case == 1 and not symbols.scalar:
        yield tr("σ² is the average of the diagonal of that matrix.")
