import numpy as np
import pytest

from gdgui.model.edits import show_fisher_axes
from gdgui.ui.panels.given import MEAN
from tests.scenes import given_scene


@pytest.fixture
def editor(user, window):
    user.show(given_scene(([0, 0], np.eye(2)), ([3, 1], np.diag([3, 5]))))
    return window.tabs.open("model").given


def in_use(user):
    return [member.gaussian.covariance.tolist() for member in user.scene.analysis.members]


def test_a_shared_matrix_is_used_as_it_is_typed(user, editor):
    user.run("case_2")
    assert (editor.spread_symbol.text().strip(), editor.fields[0, 0].text()) == ("Σ =", "2")
    user.type(editor.fields[0, 0], "4")
    user.type(editor.fields[0, 1], "1")
    assert in_use(user) == [[[4, 1], [1, 3]]] * 2
    user.run("add_class")
    assert in_use(user) == [[[4, 1], [1, 3]]] * 3
    assert editor.fields[1, 0].text() == "1"


def test_case_1_has_one_variance_to_type(user, editor):
    user.run("case_1")
    assert [cell for cell, field in editor.fields.items() if field.isVisible()] == [(0, MEAN), (1, MEAN), (0, 0)]
    user.type(editor.fields[0, 0], "9")
    assert in_use(user) == [[[9, 0], [0, 9]]] * 2


def test_typing_a_mean_leaves_the_classes_own_matrices(user, editor):
    user.run("case_2")
    user.type(editor.fields[0, MEAN], "-1")
    user.run("case_auto")
    assert user.scene.analysis.classifier.means.tolist() == [[-1, 0], [3, 1]]
    assert in_use(user) == [[[1, 0], [0, 1]], [[3, 0], [0, 5]]]


def test_under_auto_each_class_has_its_own_matrix(user, editor):
    user.type(editor.fields[0, 0], "4")
    assert in_use(user) == [[[4, 0], [0, 1]], [[3, 0], [0, 5]]]
    assert not editor.sharing.isVisible()


@pytest.mark.parametrize("case", [2, 3])
def test_what_is_typed_stays_as_typed_under_the_settings(user, editor, case):
    user.show(given_scene(([0, 0], 2 * np.eye(2)), ([3, 1], 2 * np.eye(2)), case=case, diagonal=0.5))
    user.type(editor.fields[0, 1], "1")
    user.type(editor.fields[0, 0], "4")
    assert editor.fields[0, 1].text() == "1" and "G" in editor.sharing.text()
    assert in_use(user)[0] == [[4, 0.5], [0.5, 2]]


def test_projections_on_fishers_axes_cannot_be_typed(user, editor):
    user.show(show_fisher_axes(user.scene, 2))
    assert not editor.fields[0, 0].isEnabled() and "Fisher" in editor.sharing.text()


def test_a_typed_mean_comes_into_view(user, editor):
    user.type(editor.fields[0, MEAN], "10^2")
    left, right, _, _ = user.scene.viewpoint.view
    assert left < 3 < 100 < right


def test_typing_the_old_number_back_ends_a_refusal(user, editor):
    user.type(editor.fields[0, 1], "5")
    assert editor.complaint.isVisible()
    user.type(editor.fields[0, 1], "0")
    assert not editor.complaint.isVisible() and not editor.fields[0, 1].property("refused")
