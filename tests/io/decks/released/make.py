"""Writes the decks beside it, and what they showed. Run it with commit 6c8f294, the last of format 1, on the path."""

import json
import sys
from dataclasses import replace
from itertools import combinations, product
from pathlib import Path

import numpy as np
from gdgui.assets import RESOURCES
from gdgui.files.deck import read_deck, write_deck
from gdgui.scene import scene_of

from gdengine.core.gaussian import Gaussian
from gdengine.core.points import Points
from gdengine.problem import Category, Problem

COUNTS = ((1, 1), (2, 3), (4, 4), (5, 5), (1, 6, 7), (9, 12), (0, 6, 5))
SHAPES = ("round", "unlike", "whole", "flat", "constant")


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
    }
    for name, deck in decks.items():
        write_deck(folder / f"{name}.gdeck", deck)
        lines = (json.dumps(shown(each.analysis)) + "\n" for each in read_deck(folder / f"{name}.gdeck"))
        (folder / f"{name}.jsonl").write_text("".join(lines))
