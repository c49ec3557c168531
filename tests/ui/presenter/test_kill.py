import subprocess
import sys
from pathlib import Path

from gdgui.io.decks.deck import write_deck
from gdgui.session.recovery import recovery_folder
from tests.scenes import FIRST, worked_example
from tests.ui.asking import answer

ROOT = Path(__file__).parents[3]
# The real app, with a lecturer who adds a point to the last scene and writes on it.
DOOMED = """
import sys, time
from PySide6.QtTest import QTest
from gdgui.cli.startup import Window, create_application
from gdgui.io.decks.deck import read_deck
from gdgui.session import recovery
from tests.ui.presenter.two_screens import press, until
from tests.ui.user import User
from pathlib import Path

recovery.recovery_folder = lambda: Path(sys.argv[2])
app, window = create_application(), Window()
window.document.reset(read_deck(Path(sys.argv[1])), Path(sys.argv[1]))
window.show()
press(window, "F5")
lecturer = User(window.presenting.presenter, None)
press(lecturer.window, "End", "P")
lecturer.click((7, 5))
press(lecturer.window, "I")
lecturer.drag((0, 0), (3, 2))
until(lambda: any(read_deck(path)[1].ink for path in recovery.recovery_folder().glob("*/presented.gdeck")))
print("ready", flush=True)
time.sleep(100)
"""


def test_a_kill_in_the_middle_of_a_talk_loses_neither_points_nor_ink(user, tmp_path):
    path = tmp_path / "talk.gdeck"
    write_deck(path, (worked_example(case=1), worked_example()))
    before = path.read_bytes()
    command = [sys.executable, "-c", DOOMED, path, recovery_folder()]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT) as app:
        try:
            assert app.stdout.readline().strip() == b"ready"
        finally:
            app.kill()
    user.window.opener.offer_recovery()
    answer(user, "Recover")
    user.qtbot.waitUntil(lambda: user.window.document.index == 1)
    assert user.points(0) == [*FIRST, [7, 5]] and len(user.scene.ink) == 1 and path.read_bytes() == before
    user.run("undo")
    assert user.points(0) == FIRST and not user.scene.ink
