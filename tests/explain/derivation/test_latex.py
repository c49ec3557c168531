import shutil
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from gdengine.core.projection import Columns
from gdgui.base.notation import number, percent
from gdgui.explain.derivation import latex_document
from gdgui.explain.derivation.latex import escaped
from gdgui.explain.derivation.numbers import plain
from gdgui.model.scene import scene_of
from tests.scenes import FIRST, SECOND, point_scene, random_scene, worked_example

needs_latex = pytest.mark.skipif(not (shutil.which("pdflatex") and shutil.which("pdftotext")), reason="no pdflatex")


def compiled(document, folder):
    (folder / "d.tex").write_text(document, encoding="utf-8")
    command = ["pdflatex", "-interaction=nonstopmode", "-no-shell-escape", "d.tex"]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    assert run.returncode == 0, run.stdout[-1500:]
    assert "Overfull \\hbox" not in run.stdout
    text = subprocess.run(["pdftotext", "d.pdf", "-"], cwd=folder, capture_output=True, encoding="utf-8").stdout
    return " ".join(text.split())


def in_all_features(width, **settings):
    scene = random_scene(0, 2, 3 * width, width, **settings)
    return scene_of(replace(scene.problem, projection=Columns.first(width)), width)


@needs_latex
def test_names_stay_text(tmp_path):
    scene = point_scene(FIRST, SECOND, names=[r"=1+1 <b> a_1 & $ \input{x} %#~^", "Žluťoučký kůň αΩέ 😀 ж"])
    scene = replace(scene, title="[50%] --\n\n\\end{document}", problem=replace(scene.problem, features=("a_b", "}")))
    text = compiled(latex_document(scene), tmp_path)
    for expected in ("=1+1 <b> a_1 & $ \\input{x} %#~^", "[U+1F600]", "α", "[50%] -- \\end{document}", "3.514"):
        assert expected in text
    assert "Žluťoučký kůň" in latex_document(scene)


@needs_latex
def test_a_title_keeps_its_mathematics_and_runs_no_other_command(tmp_path):
    scene = replace(worked_example(), title=r"$\Sigma_i = σ^2 I$, $\input{x}$, $a}$, $^^5cinput$ or $5")
    assert r"$\Sigma_i = \text{\ensuremath{\sigma}}^2 I$" in latex_document(scene)
    assert r"$\input{x}$, $a}$, $^^5cinput$ or $5" in compiled(latex_document(scene), tmp_path)
    assert r"$\Sigma_i" in compiled(latex_document(replace(scene, math=False)), tmp_path)


@needs_latex
def test_every_letter_and_sign_compiles(tmp_path):
    letters = [
        chr(code) for code in (*range(0x250), *range(0x370, 0x400), *range(0x1D60, 0x1D70), *range(0x2000, 0x20B0))
    ]
    assert "3.514" in compiled(latex_document(replace(worked_example(), title=" ".join(letters))), tmp_path)


@needs_latex
@pytest.mark.parametrize(
    "scene",
    [
        worked_example(case=1, losses=((0, 1), (5, 0))),
        point_scene([[1.0], [1.0]], [[2.0], [5.0]], case=3, estimator="unbiased", reject=0.1),
        point_scene(np.array(FIRST) * 1.1e-9 + 1e-3, np.array(SECOND) * 1e-9 + 1e-3, case=2),
        in_all_features(4, case=3),
        in_all_features(40, case=2),
    ],
)
def test_documents_compile_within_the_margins(scene, tmp_path):
    assert "Equation and shape" in compiled(latex_document(scene), tmp_path)


def test_two_hundred_features_give_a_short_document():
    document = latex_document(in_all_features(200, case=3))
    assert len(document) < 12_000
    assert "hyperquadric" in document


def test_the_report_prints_it_without_qt(tmp_path):
    rows = [f"{x},{y},{name}" for name, cloud in (("a", FIRST), ("b", SECOND)) for x, y in cloud]
    (tmp_path / "t.csv").write_text("\n".join(["x1,x2,class", *rows]))
    code = "import sys; from gdgui.cli import main; main(sys.argv[1:]); assert 'PySide6' not in sys.modules"
    run = subprocess.run([sys.executable, "-c", code, "report", tmp_path / "t.csv", "--latex"], capture_output=True)
    assert run.returncode == 0, run.stderr
    assert rb"\approx 3.514" in run.stdout


def test_the_apps_own_numbers_have_no_sign_that_latex_lacks():
    assert "U+" not in escaped(" ".join([number(-1.19e-10), number(3e12), percent(2e-15), plain(2**0.5)]))
