"""A table's best pairs of features, and Fisher's axes, as small pictures."""

from collections.abc import Hashable
from dataclasses import dataclass, replace

from gdengine.error import errors_of
from gdengine.pairs import rank_pairs, with_columns
from gdgui.base.i18n import mark, tr
from gdgui.base.notation import integer, one_line, percent
from gdgui.explain.charts.chart import ChartKind, Gallery, Progress, Tile
from gdgui.model import edits
from gdgui.model.scene import Scene, fitted

USUAL_COUNT = 12
_ON_A_SLIDE = 5  # and Fisher's axes
_LAYERS = frozenset({"regions", "boundaries", "points"})


@dataclass(frozen=True)
class Choices:
    pairs: tuple[Tile, ...]  # the best first
    fisher: Tile
    total: int  # of the pairs that are ranked


def why_no_pairs(scene: Scene) -> str | None:
    problem = scene.problem
    if problem.source == "given" or sum(len(each.points) > 0 for each in problem.classes) < 2:
        return tr("Pairs are ranked on the points of at least two classes.")
    return tr("There are pairs to choose from only with three features or more.") if len(problem.features) < 3 else None


def inputs_of(scene: Scene) -> Hashable:
    """What the ranking depends on. The features in use are not among it, so choosing a pair keeps it."""
    return with_columns(scene.problem, (0,))


def choices_of(scene: Scene, count: int = USUAL_COUNT) -> Choices:
    """The ranking, with dots for the errors. This is slow."""
    ranking, features = rank_pairs(scene.problem, count), scene.problem.features
    pairs = tuple(
        _tile(Scene(pair.problem, scene.looks), tuple(one_line(features[k]) for k in pair.columns))
        for pair in ranking.best
    )
    on_axes = edits.show_fisher_axes(Scene(with_columns(scene.problem, (0,)), scene.looks), 2)
    names = tr("Fisher’s axes"), tr("of all features")
    return Choices(pairs, _tile(on_axes, names), len(ranking.order))


def with_errors(choices: Choices) -> Choices:
    """Each tile with the error on new data that its scene reports. This takes ten times as long as the ranking."""
    return replace(choices, pairs=tuple(map(_judged, choices.pairs)), fisher=_judged(choices.fisher))


def _judged(tile: Tile) -> Tile:
    error = errors_of(tile.analysis).leave_one_out
    return replace(tile, error="–" if error is None else percent(error))


def _tile(scene: Scene, names: tuple[str, ...]) -> Tile:
    analysis = scene.analysis  # Holding it first keeps what `fitted` estimates for painting.
    counts = errors_of(analysis).counts
    wrong = tr("{count} wrong", count=integer(counts.wrong)) if counts else ""
    return Tile(fitted(replace(scene, layers=_LAYERS)), analysis, names, wrong, "…")


def as_in(scene: Scene, tile: Tile) -> Tile:
    """The tile in the scene's colours. It is chosen if the scene shows its features, in either order."""
    shown, own = scene.problem.projection, tile.scene.problem.projection
    chosen = type(shown.picture) is type(own.picture) and set(shown.columns) == set(own.columns)
    return replace(tile, scene=replace(tile.scene, looks=scene.looks), chosen=chosen)


def _compute(scene: Scene, progress: Progress) -> Choices:
    return with_errors(choices_of(scene))


def _describe(scene: Scene, choices: Choices) -> Gallery:
    tiles = (*choices.pairs[:_ON_A_SLIDE], choices.fisher)
    note = tr("Points wrong here, and the error on new data")
    if choices.total > _ON_A_SLIDE:
        counts = {"shown": _ON_A_SLIDE, "total": integer(choices.total)}
        note = tr("Best {shown} of {total} pairs: points wrong, error on new data", **counts)
    return Gallery(tuple(as_in(scene, tile) for tile in tiles), note)


PAIRS = ChartKind(mark("The best pairs of features"), why_no_pairs, _compute, _describe, inputs_of)
