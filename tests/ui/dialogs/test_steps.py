from dataclasses import fields, replace

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialogButtonBox

from gdengine.core.projection import Columns
from gdengine.problem.fisher import FisherAxes
from gdgui.explain.derivation import step_count
from gdgui.explain.slide_steps import concluded
from gdgui.explain.step_kinds import STEP_KINDS
from gdgui.io.decks.deck import deck_from_text, deck_text, read_deck
from gdgui.io.lectures import LECTURES
from gdgui.model import edits
from gdgui.model.scene import Step, blank_scene
from gdgui.ui.dialogs.scene import SceneDialog
from gdgui.ui.dialogs.step_fields import FIELDS
from tests.render.charts.scenes import sampled, table
from tests.scenes import given_scene, random_scene, worked_example
from tests.ui.asking import answer, awaited
from tests.ui.user import LEFT

Button = QDialogButtonBox.StandardButton


def open_dialog(user, scene=None, command="caption"):
    if scene:
        user.show(scene)
    user.run(command)
    return awaited(user, SceneDialog)


def close(user, dialog, button=Button.Ok):
    user.push(dialog.findChild(QDialogButtonBox).button(button))


def offers(dialog):
    dialog.steps.menu.aboutToShow.emit()
    return {action.text(): action for action in dialog.steps.menu.actions()}


def add(dialog, kind):
    action = offers(dialog)[STEP_KINDS[kind].title]
    assert action.isEnabled(), action.toolTip()
    action.trigger()
    return dialog.fields[kind]


def retype(field, text):
    field.selectAll()
    QTest.keyClicks(field, text)


def test_every_field_of_a_step_can_be_edited():
    assert {field.name for field in fields(Step)} - {"picture"} == STEP_KINDS.keys() == FIELDS.keys()


def test_words_notes_and_steps_are_one_edit(window, user):
    dialog = open_dialog(user, worked_example())
    assert dialog.width() <= 1024 and dialog.height() <= 700
    for field, text in ((dialog.words.title, "Mine"), (dialog.words.formula, "w^T x"), (dialog.notes, "Ask.")):
        QTest.keyClicks(field, text)
    QTest.keyClicks(dialog.words.aside, "A slider for the p")
    QTest.keyClicks(add(dialog, "reveal").control, "Means")
    QTest.keyClicks(dialog.fields["caption"].control, "Here they are.")
    close(user, dialog)
    scene = user.scene
    assert (scene.title, scene.formula, scene.aside, scene.notes) == ("Mine", "w^T x", "priors", "Ask.")
    assert scene.steps == (Step(reveal=("means",), caption="Here they are."),)
    window.document.undo()
    assert not window.document.modified


@pytest.mark.parametrize(
    ("kind", "keys", "value"),
    [
        ("caption", "So.", "So."),
        ("formula", "x^2", "x^2"),
        ("priors", "1/4", (0.25, 0.75)),
        ("losses", "3", ((3, 1), (1, 0))),
        ("shrink", "0,3", 0.3),
        ("diagonal", "0", 0.0),
        ("direction", "30", 30),
        ("case", "Auto", "auto"),
        ("form", "g", "joint"),
        ("landscape", "Flat", "flat"),
        ("samples", "7", 7),
    ],
)
def test_a_step_takes_what_is_typed(user, kind, keys, value):
    dialog = open_dialog(user, edits.with_layer(sampled(), "direction", True))
    field = add(dialog, kind)
    control = field.focusProxy()
    retype(control, keys) if hasattr(control, "selectAll") else QTest.keyClicks(control, keys)
    close(user, dialog)
    assert user.scene.steps == (Step(**{kind: value}),)


def test_drawing_again_leaves_hidden_ghosts_hidden(user):
    dialog = open_dialog(user, edits.with_layer(sampled(), "ghosts", False))
    add(dialog, "draw")
    close(user, dialog)
    assert user.scene.steps == (Step(draw=True),) and "ghosts" not in concluded(user.scene).layers


def test_the_sweep_reads_back_as_typed_beside_an_empty_class(user):
    dialog = open_dialog(user, edits.add_class(worked_example()))
    retype(add(dialog, "priors").cells[0], "0.8")
    dialog.steps.list.setCurrentRow(0)
    dialog.steps.list.setCurrentRow(1)
    assert dialog.fields["priors"].cells[0].text() == "0.8"
    close(user, dialog)
    assert concluded(user.scene).analysis.priors == pytest.approx((0.8, 0.2))


def test_a_zoom_and_a_probe_are_set_in_the_preview_and_leave_the_opening_alone(user):
    scene = worked_example()
    dialog = open_dialog(user, scene)
    add(dialog, "view")
    user.settle()
    canvas, plain = dialog.preview.canvas, Qt.KeyboardModifier.NoModifier
    centre = QPointF(canvas.rect().center())
    turn = QWheelEvent(
        centre, centre, QPoint(), QPoint(0, 480), Qt.MouseButton.NoButton, plain, Qt.NoScrollPhase, False
    )
    QApplication.sendEvent(canvas.viewport(), turn)
    seen = dialog.preview.editing.scene.viewpoint.view
    add(dialog, "probe")
    user.settle()
    pixel = canvas.plots()[0].to_pixels([4.0, 3.0])
    QTest.mouseClick(canvas.viewport(), LEFT, pos=QPointF(*pixel).toPoint())
    close(user, dialog)
    zoom, probe = user.scene.steps
    assert zoom == Step(view=seen) and seen[3] - seen[2] < 0.9 * (scene.viewpoint.view[3] - scene.viewpoint.view[2])
    assert probe.probe == pytest.approx((4, 3), abs=0.1)
    assert (user.scene.viewpoint, user.scene.probe) == (scene.viewpoint, None)


def test_features_are_chosen_by_axis_or_as_fishers(user):
    dialog = open_dialog(user, table())
    QTest.keyClick(add(dialog, "projection").axes[1], Qt.Key.Key_End)
    QTest.keyClick(add(dialog, "projection").mixed, Qt.Key.Key_Space)
    add(dialog, "projection").best.click()
    close(user, dialog)
    best = edits.show_best_features(table()).problem.projection
    assert [step.projection for step in user.scene.steps] == [Columns((0, 4)), FisherAxes((0, 1, 2, 3, 4), 2), best]


def test_the_first_step_of_lines_brings_those_that_were_implied(user):
    dialog = open_dialog(user, replace(worked_example(), aside="derivation"))
    add(dialog, "lines")
    close(user, dialog)
    assert [step.lines for step in user.scene.steps] == list(range(2, step_count(user.scene) + 1))


@pytest.mark.parametrize("delete", ["Del", "Backspace"])
def test_steps_are_moved_deleted_and_split(user, delete):
    steps = (Step(case=1), Step(form="joint"), Step(reveal=("means",), shrink=0.5, caption="Both."))
    dialog = open_dialog(user, replace(worked_example(), steps=steps))
    dialog.steps.list.setFocus()
    user.qtbot.waitUntil(dialog.steps.list.hasFocus)
    user.keys("End", "Ctrl+Up", "Ctrl+Up", "End", delete, "Up")
    user.push(dialog.split)
    close(user, dialog)
    assert user.scene.steps == (Step(reveal=("means",), caption="Both."), Step(shrink=0.5), Step(case=1))


def test_what_cannot_be_done_says_why(user):
    dialog = open_dialog(user, replace(worked_example(), steps=(Step(reveal=("axes",)), Step(priors=(1, 1, 1)))))
    action = offers(dialog)["Draw samples"]
    assert not action.isEnabled() and "given Gaussians" in action.toolTip()
    assert all("no effect" in dialog.steps.list.item(row).text() for row in (1, 2))
    close(user, dialog, Button.Cancel)


@pytest.mark.parametrize(
    ("kind", "text", "cause"),
    [
        ("formula", r"\nosuch", "nosuch"),
        ("caption", r"$\nosuch$", "nosuch"),
        ("priors", "2", "between"),
        ("view", "99", "empty"),
        ("losses", "x", "number"),
    ],
)
def test_a_mistake_is_named_and_the_dialog_stays_open(window, user, kind, text, cause):
    dialog = open_dialog(user, worked_example())
    retype(add(dialog, kind).focusProxy(), text)
    close(user, dialog)
    assert dialog.isVisible() and cause in dialog.fault.text() and not window.document.modified
    QTest.keyClick(dialog, Qt.Key.Key_Escape)
    answer(user, "Discard")
    assert not window.document.modified


def test_the_preview_follows_the_chosen_step(user, qtbot):
    dialog = open_dialog(user, replace(worked_example(), steps=(Step(reveal=("regions",)),)))
    slide = dialog.preview.slide
    qtbot.waitUntil(lambda: not slide.image.isNull())
    opening = slide.image
    dialog.steps.list.setCurrentRow(1)
    qtbot.waitUntil(lambda: not slide.image.isNull() and slide.image != opening)
    close(user, dialog, Button.Cancel)


@pytest.mark.parametrize("lecture", LECTURES, ids=lambda lecture: lecture.name)
def test_looking_at_every_step_of_a_lecture_changes_nothing(language, window, lecture):
    for scene in read_deck(lecture.path):
        dialog = SceneDialog(window, window.editing, scene, bool(scene.text), print)
        for row in range(dialog.steps.list.count()):
            dialog.steps.list.setCurrentRow(row)
        assert dialog.scene == scene
        dialog.reject()


@pytest.mark.parametrize(("caption", "math"), [("$5 or $6", False), ("Five", True)])
def test_an_older_scenes_dollars_stay_text_and_new_ones_are_mathematics(user, caption, math):
    dialog = open_dialog(user, replace(worked_example(), caption=caption, math=False))
    QTest.keyClicks(dialog.words.title, "$x$")
    assert dialog.words.math.isVisible() != math
    close(user, dialog)
    assert user.scene.math == math


def test_a_text_slide_is_added_and_stands_in_the_canvass_place(window, user):
    dialog = open_dialog(user, worked_example(), "add_text")
    close(user, dialog)
    assert dialog.isVisible() and "text" in dialog.fault.text()
    QTest.keyClicks(dialog.words.text, "Bayes: $P(a|b)$")
    close(user, dialog)
    assert [scene.text for scene in window.document.deck] == ["", "Bayes: $P(a|b)$"]
    assert window.text_slide.isVisible() and not window.stage.isVisible() and not window.classes.isEnabled()
    window.document.undo()
    assert window.stage.isVisible() and window.classes.isEnabled() and not window.text_slide.isVisible()


def test_the_edit_goes_to_its_own_scene_if_the_window_has_moved_on(window, user):
    user.show(worked_example(), replace(worked_example(), title="B"))
    dialog = open_dialog(user)
    QTest.keyClicks(dialog.words.title, "A")
    window.document.go_to(1)
    close(user, dialog)
    assert [scene.title for scene in window.document.deck] == ["A", "B"]


@pytest.mark.parametrize(
    "scene",
    [blank_scene(), given_scene(([0], [[1]]), ([2], [[3]])), random_scene(1, classes=3, width=3), table()],
    ids=["blank", "one feature", "three features", "table"],
)
def test_every_step_on_offer_can_be_added_read_and_saved(user, scene):
    dialog = open_dialog(user, replace(scene, aside="derivation"))
    for name, kind in STEP_KINDS.items():
        if offers(dialog)[kind.title].isEnabled():
            shown, written = add(dialog, name).read(), getattr(dialog.scene.steps[-1], name)
            assert shown == (pytest.approx(written) if name == "priors" else written)
    close(user, dialog)
    assert len(user.scene.steps) > 8 and deck_from_text(deck_text((user.scene,)))[0].steps == user.scene.steps


def test_a_probe_is_previewed_in_the_decks_notation(user):
    dialog = open_dialog(user, worked_example(notation="bishop"))
    add(dialog, "probe")
    assert dialog.preview.editing.scene.problem.notation == "bishop"
    close(user, dialog)
    assert len(user.scene.steps) == 1


def test_a_question_mark_in_a_step_is_a_missing_feature_and_a_click_keeps_it(user):
    dialog = open_dialog(user, worked_example())
    add(dialog, "probe")
    cell, canvas = dialog.fields["probe"].cells[1], dialog.preview.canvas
    cell.selectAll()
    QTest.keyClicks(cell, "?")
    user.settle()
    QTest.mouseClick(canvas.viewport(), LEFT, pos=QPointF(*canvas.plots()[0].to_pixels([5.0, 3.0])).toPoint())
    close(user, dialog)
    assert user.scene.steps[0].probe == (pytest.approx(5, abs=0.1), None)
