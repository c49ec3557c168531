import shutil
import subprocess
from pathlib import Path

import pytest

from gdgui.cli import main
from gdgui.export.homework.folder import FILE_NAMES
from gdgui.io.decks.deck import read_deck
from gdgui.render.language import speak

NAMES = ["Žofie Nováková", r"\input{x} 100% $a_b$ & #1", "[王]"]
QUICK = ("--count=1", "--features=1", "--ask=estimates")


@pytest.fixture
def homework(prepared_app, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield lambda *options: main(["homework", "-o", "out", *options])
    speak("en")


def contents():
    return {path.relative_to("out").as_posix(): path.read_bytes() for path in Path("out").rglob("*") if path.is_file()}


def text_of(path):
    return subprocess.run(["pdftotext", path, "-"], check=True, capture_output=True, encoding="utf-8").stdout


@pytest.mark.skipif(not (shutil.which("pdflatex") and shutil.which("pdftotext")), reason="needs LaTeX and poppler")
@pytest.mark.parametrize(
    ("options", "word"),
    [("--shape=line --losses=varied --language=cs --ask=boundary,class,error", "Varianta 3"), ("--given", "Variant 3")],
)
def test_the_folder_has_a_sheet_for_each_name_and_its_latex_compiles(homework, options, word):
    Path("names.txt").write_text("\n\n".join(NAMES), "utf-8")
    assert homework("--seed=1", "--names=names.txt", "--title=50% of $x$", *options.split()) == 0
    assert {path.name for path in Path("out").iterdir()} == set(FILE_NAMES)
    own = sorted(Path("out/students").iterdir())
    assert [path.name for path in own] == ["001-Žofie-Nováková.pdf", "002-input-x-100-a-b-1.pdf", "003-王.pdf"]
    assert "".join(map(text_of, own)) == text_of("out/questions.pdf") and "posterior1" in text_of(own[0])
    assert [scene.title.partition(" · ")[2] for scene in read_deck(Path("out/homework.gdeck"))] == NAMES
    for stem in ("questions", "solutions"):
        subprocess.run(["pdflatex", "-halt-on-error", f"out/{stem}.tex"], check=True, capture_output=True, input=b"")
        for text in (text_of(f"out/{stem}.pdf"), text_of(f"{stem}.pdf")):
            assert word in text and "input{x} 100% $a" in text
            assert stem == "solutions" or text.count("\f") == len(NAMES)


def test_files_are_replaced_only_when_told_and_others_stay(homework, capsys):
    assert homework(*QUICK, "--seed=1") == 0
    Path("out/mine.txt").write_text("mine")
    before = contents()
    assert homework(*QUICK, "--seed=2") == 2 and contents() == before
    assert "--replace" in capsys.readouterr().err
    assert homework(*QUICK, "--seed=2", "--replace") == 0
    after = contents()
    assert after.keys() == before.keys() and after["mine.txt"] == b"mine" and after["key.csv"] != before["key.csv"]


@pytest.mark.parametrize("existing", [False, True])
def test_a_failure_while_moving_in_leaves_the_folder_as_it_was(homework, monkeypatch, existing):
    before = homework(*QUICK) == 0 and contents() if existing else None
    replace = Path.replace

    def failing(source, target):
        if source.name == "key.csv" and target.parent.name == "out":
            raise PermissionError(13, "Permission denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", failing)
    assert homework(*QUICK, "--seed=2", "--replace") == 2
    assert contents() == before if existing else not Path("out").exists()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--count=0", "from 1 to 500"),
        ("--shape=square", "no shape"),
        ("--shape=two-points --case=1", "can be: point"),
        ("--priors=0.5,0.7", "sum to 1"),
        ("--losses=0,1", "2 rows"),
        ("--ask=everything", "estimates, boundary"),
        ("--names=absent.txt", "cannot be read"),
        ("--shape=crossing-lines --priors=0.37,0.63", "No exercise"),
        ("-o absent/out", "does not exist"),
    ],
)
def test_a_mistake_is_one_line_and_writes_nothing(homework, capsys, options, cause):
    assert homework(*options.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line and not list(Path().iterdir())


def test_the_seed_is_random_long_and_only_in_its_own_file(homework, capsys):
    assert homework(*QUICK) == homework(*QUICK, "-o", "other") == 0
    files = contents()
    seed = files.pop("seed.txt").decode().strip()
    assert int(seed) > 2**76 and int(seed) != int(Path("other/seed.txt").read_text())
    assert seed in capsys.readouterr().out
    for name, data in files.items():
        assert not any(seed.encode(encoding) in data for encoding in ("ascii", "utf-16-be")), name
        if name.endswith(".pdf") and shutil.which("pdftotext"):
            assert seed not in text_of(f"out/{name}")
    assert homework(*QUICK, f"--seed={seed}", "-o", "again") == 0
    assert Path("again/questions.tex").read_bytes() == files["questions.tex"]


def test_writing_a_folder_again_keeps_the_variants_that_were_handed_out(homework, capsys):
    assert homework(*QUICK) == 0
    before = contents()
    assert homework(*QUICK, "--count=2", "--replace") == 0
    assert contents()["key.csv"].startswith(before["key.csv"]) and contents()["seed.txt"] == before["seed.txt"]
    Path("out/seed.txt").write_text("lost")
    assert homework(*QUICK, "--replace") == 2 and "--seed" in capsys.readouterr().err


def exercises():
    scenes = read_deck(Path("out/homework.gdeck"))
    return {each.title: ([c.points.values.tolist() for c in each.problem.classes], each.probe) for each in scenes}


@pytest.mark.parametrize("seed", [(), ("--seed=1",)])
def test_a_folder_of_version_2_0_0_keeps_its_exercises(homework, capsys, seed):
    shutil.copytree(Path(__file__).with_name("homework-2.0.0"), "out")
    before = exercises()
    Path("names.txt").write_text("Adam New\nŽofie Nováková\n=Bob\nAnn Lee", "utf-8")
    assert homework("--case=2", "--names=names.txt", "--replace", *seed) == 0
    after = exercises()
    assert after.pop("Variant 4 · Adam New") not in before.values() and after == before
    assert "3 kept" in capsys.readouterr().out
    assert homework("--case=1", "--count=1", "--replace") == 0 and "all are new" in capsys.readouterr().out


def test_students_keep_their_exercises_when_the_list_changes_and_only_stale_sheets_go(homework):
    def set_for(*names):
        Path("names.txt").write_text("\n".join(names), "utf-8")
        assert homework(*QUICK[1:], "--names=names.txt", "--replace") == 0
        return exercises()

    before = set_for("Ann", "Bne", "Cyril", "Dora")
    Path("out/students/001-Ann-returned.pdf").write_text("mine")
    after = set_for("Dora", "Ben", "Ann")
    assert after == {title.replace("Bne", "Ben"): each for title, each in before.items() if "Cyril" not in title}
    sheets = sorted(path.stem for path in Path("out/students").iterdir())
    assert sheets == ["001-Ann", "001-Ann-returned", "002-Ben", "004-Dora"]


def test_what_is_handed_out_holds_no_other_name_and_no_seed(homework):
    Path("names.txt").write_text("Ann Lee\nBenedict", "utf-8")
    assert homework(*QUICK[1:], "--names=names.txt") == 0
    files = contents()
    for name in ("answers.csv", "moodle.xml"):
        assert b"Benedict" not in files[name] and files["seed.txt"].strip() not in files[name]


def test_a_form_that_has_been_filled_in_is_not_replaced(homework, capsys):
    assert homework(*QUICK) == 0
    form = Path("out/answers.csv")
    assert form.read_text("utf-8-sig") == "variant,name,mean1,mean2,covariance1,covariance2\n1,,,,,\n"
    form.write_text("variant;name;mean1\n1;;3\n")
    before = contents()
    assert homework(*QUICK, "--replace") == 2 and contents() == before
    assert "holds answers" in capsys.readouterr().err
