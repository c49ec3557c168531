import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]

SABOTAGE = """
import threading
from dataclasses import replace
from pathlib import Path

import numpy as np

from gdgui.session import history
from gdgui.ui.canvas import widget
from gdgui.render.drawing import draw_text
from gdgui.ui.files import saving
from tests.model import machine
from tests.ui.monkey.rounds import main

undo, write, paint = history.History.undo, saving.write_deck, widget.paint_overlay
history.History.undo = lambda self: replace(state := undo(self), deck=(replace(state.deck[0], title="wrong"),))
saving.write_deck = lambda path, deck: write(path, tuple(replace(scene, caption="wrong") for scene in deck))
machine.deck_from_text = lambda text: ()


def paint_badly(painter, *rest, **more):
    draw_text(painter, 0, 0, "nan %", 12, "#000000")
    threading.Thread(target=lambda: np.log(0.0)).start()
    return paint(painter, *rest, **more)


widget.paint_overlay = paint_badly
raise SystemExit(main(60, 0, 0, Path.cwd()))
"""


def test_a_short_run_finds_no_fault():
    command = [sys.executable, ROOT / "scripts" / "monkey.py", "--actions", "600", "--seed", "1", "--patience", "100"]
    command += ["--often", "present", "command", "draw"]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
    for claim in ("the deck reopens the same", "the scene plays and lays out", "the slide is valid"):
        assert f"'{claim}'" in run.stdout


def test_the_monkey_notices_planted_faults(tmp_path):
    environment = os.environ | {"HOME": str(tmp_path), "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-c", SABOTAGE]
    run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=False)
    assert run.returncode == 1
    for fault in (
        "no number in paint_badly",
        "RuntimeWarning",
        "blocked",
        "not true: undo restores",
        "not true: the scene reopens equal",
        "not true: the deck reopens the same",
    ):
        assert f"FAULT {fault}" in run.stdout, run.stderr
