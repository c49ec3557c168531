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
    return {path.name: path.read_bytes() for path in Path("out").iterdir()}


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
    assert sorted(contents()) == sorted(FILE_NAMES)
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
