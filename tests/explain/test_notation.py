from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

from gdengine.homework import Recipe
from gdgui.base.symbols import class_symbol, loss_symbol
from gdgui.explain.derivation import derive, latex_document
from gdgui.explain.homework.sheets import Assignment, sheets_of
from gdgui.explain.report import as_text
from gdgui.model.scene import blank_scene
from gdgui.render.derivation_page import set_step
from gdgui.render.style import Style
from tests.explain.derivation.solving import printed, sentences
from tests.explain.derivation.test_latex import compiled, needs_latex
from tests.scenes import FIRST, SECOND, point_scene, worked_example

AWKWARD = ["a_1 & $ <b> %#{}--", r"\input{x} 猫"]


def named(names):
    return replace(point_scene(FIRST, SECOND, names=names, notation="names"), probe=(3.0, 2.0))


@pytest.mark.parametrize(
    ("notation", "expected"),
    [
        ("omega", r"g_{1}(\mathbf{x}) > g_{2}(\mathbf{x}); P(\omega_{1}) ="),
        ("bishop", r"a_{1}(\mathbf{x}) > a_{2}(\mathbf{x}); P(C_{1}) =; \ln P(C_{k})"),
        ("hastie", r"\delta_{1}(\mathbf{x}) > \delta_{2}(\mathbf{x}); \pi_{1} =; \ln \pi_{k}"),
        ("names", r"P(\#1) =; \ln P(i)"),
    ],
)
def test_the_derivation_is_written_in_each_notation(notation, expected):
    text = "\n".join(printed(worked_example(notation=notation)))
    assert all(each in text for each in expected.split("; "))


def test_a_name_is_text_and_one_that_cannot_be_set_goes_by_its_number(prepared_app):
    scene = named(AWKWARD)
    text = "\n".join(printed(scene))
    assert r"P(\text{a\_1 \& \$ {<}b{>} \%\#\{\}{-}{-}})" in text and r"P(\#2)" in text
    assert f"#1 ({AWKWARD[0]})" in sentences(scene)
    assert r"#2 (\input{x} 猫)" in sentences(scene)
    assert all(set_step(derive(scene)[0], 1, 300, Style()))


@needs_latex
def test_names_compile_as_text(tmp_path):
    assert "a_1 & $ <b> %#{}--) =" in compiled(latex_document(named(AWKWARD)), tmp_path)
    assert "decide" in compiled(latex_document(named(["Žluťoučký kůň", "Iris-setosa"])), tmp_path)


def test_long_names_that_differ_in_the_middle_stay_apart():
    problem = named([f"patients with {kind} after treatment" for kind in ("fever", "cough")]).problem
    assert class_symbol(problem, 0) != class_symbol(problem, 1)


def test_no_translation_of_the_interface_spells_a_class_or_a_discriminant():
    (catalogue,) = (Path(__file__).parents[2] / "resources" / "translations").glob("*.ts")
    (interface,) = ElementTree.parse(catalogue).iterfind("context[name='interface']")
    assert [text for text in interface.itertext() if "ω" in text or "gᵢ" in text] == []


def test_homework_is_set_and_solved_in_the_notation():
    recipe = Recipe(losses=((0, 1), (2, 0)), tasks=("estimates", "boundary", "class", "error"))
    for notation, has_omega in (("omega", True), ("hastie", False)):
        (sheet,) = sheets_of(Assignment(recipe, 1, 1, notation=notation))
        for part in (sheet.table, sheet.givens, sheet.working):
            assert ("ω" in repr(part) or "omega" in repr(part)) == has_omega


@pytest.mark.parametrize("settings", [{}, {"shrink": 0.5}, {"shrink": 1.0}, {"diagonal": 0.5}, {"diagonal": 1.0}])
def test_any_class_has_the_notations_index(settings):
    scene = worked_example(notation="bishop", case=3, **settings)
    text = as_text(scene) + latex_document(scene)
    assert "Σₖ" in text and "ᵢ" not in text and r"\textsubscript{i}" not in text


def test_losses_of_many_classes_can_be_told_apart():
    problem = blank_scene().problem
    assert loss_symbol(problem, 0, 1) == "λ₁₂" and loss_symbol(problem, 10, 0) != loss_symbol(problem, 0, 10)
