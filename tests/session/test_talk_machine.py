"""The state machine over all edits, with a talk going on: each edit is made on the slide or in the main window."""

import random
from dataclasses import replace

import numpy as np
from hypothesis import seed
from hypothesis import strategies as st
from hypothesis.stateful import invariant, precondition, rule, run_state_machine_as_test

from gdgui.explain.slide_steps import at_step, steps_of
from gdgui.model import ink
from gdgui.session.presentation import Presentation
from gdgui.session.recovery import snapshot_of
from tests.io.fuzzing import SCALE
from tests.model.machine import SEEDS, SceneMachine, assert_reopens, by_value, machine_settings
from tests.model.random_edits import EDITS, STEP_EDITS

# Steps, words and the notation belong to the deck, so their commands edit that even while presenting.
SLIDE_EDITS = [name for name in EDITS if name not in (*STEP_EDITS, "words", "with_notation")]


def seen(slide):
    """What the room sees of a slide. Layers are left out, since one that is switched on may bring others."""
    return by_value(replace(slide, steps=(), layers=frozenset(), shading=None, aside="formula"))


def but_for_rounding(expected, slide):
    """The expected scene with the slide's points. A step sums its shifts, so their last digits may differ."""
    pairs = list(zip(expected.problem.classes, slide.problem.classes, strict=True))
    for wanted, shown in pairs:
        np.testing.assert_allclose(shown.points.values, wanted.points.values, rtol=0, atol=1e-12)
    classes = tuple(replace(wanted, points=shown.points) for wanted, shown in pairs)
    return replace(expected, problem=replace(expected.problem, classes=classes))


class TalkMachine(SceneMachine):
    def __init__(self):
        super().__init__()
        self.talk = Presentation.of(self.editing.document)
        self.prepared = None  # the scene before the talk's edits, unless the main window has edited it since

    def make(self, name, seed):
        super().make(name, seed)
        self.prepared = None

    @rule(steps=st.integers(0, 6), names=st.lists(st.sampled_from(SLIDE_EDITS), min_size=1, max_size=6), seed=SEEDS)
    def present_and_edit(self, steps, names, seed):
        talk = self.talk
        talk.start(0, resume=True)
        for _ in range(steps):
            talk.forward()
        for offset, name in enumerate(names):
            self.edit_slide(name, seed + offset)
            self.saves_reopens_and_plays()

    def edit_slide(self, name, seed):
        """The slide shows the edit, and Undo takes back exactly that."""
        slide, document, made = self.talk.editing, self.editing.document, []
        before = document.scene

        def change(scene):
            made.append(EDITS[name](scene, random.Random(seed)))
            return made[0]

        if not slide.edit(name, change) or document.scene == before:
            assert not made or seen(slide.scene) == seen(made[0])
            return
        expected = made[0]
        done = before.steps[: self.talk.position]
        for step in () if any(step.projection for step in done) else done:
            if step.probe and step.picture == ink.picture_of(expected):  # it returns with its picture
                expected = replace(expected, probe=step.probe)
        if any(change.shift for step in document.scene.steps for change in step.data):
            expected = but_for_rounding(expected, slide.scene)
        assert seen(slide.scene) == seen(expected) and expected.layers <= slide.scene.layers
        assert len(document.scene.steps) == len(before.steps)
        assert sorted(ink.all_strokes(document.scene), key=id) == sorted(ink.all_strokes(made[0]), key=id)
        if not before.prepared:
            self.prepared = before
        if self.chance.random() < 0.2:
            slide.document.undo()
            assert document.scene == before

    @precondition(lambda self: self.talk.running)
    @rule(names=st.lists(st.sampled_from(SLIDE_EDITS), min_size=1, max_size=4), seed=SEEDS)
    def edit_slide_again(self, names, seed):
        self.present_and_edit(0, names, seed)

    @precondition(lambda self: self.talk.running)
    @rule(keys=st.lists(st.sampled_from(["forward", "back", "back", "settle", "stop"]), min_size=1, max_size=4))
    def move(self, keys):
        deck = self.editing.document.deck
        for key in keys:
            if self.talk.running:
                getattr(self.talk, key)()
        assert self.editing.document.deck is deck

    @precondition(lambda self: self.editing.scene.prepared)
    @rule()
    def reset(self):
        """At most twice, since the first leaves the ink."""
        for _ in range(2):
            self.talk.reset({self.editing.scene.key})
            self.saves_reopens_and_plays()
        assert not self.editing.document.changed_while_presenting
        assert self.prepared in (None, self.editing.scene)

    @rule(redo=st.booleans())
    def undo(self, redo):
        super().undo(redo)
        self.prepared = None

    @invariant()
    def the_slide_is_the_scene_at_its_step(self):
        talk = self.talk
        if talk.running and not talk.gliding:
            assert talk.position <= len(steps_of(self.editing.scene))
            slide, written = talk.editing.scene, at_step(self.editing.scene, talk.position)
            assert seen(replace(slide, viewpoint=written.viewpoint)) == seen(written)

    @invariant()
    def can_be_recovered(self):
        if self.editing.scene.prepared:
            assert_reopens(snapshot_of(self.editing.document).deck)


def test_every_state_of_a_talk_saves_reopens_plays_and_lays_out(prepared_app):
    run_state_machine_as_test(seed(SCALE)(TalkMachine), settings=machine_settings(12 * SCALE, 12))
