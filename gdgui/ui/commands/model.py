"""The Model menu."""

from dataclasses import replace
from functools import partial
from typing import Any

from gdengine.core.types import Estimator
from gdgui.base.i18n import mark, tr
from gdgui.explain.glossary import terms
from gdgui.explain.reasons import CRITERION_TITLES
from gdgui.model import edits
from gdgui.model.layers import LAYERS
from gdgui.model.rivals import RIVALS, Rival
from gdgui.model.scene import Scene
from gdgui.session.editing import Change
from gdgui.ui.commands import classes
from gdgui.ui.commands.context import Context
from gdgui.ui.commands.edit import needs_estimates, needs_fitted_points
from gdgui.ui.commands.judging import SAMPLES, TEST_ROWS, needs_chart
from gdgui.ui.commands.table import Command, Menu, editing_in_background, editing_with, opening
from gdgui.ui.commands.view import layer_command
from gdgui.ui.dialogs.pairs import PairsDialog
from gdgui.ui.panels.losses import ask_for_losses

_SHRINKS = (None, 0.25, 0.5, 0.75, 1.0)
_CHANGE_RIVAL = mark("Change the Rival")


def _setting(field: str, value: object, title: str, undo_name: str, edit: Change | None = None, **more: Any) -> Command:
    """A command that gives a field of the problem one value. `edit` replaces the plain assignment."""
    return Command(
        f"{field}_{value}",
        title,
        editing_in_background(undo_name, edit or (lambda scene: edits.with_problem(scene, **{field: value}))),
        checked=lambda context: getattr(context.scene.problem, field) == value,
        **more,
    )


def _divisor(estimator: Estimator, title: str) -> Command:
    edit = partial(edits.with_estimator, estimator=estimator)
    return _setting("estimator", estimator, title, mark("Change Divisor"), edit, blocker=needs_estimates)


def _case(case: object, title: str, short: str, hint: str, key: str, also: str) -> Command:
    return _setting("case", case, title, mark("Change Case"), short=short, hint=hint, keys=(key,), also=also)


def _shrink(shrink: float | None) -> Command:
    def blocker(context: Context) -> str | None:
        return tr("Case 1 has no simpler case to shrink toward.") if context.scene.problem.case == 1 else None

    def title(_: Context) -> str:
        return f"{tr('Shrinkage S')} = {shrink:g}" if shrink else tr("Shrinkage Not Set")

    command = _setting("shrink", shrink, mark("Shrinkage S"), mark("Set Shrinkage"))
    return replace(command, blocker=blocker, retitle=title, also=mark("ridge, RDA"))


def _comparison(rival: Rival) -> Command:
    """A command that chooses the rival or, if it is chosen, none. On a slide, one with a setting brings its slider."""

    def run(context: Context) -> None:
        def change(scene: Scene) -> Scene:
            if rival.name in scene.layers:
                return edits.with_only_rival(scene, None)
            needs_slider = context.presenter and rival.setting
            return edits.with_only_rival(replace(scene, aside=rival.name) if needs_slider else scene, rival)

        context.editing.edit(tr(_CHANGE_RIVAL), change)

    return replace(layer_command(LAYERS[rival.name]), name=rival.name, run=run)


def _dimension(d: int, title: str) -> Command:
    command = _setting("dimension", d, title, mark("Change Features"), lambda scene: edits.with_dimension(scene, d))
    return replace(command, keys=(f"Ctrl+Alt+{d}",), short=str(d), hint=title, also=f"{d}D")


def _is_given(context: Context) -> bool:
    return context.scene.problem.source == "given"


def _switch_naive_bayes(context: Context) -> None:
    on = not _is_naive(context)
    editing_in_background(mark("Switch Naive Bayes"), lambda scene: edits.with_naive_bayes(scene, on))(context)


def _is_naive(context: Context) -> bool:
    scene = context.scene
    return 1 in (scene.problem.diagonal, scene.analysis.covariance_model.diagonal)


def _is_spherical(context: Context) -> str | None:
    return tr("In case 1 the features are independent already.") if context.scene.problem.case == 1 else None


def _on_fisher_axes(context: Context) -> bool:
    return edits.is_on_fisher_axes(context.scene)


def _switch_fisher_axes(context: Context) -> None:
    earlier = context.editing.document.history.earlier(context.scene.key)
    on_columns = next((each.problem for each in earlier if each.problem.projection.editable), None)

    def change(scene: Scene) -> Scene:
        if not edits.is_on_fisher_axes(scene):
            return edits.show_fisher_axes(scene, scene.problem.dimension)
        return edits.leave_fisher_axes(scene, on_columns)

    editing_in_background(mark("Change Features"), change)(context)


def _nothing_to_separate(context: Context) -> str | None:
    if _on_fisher_axes(context) or len(context.scene.analysis.active) > 1:
        return None
    return tr("This needs at least two classes that take part.")


def _give(context: Context) -> None:
    if not _is_given(context):
        context.editing.edit(tr("Use Given Gaussians"), edits.use_given)
    context.tabs.open("model")


def _open_losses(context: Context) -> None:
    if context.presenter:
        ask_for_losses(context.parent, context.editing)
        return
    panel: Any = context.shell.show_panel("error")
    panel.sections["losses"].toggle.setChecked(True)
    panel.losses.table.setFocus()


_CHANGE_PRIORS = mark("Change Priors")

_CASES = Menu(
    "case",
    mark("C&ase"),
    (
        _case(
            "auto",
            mark("&Automatic Case"),
            mark("Auto"),
            terms.AUTO.meaning,
            "Ctrl+Shift+A",
            mark("model selection"),
        ),
        _case(
            1,
            mark("Case &1: σ²I"),
            "1  σ²I",
            terms.CASE_1.meaning,
            "Ctrl+1",
            mark("nearest mean, minimum distance, Euclidean, spherical"),
        ),
        _case(
            2,
            mark("Case &2: Shared Σ"),
            "2  Σ",
            terms.CASE_2.meaning,
            "Ctrl+2",
            mark("LDA, linear discriminant analysis, pooled"),
        ),
        _case(
            3,
            mark("Case &3: Own Σ"),
            "3  Σ{i}",
            terms.CASE_3.meaning,
            "Ctrl+3",
            mark("QDA, quadratic discriminant analysis"),
        ),
        None,
        Menu(
            "criterion",
            mark("Auto’s &Criterion"),
            tuple(
                _setting("criterion", criterion, title, mark("Change Criterion"), blocker=needs_estimates)
                for criterion, title in CRITERION_TITLES.items()
            ),
        ),
    ),
    also=mark("covariance matrix"),
)
_REGULARISATION = Menu(
    "regularisation",
    mark("Reg&ularisation"),
    (
        *map(_shrink, _SHRINKS),
        None,
        Command(
            "naive_bayes",
            mark("Independent Features (&Naive Bayes)"),
            _switch_naive_bayes,
            also=mark("diagonal, uncorrelated"),
            blocker=_is_spherical,
            checked=_is_naive,
        ),
    ),
    also=mark("regularise, regularize, regularization"),
)
_DIVISOR = Menu(
    "divisor",
    mark("&Divisor"),
    (_divisor("ml", mark("n (Maximum Likelihood)")), _divisor("unbiased", mark("n − 1 (Unbiased)"))),
    also=mark("estimator, MLE, Bessel’s correction"),
)
_GAUSSIANS = Menu(
    "gaussians",
    mark("&Gaussians"),
    (
        _setting(
            "source",
            "points",
            mark("Estimate from &Points"),
            mark("Estimate from Points"),
            short=mark("Points"),
            hint=mark("Estimate the Gaussians from points"),
        ),
        Command(
            "source_given",
            mark("Use &Given Gaussians"),
            _give,
            short=mark("Given"),
            hint=mark("Type or drag μ and Σ. Any points are kept."),
            checked=_is_given,
        ),
        Command(
            "adopt",
            mark("&Turn Estimates into Given Gaussians"),
            editing_with(mark("Turn Estimates into Given"), edits.estimates_as_given),
            blocker=needs_fitted_points,
        ),
    ),
    also=mark("normal distribution, parameters"),
)
_FEATURES = Menu(
    "features",
    mark("&Features"),
    (
        _dimension(1, mark("One Feature")),
        _dimension(2, mark("Two Features")),
        _dimension(3, mark("Three Features")),
        None,
        Command(
            "fisher_axes",
            mark("&Fisher’s Axes"),
            _switch_fisher_axes,
            hint=terms.FISHER.meaning,
            also=mark("Fisher’s LDA, projection, canonical variates"),
            blocker=_nothing_to_separate,
            checked=_on_fisher_axes,
        ),
        Command(
            "best_pairs",
            mark("&Best Pairs…"),
            opening(PairsDialog),
            also=mark("feature selection"),
            blocker=needs_chart("pairs"),
        ),
    ),
    also=mark("dimensions, variables, columns"),
)
_PRIORS = Menu(
    "priors",
    mark("P&riors"),
    (
        _setting("priors", "equal", mark("Equal"), _CHANGE_PRIORS, hint=mark("Give all classes the same prior")),
        _setting(
            "priors",
            "counts",
            mark("From Counts"),
            _CHANGE_PRIORS,
            short=mark("Counts"),
            hint=mark("Let the priors follow the numbers of points"),
            blocker=needs_estimates,
        ),
    ),
    also=mark("probabilities"),
)
_RIVALS = Menu(
    "rivals",
    mark("Compare &With"),
    (
        Command(
            "no_rival",
            mark("No Other Classifier"),
            editing_with(_CHANGE_RIVAL, lambda scene: edits.with_only_rival(scene, None)),
            checked=lambda context: not any(rival.name in context.scene.layers for rival in RIVALS),
        ),
        *map(_comparison, RIVALS),
    ),
    also=mark("rival"),
)

MENU = Menu(
    "model",
    mark("&Model"),
    (
        classes.MENU,
        _FEATURES,
        _GAUSSIANS,
        None,
        _CASES,
        _REGULARISATION,
        _DIVISOR,
        _PRIORS,
        Command("losses", mark("&Losses and Reject…"), _open_losses, also=mark("costs, risk, penalty, doubt")),
        None,
        SAMPLES,
        TEST_ROWS,
        _RIVALS,
    ),
)
