"""The functions as other programs use them: a script, a Qt application and a notebook's kernel."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

ROOT = Path(__file__).parents[2]
MODEL = """
import gdengine, gdgui
model = gdengine.fit([[0, 1], [2, 0], [1, 3], [6, 5], [8, 6], [7, 9]], list("aaabbb"))
"""


def printed_by(script, folder, **variables):
    """The script has no `__main__` guard, and no display unless it is given one."""
    (folder / "script.py").write_text(script, "utf-8")
    kept = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "WAYLAND_DISPLAY")}
    environment = kept | {"PYTHONPATH": str(ROOT), "QT_QPA_PLATFORM": ""} | variables
    run = subprocess.run(
        [sys.executable, "script.py"], cwd=folder, env=environment, capture_output=True, encoding="utf-8", timeout=120
    )
    assert run.returncode == 0, run.stderr
    return run.stdout.strip()


def test_importing_gdgui_loads_no_library(tmp_path):
    script = (
        "import sys, gdgui\nprint(sorted({'numpy', 'PySide6', 'gdengine'} & set(sys.modules)), 'plot' in dir(gdgui))"
    )
    assert printed_by(script, tmp_path) == "[] True"


def test_the_caller_is_left_as_it_was(tmp_path):
    script = f"""
import gc, locale, os, sys
def state():
    return dict(os.environ), locale.setlocale(locale.LC_ALL), gc.get_freeze_count(), sys.getswitchinterval()
before = state()
{MODEL}
gdgui.plot(model, language="cs").save("figure.pdf")
gdgui.derivation(model)
print(state() == before, "PySide6" in sys.modules)
"""
    for_another_qt = {"PYQTGRAPH_QT_LIB": "PyQt5", "QT_QPA_PLATFORMTHEME": "gtk3", "LANG": "C.UTF-8"}
    assert printed_by(script, tmp_path, **for_another_qt) == "True False"


def test_it_works_beside_matplotlibs_qt_back_end(tmp_path):
    script = f"""
{MODEL}
gdgui.plot(model).save("before.png")
import matplotlib.pyplot as plt
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication
app = QApplication([])
plt.switch_backend("qtagg")
plt.plot([0, 1])
fonts = QFontDatabase.families(), app.font()
gdgui.plot(model).save("after.png")
plt.gcf().canvas.draw()
print(fonts == (QFontDatabase.families(), app.font()), plt.get_backend())
"""
    assert printed_by(script, tmp_path, QT_QPA_PLATFORM="offscreen") == "True qtagg"
    assert (tmp_path / "before.png").read_bytes() == (tmp_path / "after.png").read_bytes()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_show_says_that_it_needs_a_display(tmp_path):
    script = MODEL + "try: gdgui.show(model)\nexcept ValueError as error: print(error)"
    assert "needs a display" in printed_by(script, tmp_path)


@pytest.mark.skipif(not shutil.which("xdotool"), reason="xdotool is not installed")
def test_show_returns_and_its_window_outlives_the_caller(tmp_path, xvfb):
    (tmp_path / "birds.csv").write_text("x,kind\n0,a\n1,a\n5,b\n7,b\n")
    script = """
import gdgui
from gdgui.notebook.child import Child
leave_running = Child.leave_running
Child.leave_running = lambda self: (print(self.process.pid), leave_running(self))
gdgui.show("birds.csv", case=1)
"""
    window = printed_by(script, tmp_path, DISPLAY=xvfb)
    try:
        search = ["xdotool", "search", "--sync", "--all", "--pid", window, "--name", "birds"]
        assert subprocess.check_output(search, env=os.environ | {"DISPLAY": xvfb}, timeout=60)
    finally:
        os.kill(int(window), signal.SIGKILL)


@pytest.mark.filterwarnings("ignore:Proactor event loop")  # Jupyter's client gives it on Windows.
def test_the_example_runs_in_a_kernel(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))  # The user's kernels may be of another Python.
    notebook = nbformat.read(ROOT / "docs" / "notebook.ipynb", as_version=4)
    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": tmp_path}}).execute()

    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert [each for each in outputs if each.output_type == "error" or each.get("name") == "stderr"] == []
    model, figure, derivation, *others = (each.data for each in outputs if "data" in each)
    assert "0 of 8 training points wrong" in model["text/plain"]
    assert "parabola" in figure["text/html"] and "<math" in derivation["text/html"]
    assert ["image/png" in each for each in (figure, *others)] == [True] * 4
    assert (tmp_path / "boundary.pdf").read_bytes().startswith(b"%PDF")
