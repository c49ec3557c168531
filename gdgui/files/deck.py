from pathlib import Path

from gdgui.scene import Deck

SUFFIX = ".gdeck"


def read_deck(path: Path) -> Deck:
    raise NotImplementedError
