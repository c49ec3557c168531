"""What the state machine asks of every scene, asked of those that the monkey makes in the window."""

from random import Random

from gdgui.io.decks.deck import deck_from_text, deck_text
from gdgui.model.validity import check_scene
from tests.model.machine import assert_plays, assert_reopens

_SHARE_PLAYED = 0.25  # Playing a scene takes as long as several actions.


class Invariants:
    def __init__(self, window, watch, seed):
        self._window, self._watch, self._chance = window, watch, Random(seed)
        self._checked = None
        window.document.refused.connect(self._note_refusal)
        window.presenting.presentation.editing.document.refused.connect(self._note_refusal)

    def _note_refusal(self, reason):
        self._watch.fault(f"an edit made an invalid scene: {reason[:60]}", reason)

    def check(self):
        """Of the scene on show, if it has changed. While presenting that is the slide, and the scene behind it."""
        watch, presentation = self._watch, self._window.presenting.presentation
        scene = presentation.scene if presentation.running else self._window.document.scene
        if presentation.running:
            watch.verify("the slide is valid", check_scene, presentation.editing.scene)
        if scene is self._checked:
            return
        self._checked = scene
        watch.reach.see_scene(scene)
        watch.verify("the scene is valid", check_scene, scene)
        if watch.verify("the scene reopens equal", assert_reopens, (scene,)) and self._chance.random() < _SHARE_PLAYED:
            # A copy is played, or the window would find its slow numbers computed and leave none to the background.
            (copy,) = deck_from_text(text := deck_text((scene,)))
            watch.verify("the scene plays and lays out", assert_plays, copy, self._chance, details=text)
