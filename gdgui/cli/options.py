"""The options that the window, `report` and `export` share, and the deck that they make of a file."""

import argparse
from dataclasses import replace
from pathlib import Path

from gdengine.basics import ProblemError
from gdengine.problem import Problem
from gdgui.base.errors import UserError
from gdgui.base.notation import class_name
from gdgui.base.numbers import parse_number
from gdgui.io.decks.deck import is_deck, read_deck
from gdgui.io.tables import Progress, Source, read_source
from gdgui.model import edits
from gdgui.model.scene import Deck, Scene

_PRIOR_SLACK = 0.02  # lets 0.33,0.33,0.33 pass


def load(options: argparse.Namespace, dimension: int | None = 2, progress: Progress | None = None) -> Deck:
    """A table shows its first `dimension` features (None: all), unless the options name up to three."""
    if len(options.files) == 1 and is_deck(options.files[0]):
        deck = _from_deck(options.files[0], options)
    else:
        deck = (_from_tables(options, dimension, progress),)
    return tuple(adjusted(scene, options) for scene in deck)


def pick_scene(deck: Deck, number: int) -> Scene:
    if not 1 <= number <= len(deck):
        raise UserError(f"--scene {number}: the file has scenes 1 to {len(deck)}")
    return deck[number - 1]


def _from_deck(path: Path, options: argparse.Namespace) -> Deck:
    if options.label or options.sheet or options.encoding or options.header:
        raise UserError("--label, --sheet, --encoding and --header apply to tables, not to decks")
    deck = read_deck(path)
    if options.scene is not None:
        deck = (pick_scene(deck, options.scene),)
    if options.features:
        return tuple(edits.show_features(scene, _named(scene.problem, options.features)) for scene in deck)
    return deck


def _named(problem: Problem, features: str) -> tuple[int, ...]:
    known = {key: k for k, name in enumerate(problem.features) for key in (str(k + 1), name.casefold())}
    try:
        return tuple(known[name.strip().casefold()] for name in features.split(","))
    except KeyError as error:
        raise UserError(f"no feature is called {error}; there are: {', '.join(problem.features)}") from None


def _from_tables(options: argparse.Namespace, dimension: int | None, progress: Progress | None) -> Scene:
    header = None if options.header is None else options.header == "yes"
    source = Source(tuple(options.files), sheet=options.sheet, encoding=options.encoding, header=header)
    table = read_source(source, progress)
    label = table.column(options.label) if options.label else table.label
    named = [table.column(name.strip()) for name in options.features.split(",")] if options.features else []
    features = list(table.features_for(label))
    if named:
        # A picture keeps the other columns, to switch to them and to say "2 of 4 features".
        features = named + [column for column in features if dimension and column not in named]
    shown = len(features) if dimension is None else len(named) if 0 < len(named) <= 3 else dimension
    return pick_scene((table.to_scene(label, features, shown),), 1 if options.scene is None else options.scene)


def adjusted(scene: Scene, options: argparse.Namespace) -> Scene:
    problem = scene.problem
    if options.case:
        problem = replace(problem, case=options.case if options.case == "auto" else int(options.case))  # type: ignore[arg-type]
    if options.criterion:
        problem = replace(problem, criterion=options.criterion)
    if options.estimator:
        problem = replace(problem, estimator=options.estimator)
    if options.priors in ("counts", "equal"):
        problem = replace(problem, priors=options.priors)
    elif options.priors:
        problem = _with_priors(problem, numbers(options.priors, "--priors"))
    if options.losses:
        problem = _with_losses(problem, options.losses)
    if options.reject:
        problem = replace(problem, reject=numbers(options.reject, "--reject", 1)[0])
    scene = replace(scene, problem=problem)
    return edits.with_probe(scene, numbers(options.probe, "--probe", problem.dimension)) if options.probe else scene


def numbers(text: str, option: str, count: int | None = None) -> tuple[float, ...]:
    try:
        values = tuple(parse_number(part) for part in text.split(","))
    except UserError:
        raise UserError(f"{option} takes numbers such as 1.5 or 3/2, separated by commas, not {text!r}") from None
    if count is not None and len(values) != count:
        raise UserError(f"{option} needs {count} comma-separated number(s) with decimal points, not {text!r}")
    return values


def _with_priors(problem: Problem, priors: tuple[float, ...]) -> Problem:
    names = ", ".join(class_name(problem, index) for index in range(len(problem.classes)))
    if len(priors) != len(problem.classes):
        raise UserError(f"--priors needs one prior for each class ({names}), with decimal points, not {len(priors)}")
    if abs(sum(priors) - 1) > _PRIOR_SLACK:
        raise UserError(f"--priors must sum to 1, not to {sum(priors):g}")
    return problem.with_priors(priors)


def _with_losses(problem: Problem, text: str) -> Problem:
    try:
        return replace(problem, losses=tuple(numbers(row, "--losses") for row in text.split(";")))
    except ProblemError as error:
        raise UserError(f"--losses: {error}") from None
