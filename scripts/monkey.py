"""Sends seeded random input to the window (monkey testing), and says what broke.

An action is one click, press, move, release, turn of the wheel, key or typed entry. A seed repeats its actions, except
where timing decides, as for a spray held still or a job in the background. Each scene that it makes must be valid and
reopen equal, and some are played as slides. The window is hidden unless QT_QPA_PLATFORM names a platform:

    QT_QPA_PLATFORM=xcb xvfb-run -s "-screen 0 1024x768x24" python scripts/monkey.py --actions 50000
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

_HOMES = ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR", "TMPDIR")
_TWO_SCREENS = Path(__file__).resolve().parents[1] / "tests" / "ui" / "presenter" / "two_screens.json"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--actions", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--patience", type=float, default=1, help="seconds that an action may block; leaving gets twice that"
    )
    parser.add_argument("--console", action="store_true", help="with a second unseen screen, and so the console")
    parser.add_argument(
        "--often", nargs="+", default=[], metavar="TRICK", help="make half of all tricks these, such as add_steps"
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="gdgui-monkey-") as name:
        folder, start = Path(name), time.time()
        platform = f"offscreen:configfile={_TWO_SCREENS}" if options.console else "offscreen"
        environment = {"QT_QPA_PLATFORM": platform, **os.environ, **dict.fromkeys(_HOMES, name)}
        environment |= {"LANGUAGE": "en", "OPENBLAS_NUM_THREADS": "1", "PYTHONPATH": str(Path(__file__).parents[1])}
        environment.pop("DBUS_SESSION_BUS_ADDRESS", None)  # Presenting would talk to the desktop's screen saver.
        arguments = map(str, (options.actions, options.seed, options.patience, folder, *options.often))
        command = [sys.executable, "-m", "tests.ui.monkey", *arguments]
        run = subprocess.run(command, cwd=folder, env=environment, stderr=subprocess.PIPE, text=True, check=False)
        closing, log = folder / "closing", folder / "actions.log"
        leaving = time.time() - closing.stat().st_mtime if closing.exists() else 0
        print(f"status {run.returncode} after {time.time() - start:.0f} s; leaving took {leaving:.2f} s")
        if run.stderr:
            print("stderr:", run.stderr, sep="\n")
        if not closing.exists() and log.exists():
            print("last actions:", *log.read_text("utf-8").splitlines()[-20:], sep="\n")
        return int(bool(run.returncode or run.stderr or not closing.exists() or leaving > 2 * options.patience))


if __name__ == "__main__":
    sys.exit(main())
