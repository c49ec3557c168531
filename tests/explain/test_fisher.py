import numpy as np
import pytest
from scipy.linalg import eigh

from gdgui.base.notation import NBSP, axis_title, share_text
from gdgui.explain.blocks import Table, plain_text
from gdgui.explain.fisher import fisher_blocks
from gdgui.model.edits import show_fisher_axes
from tests.scenes import point_scene, worked_example


def clouds(classes, width):
    rng = np.random.default_rng(3)
    units = 10.0 ** rng.integers(-2, 3, width)
    return [(rng.normal(size=(2 * width + 9, width)) + rng.normal(size=width)) * units for _ in range(classes)]


def test_titles_and_weights_are_those_of_the_generalised_eigenproblem():
    points = clouds(3, 5)
    within = np.mean([np.cov(each.T, ddof=0) for each in points], axis=0)
    values, vectors = eigh(np.cov(np.array([each.mean(axis=0) for each in points]).T), within)
    scene = show_fisher_axes(point_scene(*points), 2)
    assert axis_title(scene.problem, 0) == f"Fisher’s axis 1 ({100 * values[-1] / values.sum():.1f}{NBSP}%)"
    table = next(block for block in fisher_blocks(scene.analysis) if isinstance(block, Table))
    standardised = vectors[:, -1] * np.sqrt(within.diagonal())
    order = np.argsort(-abs(standardised))
    expected = np.column_stack([standardised, vectors[:, -1]])[order] * np.sign(standardised[order[0]])
    assert [row[0] for row in table.rows] == [f"x{k + 1}" for k in order]
    found = [[float(cell.replace("−", "-")) for cell in row[1:]] for row in table.rows]
    assert np.array(found) == pytest.approx(expected, rel=0.01)


def test_many_features_show_the_heaviest_and_a_spare_axis_says_that_it_separates_nothing():
    scene = show_fisher_axes(point_scene(*clouds(2, 200)), 2)
    text = plain_text(fisher_blocks(scene.analysis))
    assert len(text.splitlines()) < 30 and "192 more features" in text
    assert "within-class principal directions" in text
    assert axis_title(scene.problem, 1) == f"within-class direction (0{NBSP}%)"
    assert len(plain_text(fisher_blocks(scene.analysis, None)).splitlines()) > 400


def test_columns_have_no_weights():
    assert fisher_blocks(worked_example().analysis) == []


def test_a_share_is_never_rounded_to_nothing_or_to_the_whole():
    texts = [share_text(share).replace(NBSP, " ") for share in (0, 1e-5, 0.0088, 0.99999, 1)]
    assert texts == ["0 %", "< 0.1 %", "0.9 %", "> 99.9 %", "100 %"]
