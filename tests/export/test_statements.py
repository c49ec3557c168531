"""What exported pages say: all of their words, the priors and losses that they draw, and no failed formula."""

import shutil
import subprocess
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from gdgui.cli import main
from gdgui.io.decks.deck import read_deck, write_deck
from gdgui.model.scene import Step, blank_scene
from tests.scenes import point_scene, random_scene, worked_example

pytestmark = pytest.mark.skipif(not shutil.which("pdftotext"), reason="poppler is not installed")

SWEPT = replace(worked_example(), title="Swept", steps=(Step(priors=(0.9, 0.1)), Step(losses=((0, 1), (5, 0)))))
BEFORE, AFTER = "P(ω₁)=0.5,P(ω₂)=0.5", "P(ω₁)=0.9,P(ω₂)=0.1,λ₁₂=1,λ₂₁=5"


@pytest.fixture
def export(prepared_app, tmp_path):
    def run(scenes, *options, name="out.pdf", status=0):
        write_deck(tmp_path / "in.gdeck", scenes)
        assert main(["export", str(tmp_path / "in.gdeck"), "-o", str(tmp_path / name), *options]) == status
        return tmp_path / name

    return run


def text_of(path):
    """What lies on each page, without spaces."""
    text = subprocess.run(["pdftotext", "-raw", path, "-"], check=True, capture_output=True, text=True).stdout
    text = text.replace("\ue081", "(")  # Inter's raised bracket after a capital
    return ["".join(page.split()) for page in text.split("\f")[:-1]]


def words(stem, count):
    return " ".join(f"{stem}{k}" for k in range(count))


@pytest.mark.parametrize("preset", ["16:9", "a4-column"])
@pytest.mark.parametrize("caption", [words("c", 180), "x" * 700, words("c", 1500), "one\ntwo"], ids=len)
def test_a_slide_holds_all_of_its_words(export, preset, caption):
    scene = replace(worked_example(), title=words("Title", 30), caption=caption, formula=r"x^2 \qquad " * 60)
    (page,) = text_of(export((scene,), f"--preset={preset}"))
    assert "".join(scene.title.split()) in page and "".join(caption.split()) in page
    image = export((scene,), f"--preset={preset}", "--slide", "--transparent", "--dpi=150", name="out.png")
    ink = np.array(Image.open(image))[..., 3]
    assert not ink[[0, -1]].any() and not ink[:, [0, -1]].any()


def test_a_handout_holds_its_whole_title(export):
    title = words("Title", 40)
    assert "".join(title.split()) in text_of(export((replace(worked_example(), title=title),), "--handout"))[0]


def test_a_question_a_handout_and_a_report_agree_and_a_slide_names_its_step(export, tmp_path, capsys):
    assert f"with{BEFORE}." in text_of(export((SWEPT,), "--questions"))[0]
    assert f"Beforethefirststep:{BEFORE}" in text_of(export((SWEPT,), "--handout"))[0]
    assert f"Afterthelaststep:{AFTER}" in text_of(export((SWEPT,)))[0]
    assert main(["report", str(tmp_path / "in.gdeck"), "--json"]) == 0
    assert capsys.readouterr().out.count('"prior": 0.5') == 2


def test_a_decks_questions_ask_about_the_last_step_too(export):
    before, after, _ = text_of(export((SWEPT, worked_example()), "--questions"))
    assert BEFORE in before and "laststep" not in before
    assert AFTER in after and "Scene1,laststep" in after


@pytest.mark.parametrize("kind", [["--slide"], ["--questions"], ["--handout"], ["--no-slide", "--verdict"]])
def test_the_options_priors_and_losses_are_drawn_and_stated_whatever_the_steps(export, kind):
    page = text_of(export((SWEPT,), "--priors=0.3,0.7", "--losses=0,2;3,0", "--reject=0.4", *kind))[0]
    assert "P(ω₁)=0.3,P(ω₂)=0.7,λ₁₂=2,λ₂₁=3,rejectingcosts0.4" in page and "step" not in page


def test_a_formula_that_fails_stops_the_export_but_not_the_deck(export, tmp_path, capsys):
    deck = (worked_example(), replace(worked_example(), steps=(Step(formula=r"\nosuch x"),)))
    for options in ((), ("--scene=2", "--slide")):
        assert not export(deck, *options, status=2).exists()
        assert capsys.readouterr().err == "gdgui: Scene 2: The formula has an unknown command, \\nosuch.\n"
    assert read_deck(tmp_path / "in.gdeck")[1].steps == deck[1].steps
    assert len(text_of(export(deck, "--no-slide"))) == 2


def test_a_slide_under_a_figure_of_many_classes_states_every_prior(export):
    scene = random_scene(0, classes=20, count=5, priors="counts", reject=0.3)
    assert text_of(export((scene,), "--slide", "--preset=4:3"))[0].count("=0.05,") == 20


def rings():
    """Concentric, so that Gaussians expect many mistakes and none is made."""
    angles = np.linspace(0, 2 * np.pi, 60, endpoint=False)
    circle = np.column_stack([np.cos(angles), np.sin(angles)])
    return point_scene(circle, 2 * circle, case=3)


@pytest.mark.parametrize(
    "options", ["--verdict --no-slide", "--handout", "--aside=error", "--chart=roc"], ids=lambda text: text[2:9]
)
def test_an_export_that_states_an_error_says_when_the_gaussians_do_not_fit(export, options):
    assert "notfit" in text_of(export((rings(),), *options.split()))[0]
    assert "notfit" not in text_of(export((worked_example(),), *options.split()))[0]


@pytest.mark.parametrize("options", ["--verdict --no-slide", "--handout"])
def test_the_count_comes_first_and_a_class_that_never_wins_is_named(export, options):
    page = text_of(export((worked_example(),), "--priors=1,1e-30", *options.split()))[0]
    assert "4of8pointswrong·neverdecided:ω₂" in page


def test_a_decks_handout_leaves_out_empty_scenes(export):
    assert "Scene2" in text_of(export((blank_scene(), worked_example()), "--handout"))[0]
