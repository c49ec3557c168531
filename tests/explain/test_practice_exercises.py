from dataclasses import replace
from random import Random

import numpy as np
import pytest

from gdengine.homework import Kind
from gdgui.base.errors import UserError
from gdgui.explain.practice.attempt import Attempt, Work
from gdgui.explain.practice.exercises import exercise_of, exercises_of, statement_of, why_no_exercise
from gdgui.explain.practice.guidance import hint_of
from gdgui.explain.practice.picture import picture_of
from gdgui.explain.practice.topics import TOPICS, new_exercise
from gdgui.io.decks.deck import deck_from_text, deck_text, read_deck
from gdgui.io.examples import EXAMPLES
from gdgui.io.lectures import LECTURES
from gdgui.model import edits
from gdgui.session.practice import KEPT_EXERCISES, Course


@pytest.mark.parametrize("topic", TOPICS.values(), ids=TOPICS)
def test_a_topic_gives_different_exercises_from_each_of_its_recipes(topic):
    exercises, random = [], Random(1)
    for number in range(len(topic.recipes) + 1):
        exercises.append(new_exercise(topic, number, "omega", exercises, random))
    assert len({deck_text((each,)) for each in exercises}) == len(exercises)
    assert all({"boundary", "decision"} <= Attempt(each, Work()).parts.keys() for each in exercises)


def test_an_exercise_is_not_set_twice_in_a_row():
    topic = TOPICS["one-given"]
    first = new_exercise(topic, 0, "omega", [], Random(1))
    kept = exercises_of(deck_from_text(deck_text((first,))))
    assert deck_text((new_exercise(topic, 0, "omega", kept, Random(1)),)) != deck_text((first,))


def test_a_course_keeps_its_latest_exercises_and_goes_on_counting():
    course, scene = Course("case-1"), EXAMPLES[0].scene()
    for _ in range(KEPT_EXERCISES + 2):
        course.add(scene)
    assert (len(course.exercises), len(course.works), course.dropped) == (KEPT_EXERCISES, KEPT_EXERCISES, 2)


@pytest.mark.parametrize("source", ["examples", *LECTURES], ids=str)
def test_each_built_in_scene_becomes_an_exercise_with_the_same_decisions(source):
    scenes = [each.scene() for each in EXAMPLES] if source == "examples" else read_deck(source.path)
    fit = [scene for scene in scenes if not why_no_exercise(scene)]
    assert len(fit) > 5
    for scene in fit:
        try:
            exercise = exercise_of(scene)
        except UserError:
            assert scene.analysis.classifier.shifts is None or any(each.mended for each in scene.analysis.members)
            continue
        places = scene.analysis.classifier.means + 0.3
        assert np.allclose(exercise.analysis.classifier.risks(places), scene.analysis.classifier.risks(places))
        assert not (exercise.title or exercise.caption or exercise.steps or exercise.ink)
        attempt = Attempt(exercise, Work())
        assert list(statement_of(exercise)) and not picture_of(attempt).right
        for kind in attempt.kinds:
            attempt.show(kind)
            assert list(hint_of(exercise, kind)) and attempt.steps(kind)


def test_shrunk_estimates_are_given_and_a_class_left_out_is_dropped():
    scene = EXAMPLES[0].scene()
    assert exercise_of(scene).problem.source == "points"
    assert exercise_of(edits.with_problem(scene, shrink=0.5)).problem.source == "given"
    first, second = scene.problem.classes
    classes, losses = (first, replace(first, weight=0), second), ((0, 9, 2), (9, 0, 9), (3, 9, 0))
    problem = replace(scene.problem, classes=classes, priors="custom", losses=losses)
    exercise = exercise_of(replace(scene, problem=problem, looks=(*scene.looks, scene.looks[0])))
    assert exercise.problem.losses == ((0, 2), (3, 0))


def test_the_steps_of_several_answers_repeat_nothing_and_name_their_pairs():
    attempt = Attempt(exercise_of(EXAMPLES[0].scene()), Work())
    assert not attempt.steps(Kind.MEAN)
    attempt.show(Kind.MEAN)
    (step,) = attempt.steps(Kind.MEAN)
    assert len(step.parts) == 3  # the formula, and each mean
    attempt = Attempt(new_exercise(TOPICS["three-classes"], 0, "omega", [], Random(1)), Work())
    attempt.show(Kind.BOUNDARY)
    steps = attempt.steps(Kind.BOUNDARY)
    assert len({step.title for step in steps if step.title.startswith("Answer: ")}) == 3
    assert [step.title for step in steps].count("The discriminant") == 1
