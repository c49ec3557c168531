"""The table of the built-in lectures. Menus, the dialog that inserts scenes and tests all read it."""

from dataclasses import dataclass
from pathlib import Path

from gdgui.base.assets import RESOURCES
from gdgui.base.i18n import mark


@dataclass(frozen=True)
class Lecture:
    name: str  # of its file
    title: str  # marked for translation

    @property
    def path(self) -> Path:
        return RESOURCES / f"{self.name}.gdeck"


LECTURES = (
    Lecture("lecture", mark("Gaussian Discriminant Functions")),
    Lecture("from-data", mark("Learning from Data")),
)
