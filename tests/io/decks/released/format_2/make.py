"""Writes the decks beside it, and what they showed. Run it with commit 3a8e634, the first of format 2, on the path."""

import json
import sys
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from typing import get_args

import numpy as np
from gdengine.projection import Columns, FisherAxes

from gdgui.base.assets import RESOURCES
from gdgui.explain.slide_steps import at_step
from gdgui.io.decks.deck import read_deck, write_deck
from gdgui.model import edits
from gdgui.model.layers import LAYERS
from gdgui.model.origin import IgnoredColumn, Origin
from gdgui.model.scene import Aside, LabelOffset, Step, Stroke, Viewpoint
from tests.scenes import given_scene, point_scene, worked_example

LOSSES = ((0, 1, 1), (5, 0, 1), (1, 2, 0))


def table(seed, count=9, width=4, **settings):
    generator = np.random.default_rng(seed)
    clouds = [(generator.normal(0, 2, width) + generator.normal(0, k, (count, width))).round(2) for k in (1, 2, 1)]
    clouds[1][0, -1] = np.nan
    return edits.with_dimension(point_scene(*clouds, names=["5", "b", ""], **settings), 2)


def with_every_key():
    truth = given_scene(([0, 0], np.eye(2)), ([3, 0], [[2, 1], [1, 1]]), ([0, 3], np.eye(2)))
    scene = edits.hold_out(edits.draw_again(edits.draw_samples(truth, 8, 3)), 0.25, 0)
    scene = edits.with_problem(edits.with_prior(scene, 0, 0.5), case=3, shrink=0.25, diagonal=0.5, criterion="bic")
    steps = (
        Step(("points",), lines=2, priors=(0.2, 0.3, 0.5), losses=LOSSES[::-1], view=(0, 1, 2, 3), probe=(0, 1)),
        Step(draw=True, case=2, shrink=0.5, diagonal=1, direction=30, form="joint", caption="Then"),
        Step(samples=6, landscape="joint", formula="x"),
        Step(projection=Columns((1,)), landscape="flat", case="auto"),
    )
    return replace(
        edits.with_problem(scene, losses=LOSSES, reject=0.4, estimator="unbiased", unlabelled=2),
        title="Title",
        caption="$x$",
        notes="Ask.",
        formula=r"\mu_1",
        layers=frozenset(LAYERS),
        shading="posterior",
        pair=(2, 0),
        probe=(1, 2),
        direction=10,
        false_alarm=0.2,
        form="risk",
        aside="terms",
        steps=steps,
        ink=(Stroke("pen", "#e0242f", ((0, 0), (1, 2))), Stroke("highlighter", "#ffd21f", ((1, 1),))),
        label_offsets=(LabelOffset("mean 1", 1.5, -2),),
        origin=Origin("kind", (IgnoredColumn("id", "identifier"),), ("sex",), 3, "files"),
    )


def seeded_scenes():
    yield with_every_key()
    shared = table(0, count=101, priors="counts")
    yield shared
    yield replace(shared, compare=True, math=False, viewpoint=Viewpoint((0, 1, 2, 3), False))
    yield replace(edits.show_fisher_axes(edits.hold_out(table(1), 0.25, 0), 2), aside="fisher")
    yield replace(table(2, criterion="errors"), steps=(Step(projection=FisherAxes((0, 1, 2), 1)),))
    yield replace(edits.with_dimension(table(3), 3), viewpoint=Viewpoint(camera=(10, 20, 2)))
    yield replace(edits.with_prior(table(4), 2, 0), steps=(Step(priors=(0.9, 0.1, 1)),))
    yield replace(given_scene(([0], [[1]]), ([2], [[3]])), curves="log", probe=(1,))
    yield replace(worked_example(kept_criterion="exercise"), landscape="posterior")
    yield replace(worked_example(), text="- $x$")
    for aside in get_args(Aside):
        yield replace(worked_example(), aside=aside)


def stale_scenes():
    """Their steps were written for other classes, features or Gaussians."""
    steps = (
        Step(priors=(0.2, 0.3, 0.5), losses=LOSSES),
        Step(probe=(1, 2), view=(0, 1, 2, 3)),
        Step(draw=True),
        Step(samples=5),
        Step(projection=Columns((7, 0))),
        Step(losses=((0, 1), (1,))),
    )
    scene = replace(table(5), steps=steps)
    yield edits.delete_class(scene, 0)
    yield edits.add_class(scene)
    yield edits.with_dimension(scene, 1)
    yield edits.with_dimension(scene, 3)


def shown(scene):
    analysis = scene.analysis
    boundaries = (analysis.boundary(*pair) for pair in combinations(range(len(analysis.members)), 2))
    return {
        "case": analysis.case,
        "priors": analysis.priors.tolist(),
        "means": [each.gaussian.mean.tolist() for each in analysis.members],
        "covariances": [each.gaussian.covariance.tolist() for each in analysis.members],
        "boundaries": [
            {"shape": each.shape, "W": each.W.tolist(), "w": each.w.tolist(), "w0": each.w0} for each in boundaries
        ],
        "losses": scene.problem.losses,
        "probe": scene.probe,
        "strokes": len(scene.ink),
    }


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    decks = {
        "lecture": read_deck(RESOURCES / "lecture.gdeck"),
        "seeded": tuple(edits.with_notation(scene, "names") for scene in seeded_scenes()),
        "stale": tuple(stale_scenes()),
    }
    for name, deck in decks.items():
        write_deck(folder / f"{name}.gdeck", deck)
        lines = (
            json.dumps([shown(at_step(scene, position)) for position in range(len(scene.steps) + 1)]) + "\n"
            for scene in read_deck(folder / f"{name}.gdeck")
        )
        (folder / f"{name}.jsonl").write_text("".join(lines))
