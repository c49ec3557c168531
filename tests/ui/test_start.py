import subprocess
import sys

# The real app, which tells what is loaded once its first paint is over, and quits when scipy has followed.
WATCHED = """
import sys
from PySide6.QtCore import QCoreApplication, QTimer
from gdgui import cli
from gdgui.cli import startup

def tell():
    print(*sys.modules, flush=True)

def start(window, options):
    window.painting.connect(lambda: QTimer.singleShot(0, tell))
    watch = QTimer(window, interval=20)
    watch.timeout.connect(lambda: "scipy.optimize" in sys.modules and QCoreApplication.quit())
    watch.start()

startup.open_first_work = start
sys.exit(cli.main([]))
"""


def test_heavy_libraries_load_only_after_the_first_paint():
    told = subprocess.check_output([sys.executable, "-c", WATCHED], text=True, timeout=60)
    loaded = set(told.splitlines()[0].split())
    assert "numpy" in loaded
    assert not loaded & {"scipy", "ziamath", "PIL", "OpenGL", "chardet", "python_calamine", "contourpy"}
    assert not loaded & {"gdengine.homework", "gdgui.export.kinds", "gdgui.ui.practice"}
