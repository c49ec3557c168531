from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gdgui.explain.derivation import derive, step_count
from gdgui.explain.derivation.numbers import number
from gdgui.explain.derivation.steps import ROUNDED, TOPICS, Line
from gdgui.model.scene import blank_scene
from tests.explain.derivation.reading import sides_of
from tests.explain.derivation.solving import (
    assert_reads,
    check_every_number,
    check_the_equation,
    check_the_order,
    printed,
    sentences,
    to_the_boundary,
)
from tests.scenes import FIRST, SECOND, given_scene, point_scene, random_scene, worked_example


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    seed=st.integers(0, 10**6),
    width=st.integers(1, 3),
    case=st.sampled_from([1, 2, 3]),
    estimator=st.sampled_from(["ml", "unbiased"]),
    kind=st.sampled_from(["integers", "reals", "given"]),
    priors=st.sampled_from([None, (1, 3, 1), (0.9997, 0.0002, 0.0001)]),
    losses=st.sampled_from([None, ((0, 2, 2), (5, 0.5, 5), (1, 1, 0))]),
    pair=st.sampled_from([(0, 1), (2, 0), (1, 2)]),
    shrink=st.sampled_from([None, 0.25, 1 / 3, 1]),
    diagonal=st.sampled_from([None, 0.3, 1]),
)
def test_every_printed_number_is_right(seed, width, case, estimator, kind, priors, losses, pair, shrink, diagonal):
    rng, options = np.random.default_rng(seed), {"case": case, "estimator": estimator, "losses": losses}
    options |= {"shrink": shrink, "diagonal": diagonal}
    if kind == "reals":
        scene = random_scene(seed, 3, 12, width, priors="counts", **options)
    elif kind == "given":
        roots = rng.integers(-2, 3, (3, width, width))
        scene = given_scene(*((rng.integers(-5, 6, width), root @ root.T + np.eye(width)) for root in roots), **options)
    else:
        corners = np.vstack([np.eye(width) * 9, np.zeros(width)])  # keep each class from lying flat
        scene = point_scene(*(np.vstack([corners, rng.integers(-4, 5, (k, width))]) + k for k in (0, 1, 2)), **options)
    scene = replace(scene, pair=pair, problem=scene.problem.with_priors(priors) if priors else scene.problem)
    if scene.analysis.boundary(*pair).shape == "none" and case < 3:
        return  # equal means have no x₀ to compare with
    assert check_every_number(scene) >= 12
    check_the_equation(scene)
    check_the_order(scene)


def test_the_worked_example_reads_as_in_the_syllabus():
    lines = printed(worked_example())
    half, matrix = r"\tfrac{1}{2}", r"\begin{{pmatrix}} {} & 0 \\ 0 & {} \end{{pmatrix}}".format
    for start, end in [
        (r"\boldsymbol{\mu}_{1} = \frac{1}{4}\bigg[", r"= \begin{pmatrix} 3 \\ 6 \end{pmatrix}"),
        (r"\mathbf{\Sigma}_{1} = \frac{1}{4}\bigg[", "= " + matrix(half, 2)),
        (r"\mathbf{\Sigma}_{2}^{-1} =", "= " + matrix(half, half)),
        (r"x_{2} = \frac{59}{16} - \frac{1}{4} \ln 2", r"- \frac{9}{8} x_{1} + \frac{3}{16} x_{1}^{2}"),
        (r"x_{2} \approx 3.514", "- 1.125 x_{1} + 0.1875 x_{1}^{2}"),
        (r"\mathbf{v} \approx", r"\begin{pmatrix} 3 \\ 1.827 \end{pmatrix}"),
        (half, r"= \begin{pmatrix} 3 \\ 2 \end{pmatrix}"),
    ]:
        assert any(line.startswith(start) and line.endswith(end) for line in lines), start
    assert "parabola" in sentences(worked_example())
    assert check_every_number(worked_example()) >= 30


@pytest.mark.parametrize(
    ("case", "dropped"), [(1, ["2\\pi", "\\ln |", "x}^"]), (2, ["2\\pi", "\\ln |", "x}^"]), (3, ["2\\pi"])]
)
def test_each_case_strikes_out_its_own_terms(case, dropped):
    lines = [part for step in derive(worked_example(case=case)) for part in step.parts if isinstance(part, Line)]
    struck = [piece.latex for line in lines for piece in line.pieces if piece.struck]
    assert all(part in term for part, term in zip(dropped, struck, strict=True))


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (1 / 3, r"\frac{1}{3}"),
        (-59 / 16, r"-\frac{59}{16}"),
        (0.1 + 0.2, "0.3"),
        (0.3333, "0.3333"),
        (1 / 3 + 1e-9, ROUNDED + "0.3333"),
        (355 / 113, ROUNDED + "3.142"),
        (1e-30, r"1\cdot 10^{-30}"),
        (1e9 + 0.001, ROUNDED + r"1\cdot 10^{9}"),
    ],
)
def test_a_number_is_a_fraction_or_exact_only_when_it_really_is(value, text):
    assert number(value) == text


@pytest.mark.parametrize("case", [1, 2, 3])
def test_mending_shows_its_numbers(case):
    clouds = [[1.0, 1], [2, 2]] if case > 1 else [[1.0, 2]], [[5.0, 1]]
    everything = np.vstack(clouds)
    own = np.cov(np.array(clouds[0]).T, ddof=0) if case > 1 else np.zeros((2, 2))
    count, overall = len(everything), np.diag(everything.var(axis=0))
    shared = ((count - 1) * own * len(clouds[0]) / count + overall) / count
    expected = {r"\mathbf{D}": overall, r"\mathbf{\Sigma}": shared}
    expected |= {1: {r"\sigma^{2}": shared.trace() / 2}, 2: {}, 3: {r"\mathbf{\Sigma}_{1}": (own + shared) / 2}}[case]
    results = {sides[0][1]: sides[-1] for sides in sides_of(derive(point_scene(*clouds, case=case)))}
    for name, value in expected.items():
        assert_reads(results[name][1], value, results[name][0] == "=", {})


def test_a_constant_feature_is_left_out_and_the_others_keep_their_numbers():
    scene = point_scene(*([[7.0, *point] for point in cloud] for cloud in (FIRST, SECOND)), case=3)
    assert r"x_{3} \approx 3.514 - 1.125 x_{2} + 0.1875 x_{2}^{2}" in printed(scene)
    assert "left out" in sentences(scene)


def test_losses_that_make_no_conic_are_admitted():
    assert "not the boundary in the figure" in sentences(worked_example(reject=0.2))
    assert "not the boundary in the figure" not in sentences(worked_example(losses=((0, 1), (5, 0))))


def test_scenes_without_a_boundary_say_why():
    assert step_count(blank_scene()) == 0
    assert "only class" in sentences(point_scene(FIRST))
    assert "priors alone" in sentences(point_scene([[1.0, 1]], [[1.0, 1]]))
    assert "no boundary" in sentences(point_scene(FIRST, FIRST))


def test_the_topics_divide_the_steps_between_them():
    scene = worked_example(shrink=0.5)
    parts = [derive(scene, (topic,)) for topic in TOPICS]
    assert sum(parts, ()) == derive(scene)
    firsts = ["The classes", "Means", "Inverse and determinant", "The boundary"]
    assert [steps[0].title for steps in parts[:4]] == firsts


def test_all_classes_have_the_boundary_of_every_pair():
    scene = random_scene(1, 3, 12, case=3, shrink=0.5)
    found = {step.title: step.parts for step in derive(scene, all_classes=True)}
    for pair, name in {(0, 1): "ω₁ | ω₂", (0, 2): "ω₁ | ω₃", (1, 2): "ω₂ | ω₃"}.items():
        assert found[f"Equation and shape: {name}"] == to_the_boundary(replace(scene, pair=pair))[-1].parts
    assert "The numbers for ω₃" in found
