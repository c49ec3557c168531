import json
import subprocess
import sys

import pytest

from gdgui.cli import main
from tests.scenes import FIRST, SECOND


@pytest.fixture
def example(tmp_path):
    path = tmp_path / "example.csv"
    rows = [f"{x},{y},{name}" for name, points in (("A", FIRST), ("B", SECOND)) for x, y in points]
    path.write_text("\n".join(["x1,x2,class", *rows]))
    return str(path)


def test_the_json_holds_the_worked_example(example, capsys):
    assert main(["report", example, "--json", "--roc", "--probe", "3,2"]) == 0
    report = json.loads(capsys.readouterr().out)
    (boundary,) = report["boundaries"]
    assert (report["case"], boundary["shape"], boundary["w"]) == (3, "parabola", pytest.approx([4.5, 4]))
    assert boundary["vertex"] == pytest.approx([3, 1.827], abs=1e-3)
    assert report["error"]["bayes"] == pytest.approx(0.002073162281)
    assert report["probe"]["posterior"] == pytest.approx([2 / 3, 1 / 3])  # equal r², and |Σ₂| = 4 |Σ₁|
    assert report["probe"]["dichotomizer"] == pytest.approx([1 / 3, 0.69314718])
    assert 0.999 < report["roc"]["area"] < 1


def test_the_text_reads_like_the_panels(example, capsys):
    main(["report", example, "--losses", "0,1;1,0", "--reject", "0.3"])
    text = capsys.readouterr().out
    for expected in ("x₂ = 3.514 − 1.125x₁ + 0.1875x₁²", "μ₁ = (3, 6)", "0.2073 %", "Expected loss", "match exactly"):
        assert expected in text


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--case", "4"], "--case"),
        (["--priors", "0,5,0,5"], "one prior for each class"),
        (["--priors", "0.8,0.8"], "sum to 1"),
        (["--priors", "0,0"], "prior"),
        (["--features", "x1,height"], "height"),
        (["--features", "x1,x1"], "twice"),
        (["--losses", "0,1"], "--losses"),
        (["--reject=-1"], "loss"),
        (["--probe", "1"], "--probe"),
        (["--scene", "2"], "--scene"),
    ],
)
def test_a_mistake_is_one_line_and_status_2(example, capsys, options, cause):
    assert main(["report", example, *options]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_the_report_never_imports_qt(example):
    code = f"import sys, gdgui.cli; gdgui.cli.main(['report', {example!r}]); sys.exit('PySide6' in sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8")
    assert (run.returncode, "parabola" in run.stdout) == (0, True)
