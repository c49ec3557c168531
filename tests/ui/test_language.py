import os
import subprocess
import sys
from dataclasses import replace
from string import Formatter

import pytest
from PySide6.QtCore import QEvent, QSettings, QTranslator
from PySide6.QtWidgets import QApplication, QDialogButtonBox
from shiboken6 import isValid

from gdgui.base.i18n import SCENES, tr, trn
from gdgui.cli import main
from gdgui.io.decks.deck import read_deck
from gdgui.io.examples import EXAMPLES
from gdgui.io.lectures import LECTURES
from gdgui.render.language import LANGUAGES, TRANSLATIONS, speak
from gdgui.ui.window import Window
from scripts import translate
from tests.scenes import worked_example
from tests.ui.user import User

TRANSLATED = [code for code in LANGUAGES if code != "en"]


def messages(code):
    return translate.read(TRANSLATIONS / f"gdgui_{code}.ts")


def placeholders(text):
    return {(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_translation_is_complete_and_in_step_with_the_source(code):
    counted = translate.PLURAL_FORMS[code]
    wanted = {key: counted if plural else 1 for key, plural in translate.extract().items()}
    found = {key: sum(map(bool, forms)) for key, forms in messages(code).items()}
    assert found == wanted, "run python -m scripts.translate"


@pytest.mark.parametrize("code", TRANSLATED)
def test_translations_keep_placeholders_mnemonics_and_ellipses(code):
    for (_, source), forms in messages(code).items():
        for form in forms:
            assert placeholders(form) == placeholders(source), form
            assert (form.count("&"), form.endswith("…")) == (source.count("&"), source.endswith("…")), form


def test_the_compiled_file_answers_as_its_source_does():
    compiled = QTranslator()
    assert compiled.load("gdgui_cs", str(TRANSLATIONS))
    for key, forms in messages("cs").items():
        assert [compiled.translate(*key, None, n) for n in ((1, 2, 5) if len(forms) > 1 else (-1,))] == forms


def test_every_word_of_the_lectures_and_the_examples_is_translated():
    scenes = [scene for lecture in LECTURES for scene in read_deck(lecture.path)]
    words = {text for each in (*scenes, *EXAMPLES) for text in (each.title, each.caption)}
    words |= {text for scene in scenes for text in (scene.notes, scene.text)}
    words |= {step.caption for scene in scenes for step in scene.steps}
    assert words - {""} == {source for context, source in messages("cs") if context == SCENES}


def test_the_script_keeps_old_translations_drops_dead_ones_and_lists_new_ones(tmp_path, monkeypatch):
    (tmp_path / "gdgui").mkdir()
    code, path = tmp_path / "gdgui" / "code.py", tmp_path / "gdgui_cs.ts"
    monkeypatch.setattr(translate, "ROOT", tmp_path)
    code.write_text('tr("Kept"), mark("Dead")')
    assert translate.update(path, "cs", {"Kept": ["Ponecháno"], "Dead": ["Pryč"]}) == {}
    code.write_text('tr("Kept"), tr(variable), trn("{n} cat", "{n} cats", 2)')
    assert translate.update(path, "cs", {}) == {"{n} cats": ["", "", ""]}
    assert list(translate.read(path).values()) == [["Ponecháno"], ["", "", ""]]


def test_czech_has_three_plural_forms_and_reaches_the_buttons_of_qt():
    speak("cs")
    assert [trn("{n} point", "{n} points", n) for n in (0, 1, 2, 5)] == ["0 vzorů", "1 vzor", "2 vzory", "5 vzorů"]
    assert tr("Case &1: σ²I") == "&1. případ: σ²I"
    cancel = QDialogButtonBox.StandardButton.Cancel
    czech = QDialogButtonBox(cancel)
    assert "Zrušit" in czech.button(cancel).text()
    speak("en")
    english = QDialogButtonBox(cancel)
    assert "Cancel" in english.button(cancel).text()


def test_no_menu_has_a_mnemonic_twice_and_the_window_fits_a_projector(language, user):
    window = user.window
    user.show(*read_deck(LECTURES[0].path)[1:3])
    for menu in (window.menuBar(), *window.commands.menus.values()):
        letters = [action.text().partition("&")[2][:1].lower() for action in menu.actions() if "&" in action.text()]
        assert len(letters) == len(set(letters)), [action.text() for action in menu.actions()]
    for tool in ("point", "spray", "select", "erase", "probe"):
        user.run(f"tool_{tool}")
        assert window.minimumSizeHint().width() <= 1024


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere no variable sets the system's languages")
@pytest.mark.parametrize(
    ("system", "choice", "code"), [("de:cs", "system", "cs"), ("de", "x", "en"), ("cs", "en", "en")]
)
def test_the_language_follows_the_system_unless_one_is_chosen(system, choice, code):
    program = f"from gdgui.render.language import resolved; print(resolved({choice!r}))"
    environment = os.environ | {"LANGUAGE": system, "LC_ALL": "C.UTF-8"}
    assert subprocess.check_output([sys.executable, "-c", program], env=environment, text=True).strip() == code


@pytest.fixture
def switch(qtbot):
    """Chooses a language, and gives the user of the window that results."""
    windows = []

    def choose(user, code):
        user.run(f"language_{code}")
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        [window] = [each for each in QApplication.topLevelWidgets() if isinstance(each, Window) and each.isVisible()]
        windows.append(window)
        qtbot.waitUntil(window.isActiveWindow)
        return User(window, qtbot)

    yield choose
    for window in filter(isValid, windows):
        window.document.reset(window.document.deck)
        window.close()
        window.deleteLater()


@pytest.fixture
def first(qtbot):
    """Not the `window` fixture's, since switching deletes it."""
    window = Window()
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    return User(window, qtbot)


def test_switching_takes_effect_at_once_and_loses_nothing(first, switch):
    first.show(worked_example())
    first.keys("2")
    first.click((6, 1))
    first.keys("Ctrl+A", "Alt+4")
    document, keys = first.window.document, {n: a.shortcuts() for n, a in first.window.commands.actions.items()}
    czech = switch(first, "cs")
    window, actions = czech.window, czech.window.commands.actions
    assert not isValid(first.window) and window.document is document and window.isWindowModified()
    assert (window.editing.tool, window.editing.current, window.editing.selected_count) == ("select", 1, 9)
    assert window.tabs.current == "error" and window.tabs.tabText(window.tabs.currentIndex()) == "Chyba"
    assert actions["undo"].text() == "&Zpět: Přidat vzor" and actions["language_cs"].isChecked()
    assert {name: action.shortcuts() for name, action in actions.items()} == keys
    assert QSettings().value("language") == "cs"
    czech.keys("Del")
    english = switch(czech, "system")
    assert english.window.commands.actions["undo"].text() == "&Undo Delete Points"
    english.keys("Ctrl+Z", "Ctrl+Z")
    assert len(english.points(1)) == 4 and not document.modified


def test_edits_made_while_presenting_outlive_a_switch(first, switch, qtbot):
    first.show(worked_example())
    first.keys("F5")
    lecturer = User(first.window.presenting.presenter, qtbot)
    qtbot.waitUntil(lecturer.window.isActiveWindow)
    assert not first.window.commands.actions["language_cs"].isEnabled()
    lecturer.keys("P")
    lecturer.click((6, 1))
    lecturer.keys("Esc")
    czech = switch(first, "cs")
    assert czech.points(0)[-1] == [6, 1]


def test_built_in_titles_follow_the_language_and_a_users_own_do_not(first, switch):
    first.show(EXAMPLES[0].scene(), replace(worked_example(), title="Error", caption="{n} points"))
    czech = switch(first, "cs")
    strip = czech.window.strip
    assert strip.title.text() == "Početní příklad"
    czech.keys("PgDown")
    assert (strip.title.text(), strip.caption.text()) == ("Error", "{n} points")


def test_export_is_in_english_unless_told(tmp_path):
    output = tmp_path / "slide.svg"
    command = ["export", str(LECTURES[0].path), "--scene", "3", "--slide", "-o", str(output)]
    for option, title in ((["--language", "cs"], "Minimální chyba"), ([], "Minimum error")):
        assert main(command + option) == 0
        assert title in output.read_text("utf-8")
