"""Markers for the points on show. Points on one pixel make a pile: a larger marker, with a sector for each group."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from gdengine.core.types import Floats, Indices, Mask, weakly_cached
from gdgui.render import drawing
from gdgui.render.figure.item import Sketch
from gdgui.render.figure.labels import Label
from gdgui.render.figure.layers.groups import (
    MOST_MARKERS,
    Group,
    Places,
    are_dense,
    held_out_groups,
    in_view,
    places_of,
    ranks_of,
    rare_among,
    repeats_of,
    training_groups,
)
from gdgui.render.figure.placement import MOST_AVOIDED, box_around
from gdgui.render.figure.plot import Plot
from gdgui.render.figure.shapes import Plate, Shape, Stamps, Text

RING_GAP = 4  # between a marker and a ring round it, in the style's units
_FEW_PLACES = 60
_RADII = ((_FEW_PLACES, 5.2), (300, 4.4), (1000, 3.4), (math.inf, 2.6))  # (most markers, radius in units)
_SMALLER = 0.82  # in space and side by side, where the points stand closer
_GROWTH = 0.25  # a pile's radius grows as this power of its count, or more slowly if the largest would be too large
_LARGEST_OF_FEW, _LARGEST, _LARGEST_ON_LANE = 2.8, 1.9, 1.5  # a pile's radius, in those of a single point
_SECTOR = 1.25  # a sector is enlarged by this factor, to be as visible as a whole marker
_STEPS = 10  # sizes for each single point's radius, so that few images serve
_LANE_CELL = 1e-4  # pixels; on a line, many points would share a whole pixel by chance
_HEAVY = 0.01  # among dots, a place with this share of all points is a pile
_MOST_AMONG_DOTS = 100  # a rare class of up to this many points keeps its markers
_COUNT_SIZE = 0.85  # in text sizes
_MOST_COUNTS, _ROOMY_SHARE = 120, 0.7  # up to this many counts are written, if this share of them has room
_LARGE, _MOST_LARGE = 10, 8  # a few piles of 10 (in a crowd, 10 times the median) get a label even without room


@dataclass(frozen=True)
class Marks:
    """Each array has a row for each group at each place, from the back to the front."""

    groups: list[Group]
    values: Floats
    pixels: Floats
    owners: Indices  # positions in `groups`
    counts: Indices
    sectors: Indices  # (n, 2): which of how many
    radii: Floats


def marker_radius(plot: Plot, count: int) -> float:
    """The radius of a single point's marker among `count` markers."""
    is_close = plot.dimension == 3 or (plot.scene.compare and plot.dimension == 2 and count > _FEW_PLACES)
    return plot.style.unit * next(radius for most, radius in _RADII if count <= most) * (_SMALLER if is_close else 1)


@weakly_cached
def marks_of(plot: Plot) -> Marks | None:
    """The markers of points and test rows together, since those may coincide too."""
    groups, places, is_dotted = list[Group](), list[Places](), False
    for layer, groups_of in (("points", training_groups), ("test", held_out_groups)):
        found = groups_of(plot) if layer in plot.scene.layers else []
        is_dense = are_dense(plot, found)
        places += _among_dots(found) if is_dense else [_near_view(plot, group) for group in found]
        groups += found
        is_dotted |= is_dense
    sizes = [len(each.counts) for each in places]
    if not sum(sizes):
        return None
    values, counts = (np.concatenate(arrays) for arrays in zip(*places, strict=True))
    owners = np.repeat(np.arange(len(groups)), sizes)
    pixels = plot.to_pixels(values, np.array([group.lane for group in groups])[owners])
    rows = np.flatnonzero(plot.frame.shows(pixels, 2 * marker_radius(plot, 1)))
    if not len(rows):
        return None
    out_of_view = len(values) - len(rows)  # they count, so that markers keep their size during a pan

    # Rows are sorted by cell, and within it by group. One row then stands for all of a group's points in a cell.
    cells = cells_of(plot, pixels.take(rows, axis=0))
    by_cell = cells.argsort(kind="stable")
    rows, cells = rows[by_cell], cells[by_cell]
    firsts = _begins_run(cells * len(groups) + owners[rows]).nonzero()[0]
    counts, rows = np.add.reduceat(counts[rows], firsts), rows[firsts]
    begins_pile = _begins_run(cells[firsts])
    starts, pile = begins_pile.nonzero()[0], begins_pile.cumsum() - 1
    sectors = np.array([np.arange(len(rows)) - starts[pile], np.bincount(pile)[pile]]).T
    centres = rows[starts][pile]

    crowd = MOST_MARKERS if is_dotted else len(starts) + out_of_view
    radii = _radii(plot, counts, sectors[:, 1] > 1, crowd)
    totals = np.add.reduceat(counts, starts)[pile]
    order = (_ranks(tuple(sizes))[centres] - (totals << 32)).argsort()  # a pile is behind smaller ones
    values, pixels = values.take(centres[order], axis=0), pixels.take(centres[order], axis=0)
    return Marks(groups, values, pixels, owners[rows[order]], counts[order], sectors.take(order, axis=0), radii[order])


def _begins_run(keys: Indices) -> Mask:
    """Where each run of equal keys begins."""
    begins = np.ones(len(keys), bool)
    begins[1:] = keys[1:] != keys[:-1]
    return begins


@lru_cache(maxsize=1)
def _ranks(sizes: tuple[int, ...]) -> np.ndarray:
    return np.concatenate(ranks_of(list(sizes)))


def cells_of(plot: Plot, pixels: Floats) -> Indices:
    """A number that is the same for pixels that cannot be told apart. They must be near the frame."""
    across = _LANE_CELL if plot.dimension == 1 else plot.style.unit
    columns, rows = np.rint(pixels / (across, plot.style.unit)).astype(np.int64).T
    return np.asarray(columns * (1 << 20) + rows)


def _near_view(plot: Plot, group: Group) -> Places:
    """The group's places or, if there are many, only those in view."""
    values, counts = places_of(group.sample)
    inside = in_view(plot, values) if len(counts) > MOST_AVOIDED else slice(None)
    return Places(values[inside], counts[inside])


def _among_dots(groups: list[Group]) -> list[Places]:
    """What dots would not show: heavy piles, and the points of a class that has only a few."""
    places = _heavy_places(groups)
    for rare in rare_among([group.sample.count for group in groups]):
        if groups[rare].sample.count <= _MOST_AMONG_DOTS:
            places[rare] = places_of(groups[rare].sample)
    return places


def _heavy_places(groups: list[Group]) -> list[Places]:
    """Each group's points at the places that hold so many that a dot would mislead."""
    least = _HEAVY * sum(group.sample.count for group in groups)
    repeats = filter(None, (repeats_of(group.sample) for group in groups))
    heavy = [place for values, counts in repeats for place in values[counts >= least]]
    if not heavy:
        return [Places(group.sample.values[:0], np.zeros(0, np.intp)) for group in groups]
    found = []
    for values, counts in (places_of(group.sample) for group in groups):
        rows = np.flatnonzero(np.isin(values[:, 0], np.array(heavy)[:, 0]))
        rows = rows[(values[rows, None] == heavy).all(axis=2).any(axis=1)]
        found.append(Places(values[rows], counts[rows]))
    return found


def _radii(plot: Plot, counts: Indices, is_sector: np.ndarray, crowd: int) -> Floats:
    largest = _LARGEST_ON_LANE if plot.dimension == 1 else _LARGEST_OF_FEW if crowd <= _FEW_PLACES else _LARGEST
    power = min(_GROWTH, math.log(largest, max(counts.max(), 2)))
    sizes = np.maximum(counts**power, np.where(is_sector, _SECTOR, 1))
    return np.asarray(np.ceil(_STEPS * sizes - 1e-9) / _STEPS * marker_radius(plot, crowd))


def marker_shapes(plot: Plot, marks: Marks, rows: Indices | slice = slice(None)) -> list[Shape]:
    """The markers of these rows, in their order."""
    style, pixels = plot.style, marks.pixels[rows]
    owners, radii, (parts, wholes) = marks.owners[rows], marks.radii[rows], marks.sectors[rows].T
    steps = np.rint(100 * radii).astype(np.intp)
    limits = steps.max(initial=0) + 1, *[len(marks.groups) + 1] * 3
    codes = np.ravel_multi_index((steps, owners, parts, wholes), limits).tolist()
    row_of = dict(zip(codes, range(len(codes)), strict=True))  # one marker of each kind
    kinds = {
        code: (marks.groups[owners[row]], radii.item(row), drawing.Sector(parts.item(row), wholes.item(row)))
        for code, row in row_of.items()
    }
    if style.export:
        chosen = zip(pixels.tolist(), (kinds[code] for code in codes), strict=True)
        return [
            drawing.Markers([at], group.look, size, style, group.finish, part) for at, (group, size, part) in chosen
        ]
    images = {
        code: drawing.marker_image(group.look, size, style, style.pixel_ratio, group.finish, part)
        for code, (group, size, part) in kinds.items()
    }
    reaches = {code: drawing.marker_reach(size) for code, (_, size, _) in kinds.items()}
    corners = pixels.T - np.fromiter(map(reaches.get, codes), float)
    return [Stamps([images[code] for code in codes], *corners.astype(int).tolist())]


def add_counts(plot: Plot, sketch: Sketch, marks: Marks) -> None:
    """Write "×5" beside each pile, on the side of its sector. Crowded piles show their size only, until zoomed in."""
    rows = (marks.counts > 1).nonzero()[0]
    if not len(rows):
        return
    is_large = marks.counts[rows] >= _LARGE
    is_large &= np.count_nonzero(is_large) <= _MOST_LARGE
    if len(rows) > _MOST_COUNTS or len(marks.counts) > MOST_AVOIDED:
        rows, is_large = rows[is_large], is_large[is_large]
    if not len(rows):
        return
    size, unit = _COUNT_SIZE * plot.style.text, plot.style.unit
    texts = [f"×{count}" for count in marks.counts[rows].tolist()]
    gap = (2 + RING_GAP * ("misclassified" in plot.scene.layers)) * unit
    piles = zip(texts, marks.radii[rows].tolist(), marks.sectors[rows].tolist(), strict=True)
    boxes = np.array([_count_box(text, size, 1.15 * radius + gap, *sector) for text, radius, sector in piles])
    centres, halves = marks.pixels[rows] + boxes[:, :2], boxes[:, 2:]
    has_room = _have_room(marks, rows, centres, halves)
    wanted = is_large
    if np.count_nonzero(has_room) / len(rows) >= _ROOMY_SHARE:
        wanted = is_large | has_room
    elif is_large.any():
        wanted = is_large & (marks.counts[rows] >= _LARGE * np.median(marks.counts))
    for k in wanted.nonzero()[0].tolist():
        (x, y), row = centres[k].tolist(), rows[k]
        box, ink = box_around(x, y, *halves[k].tolist()), plot.style.text_colour(marks.groups[marks.owners[row]].look)
        if has_room[k] and plot.frame.box.contains(box):
            plate = Plate(box, drawing.colour(plot.style.palette.paper, 0.72), size / 3)
            sketch.add(plate, Text(x, y, texts[k], size, ink, 0.5))
            sketch.taken.append(box)
        elif is_large[k]:
            sketch.ask(Label(marks.pixels[row], texts[k], ink, gap=float(marks.radii[row]) / unit))


@lru_cache(maxsize=256)
def _count_box(text: str, size: float, gap: float, part: int, parts: int) -> Floats:
    """The offset of a count's centre from its pile, and then half its width and height."""
    half = np.array([drawing.text_width(text, size) / 2 + 0.15 * size, 0.55 * size])
    angle = drawing.sector_middle(part, parts)
    heading = np.array([np.cos(angle), np.sin(angle)])
    return np.append(heading * gap + heading / np.abs(heading).max() * half, half)


def _have_room(marks: Marks, rows: Indices, centres: Floats, halves: Floats) -> np.ndarray:
    """Whether each count's box is clear of the other piles and counts."""
    centres, halves, pixels = centres.T[:, :, None], halves.T[:, :, None], marks.pixels.T.copy()  # x, then y
    on_marker = (np.abs(centres - pixels[:, None]) < halves + marks.radii).all(axis=0)
    on_marker &= (pixels[:, rows, None] != pixels[:, None]).any(axis=0)
    on_count = (np.abs(centres - centres.swapaxes(1, 2)) < halves + halves.swapaxes(1, 2)).all(axis=0)
    return np.asarray(~on_marker.any(axis=1) & (on_count.sum(axis=1) == 1))  # Each count meets itself.
