"""Another notation holds wherever there is text, and axes take names."""

import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLabel, QTableView, QWidget

from gdgui.explain.charts import TITLES
from gdgui.explain.derivation import latex_document
from gdgui.explain.questions import question_of
from gdgui.explain.report import as_text
from gdgui.explain.step_kinds import STEP_KINDS
from gdgui.export.handout import handout_of
from gdgui.export.pages import figure_page, page_bytes, slide_page
from gdgui.export.spec import Spec
from gdgui.model import edits
from gdgui.model.layers import LAYERS
from gdgui.model.scene import Step
from gdgui.ui.dialogs.axis_names import AxisNamesDialog
from gdgui.ui.panels.tabs import PANELS
from gdgui.ui.widgets.panel import Disclosure
from tests.scenes import FIRST, SECOND, given_scene, point_scene, random_scene, worked_example
from tests.ui.listener import heard
from tests.ui.presenter.lecturer import Lecturer

DEFAULT_SYMBOLS = re.compile(r"ω|omega sub|\bg sub|\\omega|\bg[ᵢ₁₂₃]|\bg_|\bg = ")
LOSSES = ((0, 1), (3, 0))


def svg_texts(page):
    root = ElementTree.fromstring(page_bytes(page, Spec(), ".svg"))
    return [each.text or "" for each in root.iterfind(".//{*}text")]


def window_texts(window):
    for widget in window.findChildren(QWidget):
        if widget.isVisible():
            yield from (widget.accessibleName(), heard(widget), widget.toolTip())
            if isinstance(widget, QLabel | QAbstractButton):
                yield widget.text()
            if isinstance(widget, QComboBox):
                yield from map(widget.itemText, range(widget.count()))
            if isinstance(widget, QTableView) and (model := widget.model()):
                yield from (str(model.headerData(0, side, Qt.ItemDataRole.DisplayRole)) for side in Qt.Orientation)
                yield from (str(model.index(0, column).data()) for column in range(model.columnCount()))
    offers_default = window.commands.actions["notation_omega"]
    for action in window.findChildren(QAction):
        if action is not offers_default:
            yield from (action.text(), action.toolTip())


def every_panel(window, user):
    for name in PANELS:
        panel = window.tabs.open(name)
        for each in panel.findChildren(Disclosure):
            each.toggle.setChecked(True)
        user.settle()
        yield from window_texts(window)
        yield from (each.text() for each in panel.findChildren(QWidget) if hasattr(each, "blocks"))


def default_symbols_in(texts):
    return {text for text in texts if DEFAULT_SYMBOLS.search(text)}


@pytest.mark.parametrize(
    "scene",
    [
        replace(random_scene(0, 3, 8), probe=(0.0, 0.0)),
        replace(given_scene(((0,), [[1]]), ((2,), [[4]]), losses=LOSSES), probe=(1.0,)),
    ],
)
def test_the_window_follows_the_menu_and_undo(window, user, scene):
    user.show(scene, worked_example())
    assert len(default_symbols_in(every_panel(window, user))) > 20
    user.run("notation_hastie")
    texts = list(every_panel(window, user))
    assert not default_symbols_in(texts)
    assert "π₁" in texts and "δₖ(x)" in texts
    assert [each.problem.notation for each in window.document.deck] == ["hastie", "hastie"]
    user.run("undo")
    assert [each.problem.notation for each in window.document.deck] == ["omega", "omega"]


def test_a_new_scene_and_a_new_deck_keep_the_notation(window, user):
    user.run("notation_bishop")
    window.document.edit("Import", worked_example())
    assert user.scene.problem.notation == "bishop"
    user.show(user.scene)
    user.run("new")
    assert (user.points(0), user.scene.problem.notation) == ([], "bishop")


def test_figures_and_slides_have_no_default_symbol():
    scene = replace(worked_example(notation="bishop", losses=LOSSES), probe=(3.0, 2.0), layers=frozenset(LAYERS))
    scene = edits.with_layer(scene, "undecided", False)
    figures = [replace(scene, shading=shading) for shading in ("posterior", "density", "dichotomizer")]
    figures += [replace(edits.with_dimension(scene, 1), curves=curves) for curves in ("joint", "posterior", "log")]
    figures += [replace(scene, landscape="joint"), edits.with_dimension(scene, 3), question_of(scene)]
    texts = [text for each in figures for text in svg_texts(figure_page(each, Spec()))]
    for aside in set(TITLES) - {"learning", "derivation", "pairs", "all-features"}:
        texts += svg_texts(slide_page(replace(scene, aside=aside, layers=frozenset()), Spec()))
    assert not default_symbols_in(texts)
    assert {"C₁", "a₁", "aₖ(x)"} <= set(texts)


@pytest.mark.parametrize("notation", ["bishop", "hastie"])
def test_reports_handouts_and_steps_have_no_default_symbol(notation):
    scenes = [random_scene(0, 3, 8, case=case, shrink=0.5, notation=notation) for case in (1, 2, 3)]
    scenes += [worked_example(notation=notation, losses=LOSSES, case=2), random_scene(0, 3, 8, 1, notation=notation)]
    for scene in scenes:
        scene = edits.with_layer(edits.with_probe(scene, [0.0] * scene.problem.dimension), "logistic", True)
        texts = [as_text(scene), latex_document(scene), *handout_of(scene).lines, question_of(scene).caption]
        texts += [
            kind.describe(kind.suggest(scene), scene) for kind in map(STEP_KINDS.get, ("priors", "form", "formula"))
        ]
        assert not default_symbols_in(line for text in texts for line in text.splitlines())
        assert "_{i" not in latex_document(scene)


def test_names_stand_alone_in_the_figure_and_have_a_key_beside_the_equation():
    scene = edits.rename_features(point_scene(FIRST, SECOND, names=["first one", "cat"]), {0: "x7", 1: "mass"})
    texts = svg_texts(figure_page(replace(scene, probe=(3.0, -1.0)), Spec(verdict=True)))
    texts = [text.replace("\N{NO-BREAK SPACE}", " ") for text in texts]
    assert {"x₇", "mass", "cat", "x → cat", "x = (x₇, x₂), x₂ = mass"} <= set(texts)
    assert not default_symbols_in(texts)
    assert "ω₂: cat" in as_text(scene)


def test_axes_are_renamed_in_one_undoable_edit_and_twins_are_refused(window, user):
    user.show(worked_example())
    user.run("rename_axes")
    dialog = window.findChild(AxisNamesDialog)
    QTest.keyClicks(dialog.fields[0], "Mass")
    QTest.keyClicks(dialog.fields[1], "mass")
    QTest.keyClick(dialog.fields[1], Qt.Key.Key_Return)
    assert dialog.isVisible() and "already called" in dialog.complaint.text()
    assert user.scene.problem.features == ("x1", "x2")
    QTest.keyClicks(dialog.fields[1], " lost")
    QTest.keyClick(dialog.fields[1], Qt.Key.Key_Return)
    QApplication.processEvents()
    assert user.scene.problem.features == ("Mass", "mass lost")
    assert "=\N{NO-BREAK SPACE}mass lost" in window.tabs.open("model").text()
    user.run("undo")
    assert user.scene.problem.features == ("x1", "x2")


def test_an_unnamed_axis_that_is_not_on_show_stays_zero_beside_named_ones():
    scene = edits.with_dimension(edits.with_dimension(edits.rename_features(worked_example(), {0: "mass"}), 3), 2)
    assert edits.add_points(scene, 0, [[1, 2]]).problem.classes[0].points.values[-1].tolist() == [1, 2, 0]
    assert edits.rename_features(scene, {0: " "}).problem.features == ("x1", "x2", "x3")


def test_a_presented_slide_keeps_the_notation_and_counts_as_unedited(user):
    scene = worked_example(notation="bishop")
    lecturer = Lecturer(user, replace(scene, steps=(Step(probe=(3.0, 2.0)),)), scene)
    for _ in range(3):
        assert lecturer.scene.problem.notation == "bishop" and not user.window.document.changed_while_presenting
        lecturer.step()
    lecturer.leave()
