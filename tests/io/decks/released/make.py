"""Writes the decks beside it, and what they showed. Run it with commit 6c8f294, the last of format 1, on the path."""

import json
import sys
from dataclasses import replace
from itertools import combinations, pairwise, product
from pathlib import Path

import numpy as np
from gdengine.analysis import analyse
from gdengine.gaussian import Gaussian
from gdengine.points import Points
from gdgui.assets import RESOURCES
from gdgui.files.deck import read_deck, write_deck
from gdgui.scene import scene_of

from gdengine.problem import Category, Problem

COUNTS = ((1, 1), (2, 3), (4, 4), (5, 5), (1, 6, 7), (9, 12), (0, 6, 5))
SHAPES = ("round", "unlike", "whole", "flat", "constant")
STRETCHES = [2**power for power in range(4, 16)]  # in 1024ths, so that the products are exact
TRIES = 50  # not every draw has a close call
CLOSE_CALLS = (  # the counts, the number of features, and how many of the classes lie flat
    ((4, 5), 1, 0),
    ((5, 5), 2, 0),
    ((6, 4), 2, 0),
    ((24, 30), 2, 0),
    ((3, 9, 8), 2, 0),
    ((2, 3), 2, 0),
    ((7, 8), 3, 0),
    ((5, 6), 2, 1),
    ((3, 3), 2, 2),
    ((6, 7), 2, 2),
    ((2, 3), 3, 0),
)


def scene(classes, width, **settings):
    features = tuple(f"x{k + 1}" for k in range(width))
    return scene_of(Problem(features, tuple(classes), tuple(range(width)), **settings), width)


def cloud(generator, count, width, shape):
    values = generator.normal(size=(count, width))
    if shape != "round":
        values = values @ (np.eye(width) + generator.normal(0, 0.7, (width, width)))
    values = (values + generator.normal(0, 3, width)).round(0 if shape == "whole" else 2)
    if shape == "flat":
        values[:, -1] = 2 * values[:, 0]
    if shape == "constant":
        values[:, -1] = 1
    return Points(values)


def point_scenes(generator):
    for width, counts in product((1, 2, 3), COUNTS):
        for shape in generator.choice(SHAPES, 3, replace=False):
            classes = [Category("", cloud(generator, count, width, shape)) for count in counts]
            estimator, priors = generator.choice(["ml", "unbiased"]), generator.choice(["equal", "counts"])
            yield scene(classes, width, estimator=str(estimator), priors=str(priors))


def given_scenes(generator):
    def gaussian(width):
        root = generator.normal(size=(width, width)).round(1)
        return Gaussian.checked(generator.normal(0, 3, width).round(1), (root @ root.T + np.eye(width)).round(2))

    for width, case in product((1, 2, 3), ("auto", 1, 2, 3)):
        classes = [Category("", Points.none(width), gaussian(width), weight) for weight in (0.7, 0.3)]
        yield scene(classes, width, source="given", case=case, priors="custom")
    for width in (1, 2, 3):
        first, second = gaussian(width), gaussian(width)
        alike = [Category("", Points.none(width), first.moved(each.mean)) for each in (first, second)]
        yield scene(alike, width, source="given")
        drawn = [Category("", Points(each.sample(8, generator).round(2)), each) for each in (first, second)]
        yield scene(drawn, width, sampled=True)
        yield scene([replace(each, given=None) for each in drawn], width, case=2, losses=((0, 1), (5, 0)))


def stretched(groups, part, stretch):
    """The scene with its first class, or its first feature, stretched."""
    first, *others = groups
    width, scale = first.shape[1], stretch / 1024
    scales = np.where(np.arange(width) == 0, scale, 1)
    values = [first * scale, *others] if part == "class" else [group * scales for group in groups]
    return scene([Category("", Points(each)) for each in values], width)


def close_call(groups, part):
    """Two scenes on either side of a change in Auto's choice, or none."""

    def case(stretch):
        return analyse(stretched(groups, part, stretch).problem).case

    for low, high in pairwise(STRETCHES):
        if case(low) != case(high):
            while (middle := (low + high) // 2) > low:
                low, high = (middle, high) if case(middle) == case(low) else (low, middle)
            return stretched(groups, part, low), stretched(groups, part, high)
    return ()


def close_calls(generator):
    for (counts, width, flat), part in product(CLOSE_CALLS, ("class", "feature")):
        for _ in range(TRIES):
            groups = [generator.normal(0, 9 * 2.0 ** np.arange(width), (count, width)).round() for count in counts]
            for k, group in enumerate(groups[:flat]):
                group[:, -1] = 5 * k
            if pair := close_call(groups, part):
                yield from pair
                break


def shown(analysis):
    boundaries = (analysis.boundary(*pair) for pair in combinations(range(len(analysis.members)), 2))
    return {
        "case": analysis.case,
        "priors": analysis.priors.tolist(),
        "means": [each.gaussian.mean.tolist() for each in analysis.members],
        "covariances": [each.gaussian.covariance.tolist() for each in analysis.members],
        "boundaries": [
            {"shape": each.shape, "W": each.W.tolist(), "w": each.w.tolist(), "w0": each.w0} for each in boundaries
        ],
    }


if __name__ == "__main__":
    folder, generator = Path(sys.argv[1]), np.random.default_rng(int(sys.argv[2]) if sys.argv[2:] else 0)
    decks = {
        "lecture": read_deck(RESOURCES / "lecture.gdeck"),
        "seeded": (*point_scenes(generator), *given_scenes(generator)),
        "close": tuple(close_calls(generator)),
    }
    for name, deck in decks.items():
        write_deck(folder / f"{name}.gdeck", deck)
        lines = (json.dumps(shown(each.analysis)) + "\n" for each in read_deck(folder / f"{name}.gdeck"))
        (folder / f"{name}.jsonl").write_text("".join(lines))
