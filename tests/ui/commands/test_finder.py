"""Find a Command, by the keyboard."""

from dataclasses import replace

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gdgui.io.examples import EXAMPLES
from gdgui.model import edits
from tests.scenes import worked_example
from tests.ui.presenter.lecturer import Lecturer
from tests.ui.user import LEFT


def find(user, text="", key="Ctrl+K"):
    user.keys(key)
    finder = QApplication.activePopupWidget()
    if text.isascii():
        QTest.keyClicks(finder.field, text)
    else:  # QTest types only ASCII.
        finder.field.insert(text)
    return finder


def close(user, key):
    user.keys(key)
    assert QApplication.activePopupWidget() is None
    user.window.activateWindow()  # An unseen popup takes the activation, and nothing gives it back.
    user.qtbot.waitUntil(user.window.isActiveWindow)


FIRST_FOUND = {
    "cost": "losses",
    "RISK": "losses",
    "ztráta": "losses",
    "ZTRATY": "losses",
    "LDA": "case_2",
    "qda": "case_3",
    "case 1": "case_1",
    "pripad 1": "case_1",
    "ridge 0.5": "shrink_0.5",
    "regularise": "shrink_None",
    "naive bayes": "naive_bayes",
    "zoom": "zoom_in",
    "priblizit": "zoom_in",
    "language": "language_system",
    "cestina": "language_cs",
    "dark": "dark",
    "rename class": "rename_class",
    "class color": "recolour_class",
    "point": "tool_point",
    "ctrl+t": "caption",
    "PDF": "export",
    "handout": "export_handout",
    "export slides": "export_slides",
    "print": "print",
    "GIF": "export_animation",
}


def test_usual_words_of_either_language_find_their_command_first(language, user):
    user.show(worked_example())
    finder, names = find(user), {action: name for name, action in user.window.commands.actions.items()}
    found = {}
    for query in FIRST_FOUND:
        finder.field.setText(query)
        found[query] = names.get(finder.found[0].action)
    close(user, "Esc")
    assert found == FIRST_FOUND


def test_every_command_is_listed_and_found_by_its_title(language, user):
    finder = find(user)
    rows = list(finder.found)
    assert set(user.window.commands.actions.values()) <= {row.action for row in rows}
    for row in rows:
        finder.field.setText(row.title)
        assert row in finder.found
    close(user, "Esc")


def test_arrows_choose_enter_runs_and_typed_letters_are_no_shortcuts(user):
    user.show(worked_example())
    find(user, "shrinkage s")
    user.keys("Down", "Down", "Down", "Up")
    close(user, "Return")
    assert (user.scene.problem.shrink, user.window.editing.tool) == (0.5, "point")
    user.keys("Ctrl+Z")
    assert not user.window.document.modified


def test_a_click_runs_an_item_of_a_menu_that_is_filled_when_it_opens(user):
    finder = find(user, EXAMPLES[1].title)
    place = [row.place for row in finder.found].index("File ▸ Examples")
    QTest.mouseClick(finder.list.viewport(), LEFT, pos=finder.list.visualItemRect(finder.list.item(place)).center())
    assert user.scene.title == EXAMPLES[1].title and QApplication.activePopupWidget() is None


def test_a_row_has_its_menus_its_key_and_its_tick(user):
    row = find(user, "regions").found[0]
    assert (row.title, row.detail, row.keys, row.action.isChecked()) == ("Regions", "View ▸ Layers", "R", True)
    close(user, "Esc")


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("undo", "There is nothing to undo."),
        ("relabel", "No point is selected."),
        ("blank the screen", "Only while presenting."),
        ("xyzzy", "Try fewer words."),
        ("", "File"),
    ],
)
def test_enter_runs_nothing_that_is_disabled_or_not_chosen(user, query, said):
    user.show(worked_example())
    finder = find(user, query)
    user.keys("Return")
    assert finder.isVisible() and finder.found[0].detail.endswith(said)
    close(user, "Esc")
    assert user.points(0) and not user.window.document.modified


def test_f1_lists_the_keys_and_gestures_first(user):
    rows = find(user, key="F1").found
    keyed = [(row.title, row.keys) for row in rows[: sum(bool(row.keys) for row in rows)]]
    assert {("Spray", "S"), ("Zoom", "Wheel, pinch")} <= set(keyed) and all(keys for _, keys in keyed)
    close(user, "Esc")


def test_a_class_is_found_by_its_name_and_moved_without_its_card(user):
    user.show(edits.rename_class(worked_example(), 1, "<b>R&D"))
    assert find(user, "R&D").found[0].title == "ω₂: <b>R&D"
    close(user, "Return")
    find(user, "class up")
    close(user, "Return")
    assert user.scene.problem.classes[0].name == "<b>R&D"


def test_a_slide_of_text_says_why_the_model_cannot_change(user):
    user.show(replace(worked_example(), text="Words"))
    assert find(user, "add class").found[0].blocked == "A slide of text has no figure."
    close(user, "Esc")


def test_on_a_slide_it_is_large_fits_and_acts_on_the_slide(user):
    lecturer = Lecturer(user, worked_example())
    finder = find(lecturer)
    assert finder.found[0].title == "Next Step" and finder.list.font().pixelSize() >= 18
    assert lecturer.window.geometry().contains(finder.geometry())
    finder.field.setText("save as")
    assert finder.found[0].blocked == "Not while presenting."
    close(lecturer, "Esc")
    assert lecturer.presentation.running
    find(lecturer, "lda")
    close(lecturer, "Return")
    assert lecturer.scene.problem.case == 2 and lecturer.place == (0, 0)
    lecturer.leave()
