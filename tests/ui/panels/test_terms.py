from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QFontMetricsF, QHelpEvent
from PySide6.QtWidgets import QApplication, QLabel, QToolTip, QWidget

from gdgui.base.i18n import tr
from gdgui.explain.glossary import TERMS, term_at
from gdgui.ui.widgets.dialog import Dialog
from gdgui.ui.widgets.layout import tip
from gdgui.ui.widgets.terms import runs_of
from tests.scenes import random_scene, worked_example

BY_TITLE = {term.title: term for terms in TERMS.values() for term in terms}


def tooltip_at(widget, point):
    QToolTip.showText(QPoint(), "none")
    QApplication.sendEvent(widget, QHelpEvent(QEvent.Type.ToolTip, point, widget.mapToGlobal(point)))
    text = QToolTip.text()
    for each in QApplication.topLevelWidgets():
        if each.inherits("QTipLabel"):
            each.hide()
    return text


def tooltip_over(parent, words):
    for widget in filter(QWidget.isVisible, [parent, *parent.findChildren(QWidget)]):
        for run in (each for each in runs_of(widget) if words in each.text):
            before = QFontMetricsF(run.font).horizontalAdvance(run.text.partition(words)[0])
            return tooltip_at(widget, QPoint(round(run.box.left() + before + 3), round(run.box.center().y())))
    raise AssertionError(f"“{words}” is not on the screen")


@pytest.mark.parametrize(
    ("panel", "words", "title"),
    [
        ("model", "σ²", "σ²I"),
        ("model", "BIC", "BIC"),
        ("model", "x₀", "x₀"),
        ("model", "naive Bayes", "Naive Bayes"),
        ("probe", "Mahalanobis", "Mahalanobis distance r"),
        ("derivation", "Scatter", "Scatter"),
        ("error", "Leave-one-out", "Leave-one-out"),
    ],
)
def test_a_term_in_a_panel_explains_itself(user, panel, words, title):
    user.window.resize(1400, 1400)
    user.show(replace(random_scene(1, 2, 6, case=2, criterion="bic"), probe=(0.0, 0.0)))
    user.window.tabs.open(panel)
    user.settle()
    user.qtbot.waitUntil(lambda: bool(tooltip_over(user.window.tabs, words)))
    assert tooltip_over(user.window.tabs, words) == tip(BY_TITLE[title].line)


def test_each_word_of_the_verdict_has_its_own_line_and_a_plain_word_none(user):
    user.show(worked_example())
    verdict = user.window.bar.verdict
    assert tooltip_over(verdict, "Case 3") == tip(BY_TITLE["Case 3, QDA"].line)
    assert tooltip_over(verdict, "auto") == tip(BY_TITLE["Auto"].line)
    assert tooltip_over(verdict, "of 8") == "none"


def test_the_priors_are_explained_in_the_windows_language(language, user):
    user.show(worked_example())
    assert tooltip_over(user.window.classes, tr("Priors")) == tip(BY_TITLE["Prior"].line)
    assert (language == "en") == ("How probable" in BY_TITLE["Prior"].line)


@pytest.mark.parametrize("title", BY_TITLE)
def test_every_title_is_found_as_its_own_term(language, title):
    shown = tr(title)
    assert BY_TITLE[title] in {term_at(shown, place) for place in range(len(shown))}


def test_a_term_is_a_whole_word_and_capital_sigma_is_not_the_small_one():
    assert term_at("a white sheet", 4) is None
    assert [term_at("Σ₁ σ₁² σ²I", place).title for place in (0, 3, 7)] == ["Covariance matrix Σ", "Variance σ²", "σ²I"]


@pytest.mark.parametrize(
    ("words", "title"),
    [("x₀", "x₀"), ("R₁", "Region R"), ("r = 3", "Mahalanobis distance r"), ("contours", "Contour"), ("μ₂", "Mean μ")],
)
def test_a_term_in_the_picture_or_its_legend_explains_itself(user, words, title):
    user.window.resize(1400, 900)
    scene = worked_example()
    user.show(replace(scene, problem=replace(scene.problem, case=2), layers=scene.layers | {"construction"}))
    assert tooltip_over(user.window.stage, words) == tip(BY_TITLE[title].line)


def test_a_term_in_a_dialog_explains_itself(user):
    dialog = Dialog(user.window, "")
    QLabel("Pooled covariance", dialog)
    dialog.show()
    assert tooltip_over(dialog, "Pooled") == tip(BY_TITLE["Pooled covariance"].line)
    dialog.close()
