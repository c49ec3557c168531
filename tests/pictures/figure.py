"""A scene under a camera, with the mapping from data to pixels that its frames give, and checks of its ink."""

from dataclasses import dataclass, replace
from functools import reduce

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF
from scipy.spatial import KDTree

from gdgui.base.notation import number
from gdgui.model.scene import Viewpoint
from tests.pictures.picture import TEXT, around

SLACK = 1.5  # pixels by which anything may be off
DOWN = np.array([0, 1])  # one pixel
BLUE, ORANGE = (0x00, 0x72, 0xB2), (0xE6, 0x9F, 0x00)


@dataclass(frozen=True)
class Units:
    """Tests speak in small numbers. The app is given origin + size · number."""

    origin: float = 0.0
    size: float = 1.0

    def __call__(self, numbers):
        return self.origin + self.size * np.asarray(numbers, float)


PLAIN, HUGE, TINY = Units(), Units(origin=1e9), Units(size=1e-9)
in_all_units = pytest.mark.parametrize("units", [PLAIN, HUGE, TINY], ids=["plain", "near-1e9", "near-1e-9"])


@dataclass(frozen=True)
class Pane:
    box: QRectF
    view: tuple  # x0, x1, y0, y1 at the box's edges

    def __call__(self, points):
        """Data → pixels."""
        x0, x1, y0, y1 = self.view
        shares = (np.asarray(points, float) - (x0, y1)) / (x1 - x0, y0 - y1)
        return self.box.topLeft().toTuple() + shares * self.box.size().toTuple()

    def lattice(self, count=24):
        """(n, 2): data all over the view."""
        shares = (np.arange(count) + 0.5) / count
        x0, x1, y0, y1 = self.view
        return np.array([(x0 + a * (x1 - x0), y0 + b * (y1 - y0)) for a in shares for b in shares])


class Figure:
    """With one feature a pane ends at the line on which the curves stand, and is 1 high."""

    def __init__(self, camera, units, scene, view, equal_scales=False):
        self._camera, self.units = camera, units
        self._scene = replace(scene, viewpoint=Viewpoint(tuple(units(view).tolist()), equal_scales))
        self.blank = self.showing()
        assert self.blank.rules, "there is no frame"
        boxes = [QRectF(QPointF(xs[0], ys[0]), QPointF(xs[-1], ys[1])) for xs, ys in self.blank.rules]
        boxes = [box.adjusted(0.5, 0.5, -0.5, -0.5) for box in boxes]
        self.panes = [Pane(box, _widened(view, box) if equal_scales else view) for box in boxes]
        self.pane = self.panes[0]

    def showing(self, *layers, **settings):
        return self._camera(replace(self._scene, layers=frozenset(layers), **settings))

    def assert_ink(self, picture, lines=(), marks=(), labels=(), dashed=False, over=None):
        """The picture adds these lines (pixels, closely spaced), marks and labels to the blank one, and no more."""
        ink = picture.ink_over(over or self.blank)
        ink = ink[~inside(ink, [*labels, *marks], margin=4)]
        if not len(lines):
            assert not len(ink), f"stray ink at {ink[0]}"
            return
        wanted = np.concatenate(lines)
        assert len(ink), "nothing is drawn"
        strays = ink[KDTree(wanted).query(ink)[0] > SLACK + 1.5]  # half of the widest pen, and its smoothing
        assert not len(strays), f"{len(strays)} pixels of stray ink, from {strays[0]}"
        due = wanted[inside(wanted, [pane.box for pane in self.panes], -2) & ~inside(wanted, [*labels, *marks], 6)]
        gaps = due[KDTree(ink).query(due)[0] > SLACK + 3 * dashed]
        assert len(due) and not len(gaps), f"no ink at {gaps[:1]}"


def _widened(view, box):
    """With equal scales one direction shows more than was asked for."""
    x0, x1, y0, y1 = view
    half = max((x1 - x0) / box.width(), (y1 - y0) / box.height()) / 2
    x, y, across, up = (x0 + x1) / 2, (y0 + y1) / 2, half * box.width(), half * box.height()
    return x - across, x + across, y - up, y + up


def inside(places, boxes, margin=0):
    result = np.zeros(len(places), bool)
    for box in boxes:
        left, top, right, bottom = box.adjusted(-margin, -margin, margin, margin).getCoords()
        result |= ((places >= (left, top)) & (places <= (right, bottom))).all(axis=1)
    return result


def segment(start, end):
    return np.linspace(start, end, 1500)


def ellipse(mean, covariance, radius):
    angles = np.linspace(0, 2 * np.pi, 1500)
    return mean + radius * np.column_stack([np.cos(angles), np.sin(angles)]) @ np.linalg.cholesky(covariance).T


def graph(function, low, high):
    xs = np.linspace(low, high, 4000)
    return np.column_stack([xs, function(xs)])


def label(picture, text, place, gap=2.5 * TEXT, **style):
    """The box of a label, which must come within `gap` of its subject."""
    area = around(place, gap + 2 * TEXT).adjusted(-len(text) * TEXT * 0.7, 0, len(text) * TEXT * 0.7, 0)
    box = picture.find(text, area, **style)
    assert box is not None and box.intersects(around(place, gap)), f"no “{text}” beside {place}"
    return box


def mark(picture, place, reach, colour=None, slack=SLACK):
    """The box of a symmetric mark that must be centred on a place, and at most `reach` from it."""
    rows, columns = np.indices(picture.darkness.shape, sparse=True)
    near = np.hypot(columns + 0.5 - place[0], rows + 0.5 - place[1]) <= reach + 2
    ink = np.argwhere(near & (picture.darkness > 150))[:, ::-1] + 0.5
    assert len(ink) >= reach, f"no mark at {place}"
    assert np.abs(ink.mean(axis=0) - place).max() <= slack, f"the mark of {place} is at {ink.mean(axis=0)}"
    if colour is not None:
        assert np.abs(picture.colours_at([place])[0] - colour).max() < 30, f"the mark at {place} has another colour"
    return around(place, reach - 2)


def opacity(picture, places, colours):
    """(n, colours): how much of each colour lies on the white paper."""
    return np.linalg.lstsq(255.0 - np.transpose(colours), 255.0 - picture.colours_at(places).T)[0].T


def assert_ticks(picture, pane, axis, grain, units, least=3):
    """Each label along an axis stands at a multiple of `grain` and reads its value, with all the digits needed."""
    labels = _side_labels(picture, pane.box) if axis else _bottom_labels(picture, pane.box)
    assert len(labels) >= least
    low, high = pane.view[2 * axis : 2 * axis + 2]
    values = grain * np.arange(np.ceil(low / grain), high / grain + 1e-6)
    places = pane(np.column_stack([values, values]))[:, axis]
    zero = pane((-units.origin / units.size,) * 2)[axis]
    for box in labels:
        middle = box.center().toTuple()[axis]
        nearest = np.abs(places - middle).argmin()
        assert abs(places[nearest] - middle) <= SLACK + 1, f"the label at {middle} marks no round value"
        texts = _spellings(float(units(values[nearest])))
        # On screen, long labels that differ in one digit look much alike, so each must beat the others of its sign.
        rivals = [each for each in labels if (each.center().toTuple()[axis] < zero) == (middle < zero)]
        found = (picture.find(text, reduce(QRectF.united, rivals) if len(text) > 4 else box) for text in texts)
        assert any(each and box.contains(each.center()) for each in found), f"{texts} is not at {middle}"


def _bottom_labels(picture, box):
    bottom = next(ys[-1] for _, ys in picture.rules if ys[-1] > box.bottom())
    blots = picture.blots(QRectF(0, bottom + 4, picture.box.width(), 1.3 * TEXT))
    return [blot.adjusted(-6, -5, 6, 5) for blot in blots if box.left() < blot.center().x() < box.right()]


def _side_labels(picture, box):
    """Only their ends are sought, since the axis's title may come close to their starts."""
    ends = picture.blots(QRectF(box.left() - 2 * TEXT, box.top() - TEXT / 2, 2 * TEXT - 3, box.height() + TEXT))
    return [end.adjusted(-end.left(), -5, 5, 5) for end in ends]


def _spellings(value):
    """As it might be written on any axis: with spare zeros, or with the power of ten of the axis's step."""
    shortest = next(digits for digits in range(1, 13) if float(f"{value:.{digits}g}") == float(f"{value:.12g}"))
    if value == 0 or 1e-4 < abs(value) < 1e6 or shortest > 3 or value == 1e9:
        plain = [f"{value:.{decimals}f}" for decimals in range(3) if abs(round(value, decimals) - value) < 1e-7]
        return [text.replace("-", "−") for text in plain] + [number(value, shortest)]
    first = int(f"{value:e}".partition("e")[2])
    powers = range(first - shortest + 1, first - 3, -1)
    return [number(round(value / 10.0**power)) + number(10.0**power, 1)[1:] for power in powers]
