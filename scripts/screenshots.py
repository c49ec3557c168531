"""Takes the pictures in docs/images from the real window: `python -m scripts.screenshots`."""

import os
import tempfile
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QWidget

from gdgui.cli.startup import create_application
from gdgui.io.examples import EXAMPLES
from gdgui.model import edits
from gdgui.model.scene import Scene
from gdgui.ui.window import Window

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"


def example(title: str) -> Scene:
    (scene,) = (each.scene() for each in EXAMPLES if each.title == title)
    return replace(scene, title="", caption="")


def take(widget: QWidget, name: str) -> None:
    waiting = QEventLoop()  # for errors and formulas, which follow the picture
    QTimer.singleShot(2500, waiting.quit)
    waiting.exec()
    widget.grab().save(str(IMAGES / f"{name}.png"))


def main() -> None:
    app = create_application()
    window = Window()
    window.resize(1180, 700)
    window.show()
    for name, scene, panel in (
        ("window", example("Four Classes"), "model"),
        ("derivation", example("The Worked Example"), "derivation"),
        ("probe", replace(edits.with_probe(example("A Shared Tilted Σ"), (2.6, 1.2)), shading="posterior"), "probe"),
        ("three-features", example("Three Features"), "error"),
    ):
        window.document.reset((scene,))
        window.tabs.open(panel)
        take(window, name)

    window.commands.actions["open_lecture"].trigger()
    window.commands.actions["present_all"].trigger()
    assert window.presenting.presenter
    window.presenting.presenter.showNormal()
    window.presenting.presenter.resize(1024, 768)
    window.presenting.presentation.go_to(
        [scene.title for scene in window.document.deck].index("Case 2’s boundary"), at_end=True
    )
    take(window.presenting.presenter, "presenting")
    app.closeAllWindows()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        main()
