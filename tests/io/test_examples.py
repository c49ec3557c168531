import numpy as np
import pytest
from sklearn.datasets import load_iris

from gdgui.explain.wording import verdict
from gdgui.io.examples import EXAMPLES
from tests.scenes import FIRST, SECOND

SCENES = {example.title: example.scene() for example in EXAMPLES}


def test_the_worked_example_comes_first():
    classes = EXAMPLES[0].problem().classes
    assert [(each.name, each.points.values.tolist()) for each in classes] == [("", FIRST), ("", SECOND)]


def test_iris_has_fishers_values():
    classes = SCENES["Fisher’s Iris"].problem.classes
    np.testing.assert_array_equal(np.concatenate([each.points.values for each in classes]), load_iris().data)


@pytest.mark.parametrize(
    ("title", "case", "shape"),
    [
        ("The Worked Example", 3, "parabola"),
        ("Equal Round Classes", 1, "line"),
        ("A Shared Tilted Σ", 2, "line"),
        ("One Class Inside Another", 3, "ellipse"),
        ("Four Classes", 3, "quadratic boundaries"),
        ("XOR: Two Clusters a Class", 3, "hyperbola"),
        ("Very Unequal Priors", 1, "line"),
        ("One Feature", 3, "two points"),
    ],
)
def test_each_example_shows_what_its_caption_says(title, case, shape):
    analysis = SCENES[title].analysis
    assert (analysis.case, verdict(analysis)[1]) == (case, shape)
