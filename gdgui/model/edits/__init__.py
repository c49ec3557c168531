"""Edits, as pure functions from a scene to a scene. What this module imports is the package's interface."""

from gdgui.model.edits.classes import add_class, delete_class, move_class, recolour, rename_class
from gdgui.model.edits.divisor import has_unbiased_axes, with_estimator
from gdgui.model.edits.features import (
    is_on_fisher_axes,
    is_sketch,
    leave_fisher_axes,
    rename_features,
    show_best_features,
    show_features,
    show_fisher_axes,
    show_on_axis,
    with_dimension,
    with_picture_changed,
    with_projection,
)
from gdgui.model.edits.given import estimates_as_given, use_given
from gdgui.model.edits.points import (
    Selection,
    add_points,
    add_rows,
    clear_class,
    clear_points,
    delete_points,
    move_points,
    place_point,
    relabel_points,
)
from gdgui.model.edits.samples import draw_again, draw_samples, forget_draws, hold_out
from gdgui.model.edits.settings import (
    loss_matrix,
    with_category,
    with_layer,
    with_loss,
    with_losses,
    with_naive_bayes,
    with_notation,
    with_only_rival,
    with_prior,
    with_probe,
    with_probe_moved,
    with_problem,
    with_rival,
    with_rival_settings,
)
from gdgui.model.edits.testing import has_flagged_test_rows, remove_test_rows, return_test_rows
