"""Takes the pictures in docs/images from the real window: `python -m scripts.screenshots`."""

import os
import tempfile
from dataclasses import replace

from PIL import Image
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from gdgui.base.assets import DOCS, RESOURCES
from gdgui.cli.startup import create_application
from gdgui.io.examples import EXAMPLES
from gdgui.model import edits
from gdgui.model.scene import Scene
from gdgui.ui.practice.window import PracticeWindow
from gdgui.ui.window import Window

IMAGES = DOCS / "images"
WAIT_MS = 2500


def example(title: str) -> Scene:
    (scene,) = (each.scene() for each in EXAMPLES if each.title == title)
    return replace(scene, title="", caption="")


def wait() -> None:
    """Errors, formulas and previews follow the picture."""
    waiting = QEventLoop()
    QTimer.singleShot(WAIT_MS, waiting.quit)
    waiting.exec()


def take(widget: QWidget, name: str) -> None:
    wait()
    path = IMAGES / f"{name}.png"
    widget.grab().save(str(path))
    # A palette of 256 colours makes the file a third of the size.
    picture = Image.open(path).convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1)
    picture.save(path, optimize=True)


def open_dialog() -> QDialog:
    wait()
    dialog = QApplication.activeModalWidget()
    assert isinstance(dialog, QDialog)
    dialog.resize(960, 620)  # The offscreen platform's small screen would squeeze it.
    return dialog


def take_dialog(window: Window, command: str, name: str) -> None:
    window.commands.actions[command].trigger()
    dialog = open_dialog()
    take(dialog, name)
    dialog.reject()


def take_scenes(window: Window) -> None:
    for name, scene, panel in (
        ("window", example("Four Classes"), "model"),
        ("probe", replace(edits.with_probe(example("A Shared Tilted Σ"), (2.6, 1.2)), shading="posterior"), "probe"),
        ("three-features", example("Three Features"), "error"),
        ("derivation", example("The Worked Example"), "derivation"),
    ):
        window.document.reset((scene,))
        window.tabs.open(panel)
        take(window, name)
    take_dialog(window, "export", "export")
    take_dialog(window, "homework", "homework")


def take_table(window: Window) -> None:
    window.commands.actions["new"].trigger()
    window.opener.open(RESOURCES / "examples" / "iris.csv")
    preview = open_dialog()
    take(preview, "import")
    QTest.keyClick(preview, Qt.Key.Key_Return)
    window.tabs.open("error")
    take(window, "table")
    window.document.reset((example("The Worked Example"),))  # so that nothing asks to be saved


def take_lecture(window: Window) -> None:
    window.commands.actions["open_lecture"].trigger()
    scene = [scene.title for scene in window.document.deck].index("Case 2’s boundary")
    window.commands.actions["present_all"].trigger()
    presenter = window.presenting.presenter
    assert presenter
    presenter.showNormal()
    presenter.resize(1280, 720)
    window.presenting.presentation.go_to(scene, at_end=True)
    take(presenter, "presenting")
    presenter.close()
    take_dialog(window, "caption", "steps")


def take_practice(window: Window) -> None:
    window.document.reset((edits.with_probe(example("The Worked Example"), (5.0, 2.0)),))
    window.commands.actions["practise_scene"].trigger()
    wait()
    (practice,) = (each for each in QApplication.topLevelWidgets() if isinstance(each, PracticeWindow))
    for answer in ("3, 6", "3, -2", "1/2, 0; 0, 2", "8/3, 0; 0, 8/3"):
        field = practice.focusWidget()
        QTest.keyClicks(field, answer)
        QTest.keyClick(field, Qt.Key.Key_Return)
    take(practice, "practice")
    practice.close()


def main() -> None:
    app = create_application()
    window = Window()
    window.resize(1100, 660)
    window.show()
    take_scenes(window)
    take_table(window)
    take_lecture(window)
    take_practice(window)  # It is last, since the window comes back from it shrunk to the offscreen platform's screen.
    app.closeAllWindows()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        main()
