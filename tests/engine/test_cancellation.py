"""Long work checks often whether it is still wanted, and stopping it spoils nothing."""

from itertools import count

import numpy as np
import pytest

from gdengine.cancellation import Cancelled, cancellable
from gdengine.error import errors_of
from gdengine.geometry import partition
from gdengine.space.box import box_around
from gdengine.space.surface import Surface
from tests.engine.builders import given, random_gaussians


def decisions(analysis):
    return analysis.classifier.decide(np.random.default_rng(0).normal(size=(100_000, 2)))


def boundaries(analysis):
    return np.vstack([arc.points for arc in partition(analysis.classifier, (-5, 5, -5, 5), (300, 300)).arcs])


def surface(analysis):
    return Surface(analysis.classifier, box_around(analysis, True), 15).mesh.points


def confusion(analysis):
    return errors_of(analysis).confusion


# The work, its classes, features and reject option, and the fewest checks that it makes.
JOBS = {
    "decisions": (decisions, 4, 2, None, 10),
    "conics": (boundaries, 4, 2, None, 5),
    "traced boundaries": (boundaries, 3, 2, 0.3, 30),
    "quadric surfaces": (surface, 4, 3, None, 15),
    "risk surfaces": (surface, 3, 3, 0.3, 20),
    "bounds": (lambda analysis: errors_of(analysis).chernoff, 4, 1, None, 6),
    "roc": (lambda analysis: errors_of(analysis).roc.hit, 2, 4, None, 6),
    "rays in the plane": (confusion, 4, 2, 0.3, 20),
    "rays in space": (confusion, 3, 3, None, 20),
    "sampling": (confusion, 3, 5, None, 100),
}


@pytest.mark.parametrize(("work", "classes", "dimension", "reject", "fewest"), JOBS.values(), ids=JOBS)
def test_work_stops_at_any_check_and_can_be_done_again(work, classes, dimension, reject, fewest):
    finished, interrupted = (given(random_gaussians(1, classes, dimension), reject=reject) for _ in range(2))
    checks = count()
    with cancellable(lambda: next(checks) < 0):
        expected = work(finished)
    total = next(checks)
    assert total >= fewest
    for allowed in (0, total // 3):
        answers = iter([False] * allowed + [True])  # a check after the last of these would raise StopIteration
        with pytest.raises(Cancelled), cancellable(answers.__next__):
            work(interrupted)
    np.testing.assert_array_equal(work(interrupted), expected)
