import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.ui.presenter.two_screens import PLUG_IN

ROOT = Path(__file__).parents[3]


def assert_finishes(story, **environment):
    command = [sys.executable, "-m", "tests.ui.presenter.two_screens", story]
    run = subprocess.run(command, cwd=ROOT, env=os.environ | environment, capture_output=True, text=True, timeout=200)
    assert "finished" in run.stdout and "Traceback" not in run.stderr, run.stderr


@pytest.mark.parametrize("story", ["talk", "ask"])
def test_a_talk_from_the_console(story):
    assert_finishes(story, QT_QPA_PLATFORM="offscreen:configfile=tests/ui/presenter/two_screens.json")


@pytest.mark.skipif(not (shutil.which("Xvfb") and shutil.which("xrandr")), reason="Xvfb or xrandr is not installed")
def test_the_talk_goes_on_while_the_projector_is_unplugged():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "2464x900x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            display = {"DISPLAY": f":{server.stdout.readline().strip()}"}
            for monitor in (["xrandr", "--setmonitor", "*LAPTOP", "1440/380x900/238+0+0", "screen"], PLUG_IN):
                subprocess.run(monitor, env=os.environ | display, check=True, capture_output=True)
            assert_finishes("unplug", QT_QPA_PLATFORM="xcb", **display)
        finally:
            server.terminate()
