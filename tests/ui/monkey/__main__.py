"""The process that scripts/monkey.py starts and judges."""

import sys
from pathlib import Path

from tests.ui.monkey.rounds import main

actions, seed, patience, folder, *often = sys.argv[1:]
sys.exit(main(int(actions), int(seed), float(patience), Path(folder), often))
