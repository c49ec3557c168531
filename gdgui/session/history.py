"""Undo and redo as before and after values, capped by the memory that their points and pictures take."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from gdgui.model.scene import Deck, Scene

_BUDGET = 256 * 2**20  # bytes
_OVERHEAD = 2**16  # bytes charged for any step, so that the number of steps is bounded too


@dataclass(frozen=True)
class State:
    deck: Deck
    index: int  # the scene on show


@dataclass(frozen=True)
class Edit:
    name: str
    before: State
    after: State

    @cached_property
    def size(self) -> int:
        """The bytes that only this edit keeps alive: replaced pictures and points, and their cached samples."""
        before, after = (
            {points for scene in state.deck for points in scene.problem.all_points}
            for state in (self.before, self.after)
        )
        old, new = ({scene.image for scene in state.deck if scene.image} for state in (self.before, self.after))
        images = sum(image.byte_count for image in old - new)
        return _OVERHEAD + sum(2 * points.values.nbytes for points in before - after) + images


class History:
    def __init__(self, budget: int = _BUDGET) -> None:
        self._budget = budget
        self._done: list[Edit] = []
        self._undone: list[Edit] = []

    @property
    def undo_name(self) -> str | None:
        return self._done[-1].name if self._done else None

    @property
    def redo_name(self) -> str | None:
        return self._undone[-1].name if self._undone else None

    def earlier(self, key: int) -> Iterator[Scene]:
        """The scene with this key as it was before each edit, the latest first."""
        return (scene for edit in reversed(self._done) for scene in edit.before.deck if scene.key == key)

    def record(self, edit: Edit) -> None:
        self._undone.clear()
        self._done.append(edit)
        excess = sum(each.size for each in self._done) - self._budget
        while excess > 0 and len(self._done) > 1:
            excess -= self._done.pop(0).size

    def undo(self) -> State:
        self._undone.append(self._done.pop())
        return self._undone[-1].before

    def redo(self) -> State:
        self._done.append(self._undone.pop())
        return self._done[-1].after
