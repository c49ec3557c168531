"""The Model menu."""

from typing import Any

from gdgui.base.i18n import mark, tr
from gdgui.explain.wording import CRITERION_TITLES
from gdgui.model import edits
from gdgui.ui.commands.context import Context
from gdgui.ui.commands.edit import needs_points
from gdgui.ui.commands.table import Command, Menu, editing_with
from gdgui.ui.panels.given import ask_for_samples


def _setting(field: str, value: object, title: str, undo_name: str, **more: Any) -> Command:
    return Command(
        f"{field}_{value}",
        title,
        editing_with(undo_name, lambda scene: edits.with_problem(scene, **{field: value})),
        checked=lambda context: getattr(context.editing.scene.problem, field) == value,
        **more,
    )


def _case(case: object, title: str, short: str, hint: str, key: str) -> Command:
    return _setting("case", case, title, mark("Change Case"), short=short, hint=hint, keys=(key,))


def _dimension(d: int, title: str) -> Command:
    return Command(
        f"dimension_{d}",
        title,
        editing_with(mark("Change Features"), lambda scene: edits.with_dimension(scene, d)),
        (f"Ctrl+Alt+{d}",),
        short=str(d),
        hint=title,
        checked=lambda context: context.editing.scene.problem.dimension == d,
    )


def _is_given(context: Context) -> bool:
    return context.editing.scene.problem.source == "given"


def _needs_estimates(context: Context) -> str | None:
    return tr("The Gaussians are given, not estimated from points.") if _is_given(context) else None


def _needs_givens(context: Context) -> str | None:
    return None if context.editing.scene.analysis.givens else tr("Samples are drawn from given Gaussians.")


def _give(context: Context) -> None:
    if not _is_given(context):
        context.editing.edit(tr("Use Given Gaussians"), edits.use_given)
    context.tabs.open("model")


def _open_losses(context: Context) -> None:
    panel: Any = context.shell.show_panel("error")
    panel.sections["losses"].toggle.setChecked(True)
    panel.losses.table.setFocus()


_PRIORS, _DIVISOR = mark("Change Priors"), mark("Change Divisor")

MENU = Menu(
    "model",
    mark("&Model"),
    (
        _case("auto", mark("&Automatic Case"), mark("Auto"), mark("Let the points choose the case"), "Ctrl+Shift+A"),
        _case(1, mark("Case &1: σ²I"), "1  σ²I", mark("Case 1: one round covariance for all"), "Ctrl+1"),
        _case(2, mark("Case &2: Shared Σ"), "2  Σ", mark("Case 2: one covariance matrix for all"), "Ctrl+2"),
        _case(3, mark("Case &3: Own Σᵢ"), "3  Σᵢ", mark("Case 3: each class has its own covariance"), "Ctrl+3"),
        Menu(
            "criterion",
            mark("Auto’s &Criterion"),
            tuple(
                _setting("criterion", criterion, title, mark("Change Criterion"), blocker=_needs_estimates)
                for criterion, title in CRITERION_TITLES.items()
            ),
        ),
        None,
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
            blocker=lambda context: _needs_estimates(context) or needs_points(context),
        ),
        Command(
            "samples",
            mark("Draw &Samples…"),
            lambda context: ask_for_samples(context.editing, context.parent),
            blocker=_needs_givens,
        ),
        None,
        Menu(
            "features",
            mark("&Features"),
            (
                _dimension(1, mark("One Feature")),
                _dimension(2, mark("Two Features")),
                _dimension(3, mark("Three Features")),
            ),
        ),
        Menu(
            "priors",
            mark("P&riors"),
            (
                _setting("priors", "equal", mark("Equal"), _PRIORS, hint=mark("Give all classes the same prior")),
                _setting(
                    "priors",
                    "counts",
                    mark("From Counts"),
                    _PRIORS,
                    short=mark("Counts"),
                    hint=mark("Let the priors follow the numbers of points"),
                    blocker=_needs_estimates,
                ),
            ),
        ),
        Menu(
            "divisor",
            mark("&Divisor"),
            (
                _setting("estimator", "ml", mark("n (Maximum Likelihood)"), _DIVISOR, blocker=_needs_estimates),
                _setting("estimator", "unbiased", mark("n − 1 (Unbiased)"), _DIVISOR, blocker=_needs_estimates),
            ),
        ),
        Command("losses", mark("&Losses and Reject…"), _open_losses),
    ),
)
