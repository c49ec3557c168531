"""The options that the window, `report` and `export` share, and the deck that they make of a file."""

import argparse
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from gdengine.core.types import ProblemError
from gdengine.problem import Problem
from gdengine.problem.axes import AXES
from gdgui.base.errors import UserError
from gdgui.base.limits import MAX_SHOWN
from gdgui.base.numbers import parse_coordinate, parse_number
from gdgui.cli import by_class
from gdgui.explain import rivals
from gdgui.io.decks.deck import is_deck, read_deck
from gdgui.io.entry import on_best_features, with_test_file
from gdgui.io.tables import Progress, Source, read_source
from gdgui.io.tables.missing import codes_in
from gdgui.io.tables.names import place_named
from gdgui.model import edits
from gdgui.model.origin import Origin
from gdgui.model.rivals import RIVALS
from gdgui.model.scene import Coordinates, Deck, Scene, fitted, scene_of
from gdgui.model.validity import check_scene

_PRIOR_SLACK = 0.02  # This lets 0.33,0.33,0.33 pass.


def load(options: argparse.Namespace, dimension: int | None = 2, progress: Progress | None = None) -> Deck:
    """The deck that the options describe. By default `dimension` features or axes show; None shows all."""
    if len(options.files) == 1 and is_deck(options.files[0]):
        return tuple(adjusted(scene, options, dimension) for scene in _from_deck(options.files[0], options))
    scene, named = _from_tables(options, dimension, progress)
    scene = _with_test_rows(_with_model(scene, options), options, progress)
    return (_with_extras(_shown(scene, options, named, dimension), options),)


def load_model(problem: Problem, options: argparse.Namespace, dimension: int | None = 2) -> Deck:
    """The same for a model's problem, which shows in all of its features if a picture can hold them."""
    _refuse_reading_options(options, "models")
    count, is_measured = len(problem.features), problem.source == "points" and not problem.sampled
    scene = scene_of(problem, min(count, MAX_SHOWN), Origin(label="class") if is_measured else None)
    check_scene(scene)
    scene = _pick_scene((scene,), 1 if options.scene is None else options.scene)
    return (adjusted(scene, options, dimension, choose_features=count > MAX_SHOWN),)


def adjusted(
    scene: Scene, options: argparse.Namespace, dimension: int | None = 2, choose_features: bool = False
) -> Scene:
    """A scene that keeps its own settings and features, except those that an option names."""
    scene = _with_test_rows(_with_model(scene, options), options)
    names = options.features.split(",") if options.features else []
    named = tuple(_feature_called(scene.problem, name) for name in names)
    if choose_features or named or options.axes or options.dimension is not None:
        scene = _shown(scene, options, named, dimension)
    return _with_extras(scene, options)


def check_output(output: Path, options: argparse.Namespace) -> None:
    for file in [*options.files, *(options.test or ())]:
        with suppress(OSError):  # One of the two files does not exist.
            if output.samefile(file):
                raise UserError(f"{output.name} is the input; choose another name for the output")


def _pick_scene(deck: Deck, number: int) -> Scene:
    if not 1 <= number <= len(deck):
        raise UserError(f"--scene {number}: the file has scenes 1 to {len(deck)}")
    return deck[number - 1]


def _refuse_reading_options(options: argparse.Namespace, kind: str) -> None:
    for_test_file = options.encoding or options.header or options.missing
    if options.label or options.sheet or options.all_rows or (for_test_file and not options.test):
        raise UserError(
            f"--label, --sheet, --encoding, --header, --missing and --all-rows apply to tables, not to {kind}"
        )


def _from_deck(path: Path, options: argparse.Namespace) -> Deck:
    _refuse_reading_options(options, "decks")
    deck = read_deck(path)
    return deck if options.scene is None else (_pick_scene(deck, options.scene),)


def _feature_called(problem: Problem, name: str) -> int:
    if (feature := place_named(name.strip(), problem.features)) is None:
        raise UserError(f"no feature is called {name.strip()!r}; there are: {', '.join(problem.features)}")
    return feature


def _source(paths: Sequence[Path], options: argparse.Namespace) -> Source:
    header = None if options.header is None else options.header == "yes"
    return Source(tuple(paths), encoding=options.encoding, header=header, missing=codes_in(options.missing or ""))


def _from_tables(
    options: argparse.Namespace, dimension: int | None, progress: Progress | None
) -> tuple[Scene, tuple[int, ...]]:
    """The scene, and those of its features that the options name."""
    table = read_source(replace(_source(options.files, options), sheet=options.sheet), progress)
    label = table.column(options.label) if options.label else table.label
    named = [table.column(name.strip()) for name in options.features.split(",")] if options.features else []
    features = list(table.features_for(label))
    if named:
        # A picture keeps the other columns, to switch to them and to say "2 of 4 features". A test file may lack them.
        keeps_others = dimension is not None and not options.test
        features = named + [column for column in features if keeps_others and column not in named]
    scene = table.to_scene(label, features, all_rows=bool(options.all_rows))
    if table.reorders(label, scene.problem):
        by_class.refuse_bare_lists(scene.problem, options.priors, options.losses)
    return _pick_scene((scene,), 1 if options.scene is None else options.scene), tuple(range(len(named)))


def _with_test_rows(scene: Scene, options: argparse.Namespace, progress: Progress | None = None) -> Scene:
    if options.test:
        return with_test_file(scene, _source(options.test, options), progress)
    if options.hold_out:
        return edits.hold_out(scene, numbers(options.hold_out, "--hold-out", 1)[0], seed=0)
    return scene


def _shown(scene: Scene, options: argparse.Namespace, named: tuple[int, ...], usual: int | None) -> Scene:
    """The scene on the requested axes, or else the named features, or else the best ones."""
    columns, wanted = named or tuple(range(len(scene.problem.features))), options.dimension
    most = len(columns) if usual is None else min(len(columns), MAX_SHOWN)
    if wanted is not None and not 1 <= wanted <= most:
        raise UserError(f"--dimension must be from 1 to {most}")
    if options.axes:
        separating = max(len(scene.analysis.members) - 1, 1)
        axes = AXES[options.axes](columns, wanted or min(usual or separating, len(columns)))
        return fitted(edits.with_projection(scene, axes))
    if named:
        return edits.show_features(scene, named[: wanted or (usual if len(named) > MAX_SHOWN else None)])
    return on_best_features(scene, count) if (count := wanted or usual) else edits.show_features(scene, columns)


def _with_extras(scene: Scene, options: argparse.Namespace) -> Scene:
    for rival in RIVALS:
        if (typed := getattr(options, rival.name)) is not None:
            value = rivals.typed_value(rival, str(typed), f"--{rival.name}") if rival.setting else None
            scene = edits.with_rival(scene, rival, value)
            if reason := rivals.why_not(rival, scene.analysis):
                raise UserError(f"--{rival.name}: {reason}")
    if options.probe:
        scene = edits.with_probe(scene, _probe(options.probe, scene.problem.dimension))
    return scene


def _probe(text: str, dimension: int) -> Coordinates:
    try:
        values = tuple(parse_coordinate(part) for part in text.split(","))
    except UserError:
        raise UserError(f"--probe takes numbers such as 1.5 or 3/2, or ? for a missing one, not {text!r}") from None
    if len(values) != dimension:
        raise UserError(f"--probe needs {dimension} comma-separated number(s) with decimal points, not {text!r}")
    if set(values) == {None}:
        raise UserError("--probe needs a value for at least one feature; with none, the priors alone decide")
    return values


def _with_model(scene: Scene, options: argparse.Namespace) -> Scene:
    if options.estimator:
        scene = edits.with_estimator(scene, options.estimator)
    settings: dict[str, Any] = {}
    if options.case:
        settings["case"] = options.case if options.case == "auto" else int(options.case)
    for name in ("criterion", "notation"):
        if word := getattr(options, name):
            settings[name] = word
    for name in ("shrink", "diagonal", "reject"):
        if typed := getattr(options, name):
            (settings[name],) = numbers(typed, f"--{name}", 1)
    problem = replace(scene.problem, **settings)
    if options.priors in ("counts", "equal"):
        problem = replace(problem, priors=options.priors)
    elif options.priors:
        problem = _with_priors(problem, numbers(by_class.priors_in_order(problem, options.priors), "--priors"))
    if options.losses:
        problem = _with_losses(problem, options.losses)
    return replace(scene, problem=problem)


def numbers(text: str, option: str, count: int | None = None) -> tuple[float, ...]:
    try:
        values = tuple(parse_number(part) for part in text.split(","))
    except UserError:
        raise UserError(f"{option} takes numbers such as 1.5 or 3/2, separated by commas, not {text!r}") from None
    if count is not None and len(values) != count:
        raise UserError(f"{option} needs {count} comma-separated number(s) with decimal points, not {text!r}")
    return values


def _with_priors(problem: Problem, priors: tuple[float, ...]) -> Problem:
    names = ", ".join(by_class.names_of(problem))
    if len(priors) != len(problem.classes):
        raise UserError(f"--priors needs one prior for each class ({names}), with decimal points, not {len(priors)}")
    check_priors(priors)
    return problem.with_priors(priors)


def check_priors(priors: tuple[float, ...], slack: float = _PRIOR_SLACK) -> None:
    if abs(sum(priors) - 1) > slack:
        raise UserError(f"--priors must sum to 1, not to {sum(priors):g}")


def _with_losses(problem: Problem, text: str) -> Problem:
    rows = {index: numbers(row, "--losses") for index, row in by_class.loss_rows(problem, text).items()}
    try:
        return replace(problem, losses=by_class.losses_in_order(problem, rows))
    except ProblemError as error:
        raise UserError(f"--losses: {error}") from None
