"""Ctrl+C, a closed pipe and a full disk end a command without a traceback."""

import os
import signal
import subprocess
import sys

import pytest

from gdgui.base.assets import RESOURCES

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs named pipes and /dev/full")
GDGUI = [sys.executable, "-m", "gdgui"]
REPORT = ["report", str(RESOURCES / "examples" / "iris.csv"), "--features", "1"]


@on_linux
@pytest.mark.parametrize("command", [["report"], ["export", "-o", "never.png"]])
def test_ctrl_c(tmp_path, command):
    os.mkfifo(tmp_path / "slow.csv")
    process = subprocess.Popen([*GDGUI, *command, tmp_path / "slow.csv"], stderr=subprocess.PIPE)
    with (tmp_path / "slow.csv").open("w"):  # returns once the command is reading
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate(timeout=60)
    assert (process.returncode, errors) == (130, b"")


@on_linux
@pytest.mark.parametrize("command", [REPORT, ["--help"], ["--version"]])
def test_a_full_disk(command):
    with open("/dev/full", "w") as full:  # noqa: PTH123
        run = subprocess.run([*GDGUI, *command], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (run.returncode, run.stderr) == (2, "gdgui: the output cannot be written: No space left on device\n")


@pytest.mark.parametrize("command", [REPORT, ["report", "--help"], ["--version"]])
def test_a_closed_pipe(command):
    reading, writing = os.pipe()
    os.close(reading)
    run = subprocess.run([*GDGUI, *command], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (run.returncode, run.stderr) == (1, b"")
