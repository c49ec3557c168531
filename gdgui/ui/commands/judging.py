"""The Model menu's ways to judge a classifier: test rows, and new samples of a known truth."""

from gdengine.core.held_out import UNLABELLED
from gdgui.base.i18n import mark, tr
from gdgui.explain.charts import why_no_chart
from gdgui.model import edits
from gdgui.model.scene import Aside
from gdgui.session.choices import why_no_drawing, with_new_samples
from gdgui.ui.commands.context import Context
from gdgui.ui.commands.edit import needs_fitted_points
from gdgui.ui.commands.table import Blocker, Command, Menu, editing_in_background, editing_with, opening
from gdgui.ui.dialogs.hold_out import HoldOutDialog
from gdgui.ui.dialogs.learning import LearningDialog
from gdgui.ui.files.testing import choose_test_file
from gdgui.ui.panels.samples import ask_for_samples


def needs_chart(name: Aside) -> Blocker:
    return lambda context: why_no_chart(context.scene, name)


def _needs_givens(context: Context) -> str | None:
    return None if context.scene.analysis.givens else tr("Samples are drawn from given Gaussians.")


def _needs_ghosts(context: Context) -> str | None:
    return None if len(context.scene.problem.draws) > 1 else tr("There are no earlier draws.")


def _needs_test_rows(context: Context) -> str | None:
    return None if context.scene.problem.test else tr("There are no test rows.")


def _has_unlabelled_rows(context: Context) -> str | None:
    test = context.scene.problem.test
    if test and (test.labels == UNLABELLED).any():
        return tr("Some test rows have no class, so they cannot be learnt from. Remove the test rows first.")
    return None


def _cannot_hold_out(context: Context) -> str | None:
    if reason := needs_fitted_points(context):
        return reason
    return None if edits.has_flagged_test_rows(context.scene) else _has_unlabelled_rows(context)


def _draw_title(context: Context) -> str:
    return tr("Dra&w Samples Now") if context.scene.problem.source == "given" else tr("Dra&w Again")


SAMPLES = Menu(
    "sampling",
    mark("&Samples"),
    (
        Command(
            "samples",
            mark("Draw &Samples…"),
            lambda context: ask_for_samples(context.editing, context.parent),
            also=mark("generate, simulate, random, sample size"),
            blocker=_needs_givens,
        ),
        Command(
            "draw_again",
            mark("Dra&w Again"),
            editing_in_background(mark("Draw Samples"), with_new_samples),
            ("D",),
            hint=mark("New samples of the same Gaussians. The earlier boundaries stay as ghosts."),
            blocker=lambda context: why_no_drawing(context.scene),
            retitle=_draw_title,
        ),
        Command(
            "clear_ghosts",
            mark("Clear the G&hosts"),
            editing_with(mark("Clear Ghosts"), edits.forget_draws),
            blocker=_needs_ghosts,
        ),
        Command("learning_curve", mark("Learning Cur&ve…"), opening(LearningDialog), blocker=needs_chart("learning")),
    ),
)

TEST_ROWS = Menu(
    "test_rows",
    mark("T&est Rows"),
    (
        Command(
            "test_file",
            mark("From a &File…"),
            lambda context: choose_test_file(context.parent, context.editing),
            blocker=needs_fitted_points,
        ),
        Command("hold_out", mark("&Hold Out a Share…"), opening(HoldOutDialog), blocker=_cannot_hold_out),
        None,
        Command(
            "learn_from_test",
            mark("&Learn from Them After All"),
            editing_in_background(mark("Learn from Test Rows"), edits.return_test_rows),
            blocker=lambda context: _needs_test_rows(context) or _has_unlabelled_rows(context),
        ),
        Command(
            "remove_test",
            mark("&Remove Them"),
            editing_with(mark("Remove Test Rows"), edits.remove_test_rows),
            blocker=_needs_test_rows,
        ),
    ),
    also=mark("test set, validation, holdout, split, predictions"),
)
