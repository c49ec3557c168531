"""Every built-in lecture, from its first step to its last, by the keys of a remote."""

import pytest

from gdgui.explain.slide_steps import at_step, steps_of
from gdgui.io.decks.deck import read_deck
from gdgui.io.lectures import LECTURES
from gdgui.render.slides.slide import check_formulas, title_of
from tests.ui.presenter.lecturer import Lecturer


def assert_legible(presenter):
    """Nothing was squeezed out."""
    look, layout = presenter.look, presenter.slide
    assert look.text >= 24 and look.thinnest >= 3 and presenter.stage.canvas.figure_style().text == look.text
    assert layout.caption.height() < 3 * look.text
    assert presenter.stage.isVisible() != bool(presenter.shown.text)
    assert presenter.shown.text or presenter.stage.height() >= 360


@pytest.mark.parametrize("lecture", LECTURES, ids=lambda lecture: lecture.name)
def test_a_whole_lecture_by_remote(language, user, lecture):
    user.run("open_lecture" if lecture is LECTURES[0] else f"open_{lecture.name}")
    lecturer, deck, seen = Lecturer(user), user.window.document.deck, []
    for index, scene in enumerate(deck):
        check_formulas(scene)
        for position in range(len(steps_of(scene)) + 1):
            written = at_step(scene, position)
            assert lecturer.place == (index, position) and lecturer.window.accessibleName() == title_of(written)
            assert lecturer.scene == written and lecturer.scene.viewpoint == written.viewpoint
            assert_legible(lecturer.window)
            seen.append(written)
            lecturer.step()
    assert lecturer.window.message.isVisible()  # the last press went nowhere
    for written in seen[::-1]:
        assert lecturer.scene == written and lecturer.scene.viewpoint == written.viewpoint
        lecturer.presentation.back()
    assert lecturer.place == (0, 0) and not user.window.document.modified


def test_f5_on_an_empty_canvas_starts_the_first_lecture(user):
    assert [scene.title for scene in Lecturer(user).presentation.deck] == [
        scene.title for scene in read_deck(LECTURES[0].path)
    ]
