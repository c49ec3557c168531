"""A state machine over all edits and steps. Each scene that it reaches saves, reopens equal, plays, and lays out.

`GDGUI_FUZZ=20 pytest tests/model/test_machine.py` runs it twenty times as long.
"""

import random
from dataclasses import replace

import numpy as np
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from gdgui.explain.slide_steps import after_step, at_step, between, glide_time, steps_of
from gdgui.explain.step_kinds import summary
from gdgui.export import pages
from gdgui.export.spec import SLIDE
from gdgui.io.decks.deck import deck_from_text, deck_text
from gdgui.model import ink
from gdgui.model.validity import check_scene
from gdgui.session.document import Document
from gdgui.session.editing import Editing
from tests.model import random_edits
from tests.model.random_edits import EDITS, OPENINGS, STEP_EDITS

SMALL_SLIDE = replace(SLIDE, dpi=30)
SEEDS = st.integers(0, 999)
MOST_POSITIONS = 6  # A derivation brings dozens of steps that differ only in their lines.


def machine_settings(examples, steps):
    """Failures are not shrunk, since each state paints a slide."""
    return settings(
        max_examples=examples,
        stateful_step_count=steps,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


def by_value(scene):
    """Points and Gaussians compare by identity, so here they are replaced by their bytes."""
    problem = scene.problem
    arrays = [each.values for each in problem.all_points] + ([problem.test.labels] if problem.test else [])
    arrays += [part for each in problem.classes if each.given for part in (each.given.mean, each.given.covariance)]
    classes = [replace(each, points=None, given=bool(each.given)) for each in problem.classes]
    rest = replace(problem, classes=(), test=None, losses=None)
    return replace(scene, problem=rest), scene.viewpoint, classes, problem.losses, [a.tobytes() for a in arrays]


def assert_reopens(deck):
    assert list(map(by_value, deck_from_text(deck_text(deck)))) == list(map(by_value, deck))


def priors_of(scene):
    priors = np.zeros(len(scene.looks))
    priors[list(scene.analysis.active)] = scene.analysis.priors
    return priors


def assert_same_data(scene, other):
    for one, two in zip(scene.problem.classes, other.problem.classes, strict=True):
        np.testing.assert_array_equal(one.points.values, two.points.values)
        assert (one.given and one.given.key) == (two.given and two.given.key)


def frames_of(scene):
    """Each step's position with its scene, and before it the first and a middle frame of the way there."""
    yield 0, at_step(scene, 0)
    for position in range(1, min(len(steps_of(scene)), MOST_POSITIONS) + 1):
        start, end = at_step(scene, position - 1), at_step(scene, position)
        if glide_time(start, end):
            first, middle, last = (between(start, end, share) for share in (0, 0.4, 1))
            if start.analysis.active and end.analysis.active:
                np.testing.assert_allclose(priors_of(first), priors_of(start), atol=1e-12)
                np.testing.assert_allclose(priors_of(last), priors_of(end), atol=1e-12)
            if start.problem.classes != end.problem.classes:
                assert_same_data(first, start)
                assert_same_data(last, end)
            yield from ((position, first), (position, middle))
        yield position, end


def assert_plays(scene, chance):
    """Every frame is valid and has a classifier. One of them, or the printed slide, is laid out and painted."""
    before = scene
    for step in scene.steps:
        assert summary(step, before)
        before = after_step(before, step)
    frames = list(frames_of(scene))
    for _, shown in frames:
        check_scene(shown)
        assert all(np.isfinite(member.gaussian.covariance).all() for member in shown.analysis.members)
        assert all(each.given.thinness > 0 for each in shown.problem.classes if each.given)
        assert sorted(ink.all_strokes(shown), key=id) == sorted(ink.all_strokes(scene), key=id)
    position, shown = chance.choice(frames)
    if chance.random() < 0.2:
        page = pages.slide_page(scene, SMALL_SLIDE)
    else:
        page = pages.step_page(scene, position, SMALL_SLIDE, shown=shown)
    assert not pages.page_image(page, SMALL_SLIDE).isNull()


def _rule_for(group):
    """Each group is as likely as any other, however many edits it has."""
    return rule(name=st.sampled_from(list(group)), seed=SEEDS)


class SceneMachine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.editing = Editing(Document())
        self.faults, self.checked, self.chance = [], None, random.Random(0)
        self.editing.document.refused.connect(self.faults.append)

    @initialize(name=st.sampled_from(list(OPENINGS)), seed=SEEDS)
    def open(self, name, seed):
        """With some steps, since most faults need one."""
        scene, self.chance = OPENINGS[name](), random.Random(seed)
        for kind in self.chance.sample(list(STEP_EDITS), 6):
            scene = EDITS[kind](scene, self.chance)
        self.editing.document.reset((scene,))

    def make(self, name, seed):
        strokes = len(ink.all_strokes(self.editing.scene))
        self.editing.edit(name, lambda scene: EDITS[name](scene, random.Random(seed)))
        assert name.startswith("erase") or strokes <= len(ink.all_strokes(self.editing.scene))

    @_rule_for(random_edits.CLASS_EDITS)
    def edit_classes(self, name, seed):
        self.make(name, seed)

    @_rule_for(random_edits.FEATURE_EDITS)
    def edit_features(self, name, seed):
        self.make(name, seed)

    @_rule_for(random_edits.DATA_EDITS)
    def edit_data(self, name, seed):
        self.make(name, seed)

    @_rule_for(random_edits.SETTING_EDITS)
    def edit_settings(self, name, seed):
        self.make(name, seed)

    @_rule_for(random_edits.MARK_EDITS)
    def edit_marks(self, name, seed):
        self.make(name, seed)

    @_rule_for(STEP_EDITS)
    def edit_steps(self, name, seed):
        self.make(name, seed)

    @rule(names=st.lists(st.sampled_from(list(EDITS)), min_size=2, max_size=5), seed=SEEDS)
    def edit_several_times(self, names, seed):
        for offset, name in enumerate(names):
            self.make(name, seed + offset)

    @rule(redo=st.booleans())
    def undo(self, redo):
        document = self.editing.document
        before, can_undo = document.deck, document.history.undo_name
        document.undo()
        if can_undo and redo:
            document.redo()
            assert document.deck == before

    @invariant()
    def saves_reopens_and_plays(self):
        assert not self.faults
        if (deck := self.editing.document.deck) != self.checked:
            self.checked = deck
            assert_reopens(deck)
            assert_plays(self.editing.scene, self.chance)
