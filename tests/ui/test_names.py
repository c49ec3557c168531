"""No symbol contradicts the name of a class or a feature, and a table's picture says what its classes are."""

import re
from dataclasses import replace
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gdengine.core.projection import Columns
from gdengine.problem import NotationName
from gdgui.base.notation import axes_key, axis_symbol
from gdgui.base.symbols import class_number, class_symbol
from gdgui.explain.charts import TITLES
from gdgui.explain.derivation import latex_document
from gdgui.explain.questions import question_of
from gdgui.explain.report import as_text
from gdgui.export.pages import chart_page, figure_page, slide_page
from gdgui.export.spec import SLIDE, Spec
from gdgui.io.entry import class_called
from gdgui.io.examples import EXAMPLES
from gdgui.model import edits
from gdgui.model.origin import Origin
from gdgui.render.figure.shapes import Text
from tests.scenes import FIRST, SECOND, point_scene, random_scene
from tests.ui.test_notation import LOSSES, every_panel, svg_texts

# A class's quantity, numbered by its place rather than by its name.
BY_PLACE = re.compile(r"[ωCgaδπμσΣR][₁₂](?![₀-₉])|[λw][₁₂]|k.=.[12]\b|#[12]")
BY_PLACE_IN_LATEX = re.compile(r"(?<!x)(?<!\\lambda)_\{[12]\d?\}|\\lambda_\{[12]{2}\}|\bk = [12]\b|\\#[12]")


def named(names, width=2, **settings):
    scene = random_scene(0, len(names), 8, width, names=names, **settings)
    return edits.with_probe(scene, [0.0] * width)


def texts_of(scene, **options):
    return {text.replace("\N{NO-BREAK SPACE}", " ") for text in svg_texts(figure_page(scene, Spec(**options)))}


@pytest.mark.parametrize(
    ("names", "numbers"),
    [
        (["3", "5", "1"], "3 5 1"),
        (["1", "0"], "1 0"),
        (["+1", "-1"], "+1 −1"),
        (["2.0", "1.0"], "2 1"),
        (["3rd", "1st", "2nd"], "3 1 2"),
        (["type 2", "healthy"], "2 3"),
        (["2", "", "other"], "2 3 4"),
        (["COVID-19", "healthy"], "1 2"),
        (["over 50", "under 50"], "1 2"),
        (["1", "1.0", "cat"], "2 3 4"),
        (["cat", "dog"], "1 2"),
    ],
)
def test_a_class_has_the_number_in_its_name(names, numbers):
    problem = named(names).problem
    assert " ".join(class_number(problem, index) for index in range(len(names))) == numbers


@given(st.lists(st.text("012 -.xa", max_size=3), min_size=1, max_size=6))
def test_no_two_classes_and_no_two_axes_share_a_symbol(names):
    problem = point_scene(*[[[0.0] * len(names)]] * len(names), names=names).problem
    assert len({class_symbol(problem, index) for index in range(len(names) + 1)}) == len(names) + 1
    problem = replace(problem, features=tuple(names), projection=Columns.first(len(names)))
    assert len({axis_symbol(problem, axis) for axis in range(len(names))}) == len(names)


@pytest.mark.parametrize(("width", "landscape"), [(1, None), (2, None), (2, "joint"), (3, None)])
def test_names_label_the_regions_and_means_in_every_view(width, landscape):
    def labels(names):
        return texts_of(replace(named(names, width), landscape=landscape))

    assert {"R₅", "R₀", "μ₅", "μ₀"} <= labels(["5", "0"])
    assert {"yes", "no", "μ(yes)", "μ(no)", "ω₁: yes", "ω₂: no"} <= labels(["yes", "no"])
    assert {"R₁", "μ₂", "malignant"} <= labels(["malignant", "no"])


@pytest.mark.parametrize("notation", get_args(NotationName))
@pytest.mark.parametrize(("width", "case"), [(1, 3), (2, 2), (2, 3), (3, 1)])
def test_no_report_or_derivation_numbers_a_class_by_its_place(notation, width, case):
    scene = named(["7", "5"], width, notation=notation, case=case, losses=LOSSES)
    assert not BY_PLACE.findall(as_text(scene) + question_of(scene).caption)
    assert not BY_PLACE_IN_LATEX.findall(latex_document(scene))
    assert "μ₇" in as_text(scene) and "_{7}" in latex_document(scene)


def test_no_slide_numbers_a_class_by_its_place():
    scene = replace(named(["7", "5"], losses=LOSSES), shading="dichotomizer")
    for aside in set(TITLES) - {"learning", "shrink", "pairs", "derivation"}:
        assert not BY_PLACE.findall(" ".join(svg_texts(slide_page(replace(scene, aside=aside), SLIDE)))), aside


def test_renaming_renumbers_the_window(window, user):
    user.show(edits.with_layer(named(["", ""], losses=LOSSES), "logistic", True))
    list(every_panel(window, user))
    for index, name in enumerate("75"):
        window.editing.edit("", lambda scene, index=index, name=name: edits.rename_class(scene, index, name))
    assert not [text for text in every_panel(window, user) if BY_PLACE.search(text)]
    shapes = [shape for item in user.canvas.scene().items() for shape in getattr(item, "shapes", ())]
    assert {"R₇", "μ₇", "R₅", "μ₅"} <= {shape.text for shape in shapes if isinstance(shape, Text)}


def test_the_reject_region_is_not_that_of_class_0():
    latex = latex_document(named(["0", "1"], 1, reject=0.2))
    assert latex.count("R_{0}") == latex.count(r"R_{\mathrm{r}}") == 1


def test_signed_numbers_are_subscripts_in_latex():
    latex = latex_document(named(["+1", "-1"]))
    assert r"\omega_{-1}" in latex and r"\textsubscript{+}" in latex and "[U+" not in latex


def test_a_typed_symbol_means_the_class_that_bears_it():
    scene = named(["2", "1"])
    assert [class_called(scene, typed)[1] for typed in ("1", "ω1", "ω₂")] == [1, 1, 0]


@pytest.mark.parametrize(
    ("features", "columns", "key"),
    [
        ("x1 x2 x3", (0, 1), ""),
        ("x1 x2 x3", (1, 0), "x = (x₂, x₁)"),
        ("x1 x2 x3", (0, 2), "x = (x₁, x₃)"),
        ("X_2 X_1 mass", (0, 1), "x = (x₂, x₁), x₂ = X_2, x₁ = X_1"),
        ("x1 x2 mass", (2, 1), "x = (x₃, x₂), x₃ = mass"),
        ("x0 x1 x2", (0, 1), "x = (z₁, z₂), z₁ = x0, z₂ = x1"),
        ("x y z", (1,), "x₁ = y"),
        ("a b c", (1,), "x = b"),
        ("a b c", (2, 0), "x₁ = c, x₂ = a"),
    ],
)
def test_no_axis_takes_the_symbol_of_another_feature(features, columns, key):
    problem = replace(random_scene(0, 2, 8, 3).problem, features=tuple(features.split()), projection=Columns(columns))
    assert axes_key(problem).replace("\N{NO-BREAK SPACE}", " ") == key


def test_an_equation_is_in_the_symbols_of_its_axes():
    scene = edits.rename_features(point_scene(FIRST, SECOND), {0: "x2", 1: "x1"})
    assert "x₁ = 3.514 − 1.125x₂ + 0.1875x₂²" in texts_of(scene, verdict=True)
    assert re.search(r"x_\{1\}\s+\\brk \\approx 3.514\s+\\brkterm - 1.125 x_\{2\}", latex_document(scene))


def test_fishers_axes_are_not_called_like_the_columns():
    key = axes_key(edits.show_fisher_axes(random_scene(0, 3, 8, 3), 2).problem)
    assert re.findall(r"\w[₁₂]", key) == ["z₁", "z₂"]


@pytest.mark.parametrize(("width", "landscape"), [(1, None), (2, None), (2, "joint"), (3, None)])
def test_a_table_s_picture_names_its_label_column(width, landscape):
    scene = replace(named(["5", "0"], width), landscape=landscape)
    assert "quality:" in texts_of(replace(scene, origin=Origin("quality")))
    assert "column 4:" in texts_of(replace(scene, origin=Origin("x4", label_number=4)))


def test_the_iris_example_names_its_label_column():
    assert "species:" in texts_of(EXAMPLES[1].scene())


def test_the_roc_curve_names_its_hit_class():
    scene = named(["absent", "benign", "malignant"])
    scene = replace(scene, problem=scene.problem.with_priors((0, 1, 1)))
    assert "A hit is a right decision for benign." in " ".join(svg_texts(chart_page(scene, Spec(), "roc")))
