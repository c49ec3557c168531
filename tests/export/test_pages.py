from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from gdgui.explain.blocks import plain_text
from gdgui.explain.charts import columns_of
from gdgui.explain.derivation import derive
from gdgui.explain.derivation.steps import in_brief
from gdgui.explain.questions import question_of, questions_of
from gdgui.explain.slide_steps import at_step
from gdgui.model.scene import Step
from gdgui.render.slides import slide
from gdgui.render.slides.paper import formulas_of, paint_page
from gdgui.render.style import LIGHT
from scripts.lecture import LECTURE
from tests.scenes import worked_example


@pytest.mark.parametrize("name", ["parabola", "mahalanobis", "three cases", "priors 1", "example"])
def test_a_question_page_gives_nothing_away(qapp, name):
    scene, box = LECTURE[name], QRectF(0, 0, 1024, 768)
    question, tinted = question_of(scene), []
    assert not (formulas_of(question) or question.compare or question.layers & {"probe", "boundaries", "construction"})
    assert question.title != scene.title and question.caption != scene.caption
    for shown in (scene, question):
        image = QImage(1024, 768, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            paint_page(painter, box, shown, slide.style_for(box, LIGHT))
        tinted.append(np.mean(np.frombuffer(image.constBits(), np.uint32) != 0xFFFFFFFF))
    assert tinted[0] > 0.25 > 0.15 > tinted[1]


def test_questions_show_all_points_suit_their_dimension_and_are_asked_once():
    for name in ("vertex", "example's error"):
        x0, x1, y0, y1 = question_of(LECTURE[name]).viewpoint.view
        assert x0 < 1 and x1 > 5 and y0 < -4 and y1 > 8
    assert "Σ" not in question_of(LECTURE["density 1"]).title
    assert "Sketch" not in question_of(LECTURE["ellipsoid"]).caption
    deck = tuple(LECTURE[name] for name in ("example", "vertex", "circle", "derivation"))
    assert [question.source for question in questions_of(deck) if not question.after_steps] == [0, 2]


def test_a_page_keeps_the_formulas_of_earlier_steps_once():
    slanted, machine = LECTURE["boundary 2"], LECTURE["case 1"]
    assert formulas_of(slanted) == [slanted.formula, slanted.steps[0].formula]
    assert formulas_of(machine) == [step.formula for step in machine.steps[:2]]


def test_a_step_in_brief_keeps_the_ends_of_its_chains():
    means = derive(worked_example())[1]
    whole, brief = means.parts[1].pieces, in_brief(means).parts[1].pieces
    assert len(whole) > 2 and brief == (whole[0], whole[-1])


@pytest.mark.parametrize(
    ("name", "numbers"),
    [("case 1", ("w₁ = (−7.2, −1.4)", "w₁₀ = −14.55")), ("pieces", ("σ₁ = 0.8", "σ₂ = 2.5")), ("estimates", ("1.4",))],
)
def test_the_numbers_under_a_slide(name, numbers):
    scene = replace(LECTURE[name], aside="model") if name == "pieces" else LECTURE[name]
    text = plain_text(block for column in columns_of(scene) for block in column)
    assert all(each in text for each in numbers)


def test_regions_and_shading_wait_for_a_hidden_boundary():
    scene = replace(worked_example(), shading="posterior", steps=(Step(reveal=("boundaries",)),))
    assert "regions" not in at_step(scene, 0).layers and at_step(scene, 0).shading is None
    assert at_step(scene, 1) == scene
