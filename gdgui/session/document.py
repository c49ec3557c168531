"""The open deck, its history, and the signals that everything on screen follows."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from gdgui.model.edits import with_notation, with_problem
from gdgui.model.scene import Deck, Scene, Viewpoint, blank_scene
from gdgui.model.validity import fault_of
from gdgui.session.history import Edit, History, State


def _modified_time(path: Path | None) -> int | None:
    try:
        return path.stat().st_mtime_ns if path else None
    except OSError:
        return None


def _new_fault(before: Deck, after: Deck) -> str | None:
    checked = set(map(id, before))
    return next((fault for scene in after if id(scene) not in checked and (fault := fault_of(scene))), None)


class Document(QObject):
    """An edit is `edit(name, scene)`. A gesture is `begin`, any number of `preview`s, then `commit` or `cancel`."""

    committing = Signal()  # Any gesture is about to be committed, and may still preview.
    changed = Signal()
    revised = Signal()  # follows `changed`, but not for a new viewpoint
    settled = Signal()  # follows `changed`, but not for a frame of a gesture or a new viewpoint
    refused = Signal(str)  # why an edit was not made

    def __init__(self, deck: Deck | None = None) -> None:
        super().__init__()
        self._gesture: tuple[str, State] | None = None
        self.reset(deck or (blank_scene(),))

    def reset(self, deck: Deck, path: Path | None = None, title: str = "", saved: bool = True) -> None:
        """Start over. `path` is where Save writes; `title` names work that has no such place yet."""
        self._gesture, self._state = None, State(deck, 0)
        self._saved = deck if saved else None
        self.path, self.title, self.history = path, path.name if path else title, History()
        self._file_time = _modified_time(path)
        self._announce()

    def mark_saved(self, deck: Deck, path: Path) -> None:
        """Note that `deck` was written to `path`. What was changed while presenting now counts as prepared."""
        if deck == self.deck:
            self._state = State(tuple(replace(scene, prepared=None) for scene in self.deck), self.index)
        self._saved, self.path, self.title = deck, path, path.name
        self._file_time = _modified_time(path)
        self._announce()

    @property
    def deck(self) -> Deck:
        return self._state.deck

    @property
    def index(self) -> int:
        return self._state.index

    @property
    def scene(self) -> Scene:
        return self.deck[self.index]

    @property
    def modified(self) -> bool:
        return self.deck != self._saved

    @property
    def changed_while_presenting(self) -> bool:
        return any(scene.prepared for scene in self.deck)

    @property
    def changed_on_disk(self) -> bool:
        """Whether another program, or another copy of this one, has written the file since."""
        return _modified_time(self.path) not in (None, self._file_time)

    @property
    def in_gesture(self) -> bool:
        return self._gesture is not None

    def go_to(self, index: int) -> None:
        self.commit()
        self._show(State(self.deck, index))

    def look_from(self, viewpoint: Viewpoint) -> None:
        self._state = State(self._with(replace(self.scene, viewpoint=viewpoint)), self.index)
        self.changed.emit()

    def edit(self, name: str, scene: Scene) -> None:
        """Replace the scene on show. A new scene, such as a table's, takes the deck's notation."""
        self.edit_deck(name, self._with(with_notation(scene, self.scene.problem.notation)), self.index)

    def edit_by_key(self, name: str, key: int, scene: Scene) -> None:
        """Finish an edit that took a while. A presentation may have ended meanwhile, and turned to another scene."""
        keys = [each.key for each in self.deck]
        if key in keys:
            self.go_to(keys.index(key))
            self.edit(name, scene)

    def edit_deck(self, name: str, deck: Deck, index: int) -> None:
        self.begin(name)
        self._state = State(deck, index)
        self.commit()

    def begin(self, name: str) -> None:
        self.commit()
        self._gesture = name, self._state

    def preview(self, scene: Scene) -> None:
        self._show(State(self._with(scene), self.index))

    def commit(self) -> None:
        """End the gesture as one undo step. If it left a scene invalid, and so unsavable, it is taken back."""
        self.committing.emit()
        if self._gesture:
            (name, before), self._gesture = self._gesture, None
            if self.scene.problem.held:  # Outside a gesture, the points alone decide the case.
                self._state = State(self._with(with_problem(self.scene, held=None)), self.index)
            if fault := _new_fault(before.deck, self.deck):
                self._restore(before)
                self.refused.emit(fault)
                return
            if before.deck != self.deck:
                self._record(Edit(name, before, self._state))
            self._announce()

    def cancel(self) -> None:
        if self._gesture:
            (_, before), self._gesture = self._gesture, None
            self._restore(before)

    def undo(self) -> None:
        self.commit()
        if self.history.undo_name:
            self._restore(self.history.undo())

    def redo(self) -> None:
        self.commit()
        if self.history.redo_name:
            self._restore(self.history.redo())

    def _record(self, edit: Edit) -> None:
        self.history.record(edit)

    def _with(self, scene: Scene) -> Deck:
        return (*self.deck[: self.index], scene, *self.deck[self.index + 1 :])

    def _restore(self, state: State) -> None:
        """Go back to a state. The view stays where it is, unless other features come back with the state."""
        now = {(scene.key, scene.problem.projection): scene.viewpoint for scene in self.deck}
        deck = tuple(replace(s, viewpoint=now.get((s.key, s.problem.projection), s.viewpoint)) for s in state.deck)
        self._show(State(deck, state.index))

    def _show(self, state: State) -> None:
        self._state = state
        self._announce()

    def _announce(self) -> None:
        self.changed.emit()
        self.revised.emit()
        if not self.in_gesture:
            self.settled.emit()
