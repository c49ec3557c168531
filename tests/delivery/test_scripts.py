"""When the scripts set up, and what they pass on. A stand-in for Python logs its arguments and installs nothing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the scripts need a POSIX shell")

PYTHON = """#!/bin/sh
case "$*" in
    *sys.executable*) echo "$0" ;;
    *"-m venv --clear"*) echo venv >>"$LOG"; rm -rf "$4"; mkdir -p "$4/bin"; cp "$0" "$4/bin/python" ;;
    *"pip install"*) echo pip >>"$LOG"; exit "${PIP_STATUS:-0}" ;;
    *main.py* | *pytest*) printf '%s\\n' "$PWD" "$@" ;;
esac
"""


class Checkout:
    def __init__(self, folder):
        self.folder, self.root, tools = folder, folder / "a checkout", folder / "tools"
        shutil.copytree(Path(__file__).parents[2] / "scripts", self.root / "scripts")
        (self.root / "pyproject.toml").write_text("first")
        tools.mkdir()
        for name, text in {"python3": PYTHON, "dpkg-query": "#!/bin/sh\necho installed"}.items():
            (tools / name).write_text(text)
            (tools / name).chmod(0o755)
        self.environment = {"PATH": f"{tools}:{os.environ['PATH']}", "LOG": str(folder / "log")}

    def run(self, script, *words, **variables):
        """The steps of set-up that it took, and the folder and arguments that the program got."""
        (self.folder / "log").write_text("")
        command, environment = [f"a checkout/scripts/{script}", *words], self.environment | variables
        done = subprocess.run(command, cwd=self.folder, env=environment, capture_output=True, text=True)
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
