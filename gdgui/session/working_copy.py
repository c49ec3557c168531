"""The copy of a scene that takes the lecturer's edits while presenting, and how such copies join the deck."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from gdgui.explain.slide_steps import at_step, carried
from gdgui.model import edits
from gdgui.model.scene import Deck, Scene, new_key
from gdgui.session.history import History

_DISPLAY = ("shading", "curves", "landscape", "compare", "form", "pair", "direction", "label_offsets")


def with_display_change(scene: Scene, old: Scene, new: Scene) -> Scene:
    """Show `scene` differently in just the ways in which `new` is shown differently from `old`."""
    changed = {name: getattr(new, name) for name in _DISPLAY if getattr(new, name) != getattr(old, name)}
    return replace(scene, layers=scene.layers - (old.layers - new.layers) | (new.layers - old.layers), **changed)


def with_display_of(scene: Scene, other: Scene) -> Scene:
    return with_display_change(scene, scene, other)


def _data_of(scene: Scene) -> object:
    return [(each.points, each.given) for each in scene.problem.classes]


@dataclass
class WorkingCopy:
    original: Scene  # as it was in the deck
    live: Scene
    position: int = 0  # among its steps
    history: History = field(default_factory=History)

    @classmethod
    def of(cls, scene: Scene, position: int = 0) -> "WorkingCopy":
        return cls(scene, at_step(scene, position), position)

    @property
    def edited(self) -> bool:
        return self.history.undo_name is not None

    @property
    def has_new_ink(self) -> bool:
        return any(stroke not in self.original.ink for stroke in self.live.ink)

    @property
    def _has_new_data(self) -> bool:
        return _data_of(self.live) != _data_of(at_step(self.original, self.position))

    @property
    def holds_work(self) -> bool:
        """Whether there is ink, or points or Gaussians were changed. A probe, prior or case is quickly set again."""
        return self._has_new_data or self.has_new_ink

    def would_lose_ink(self, next_live: Scene) -> bool:
        """Ink belongs to the features that it was drawn on."""
        return next_live.problem.projection != self.live.problem.projection and self.edited and self.has_new_ink

    def would_lose_work(self, next_live: Scene) -> bool:
        """A step that draws new samples replaces the lecturer's points too."""
        replaces_data = self.edited and self._has_new_data and _data_of(next_live) != _data_of(self.live)
        return replaces_data or self.would_lose_ink(next_live)

    def set_aside(self) -> "WorkingCopy":
        """The edits as they stand, as a copy that matches no scene."""
        return replace(self, original=replace(self.original, key=new_key()))

    def matches(self, scene: Scene) -> bool:
        """Whether this is a copy of the scene, and the scene still has the data and the model that were copied."""
        return scene.key == self.original.key and scene.problem == self.original.problem

    def live_at(self, position: int, overruling: bool = False) -> Scene:
        return carried(self.live, self._written_at(self.position), self._written_at(position), overruling)

    def _written_at(self, position: int) -> Scene:
        """With any classes that the lecturer has added, so that a step's priors and losses still fit."""
        scene = at_step(self.original, position)
        while len(scene.looks) < len(self.live.looks):
            scene = edits.add_class(scene)
        return scene

    def applied_to(self, scene: Scene) -> Scene:
        """The scene with the edits, but without what the steps have done."""
        opening = self.live_at(0)
        if self.would_lose_ink(opening):  # the steps led to the picture that it is on, so they are taken as done
            opening, scene = self.live, replace(scene, steps=())
        if opening.problem.projection != scene.problem.projection:
            scene = replace(scene, viewpoint=opening.viewpoint, ink=())
        scene = with_display_change(scene, at_step(self.original, 0), opening)
        looks = scene.looks + opening.looks[len(scene.looks) :]
        return replace(self._inked(scene, opening), problem=opening.problem, probe=opening.probe, looks=looks)

    def _inked(self, scene: Scene, drawn_on: Scene) -> Scene:
        """Strokes that the scene has gained since it was copied stay."""
        since = tuple(each for each in scene.ink if each not in self.original.ink and each not in drawn_on.ink)
        return replace(scene, ink=drawn_on.ink + since)

    def ink_alone(self) -> "WorkingCopy":
        """A copy with no other edit, but for the change of features that the ink was drawn after."""
        written = at_step(self.original, self.position)
        if written.problem.projection != self.live.problem.projection:
            return self
        return replace(self, live=edits.with_layer(replace(written, ink=self.live.ink), "ink", True))

    def moved_to(self, scene: Scene) -> "WorkingCopy":
        """The same edits, as a copy of a matching scene whose words or steps may have changed."""
        return WorkingCopy(scene, self.applied_to(at_step(scene, 0)), 0, self.history)


def with_edits(deck: Deck, copies: Sequence[WorkingCopy]) -> tuple[Deck, list[int]]:
    """The deck with the copies' edits, and the places of the scenes that hold them. Nothing else in it is lost.

    A copy whose scene has changed since becomes a new scene after it; one whose scene is gone comes last.
    """
    scenes: list[Scene] = []
    places: list[int] = []

    def add(scene: Scene) -> None:
        places.append(len(scenes))
        scenes.append(scene)

    def add_apart(copy: WorkingCopy) -> None:
        add(replace(copy.applied_to(copy.original), key=new_key()))

    for scene in deck:
        own = [copy for copy in copies if copy.original.key == scene.key]
        matching = next((copy for copy in own if copy.matches(scene)), None)
        if matching and matching.would_lose_ink(matching.live_at(0)):
            matching = None  # the scene keeps its steps
        if matching:
            add(matching.applied_to(scene))
        else:
            scenes.append(scene)
        for copy in own:
            if copy is not matching:
                add_apart(copy)
    keys = {scene.key for scene in deck}
    for copy in copies:
        if copy.original.key not in keys:
            add_apart(copy)
    return tuple(scenes), places
