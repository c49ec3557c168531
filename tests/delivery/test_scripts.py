"""When the scripts set up, and what they pass on. Stand-ins log the steps and install nothing."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SHOWS_ITS_CALL = "import os, sys; print(os.getcwd(), *sys.argv, sep='\\n'); sys.exit(int(os.getenv('STATUS', 0)))"
STAND_INS = {
    "venv.py": """
import os, sys
print("venv", file=open(os.environ["LOG"], "a"), flush=True)
sys.path.remove(os.environ["PYTHONPATH"])
import venv
venv.main(["--without-pip", *sys.argv[1:]])
""",
    "pip.py": """
import os, sys
if "install" in sys.argv:
    print("pip", file=open(os.environ["LOG"], "a"), flush=True)
    sys.exit(int(os.getenv("PIP_STATUS", 0)))
""",
    "pytest.py": SHOWS_ITS_CALL,
    "dpkg-query": "#!/bin/sh\nprintf installed",
}


class Checkout:
    def __init__(self, folder):
        self.folder, self.root, tools = folder, folder / "a checkout", folder / "tools"
        for part in ("scripts", "gdgui"):
            shutil.copytree(ROOT / part, self.root / part, ignore=shutil.ignore_patterns("__pycache__", "ui", "render"))
        (self.root / "pyproject.toml").write_text("first")
        (self.root / "main.py").write_text(SHOWS_ITS_CALL)
        tools.mkdir()
        for name, text in STAND_INS.items():
            (tools / name).write_text(text)
            (tools / name).chmod(0o755)
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith("GDGUI_")}
        self.environment |= {"PYTHONPATH": str(tools), "LOG": str(folder / "log")}
        self.environment["PATH"] = f"{tools}{os.pathsep}{os.environ['PATH']}"

    def run(self, script, *words, **variables):
        """The steps of set-up that it took, and the folder and arguments that the program got."""
        (self.folder / "log").write_text("")
        command = [sys.executable] * (sys.platform == "win32") + [f"a checkout/scripts/{script}", *words]
        done = subprocess.run(
            command, cwd=self.folder, env=self.environment | variables, capture_output=True, text=True
        )
        self.status = done.returncode
        return (self.folder / "log").read_text().split(), done.stdout.splitlines()


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


def test_set_up_happens_once_and_again_when_the_project_changes(checkout):
    assert [checkout.run(script)[0] for script in ("test", "test", "run")] == [["venv", "pip"], [], []]
    (checkout.root / "pyproject.toml").write_text("second")
    assert [checkout.run(script)[0] for script in ("run", "run", "test")] == [["pip"], [], ["pip"]]


def test_an_unfinished_set_up_starts_nothing_and_is_redone(checkout):
    checkout.run("run")
    assert checkout.run("test", PIP_STATUS="1") == (["pip"], [])
    assert checkout.run("run")[0] == ["venv", "pip"]


def test_the_folder_and_the_arguments_reach_the_app(checkout):
    given = checkout.run("run", "report", "my points.csv")[1]
    assert given == [str(checkout.folder), str(checkout.root / "main.py"), "report", "my points.csv"]


def test_the_whole_suite_runs_unless_tests_are_named(checkout):
    assert str(checkout.root / "tests") in checkout.run("test", "-k", "a or b")[1]
    assert str(checkout.root / "tests") not in checkout.run("test", "test_one.py::test_it")[1]


def test_a_failure_is_the_scripts_own(checkout):
    checkout.run("test", STATUS="3")
    assert checkout.status == 3


def test_every_dependency_has_a_lowest_version_to_test(checkout):
    shutil.copy(ROOT / "pyproject.toml", checkout.root)
    assert checkout.run("lowest")[0] == ["venv", "pip"]
    pins = dict(line.split("==") for line in (checkout.root / "build/lowest.txt").read_text().split())
    for requirement in tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]:
        name = requirement.partition(">=")[0]
        assert requirement.startswith(f"{name}>={pins[name]}")
