"""Any scene as an exercise for pencil and paper, and the words that set it."""

from collections.abc import Iterator

import numpy as np

from gdengine.core.gaussian import Gaussian
from gdengine.core.points import Points
from gdengine.core.projection import Columns
from gdengine.core.types import ProblemError
from gdengine.homework import Recipe
from gdengine.homework.recipe import CLASS_COUNTS, FEATURE_COUNTS
from gdengine.problem import Category, Problem
from gdengine.problem.analysis import Analysis
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.notation import axes_key, axis_name, is_default_feature, number
from gdgui.explain import wording
from gdgui.explain.derivation.steps import Line
from gdgui.explain.homework.feedback import checker_of
from gdgui.explain.homework.sheets import givens_of, introduction_of
from gdgui.explain.questions import coordinates_of
from gdgui.model.scene import Deck, Scene, fitted

_MOST_POINTS, _MOST_DECIMALS = 24, 3  # that anyone would work by hand


def why_no_exercise(scene: Scene) -> str | None:
    if scene.text or len(scene.analysis.active) not in CLASS_COUNTS or scene.problem.dimension not in FEATURE_COUNTS:
        return tr("An exercise needs a picture of two to four classes.")
    return None


def exercise_of(scene: Scene) -> Scene:
    """Only the classes and the features on show, and the test point. The scene's words might tell the answer.

    Where the estimates cannot be worked by hand, the Gaussians in use are given instead of the points.
    """
    if reason := why_no_exercise(scene):
        raise UserError(reason)
    analysis, problem = scene.analysis, scene.problem
    by_hand, losses = _can_estimate_by_hand(analysis), problem.losses
    try:
        classes = tuple(_classes(analysis, by_hand))
    except ProblemError:
        raise UserError(tr("An exercise needs classes that vary in every feature on show.")) from None
    names = (axis_name(problem, axis) for axis in range(problem.dimension))
    posed = Problem(
        features=tuple(f"x{place}" if is_default_feature(name) else name for place, name in enumerate(names, 1)),
        classes=classes,
        projection=Columns.first(problem.dimension),
        source="points" if by_hand else "given",
        case=analysis.case if by_hand else "auto",
        priors="custom",
        estimator=problem.estimator,
        losses=losses and tuple(tuple(losses[true][chosen] for chosen in analysis.active) for true in analysis.active),
        reject=problem.reject,
        notation=problem.notation,
    )
    if not checker_of(posed, scene.full_probe).parts:
        raise UserError(tr("This scene leaves nothing to work out."))
    return fitted(Scene(posed, tuple(scene.looks[index] for index in analysis.active), probe=scene.full_probe))


def exercises_of(deck: Deck) -> Deck:
    """One for each scene that makes an exercise."""
    exercises, reason = [], ""
    for scene in deck:
        try:
            exercises.append(exercise_of(scene))
        except UserError as error:
            reason = str(error)
    if not exercises:
        raise UserError(reason)
    return tuple(exercises)


def _can_estimate_by_hand(analysis: Analysis) -> bool:
    if analysis.is_given or not analysis.covariance_model.is_plain:
        return False
    members = analysis.members
    if sum(member.sample.count for member in members) > _MOST_POINTS:
        return False
    is_round = all(np.array_equal(each.sample.values, each.sample.values.round(_MOST_DECIMALS)) for each in members)
    is_regular = all(not each.mended and each.gaussian.rank == each.gaussian.dimension for each in members)
    return is_round and is_regular


def _classes(analysis: Analysis, by_hand: bool) -> Iterator[Category]:
    for member in analysis.members:
        name, gaussian = analysis.problem.classes[member.index].name, member.gaussian
        if by_hand:
            yield Category(name, Points(member.sample.values), weight=member.prior)
        else:
            given = Gaussian.checked(gaussian.mean, gaussian.covariance)
            yield Category(name, Points.none(given.dimension), given, member.prior)


def recipe_of(exercise: Scene) -> Recipe:
    """The kind of homework whose wording fits the exercise."""
    problem = exercise.problem
    return Recipe.of(
        problem.dimension,
        source=problem.source,
        case=exercise.analysis.case,
        losses="varied" if problem.losses else None,
    )


def statement_of(exercise: Scene) -> Iterator[str | Line]:
    """All that the student is given."""
    problem, recipe = exercise.problem, recipe_of(exercise)
    sentences = [introduction_of(recipe, exercise)]
    if problem.source == "points":
        divisor = wording.divisor_text(exercise.analysis)
        if problem.dimension == 1:
            sentences.append(tr("Variances are estimated by {divisor}.", divisor=divisor))
        else:
            sentences.append(tr("Covariances are estimated by {divisor}.", divisor=divisor))
    if key := axes_key(problem):
        sentences.append(tr("Features: {names}.", names=key))
    yield " ".join(sentences)
    yield from coordinates_of(exercise)
    yield from givens_of(recipe, exercise)
    if problem.reject is not None:
        yield tr("You may also reject, at the loss {loss}.", loss=number(problem.reject))
