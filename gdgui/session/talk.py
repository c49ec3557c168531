"""A deck being presented: where the talk stands, and the scratch copies that take the lecturer's edits."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation, Signal

from gdgui.explain.slide_steps import at_step, between, carried, glide_time, revealed, steps_of
from gdgui.model.scene import Deck, Scene
from gdgui.session.document import Document
from gdgui.session.editing import Editing
from gdgui.session.history import History


@dataclass
class Scratch:
    original: Scene  # as it is in the deck
    live: Scene
    position: int = 0
    history: History = field(default_factory=History)

    @classmethod
    def of(cls, scene: Scene, position: int = 0) -> "Scratch":
        return cls(scene, at_step(scene, position), position)

    @property
    def edited(self) -> bool:
        return self.history.undo_name is not None

    @property
    def holds_work(self) -> bool:
        """Whether points or Gaussians were changed. A probe, a prior or a case is quickly set again."""
        live, written = ([(each.points, each.given) for each in s.problem.classes] for s in (self.live, self.original))
        return live != written

    def live_at(self, position: int, overruling: bool = False) -> Scene:
        return carried(self.live, at_step(self.original, self.position), at_step(self.original, position), overruling)

    def kept(self) -> Scene:
        """The deck's scene with the edits, but without what its steps have done."""
        opening = self.live_at(0)
        return replace(self.original, problem=opening.problem, probe=opening.probe)


class Show(QObject):
    """Never writes to the deck it is given. Scratch copies outlive a talk, until they are kept or reset."""

    moved = Signal()  # to another step or scene

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.editing = Editing(Document())
        self.deck: Deck = ()
        self.index = 0
        self.scratch = Scratch.of(self.editing.scene)
        self.script = self.editing.scene  # the current step as written: its words, and what stands under the canvas
        self._scratches: dict[int, Scratch] = {}
        self._path: tuple[Scene, Scene] | None = None
        self._glide = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutSine)
        self._glide.valueChanged.connect(self._draw_frame)
        self._glide.finished.connect(self.settle)

    @property
    def gliding(self) -> bool:
        return self._path is not None

    def start(self, deck: Deck, index: int, resume: bool = False) -> None:
        """With `resume`, the scene at which the last talk stopped opens at the same step."""
        position = self.scratch.position if resume and self.scratch.original.key == deck[index].key else 0
        self.deck = deck
        self._scratches = {scratch.original.key: scratch for scratch in self.edits_of(deck)}
        self.editing.set(tool="probe", current=0)
        self._enter(index, min(position, len(steps_of(deck[index]))))

    def edits_of(self, deck: Deck) -> list[Scratch]:
        """The edited scratch copies that still belong to the deck. Changing a scene's data there outdates its copy."""
        found = []
        for scene in deck:
            scratch = self._scratches.get(scene.key)
            if scratch and scratch.edited and scratch.original.problem == scene.problem:
                if scratch.original is not scene:
                    kept = scratch.kept()
                    live = replace(at_step(scene, 0), problem=kept.problem, probe=kept.probe)
                    scratch = Scratch(scene, live, 0, scratch.history)
                found.append(scratch)
        return found

    def take_over(self, other: "Show") -> None:
        other.settle()
        self._scratches = other._scratches

    def forget(self) -> None:
        self._scratches = {}

    def settle(self) -> None:
        """End whatever is moving, and note the scene as it stands."""
        document = self.editing.document
        if self._path:
            (_, end), self._path = self._path, None
            self._glide.stop()
            document.preview(end)
        document.commit()
        self.scratch.live = document.scene

    def forward(self) -> None:
        if self.gliding:
            self.settle()
        elif self.scratch.position < len(steps_of(self.scratch.original)):
            self._step_to(self.scratch.position + 1)
        else:
            self.go_to(self.index + 1)

    def back(self) -> None:
        if self.scratch.position:
            self._step_to(self.scratch.position - 1)
        else:
            self.go_to(self.index - 1, at_end=True)

    def go_to(self, index: int, at_end: bool = False) -> None:
        if 0 <= index < len(self.deck):
            self.settle()
            self._enter(index, len(steps_of(self.deck[index])) * at_end)

    def reset(self) -> None:
        """Back to the current step as it was written. Redo brings the edits back."""
        self.settle()
        document, scratch = self.editing.document, self.scratch
        while scratch.edited:
            document.undo()
        document.preview(at_step(scratch.original, scratch.position))

    def undo(self) -> None:
        self._retrace(self.editing.document.undo)

    def redo(self) -> None:
        self._retrace(self.editing.document.redo)

    def _retrace(self, move: Callable[[], None]) -> None:
        """An edit made at an earlier step must not take back what has been revealed since."""
        self.settle()
        before = self.editing.scene
        move()
        scene, scratch = self.editing.scene, self.scratch
        layers = revealed(scene.layers | scratch.original.layers, steps_of(scratch.original), scratch.position)
        self.editing.document.preview(replace(scene, layers=layers, form=before.form, shading=before.shading))

    def _enter(self, index: int, position: int) -> None:
        scene, document = self.deck[index], self.editing.document
        scratch = self._scratches.get(scene.key)
        if scratch and scratch.edited:
            scratch.live, scratch.position = scratch.live_at(position), position
        else:
            scratch = self._scratches[scene.key] = Scratch.of(scene, position)
        self.index, self.scratch, self.script = index, scratch, at_step(scene, position)
        document.history = scratch.history
        document.preview(scratch.live)
        self.moved.emit()

    def _step_to(self, position: int) -> None:
        self.settle()
        scratch = self.scratch
        start, end = scratch.live, scratch.live_at(position, overruling=True)
        time = glide_time(start, end) if position > scratch.position else 0
        scratch.live, scratch.position, self.script = end, position, at_step(scratch.original, position)
        self.editing.document.preview(between(start, end, 0) if time else end)
        if time:
            self._glide.setDuration(time)
            self._glide.start()
            self._path = start, end
        self.moved.emit()

    def _draw_frame(self, fraction: float) -> None:
        if self._path:
            self.editing.document.preview(between(*self._path, fraction))
