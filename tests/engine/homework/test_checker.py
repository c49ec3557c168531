import math
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings

from gdengine.core.gaussian import Gaussian
from gdengine.core.points import Points
from gdengine.core.projection import Columns
from gdengine.core.types import REJECT
from gdengine.error import errors_of
from gdengine.homework import Checker, Kind, Mark, Slip
from gdengine.problem import Category, Problem
from gdengine.worked.probe import Reading
from tests.engine.homework.test_reading import NOISE


def problem_of(groups, **settings):
    groups = [np.array(each, dtype=float).reshape(len(each), -1) for each in groups]
    size = groups[0].shape[1]
    classes = tuple(Category("", Points(each)) for each in groups)
    return Problem(tuple(f"x{k + 1}" for k in range(size)), classes, Columns.first(size), **settings)


def on_a_line(*moments, **settings):
    classes = tuple(
        Category("", Points(np.empty((0, 1))), Gaussian([mean], [[variance]])) for mean, variance in moments
    )
    return Problem(("x",), classes, Columns.first(1), "given", **settings)


# Duda, Hart and Stork's example: μ₁ = (3, 6), Σ₁ = diag(½, 2), μ₂ = (3, −2), Σ₂ = 2I.
POINTS = [(2, 6), (3, 4), (3, 8), (4, 6)], [(1, -2), (3, 0), (3, -4), (5, -2)]
TEXTBOOK = problem_of(POINTS, case=3)
LINE = on_a_line((0, 4), (4, 4)).with_priors((2, 1))  # the boundary is at 2 + ln 2


def marks(checker, **answers):
    return [each.slips[0] if each.slips else each.mark for each in checker.check(answers).values()]


@pytest.mark.parametrize(
    ("text", "mark"),
    [
        ("x2 = 3.514 - 1.125x1 + 0.1875x1^2", "right"),
        ("x2 = 3.51 - 1.13x1 + 0.19x1^2", "right"),
        ("x2 = 3/16 (x1 - 3)^2 + 1.83", "right"),
        ("x2 = 3.6875 - 1.125x1 + 0.1875x1^2", "no_determinant"),
        ("x2 = -3.514 - 1.125x1 + 0.1875x1^2", "reversed_sign"),
        ("x2 = 4 - 1.125x1 + 0.1875x1^2", "wrong"),
        ("x2 = 0.21 (x1 - 3)^2 + 1.827", "wrong"),
        ("x2 = 1.83", "wrong"),
        ("none", "wrong"),
        (" – ", "blank"),
        ("a parabola", "unreadable"),
    ],
)
def test_the_textbooks_boundary(text, mark):
    assert marks(Checker(TEXTBOOK), boundary=text) == [mark]


def test_a_wrong_mean_is_carried_through_every_later_part():
    checker = Checker(problem_of([(-1, 1), (3, 5)], case=1), (2.25,))
    posterior, error = 1 / (1 + math.exp((1.25**2 - 1.75**2) / 3)), math.erfc(1.5 / math.sqrt(3)) / 2
    later = {"variance": "3/2", "boundary": "2.5", "posterior1": f"{posterior}", "decision": "1", "error": f"{error}"}
    assert marks(checker, mean1="1", mean2="4", **later) == ["wrong", "right", *["follows"] * 5]
    assert marks(checker, mean1="0", boundary="2.5") == ["right", "wrong"]


def test_the_decision_and_the_error_follow_from_a_wrong_boundary_or_posterior():
    checker = Checker(LINE, (3,))
    error = (2 * math.erfc(3.7 / math.sqrt(8)) + math.erfc(0.3 / math.sqrt(8))) / 6
    assert marks(checker, boundary="3.7", decision="1", error=f"{error:.3f}") == ["wrong", "follows", "follows"]
    assert marks(checker, posterior1="0.9", decision="1") == ["wrong", "follows"]
    assert marks(checker, posterior1="0.42", decision="1") == ["right", "wrong"]
    assert marks(checker, boundary="x = 2", posterior1="0.269") == ["no_prior", "follows"]
    assert marks(checker, boundary="2 + ln 2", posterior1="0.269") == ["right", "no_prior"]


def test_the_same_slip_in_two_matrices_is_wrong_twice():
    assert marks(Checker(TEXTBOOK), covariance1="2/3,0;0,8/3", covariance2="8/3 I") == ["divisor"] * 2
    assert marks(Checker(replace(TEXTBOOK, estimator="unbiased")), covariance2="2I") == ["divisor"]


def test_work_from_a_rounded_estimate_is_right():
    checker = Checker(problem_of([(-1, -1, 2), (4, 5, 6)], case=1).with_priors((1e6, 1)))
    assert marks(checker, variance="1.3", boundary="2.5 + 13/50 ln(10^6)") == ["right", "right"]
    assert marks(checker, boundary="2.5 + 13/50 ln(10^6)") == ["wrong"]


def test_a_rounded_estimate_need_not_be_the_one_that_is_worked_with():
    checker = Checker(problem_of([(-1, -1, 2), (4, 5, 6)], case=1).with_priors((1e6, 1)))
    assert marks(checker, mean2="4", variance="1.3", boundary="2 + ln(10^6)/3") == ["wrong", "right", "follows"]


def test_an_inverse_may_be_rounded_but_a_fraction_is_exact():
    checker = Checker(on_a_line((0, 6), (3, 5)))
    assert marks(checker, boundary="0.17x^2 + ln 6 = 0.2(x - 3)^2 + ln 5") == ["right"]
    assert marks(checker, boundary="0.015x^2 - 0.6x + 0.809 = 0") == ["right"]
    checker = Checker(on_a_line((0, 1), (150.5, 1)))
    assert marks(checker, boundary="2x = 151") == ["right"] and marks(checker, boundary="151/2") == ["wrong"]


def test_roots():
    checker = Checker(on_a_line((0, 1), (0, 4)))
    texts = ("±1.36", "x^2 = 8/3 ln 2", "1.36", "-1.36, 1.5", "x^2 = -1")
    assert [marks(checker, boundary=text)[0] for text in texts[:4]] == ["right", "right", "one_root", "wrong"]
    assert checker.check({"boundary": texts[4]})["boundary"].mark == Mark.WRONG
    assert marks(Checker(on_a_line((0, 1), (0, 4)).with_priors((1, 9))), boundary="none") == ["right"]


def test_the_parts_are_those_that_have_an_answer():
    three = problem_of([*POINTS, [(8, 0), (9, 2), (7, 3)]], case=2)
    assert list(Checker(three, (0, 0), ("boundary", "class", "error")).parts) == [
        *("boundary", "boundary1_3", "boundary2_3", "posterior1", "posterior2", "posterior3", "decision")
    ]
    left_out = Checker(three.with_priors((0, 1, 1)), (8, 1))
    assert list(left_out.parts) == ["mean2", "mean3", "covariance", "boundary", "posterior2", "decision", "error"]
    assert marks(left_out, decision="ω₃") == ["right"] and marks(left_out, decision="1") == ["unreadable"]
    assert list(Checker(problem_of(POINTS[:1], case=3), (0, 0)).parts) == ["mean1", "covariance1"]
    assert not Checker(problem_of([np.eye(4), -np.eye(4)])).check({"mean1": "0"})
    rejecting = Checker(replace(LINE, reject=0.2), (2.5,))
    assert list(rejecting.parts) == ["posterior1", "decision"] and rejecting.key("decision").value == REJECT
    assert marks(rejecting, decision="reject") == ["right"]


def test_on_a_tie_either_class_is_right():
    checker = Checker(on_a_line((0, 1), (2, 1)), (1,))
    assert marks(checker, decision="1") == marks(checker, decision="2") == ["right"]


def spelt(value):
    if isinstance(value, int):
        return str(value + 1)
    if hasattr(value, "coefficients"):
        terms = value.coefficients.items()
        return " + ".join(f"{factor!r}" + "".join(f"*x{axis + 1}" for axis in term) for term, factor in terms)
    return "; ".join(map(repr, np.ravel(value).tolist()))


@pytest.mark.parametrize("seed", range(48))
def test_on_any_scene_the_key_is_the_engines_and_is_marked_right(seed):
    random, size, count = np.random.default_rng(seed), seed % 3 + 1, 2 + (seed % 4 == 3)
    scale = 10.0 ** random.integers(-6, 7, size)
    groups = [(random.normal(size=(random.integers(2, 9), size)) + k + 50) * scale for k in range(count)]
    if seed % 7 == 1 and size > 1:
        groups = [np.column_stack([each[:, :-1], np.full(len(each), 5)]) for each in groups]
    losses = tuple(map(tuple, (1 - np.eye(count)) * random.integers(1, 5, (count, 1 if seed % 8 < 7 else count))))
    case = (1, 2, 3, "auto")[seed // 3 % 4]
    problem = problem_of(groups, case=case, losses=losses, shrink=(seed % 5 == 0) / 2, priors="counts")
    point = tuple(np.vstack(groups).mean(axis=0))
    checker = Checker(problem, point)
    analysis, reading = checker.analysis, Reading(checker.analysis, point)
    keys = {name: checker.key(name).value for name in checker.parts}
    assert keys["posterior1"] == pytest.approx(reading.posterior[0]) and keys["decision"] == reading.decision
    if "boundary" in keys:
        assert keys["boundary"].w == pytest.approx(analysis.boundary(0, 1).w)
        assert keys["boundary"].w0 == pytest.approx(analysis.boundary(0, 1).w0)
    if "error" in keys:
        errors, is_bound = errors_of(analysis), checker.parts["error"].kind == Kind.BOUND
        assert keys["error"] == pytest.approx(errors.bhattacharyya if is_bound else errors.rule_error)
    assert set(marks(checker, **{name: spelt(value) for name, value in keys.items()})) == {"right"}


def test_a_key_has_plain_numbers_with_their_slips():
    (root,) = Checker(LINE).key("boundary").fields
    assert (root.value, root.tolerance) == pytest.approx((2 + math.log(2), 0.04))
    assert dict(root.slips)[Slip.NO_PRIOR] == pytest.approx(2)
    checker = Checker(TEXTBOOK)
    fields = checker.key("covariance1").fields
    assert [(each.place, each.value) for each in fields] == [((0, 0), 0.5), ((0, 1), 0), ((1, 1), 2)]
    assert dict(fields[0].slips)[Slip.DIVISOR] == pytest.approx(2 / 3) and not fields[1].slips
    key = checker.key("boundary")
    expected = {(0, 1): 0, (1, 1): 0, (0,): -6, (1,): -16 / 3, (): 9 + 32 / 3 - 4 / 3 * math.log(2)}
    assert key.unit == (0, 0) and {each.place: each.value for each in key.fields} == pytest.approx(expected)


def test_an_answer_is_read_for_drawing():
    checker = Checker(TEXTBOOK)
    line = checker.read("boundary", "2x1 + 4x2 = 7")
    assert (line.w.tolist(), line.w0, line.W.any()) == ([2, 4], -7, False)
    assert checker.read("covariance1", "1 2; 2 1").tolist() == [[1, 2], [2, 1]]


FUZZED = Checker(TEXTBOOK, (3, 2)), Checker(problem_of([(-1, 1), (3, 7)], case=3), (2,))


@settings(max_examples=150, derandomize=True, deadline=None)
@given(NOISE)
def test_no_answer_spoils_the_marking_of_the_others(text):
    for checker in FUZZED:
        right = {name: spelt(checker.key(name).value) for name in checker.parts}
        for name in ("mean1", "covariance2", "boundary", "posterior1"):
            verdicts = checker.check(right | {name: text, "error": "0.4999"})
            assert all(each.mark == Mark.RIGHT for other, each in verdicts.items() if other not in (name, "error"))
