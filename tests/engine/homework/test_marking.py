"""Marks 300 exercises of every kind, which `student` solves without the engine. `pytest -s` prints the figures."""

from collections import Counter

import pytest

from gdengine.homework import Checker, Mark, Recipe, variants_of
from gdengine.homework.shapes import SHAPES
from tests.engine.homework.student import SPELLINGS, Work

VARIED = {"priors": "varied", "losses": "varied"}
CHOICES = [
    *({"shape": shape} for shape in SHAPES),
    *({"shape": shape, **VARIED} for shape in SHAPES),
    *({"features": d, "case": 1, **more} for d in (2, 3) for more in ({}, VARIED)),
    *(
        {"features": d, "case": case, "source": "given", **VARIED}
        for d, case in ((1, 1), (1, 3), (2, 2), (2, 3), (3, 2))
    ),
    *({"features": d, "case": case, "classes": 3, **VARIED} for d, case in ((1, 1), (2, 2), (2, 3))),
    {"case": 2, "classes": 4},
    {"features": 1, "classes": 3},
    {"case": 2, "priors": "varied"},
    {"case": 1, "priors": (0.3, 0.7), "losses": ((1, 4), (2, 0))},
]
EACH = 5


def slips_of(recipe):
    """Those that can be made in this kind of exercise."""
    yield from ("not_inverted", "no_half", "distance")
    if recipe.source == "points":
        yield from ("divisor",) if recipe.case == 3 else ("divisor", "not_pooled", "unweighted")
    if recipe.features == 1 or recipe.case == 1:
        yield "deviation"
    has_equal_determinants = SHAPES[recipe.shape].singular and recipe.priors == "equal" and not recipe.losses
    if recipe.case == 3 and not has_equal_determinants:
        yield "no_determinant"
    if recipe.priors != "equal":
        yield from ("no_prior", "reversed_sign")
    if recipe.losses:
        yield from ("transposed_losses", "no_losses")


@pytest.fixture(scope="module")
def exercises():
    recipes = [Recipe.of(**choices) for choices in CHOICES]
    found = [(recipe, each) for seed, recipe in enumerate(recipes) for each in variants_of(recipe, EACH, seed)]
    assert len(found) == 300
    return [(recipe, each, Checker(each.problem, each.test_point)) for recipe, each in found]


def test_no_right_answer_is_marked_down(exercises):
    count, marked_down = 0, []
    for _, variant, checker in exercises:
        work = Work(variant)
        for sheet in map(work.sheet, SPELLINGS):
            verdicts = checker.check(sheet)
            assert verdicts.keys() == sheet.keys() == checker.parts.keys()
            marked_down += [(name, sheet[name]) for name, each in verdicts.items() if each.mark != Mark.RIGHT]
            count += len(verdicts)
    print(f"{len(marked_down)} of {count} right answers are marked down")
    assert not marked_down


def test_no_slip_passes_and_nearly_all_are_named(exercises):
    planted, named, among, passed, punished = Counter(), Counter(), Counter(), [], []
    for number, (recipe, variant, checker) in enumerate(exercises):
        for turn, slip in enumerate(slips_of(recipe)):
            sheet = Work(variant, slip).sheet(SPELLINGS[(number + turn) % len(SPELLINGS)])
            verdicts = checker.check(sheet)
            planted[slip] += 1
            assert not [sheet[name] for name, each in verdicts.items() if each.mark == Mark.UNREADABLE]
            wrong = {name: each for name, each in verdicts.items() if each.mark == Mark.WRONG}
            if not wrong:
                passed.append((recipe, slip, sheet))
                continue
            first = next(iter(wrong.values()))
            named[slip] += first.slips[:1] == (slip,)
            among[slip] += slip in first.slips
            if recipe.source == "points" and slip in ("divisor", "not_pooled", "unweighted", "deviation"):
                punished += [(slip, sheet, name) for name in wrong if checker.parts[name].task != "estimates"]
    print(f"{planted.total()} slips: {len(passed)} pass, {named.total()} are named first, {among.total()} at all")
    print({slip: f"{named[slip]}/{count}" for slip, count in planted.items()})
    assert not passed
    assert not punished
    assert named.total() >= 0.95 * planted.total()


def test_the_losses_overrule_the_likeliest_class_and_do_not_cancel_the_priors():
    for variant in variants_of(Recipe.of(case=2, **VARIED), 30, seed=1):
        work = Work(variant)
        assert work.decision != work.posteriors.argmax() + 1 and work.boundaries[0, 1][1] != 1


@pytest.mark.parametrize("choices", [{"case": 1}, {"case": 3}, {"case": 3, "classes": 3}, {"case": 1, **VARIED}])
def test_in_one_feature_the_test_point_is_no_training_point(choices):
    for variant in variants_of(Recipe.of(features=1, **choices), 15, seed=1):
        assert all(variant.test_point[0] not in each.points.values for each in variant.problem.classes)
