"""The state of editing that is not saved: the tool, the current class, the selections."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from gdengine.core.types import ProblemError
from gdengine.problem.changes import steadied
from gdgui.base.errors import UserError
from gdgui.base.messages import refusal
from gdgui.model.edits import Selection
from gdgui.model.scene import Scene, is_from_table
from gdgui.model.validity import fault_of
from gdgui.render.style import LIGHT, Palette
from gdgui.session.document import Document

Change = Callable[[Scene], Scene]
SPRAY_WIDTHS = (6, 160)
_POINT_TOOLS = ("point", "spray", "select", "erase")  # they add, move or erase points


class Editing(QObject):
    """Every view holds one of these. `changed`, `revised` and `settled` are the document's, and also follow `set`."""

    changed = Signal()
    revised = Signal()
    settled = Signal()
    said = Signal(str)  # a passing message for the user

    def __init__(self, document: Document, palette: Palette = LIGHT) -> None:
        super().__init__()
        self.document, self.palette = document, palette
        self.tool = "point"
        self._tool_before_table: str | None = None  # It returns on a scene that is no table.
        self._shown_key: int | None = None
        self.current = 0
        self.selection: Selection = {}
        self.selected_keys: frozenset[int] = frozenset()  # of scenes; see `selected_places`
        self.snap = True
        self.spray_width = 36  # σ, in pixels
        self.typed_priors: tuple[list[int], list[float]] = [], []  # the classes in order, and the priors that they gave
        self._sizes, self._classes = self._class_sizes(), (self.scene.key, self.scene.looks)
        self._choose_tool_for_scene()
        document.changed.connect(self._follow)
        document.revised.connect(self.revised)
        document.settled.connect(self.settled)
        document.refused.connect(self.said)

    @property
    def scene(self) -> Scene:
        return self.document.scene

    @property
    def selected_count(self) -> int:
        return sum(map(len, self.selection.values()))

    @property
    def selected_places(self) -> list[int]:
        """Where the selected scenes stand in the deck. The one on show is always among them."""
        keys = self.selected_keys | {self.scene.key}
        return [place for place, scene in enumerate(self.document.deck) if scene.key in keys]

    def select_scenes(self, places: Iterable[int]) -> None:
        """Select scenes and deselect any points, so that Copy and Delete have one meaning."""
        self.set(selected_keys=frozenset(self.document.deck[place].key for place in places), selection={})

    def set(self, **fields: Any) -> None:
        for name, value in fields.items():
            getattr(self, name)  # This raises for a misspelt field.
            setattr(self, name, value)
        if "tool" in fields:
            self._tool_before_table = None
        self.changed.emit()
        self.revised.emit()
        if not self.document.in_gesture:
            self.settled.emit()

    def select(self, selection: Selection) -> None:
        self.set(selection={index: rows for index, rows in selection.items() if len(rows)})

    def edit(self, name: str, change: Change) -> bool:
        """Make one undoable edit, or tell the user why not."""
        self.document.commit()
        scene = self._attempt(change)
        if scene:
            self.document.edit(name, scene)
        return scene is not None and fault_of(scene) is None

    def preview(self, change: Change) -> None:
        """Show one step of the gesture under way."""
        scene = self._attempt(change)
        if scene and scene is not self.scene:
            self.document.preview(replace(scene, problem=steadied(scene.problem, self.scene.problem)))

    def _attempt(self, change: Change) -> Scene | None:
        try:
            return change(self.scene)
        except (UserError, ProblemError) as error:
            self.said.emit(refusal(error))
            return None

    def _class_sizes(self) -> tuple[int, ...]:
        return self.scene.key, *(len(each.points) for each in self.scene.problem.classes)

    def _choose_tool_for_scene(self) -> None:
        """A table comes on show with the probe, so that a stray click changes no measurement."""
        if self.scene.key == self._shown_key:
            return
        self._shown_key = self.scene.key
        if not is_from_table(self.scene):
            self.tool, self._tool_before_table = self._tool_before_table or self.tool, None
        elif self.tool in _POINT_TOOLS:
            self.tool, self._tool_before_table = "probe", self.tool

    def _follow_classes(self) -> None:
        """The current class stays current when classes change places, through Undo too. It is known by its look."""
        (key, before), looks = self._classes, self.scene.looks
        self._classes = self.scene.key, looks
        if key == self.scene.key and looks != before and Counter(looks) == Counter(before):
            self.current = looks.index(before[self.current])
            self.selection, self.typed_priors = {}, ([], [])

    def _follow(self) -> None:
        self._choose_tool_for_scene()
        if self.scene.key not in self.selected_keys:
            self.selected_keys = frozenset()
        self._follow_classes()
        # Row numbers mean nothing once points have come or gone.
        if (sizes := self._class_sizes()) != self._sizes:
            self._sizes, self.selection = sizes, {}
            self.current = min(self.current, len(self.scene.problem.classes) - 1)
        self.changed.emit()
