"""The copy of a scene that takes the lecturer's edits while presenting, and how such copies join the deck."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from gdgui.explain.slide_steps import at_step, carried
from gdgui.model import edits
from gdgui.model.scene import Deck, Scene, new_key
from gdgui.session.history import History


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
    def holds_work(self) -> bool:
        """Whether points or Gaussians were changed. A probe, a prior or a case is quickly set again."""
        return _data_of(self.live) != _data_of(at_step(self.original, self.position))

    def would_lose_work(self, next_live: Scene) -> bool:
        """A step that draws new samples replaces the lecturer's points too."""
        return self.edited and self.holds_work and _data_of(next_live) != _data_of(self.live)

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
        looks = scene.looks + opening.looks[len(scene.looks) :]
        return replace(scene, problem=opening.problem, probe=opening.probe, looks=looks)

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
