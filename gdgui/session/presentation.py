"""A deck being presented: the scene and step on show, and the working copies that take the lecturer's edits."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation, Signal

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.explain.slide_steps import at_step, between, glide_time, steps_of
from gdgui.model.scene import Deck, Scene
from gdgui.session.arranging import why_too_many
from gdgui.session.document import Document
from gdgui.session.editing import Editing
from gdgui.session.history import History, State
from gdgui.session.working_copy import WorkingCopy, with_display_change, with_display_of, with_edits

_HistoryMove = Callable[[History], State]


class Presentation(QObject):
    """Belongs to the document, but never edits it unasked. Edits last until the user keeps or discards them."""

    moved = Signal()  # to another step or scene
    stopped = Signal()
    edits_changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self.editing = Editing(Document())  # of the slide on show
        self.running = False
        self.deck: Deck = ()
        self.index = 0
        self.copy = WorkingCopy.of(self.editing.scene)
        self.script = self.editing.scene  # the current step as written: its words, and what stands under the canvas
        self._copies: list[WorkingCopy] = []
        self._path: tuple[Scene, Scene] | None = None
        self._glide = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutSine)
        self._glide.valueChanged.connect(self._draw_frame)
        self._glide.finished.connect(self.settle)
        self.editing.document.changed.connect(self._follow)
        self.editing.document.settled.connect(self._announce_edits)

    @classmethod
    def of(cls, document: Document) -> "Presentation":
        return document.findChild(cls) or cls(document)

    @property
    def gliding(self) -> bool:
        return self._path is not None

    @property
    def edited_copies(self) -> list[WorkingCopy]:
        return [copy for copy in self._copies if copy.edited]

    @property
    def holds_work(self) -> bool:
        """Whether closing the deck would lose ink, or points or Gaussians that were changed, while presenting."""
        return any(copy.holds_work for copy in self.edited_copies)

    @property
    def inked_copies(self) -> list[WorkingCopy]:
        return [copy for copy in self.edited_copies if copy.has_new_ink]

    @property
    def set_aside(self) -> int:
        """How many edited copies are of scenes that have since been changed or deleted."""
        return sum(not any(map(copy.matches, self._document.deck)) for copy in self.edited_copies)

    def start(self, index: int, resume: bool = False) -> None:
        """With `resume`, the scene at which the last presentation stopped opens at the same step."""
        self.settle()
        self.running, self.deck = True, self._document.deck
        position = self.copy.position if resume and self.copy.original.key == self.deck[index].key else 0
        self.editing.set(tool="probe", current=0)
        self._enter(index, min(position, len(steps_of(self.deck[index]))))

    def stop(self) -> None:
        """The document goes to the scene that was on show."""
        if not self.running:
            return
        self.settle()
        self.running = False
        keys = [scene.key for scene in self._document.deck]
        if self.copy.original.key in keys:
            self._document.go_to(keys.index(self.copy.original.key))
        self.stopped.emit()

    def keep_edits(self, ink_alone: bool = False) -> None:
        """Put them in the deck as one undo step, and show a scene that holds some."""
        self.stop()
        kept = [copy.ink_alone() for copy in self.inked_copies] if ink_alone else self.edited_copies
        deck, places = with_edits(self._document.deck, kept)
        if reason := why_too_many(len(deck)):
            raise UserError(reason)
        index, self._copies = self._document.index, self._copies if ink_alone else []
        for copy in self._copies:  # their other edits go on waiting
            copy.original = replace(copy.original, ink=copy.live.ink)
        self._document.edit_deck(tr("Keep Edits"), deck, index if index in places or not places else places[0])

    def discard_edits(self) -> None:
        self._copies = []
        self.stop()
        self.edits_changed.emit()

    def settle(self) -> None:
        """End whatever is moving."""
        document = self.editing.document
        if self._path:
            (_, end), self._path = self._path, None
            self._glide.stop()
            document.preview(end)
        document.commit()

    def upcoming(self) -> tuple[Scene, int] | None:
        """The scene, with any edits, and the position in it that the next press of the remote shows."""
        copy = self.copy
        if copy.position < len(steps_of(copy.original)):
            edited = copy.edited and not copy.would_lose_ink(copy.live_at(0))
            return copy.applied_to(copy.original) if edited else copy.original, copy.position + 1
        return (self.deck[self.index + 1], 0) if self.index + 1 < len(self.deck) else None

    def forward(self) -> bool:
        """This and the other moves return whether there was anywhere to go."""
        if self.gliding:
            self.settle()
        elif self.copy.position < len(steps_of(self.copy.original)):
            self._step_to(self.copy.position + 1)
        else:
            return self.go_to(self.index + 1)
        return True

    def back(self) -> bool:
        if not self.copy.position:
            return self.go_to(self.index - 1, at_end=True)
        self._step_to(self.copy.position - 1)
        return True

    def go_to(self, index: int, at_end: bool = False) -> bool:
        if not 0 <= index < len(self.deck):
            return False
        self.settle()
        self._enter(index, len(steps_of(self.deck[index])) if at_end else 0)
        return True

    def reset(self) -> bool:
        """Back to the current step as it was written. Redo brings the edits back."""
        self.settle()
        document, before = self.editing.document, self.editing.scene
        while self.copy.edited:
            document.undo()
        document.preview(self.script)
        return before != self.script or before.viewpoint != self.script.viewpoint

    def undo(self) -> None:
        self._retrace(self.editing.document.undo, History.undo, History.redo)

    def redo(self) -> None:
        self._retrace(self.editing.document.redo, History.redo, History.undo)

    def _retrace(self, move: Callable[[], None], there: _HistoryMove, back: _HistoryMove) -> None:
        """An edit made at an earlier step must not take back what has been revealed since."""
        self.settle()
        document, before = self.editing.document, self.editing.scene
        (end,), (start,) = there(document.history).deck, back(document.history).deck  # both sides of the edit
        move()
        document.preview(with_display_change(with_display_of(self.editing.scene, before), start, end))

    def _follow(self) -> None:
        if not (self.gliding or self.editing.document.in_gesture):
            self._set_ink_aside(self.copy, self.editing.scene)
            self.copy.live = self.editing.scene
            self._copies = [each for each in self._copies if not self._is_back(each)]

    def _announce_edits(self) -> None:
        if not self.gliding:
            self.edits_changed.emit()

    def _set_ink_aside(self, copy: WorkingCopy, next_live: Scene) -> None:
        if copy.would_lose_ink(next_live):
            self._copies.append(copy.set_aside())

    def _is_back(self, aside: WorkingCopy) -> bool:
        """Whether Undo has brought ink that was set aside back to its slide."""
        copy = self.copy
        return aside is not copy and aside.history is copy.history and aside.live.ink == copy.live.ink

    def _enter(self, index: int, position: int) -> None:
        scene, document = self.deck[index], self.editing.document
        copy = next((copy for copy in self.edited_copies if copy.matches(scene)), None)
        if copy and copy.would_lose_ink(copy.live_at(position if copy.original is scene else 0)):
            self._copies.append(copy.set_aside())
            copy = None
        others = [each for each in self.edited_copies if not each.matches(scene)]
        if copy:
            copy = copy if copy.original is scene else copy.moved_to(scene)
            copy.live, copy.position = copy.live_at(position), position
        else:
            copy = WorkingCopy.of(scene, position)
        self._copies = [*others, copy]
        self.index, self.copy, self.script = index, copy, at_step(scene, position)
        document.history = copy.history
        document.preview(copy.live)
        self.moved.emit()

    def _step_to(self, position: int) -> None:
        self.settle()
        copy = self.copy
        start, end = copy.live, copy.live_at(position, overruling=True)
        if copy.would_lose_work(end):
            self._copies.append(copy.set_aside())
            self.editing.document.history = copy.history = History()
        time = glide_time(start, end) if position > copy.position else 0
        copy.live, copy.position, self.script = end, position, at_step(copy.original, position)
        if time:
            self._glide.setDuration(time)
            self._glide.start()
            self._path = start, end
        self.editing.document.preview(between(start, end, 0) if time else end)
        self.moved.emit()

    def _draw_frame(self, fraction: float) -> None:
        if self._path:
            self.editing.document.preview(between(*self._path, fraction))
