"""A deck being presented: the scene and step on show. What is edited on the slide is edited in the document."""

from collections.abc import Collection
from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation, Signal

from gdgui.base.i18n import tr
from gdgui.explain.slide_steps import at_step, between, glide_time, steps_of
from gdgui.model.ink import picture_of
from gdgui.model.scene import Deck, Scene
from gdgui.session.document import Document
from gdgui.session.editing import Editing
from gdgui.session.history import Edit
from gdgui.session.slide_edits import as_prepared, reset, with_slide_edit


class _Slide(Document):
    """The one scene on show, at its step. Its edits, and undoing them, are passed on to the whole deck."""

    edited = Signal(Edit)
    undone_or_redone = Signal()

    def __init__(self, whole: Document) -> None:
        super().__init__()
        self._whole = whole

    def undo(self) -> None:
        self.commit()
        self._whole.undo()
        self.undone_or_redone.emit()

    def redo(self) -> None:
        self.commit()
        self._whole.redo()
        self.undone_or_redone.emit()

    def _record(self, edit: Edit) -> None:
        self.edited.emit(edit)


class Presentation(QObject):
    """It belongs to the document. Stepping and zooming change only the slide, and are no edits."""

    moved = Signal()  # to another step or scene
    rewritten = Signal()  # the scene on show has been edited
    stopped = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.document = document
        slide = _Slide(document)
        self.editing = Editing(slide)  # of the slide on show
        self.running = False
        self._stopped_at: tuple[Deck, int] | None = None  # the deck and the scene, when the last talk stopped
        self.index = self.position = 0  # of the scene in the deck, and among its steps
        self.scene = self.editing.scene  # as it is in the deck
        self._prepared = self.editing.scene  # the current step as it was prepared
        self.is_formulas_turn = False  # whether the step shows its formula in place of the numbers
        self._glide_ends: tuple[Scene, Scene] | None = None
        self._glide = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutSine)
        self._glide.valueChanged.connect(self._draw_frame)
        self._glide.finished.connect(self.settle)
        document.settled.connect(self._follow)
        slide.committing.connect(self._end_glide)
        slide.edited.connect(self._take_edit)
        slide.undone_or_redone.connect(self._turn_to_edit)

    @classmethod
    def of(cls, document: Document) -> "Presentation":
        return document.findChild(cls) or cls(document)

    @property
    def deck(self) -> Deck:
        return self.document.deck

    @property
    def gliding(self) -> bool:
        return self._glide_ends is not None

    @property
    def is_moving(self) -> bool:
        """Whether a step's animation or a gesture is under way."""
        return self.gliding or self.editing.document.in_gesture

    @property
    def is_model_changed(self) -> bool:
        """Whether the model is no longer as it was prepared, so that what was written about it may not hold."""
        live = self._glide_ends[1] if self._glide_ends else self.editing.scene
        return live.problem != self._prepared.problem

    @property
    def is_paused(self) -> bool:
        """Whether a talk was stopped midway, and the document has stayed as it was then."""
        if self.running or self._stopped_at is None:
            return False
        deck, index = self._stopped_at
        if deck is not self.deck or index != self.document.index:
            return False
        return (index, self.position) != (0, 0) and self.upcoming() is not None

    def start(self, index: int, resume: bool = False) -> None:
        """With `resume`, the scene at which the last presentation stopped opens at the same step."""
        self.settle()
        self.running = True
        self.editing.document.history = self.document.history
        self.editing.set(tool="probe", current=0)
        self._enter(index, self.position if resume and self.scene.key == self.deck[index].key else 0)

    def stop(self) -> None:
        """Stop presenting, and turn the document to the scene that was on show."""
        if self.running:
            self.settle()
            self.running = False
            self.document.go_to(self.index)
            self._stopped_at = self.deck, self.index
            self.stopped.emit()

    def settle(self) -> None:
        """End any animation or gesture."""
        self.editing.document.commit()

    def turn_document(self) -> None:
        """Show the slide's scene in the main window. This is put off, since drawing there would slow the talk."""
        if self.running and self.document.index != self.index:
            self.document.go_to(self.index)

    def upcoming(self) -> tuple[Scene, int] | None:
        """The scene, and the position in it, that the next press of the remote shows."""
        if self.position < len(steps_of(self.scene)):
            return self.scene, self.position + 1
        return (self.deck[self.index + 1], 0) if self.index + 1 < len(self.deck) else None

    def forward(self) -> bool:
        """This and the other moves return whether there was anywhere to go."""
        if self.gliding:
            self.settle()
        elif self.position < len(steps_of(self.scene)):
            self._step_to(self.position + 1)
        else:
            return self.go_to(self.index + 1)
        return True

    def back(self) -> bool:
        if not self.position:
            return self.go_to(self.index - 1, at_end=True)
        self._step_to(self.position - 1)
        return True

    def go_to(self, index: int, at_end: bool = False) -> bool:
        if not 0 <= index < len(self.deck):
            return False
        self.settle()
        self._enter(index, len(steps_of(self.deck[index])) if at_end else 0)
        return True

    def reset(self, keys: Collection[int]) -> bool:
        """Take back the slide's zoom, and edits of these scenes made while presenting. Return whether any were."""
        self.settle()
        document, deck, zoom = self.document, self.deck, self.editing.scene.viewpoint
        self.turn_document()
        restored = tuple(reset(scene) if scene.key in keys else scene for scene in deck)
        document.edit_deck(tr("Reset Scene"), restored, document.index)
        if self.running:
            self._show(self._turn_to(self.index, self.position))
        return restored != deck or zoom != self.editing.scene.viewpoint

    def _turn_to_edit(self) -> None:
        """Go to the scene that Undo or Redo has changed, so that the lecturer sees it."""
        if self.document.index != self.index:
            self.go_to(self.document.index, at_end=True)

    def _take_edit(self, edit: Edit) -> None:
        scene = with_slide_edit(self.scene, self.position, edit.before.deck[0], edit.after.deck[0])
        self.document.edit_by_key(edit.name, scene.key, scene)

    def _follow(self) -> None:
        """Update the slide after a change to the document."""
        if not self.running:
            return
        keys, live = [scene.key for scene in self.deck], self.editing.scene
        if self.scene.key not in keys:
            self._enter(self.document.index, 0)
            return
        index = keys.index(self.scene.key)
        is_edited = self.deck[index] != self.scene
        shown = self._turn_to(index, self.position)
        if is_edited:
            same_picture = picture_of(shown) == picture_of(live)
            self._show(replace(shown, viewpoint=live.viewpoint) if same_picture else shown)
            self.rewritten.emit()

    def _turn_to(self, index: int, position: int) -> Scene:
        """Move to a scene and a step, and return the slide to show there."""
        self.index, self.scene = index, self.deck[index]
        self.position = min(position, len(steps_of(self.scene)))
        self._prepared = at_step(as_prepared(self.scene), self.position)
        slide = at_step(self.scene, self.position)
        self.is_formulas_turn = slide.aside != self.scene.aside
        return replace(slide, aside=self.scene.aside)

    def _show(self, slide: Scene) -> None:
        self._glide_ends = None
        self._glide.stop()
        self.editing.document.preview(slide)

    def _enter(self, index: int, position: int) -> None:
        self._show(self._turn_to(index, position))
        self.moved.emit()

    def _step_to(self, position: int) -> None:
        self.settle()
        start, written = self.editing.scene, at_step(self.scene, self.position)
        is_forward, end = position > self.position, self._turn_to(self.index, position)
        if (end.viewpoint, picture_of(end)) == (written.viewpoint, picture_of(written)):
            end = replace(end, viewpoint=start.viewpoint)  # The lecturer's zoom stays.
        time = glide_time(start, end) if is_forward else 0
        if time:
            self._glide.setDuration(time)
            self._glide.start()
            self._glide_ends = start, end
        self.editing.document.preview(between(start, end, 0) if time else end)
        self.moved.emit()

    def _end_glide(self) -> None:
        if self._glide_ends:
            self._show(self._glide_ends[1])

    def _draw_frame(self, fraction: float) -> None:
        if self._glide_ends:
            self.editing.document.preview(between(*self._glide_ends, fraction))
