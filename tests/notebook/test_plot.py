import base64
import io
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from html.parser import HTMLParser

import numpy as np
import pandas as pd
import pytest
from PIL import Image

import gdengine
import gdgui
from gdengine.sklearn import GaussianDiscriminant
from gdgui.base.assets import RESOURCES
from gdgui.notebook import child

MAIN = RESOURCES.parent / "main.py"
X = [[2, 6], [3, 4], [3, 8], [4, 6], [1, -2], [3, 0], [3, -4], [5, -2]]
Y = list("AAAABBBB")
MODEL = gdengine.fit(X, Y)
PARABOLA = "x₂ = 3.514 − 1.125x₁ + 0.1875x₁²"  # Duda, Hart and Stork, section 2.6.3


@pytest.fixture
def table(tmp_path):
    pd.DataFrame(X, columns=["x1", "x2"]).assign(**{"class": Y}).to_csv(tmp_path / "table.csv", index=False)
    return tmp_path / "table.csv"


def tags_in(html):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda name, attributes: found.append((name, dict(attributes)))
    parser.feed(html)
    return found


def test_a_model_and_its_table_give_the_command_lines_picture(table, tmp_path):
    words = ["--verdict", "--priors=B=0.2,A=0.8", "--view=-4,10,-6,10", "--size=500x400", "--hide=means,contours"]
    subprocess.run([sys.executable, MAIN, "export", table, "-o", tmp_path / "typed.png", *words], check=True)
    options = {"priors": {"B": 0.2, "A": 0.8}, "view": (-4, 10, -6, 10), "hide": ["means", "contours"]}
    for subject in (MODEL, GaussianDiscriminant().fit(X, Y), table, str(table)):
        gdgui.plot(subject, verdict=True, dark=False, size=(500, 400), **options).save(tmp_path / "called.png")
        assert np.array_equal(Image.open(tmp_path / "called.png"), Image.open(tmp_path / "typed.png"))


@pytest.mark.parametrize(
    ("suffix", "sign"),
    {"png": b"PNG", "svg": b"<svg", "pdf": b"%PDF", "tex": b"tikzpicture", "gif": b"GIF89a", "html": b"<html"}.items(),
)
def test_it_saves_in_every_format(suffix, sign, tmp_path):
    gdgui.plot(MODEL, size=(240, 200)).save(tmp_path / f"figure.{suffix}")
    assert sign in (tmp_path / f"figure.{suffix}").read_bytes()


def test_saving_takes_options_of_look_but_not_of_the_model(tmp_path):
    figure = gdgui.plot(MODEL)
    figure.save(tmp_path / "figure.png", size="300x200")
    assert Image.open(tmp_path / "figure.png").size == (300, 200)
    with pytest.raises(TypeError, match="pass it to plot"):
        figure.save(tmp_path / "figure.png", case=1)
    with pytest.raises(ValueError, match=r"must end in one of \.png"):
        figure.save(tmp_path / "figure.jpg")


def test_a_figure_keeps_its_data_and_follows_the_callers_folder(table, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    figure = gdgui.plot("table.csv", verdict=True)
    table.unlink()
    figure.save("figure.svg", dark=True)
    assert "parabola" in (tmp_path / "figure.svg").read_text("utf-8")


def test_a_cell_gets_a_described_image_and_a_bitmap():
    figure = gdgui.plot(MODEL)
    ((name, attributes),) = tags_in(figure._repr_html_())
    assert name == "img" and PARABOLA in attributes["alt"]
    assert b"<svg" in base64.b64decode(attributes["src"].removeprefix("data:image/svg+xml;base64,"))
    assert Image.open(io.BytesIO(figure._repr_png_())).format == "PNG"


@pytest.mark.parametrize(("size", "width"), [("8x6cm", 640), ("25.4x12cm", 1000), ("60x30cm", 1280)])
def test_a_cells_bitmap_follows_the_figures_size_within_limits(size, width):
    bitmap = Image.open(io.BytesIO(gdgui.plot(MODEL, size=size)._repr_png_()))
    assert bitmap.width == pytest.approx(width, rel=0.01)


def test_a_cell_says_what_it_leaves_out(tmp_path):
    deck = gdgui.plot(RESOURCES / "lecture.gdeck")
    assert "Scene 1 of" in deck._repr_html_()
    with pytest.raises(ValueError, match="choose one with scene"):
        deck.save(tmp_path / "deck.svg")
    rows = np.random.default_rng(0).normal(size=(40, 4)) + np.outer([0, 1] * 20, [0, 5, 0, 5])
    wide = gdgui.plot(GaussianDiscriminant().fit(pd.DataFrame(rows, columns=list("abcd")), [0, 1] * 20))
    assert "The model has 4 features" in wide._repr_html_()
    assert gdgui.plot(gdengine.fit(rows[:, :3], [0, 1] * 20)).description.startswith("A plot in the space")


def test_features_and_classes_keep_the_callers_names():
    frame = pd.DataFrame(X, columns=["width", "height"])
    for subject in (gdengine.fit(frame, Y), GaussianDiscriminant().fit(frame, Y)):
        assert "x₁ = height" in gdgui.plot(subject, features=["height", "width"]).description
    truth = gdengine.given([[0], [2]], np.ones((2, 1, 1)))
    assert "P(ω₀) = 0.25" in gdgui.plot(truth, priors={1: 0.75, 0: 0.25}).description


def test_losses_are_read_by_rows_in_every_form():
    matrix = [[0, 1], [5, 0]]
    by_label = {"B": {"A": 5, "B": 0}, "A": {"B": 1, "A": 0}}
    for losses in (matrix, np.array(matrix), by_label, pd.DataFrame(matrix, list("AB"), list("AB")), "0,1;5,0"):
        assert "λ₁₂ = 1, λ₂₁ = 5" in gdgui.plot(MODEL, losses=losses).description


@pytest.mark.parametrize(
    ("options", "kind", "message"),
    [
        ({"verdikt": True}, TypeError, "no option 'verdikt'; did you mean 'verdict'"),
        ({"output": "a.png"}, TypeError, "no option 'output'"),
        ({"case": 4}, ValueError, "^case: invalid choice"),
        ({"dark": "no"}, ValueError, "^dark is True or False"),
        ({"legend": False}, ValueError, "^legend: invalid choice.*none"),
        ({"text_size": "big"}, ValueError, "^text_size takes numbers"),
        ({"priors": {"A": 0.5, "C": 0.5}}, ValueError, "no class is called “C”"),
        ({"label": "class"}, ValueError, "not to models"),
        ({"test": np.eye(2)}, ValueError, "^test is a file's name"),
    ],
)
def test_a_wrong_option_is_named(options, kind, message):
    with pytest.raises(kind, match=message):
        gdgui.plot(MODEL, **options)


def test_what_cannot_be_drawn_is_refused():
    with pytest.raises(TypeError, match="not list"):
        gdgui.plot(X)
    with pytest.raises(ValueError, match="not fitted"):
        gdgui.plot(GaussianDiscriminant())
    with pytest.raises(ValueError, match="no such file"):
        gdgui.plot("missing.csv")
    with pytest.raises(ValueError, match="20 classes"):
        gdgui.plot(gdengine.given(np.arange(21)[:, None], np.ones((21, 1, 1))))


def test_a_language_holds_for_one_figure():
    assert "3. případ" in gdgui.plot(MODEL, language="cs").description
    assert "Case 3" in gdgui.plot(MODEL).description


def test_threads_get_their_own_figures():
    with ThreadPoolExecutor(3) as pool:
        figures = list(pool.map(lambda case: gdgui.plot(MODEL, case=case), (1, 2, 3)))
    assert [re.search(r"Case (\d)", each.description)[1] for each in figures] == ["1", "2", "3"]


def test_an_interrupted_figure_is_not_taken_for_the_next(monkeypatch, tmp_path):
    def interrupt(_):
        raise KeyboardInterrupt

    earlier = gdgui.plot(MODEL)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(child.pickle, "load", interrupt)
        gdgui.plot(MODEL, case=1)
    assert PARABOLA in gdgui.plot(MODEL).description
    earlier.save(tmp_path / "earlier.pdf")
    assert (tmp_path / "earlier.pdf").read_bytes().startswith(b"%PDF")


def test_a_derivation_is_typeset_and_labels_stay_text():
    model = GaussianDiscriminant().fit(X, ["<script>$a$"] * 4 + ["B"] * 4)
    html = gdgui.derivation(model)._repr_html_()
    assert "math" in dict(tags_in(html)) and "script" not in dict(tags_in(html))
    assert "&lt;script&gt;$a$" in html and "<mn>3.514</mn>" in html


def test_a_derivation_is_of_the_chosen_pair():
    truth = gdengine.given([[0, 0], [2, 0], [0, 6], [9, 9]], [np.eye(2)] * 4)
    assert "x_2 = 3" in gdgui.derivation(truth, pair=(0, 2)).latex.replace("\n  \\brk", "").replace("_{2}", "_2")
    with pytest.raises(ValueError, match="pair needs two of the classes 0, 1, 2, 3"):
        gdgui.derivation(truth, pair=(0, 4))


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")
def test_two_derivations_compile_in_one_document(tmp_path):
    body = gdgui.derivation(MODEL).latex + gdgui.derivation(MODEL, case=1).latex
    source = r"\documentclass{article}\usepackage[T1]{fontenc}\usepackage{amsmath}\begin{document}"
    (tmp_path / "both.tex").write_text(source + body + r"\end{document}", "utf-8")
    subprocess.run(["pdflatex", "-halt-on-error", "both.tex"], cwd=tmp_path, check=True, stdin=subprocess.DEVNULL)
    assert (tmp_path / "both.pdf").exists()


def test_a_fitted_estimator_prints_its_model():
    estimator = GaussianDiscriminant(case=2)
    assert str(estimator) == "GaussianDiscriminant(case=2)"
    assert "0 of 8 training points wrong" in str(estimator.fit(X, Y))
    assert all("0 of 8 training points wrong" in text for text in estimator._repr_mimebundle_().values())
