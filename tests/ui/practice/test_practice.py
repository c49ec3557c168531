import json
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QMessageBox, QWidget

from gdengine.core.points import Points
from gdengine.core.projection import Columns
from gdengine.problem import Category, Problem
from gdgui.explain.practice.topics import TOPICS
from gdgui.io.decks.deck import write_deck
from gdgui.io.examples import EXAMPLES
from gdgui.model.scene import blank_scene, scene_of
from gdgui.session.practice import practice_folder, saved_course
from tests.ui.asking import choose
from tests.ui.listener import heard, press_tab, tab_to, unnamed_controls
from tests.ui.panels.test_terms import tooltip_over

FIRST, SECOND = [[2, 4], [3, 4], [7, 1]], [[-2, 7], [0, 5], [0, 6], [1, 3], [1, 4]]
# By hand: Σ⁻¹ = [2, 2; 2, 5/2], w = (4, 3), x₀ = (2, 4) and Δ² = 10.
ANSWERS = ("4, 3", "0, 5", "5/2, -2; -2, 2", "4x1 + 3x2 = 20", "0.88", "1", "Phi(-sqrt(10)/2)")


def scene_with(*classes, case=2, probe=(1.0, 6.0)):
    d = len(classes[0][0])
    categories = tuple(Category("", Points(each)) for each in classes)
    problem = Problem(tuple(f"x{axis + 1}" for axis in range(d)), categories, Columns.first(d), case=case)
    return replace(scene_of(problem, d), probe=probe, title="The answer is 42", caption="It is a line.")


@pytest.fixture
def scene():
    return scene_with(FIRST, SECOND)


def picture_image(student):
    return student.view.picture.grab().toImage()


def test_an_exercise_is_worked_by_keyboard_with_a_slip(student, scene):
    student.start(scene)
    student.type(*ANSWERS[:2], "1/6 [20, -16; -16, 16]")
    assert student.remark("mean2") == "✓ Right."
    assert "n − 1 instead of n" in student.remark("covariance")
    assert student.field("covariance").hasFocus()
    student.type(*ANSWERS[2:])
    assert student.view.summary.text() == "Solved on your own: 6 of 6"
    assert {"regions", "boundaries"} <= student.picture.scene.layers


def test_what_is_typed_is_drawn_at_once_and_stays_through_half_a_term(student, scene):
    student.start(scene)
    images = [picture_image(student)]
    for name, text in (("mean1", "1, 1"), ("covariance", "1 0; 0 4"), ("boundary", "x1 = 3")):
        student.field(name).setFocus()
        QTest.keyClicks(student.field(name), text)
        images.append(picture_image(student))
        assert images[-1] != images[-2]
    assert student.picture.typed.gaussians[0].covariance.tolist() == [[1, 0], [0, 4]]
    QTest.keyClicks(student.field("boundary"), " +")
    assert picture_image(student) == images[-1]
    student.keys("Tab")
    assert picture_image(student) == images[-2]


def test_an_impossible_matrix_says_why_it_is_not_drawn(student, scene):
    student.start(scene)
    QTest.keyClicks(student.field("covariance"), "1 5; 5 1")
    assert "impossible" in student.remark("covariance")


def test_what_cannot_be_read_is_quoted_as_typed(student, scene):
    student.start(scene)
    student.type("3, Foo", "0, 5")
    assert student.remark("mean1") == "This cannot be read. “Foo” has no meaning here."
    assert student.field("mean1").hasFocus()


def test_a_long_step_scrolls_by_keyboard_and_typing_brings_the_field_back(student, scene):
    student.start(scene)
    field = student.field("boundary")
    field.setFocus()
    student.show_all_steps()
    student.qtbot.wait(100)
    student.keys("PgDown", "PgDown")
    assert field.visibleRegion().isEmpty() and not student.view.onwards.parent().visibleRegion().isEmpty()
    student.keys("7")
    assert not field.visibleRegion().isEmpty()


def test_the_right_boundary_appears_beside_a_wrong_one_only_when_asked_for(student, scene):
    student.start(scene)
    student.field("boundary").setFocus()
    student.type("x1 = 3")
    student.keys("F1")
    assert not student.picture.right
    student.keys("F2")
    (right,), (typed,) = student.picture.right.boundaries, student.picture.typed.boundaries
    assert [right.at(np.array(point)) for point in ([5, 0], [2, 4])] == pytest.approx([0, 0], abs=1e-9)
    assert typed.at(np.array([3, 9])) == 0
    assert not student.picture.right.means


def test_an_answer_that_only_follows_discloses_nothing(student, scene):
    student.start(scene)
    student.type("4, 3", "0, 3")
    student.field("covariance").setFocus()
    student.type("1 0; 0 1")
    student.field("boundary").setFocus()
    student.type("x1 = 2")
    assert "given your earlier answers" in student.remark("boundary")
    assert not student.picture.right.boundaries


def words_in(window):
    texts = [window.windowTitle()]
    for widget in window.findChildren(QWidget):
        texts += [widget.toolTip(), widget.accessibleName(), heard(widget), widget.statusTip()]
        texts += [getattr(widget, name)() for name in ("text", "placeholderText") if hasattr(widget, name)]
    return texts


@pytest.mark.parametrize("d", [1, 2, 3])
def test_nothing_but_the_points_depends_on_the_answers(student, d):
    """Two exercises differ in their inner points, and so in every answer. Without the points they look the same."""
    corners = np.array([[0, 0, 0], [9, 9, 9], [0, 9, 4], [9, 0, 5]])
    seen = []
    for inner in ([[1, 2, 3], [2, 1, 1]], [[5, 7, 2], [8, 6, 8]]):
        first, second = np.vstack([corners, inner])[:, :d], np.vstack([corners, [[4, 4, 6]]])[:, :d]
        student.start(scene_with(first, second, case=3, probe=(3.0,) * d))
        for card in student.view.cards:
            card.hint_button.click()
            card.check_button.click()
        given = heard(student.view.statement)
        view, picture = student.view.picture, student.picture
        bare = replace(picture.scene, layers=picture.scene.layers - {"points"})
        view.show_picture(replace(picture, scene=bare), view.editing.scene.viewpoint)
        words = [each for each in words_in(student.window) if each != given]
        seen.append((words, picture_image(student), [card.hint.items for card in student.view.cards]))
        assert not any(card.steps.items for card in student.view.cards)
        assert not any("42" in each or "a line" in each for each in (*words, given))
        student.leave()
    assert seen[0] == seen[1]


def test_the_curves_of_one_feature_wait_for_the_boundary_at_which_they_cross(student):
    student.start()
    assert "contours" not in student.picture.scene.layers
    student.keys("F2")
    assert "contours" in student.picture.scene.layers


def test_the_main_window_and_its_commands_are_out_of_reach_and_its_deck_is_untouched(student, user, scene):
    user.click((0, 0))
    user.window.document.edit("Paste", scene)
    document = user.window.document
    before = document.deck, document.history.undo_name
    user.run("practise_scene")
    student.qtbot.waitUntil(student.window.isActiveWindow)
    assert not user.window.isVisible()
    QApplication.clipboard().setText("mine")
    student.view.picture.setFocus()
    student.keys("Ctrl+C", "Ctrl+E", "F5", "Ctrl+Z", "Ctrl+N", "Ctrl+K", "R", "Shift+B")
    QTest.mouseClick(student.view.picture.view.viewport(), Qt.MouseButton.LeftButton)
    assert [each for each in QApplication.topLevelWidgets() if each.isVisible()] == [student.window]
    assert QApplication.clipboard().text() == "mine"
    student.keys("Esc")
    assert user.window.isVisible() and not student.window
    assert (document.deck, document.history.undo_name) == before and document.modified


def test_work_is_saved_without_leaving_and_comes_back(student, scene):
    student.start(scene)
    student.type(*ANSWERS[:2])
    student.keys("F2")
    QTest.keyClicks(student.field("boundary"), "4x1 +")
    source = student.window.course.source
    student.qtbot.waitUntil(lambda: (saved := saved_course(source)) and saved.works == student.window.course.works)
    student.leave()
    student.user.show(blank_scene())
    student.start()
    assert (student.field("boundary").text(), student.remark("mean1")) == ("4x1 +", "✓ Right.")
    assert student.picture.right.gaussians[1].covariance.tolist() == [[2.5, -2], [-2, 2]]
    student.leave()
    student.start(scene)
    assert student.field("boundary").text() == "4x1 +"


def test_other_exercises_and_topics_leave_the_work_as_it_was(student):
    student.start()
    QTest.keyClicks(student.field("boundary"), "x = 77")
    student.keys("Ctrl+PgDown")
    assert (student.window.counter.text(), student.field("boundary").text()) == ("Exercise 2", "")
    student.window.choose("case-2")
    student.window.choose("one-given")
    student.keys("Ctrl+PgUp")
    assert student.field("boundary").text() == "x = 77"


DAMAGES = [{"index": 9}, {"index": None}, {"works": []}, {"works": [[]]}, {"exercises": "{"}, {"dropped": 1e999}]


@pytest.mark.parametrize("damage", [b"", b"\xff\x00", b"[" * 100_000, b"7", *DAMAGES], ids=lambda each: str(each)[:20])
def test_a_damaged_file_gives_a_fresh_exercise(student, damage):
    student.start()
    QTest.keyClicks(student.field("boundary"), "x = 77")
    student.leave()
    (file,) = practice_folder().iterdir()
    file.write_bytes(
        damage if isinstance(damage, bytes) else json.dumps(json.loads(file.read_text()) | damage).encode()
    )
    student.start()
    assert student.field("boundary").text() == ""


def test_work_that_cannot_be_kept_is_reported(student):
    practice_folder().parent.mkdir(parents=True, exist_ok=True)
    practice_folder().write_text("in the way")
    student.start()
    student.qtbot.waitUntil(student.window.warning.isVisible)
    assert "cannot be kept" in student.window.warning.text()


def test_a_deck_is_practised_scene_after_scene_and_never_opened(student, user, scene, tmp_path):
    text = replace(blank_scene(), text="Good luck")
    write_deck(tmp_path / "week 3.gdeck", (text, scene, EXAMPLES[0].scene()))
    before = user.window.document.deck
    user.run("practise_deck")
    choose(user, tmp_path / "week 3.gdeck")
    student.qtbot.waitUntil(lambda: bool(student.window and student.window.isActiveWindow()))
    assert (student.window.topics.currentText(), student.window.counter.text()) == ("week 3.gdeck", "Exercise 1 of 2")
    student.type(*ANSWERS)
    assert student.view.onwards.hasFocus()
    student.keys("Return")
    student.type("3, 6", "3, -2")
    assert student.remark("mean2") == "✓ Right."
    assert not student.window.next.isEnabled()
    assert user.window.document.deck == before


def test_an_empty_scene_says_why_it_is_no_exercise(student, user):
    user.run("practise_scene")
    box = user.window.findChild(QMessageBox)
    assert "two to four classes" in box.text() and not student.window
    box.close()


@pytest.mark.parametrize("topic", TOPICS)
def test_each_topic_fits_a_small_screen_with_its_hints_and_steps(language, student, topic):
    student.start()
    student.window.choose(topic)
    for card in student.view.cards:
        card.hint_button.click()
    student.show_all_steps()
    assert all(card.hint.items and card.steps.items for card in student.view.cards)
    assert student.view.attempt.is_finished and student.view.attempt.solved_alone == 0
    assert student.window.minimumSizeHint().width() <= 1024 and student.view.picture.height() > 400
    room = student.view.parts.viewport().width()
    assert all(card.minimumSizeHint().width() < room for card in student.view.cards)
    assert all(each.textFormat() == Qt.TextFormat.PlainText for each in student.window.findChildren(QLabel))


@pytest.mark.parametrize("d", [1, 2, 3])
def test_wild_answers_are_drawn_without_a_failure(student, d):
    points = np.array([[0, 0, 0], [2, 0, 1], [0, 2, 1], [1, 1, 3], [3, 2, 0]])[:, :d]
    student.start(scene_with(points, 2 * points + 3, case=3, probe=None))
    means = [", ".join([each] * d) for each in ("1", "1e90", "1e-90")]
    matrices = [f"{each}I" if d > 1 else each for each in ("1e110", "1e-110", "0", "-1", "1e9")]
    boundaries = ["none", "x1^2 = 0", "x1 = x1", "1e100 x1^2 = 1e-100", "1e-110 x1^2 + x1 = 1e110", "x1^2 + 1 = 0"]
    pairs = [*((mean, matrix) for mean in means for matrix in matrices)]
    for (mean, matrix), boundary in zip(pairs, boundaries * 3, strict=False):
        for name, text in (("mean1", mean), ("covariance1", matrix), ("boundary", boundary)):
            student.field(name).setText(text)
            student.field(name).textEdited.emit(text)
        assert not picture_image(student).isNull()


def test_the_empty_window_offers_three_ways_until_work_begins(student, user):
    welcome = user.window.welcome
    user.push(welcome.buttons["practise"])
    assert student.window
    student.leave()
    user.window.resize(1024, 768)  # It has shrunk to the unseen screen, which has no room for both panels.
    user.push(welcome.buttons["worked_example"])
    assert user.points(0)[0] == [2, 6] and user.window.tabs.current == "derivation" and not welcome.isVisible()
    user.run("new")
    user.push(welcome.buttons["open_lecture"])
    assert len(user.window.document.deck) > 10 and not welcome.isVisible()
    user.run("new")
    user.click((1, 1))
    assert not welcome.isVisible()


def test_the_main_window_comes_back_where_the_practice_window_was_left(student, user, scene):
    student.start(scene)
    student.window.showMaximized()
    student.keys("Esc")
    assert user.window.isVisible()
    assert user.window.isMaximized()


def test_a_term_of_the_exercise_explains_itself(student, scene):
    student.start(scene)
    assert "How probable a class is before" in tooltip_over(student.view.statement, "priors")


def test_the_last_verdict_stays_in_sight_though_an_earlier_part_is_open(student, scene):
    student.start(scene)
    student.window.resize(1024, 600)
    student.field("error").setFocus()
    student.type(ANSWERS[-1])
    remark = student.view.cards[-1].remarks["error"]
    student.qtbot.waitUntil(lambda: remark.visibleRegion().boundingRect() == remark.rect())
    assert student.field("error").hasFocus()


def test_the_last_verdict_is_not_covered_by_the_summary(student, scene):
    student.start(scene)
    student.window.resize(1024, 600)
    student.type(*ANSWERS)
    card = student.view.cards[-1]
    student.qtbot.waitUntil(lambda: card.check_button.visibleRegion().boundingRect() == card.check_button.rect())


def test_a_wide_window_can_be_made_small_at_once(language, student, scene):
    student.start(scene)
    student.window.resize(1920, 1080)
    student.type("1, 1")
    assert student.window.minimumSizeHint().width() <= 1024


def test_an_exercise_is_read_and_answered_without_sight(student, scene, announced):
    student.start(scene)
    view = student.view
    assert not unnamed_controls(student.window)
    assert "(2, 4), (3, 4), (7, 1)" in heard(tab_to(view.statement))
    assert heard(press_tab()) == (
        "A plot in the plane of x sub 1, x sub 2. Class omega sub 1, 3 points. Class omega sub 2, 5 points. "
        "Test point x equals (1, 6)."
    )
    assert tab_to(student.field("mean1")).visibleRegion().boundingRect() == student.field("mean1").rect()
    student.keys("F1")
    assert "mu sub i" in announced[-1] and heard(tab_to(view.cards[0].hint)) == announced[-1]
    tab_to(student.field("mean1"), back=True)
    student.type(*ANSWERS[:2], "1/6 [20, -16; -16, 16]")
    assert "n minus 1 instead of n" in announced[-1]
    student.keys("F2")
    assert "the matrix with row 1: 5 over 2, minus 2; row 2: minus 2, 2" in announced[-1]
    student.type(*ANSWERS[2:])
    assert "Right." in announced[-1] and "Solved on your own: 5 of 6" in announced
    assert "Boundary omega sub 1 against omega sub 2" in heard(view.picture.view)
