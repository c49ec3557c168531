"""No label sits on a mean, another label or a boundary. What was drawn is judged, not what was meant to be avoided."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter, QPainterPath

from gdgui.base.assets import RESOURCES
from gdgui.explain.slide_steps import at_step, steps_of
from gdgui.export.pages import slide_page
from gdgui.export.spec import PRESETS
from gdgui.io.decks.deck import read_deck
from gdgui.model import edits
from gdgui.model.ink import with_label_at
from gdgui.render import drawing
from gdgui.render.figure.figure import Figure
from gdgui.render.figure.layers.gaussians import mean_pixels
from gdgui.render.figure.layers.points import pixels_of
from gdgui.render.figure.placement import BOUNDARY, AvoidedLine, Placement
from gdgui.render.figure.shapes import Polylines, Segments, Text, path_of
from gdgui.render.slides import slide
from gdgui.render.style import LIGHT, Style
from tests.scenes import random_scene, worked_example

DECKS = sorted(RESOURCES.glob("*.gdeck"))
BOX = QRectF(0, 0, 700, 600)


def box_of(text):
    width = drawing.text_width(text.text, text.size, text.bold)
    along, across = (text.y, text.x) if text.turned else (text.x, text.y)
    box = QRectF(along - text.align * width, across - text.size / 2, width, text.size)
    return QRectF(box.y(), box.x(), box.height(), box.width()) if text.turned else box


def boundary_lines(layers):
    """Each as a path that encloses nothing. In space, those are the bold edges of the surfaces."""
    shapes = [
        shape for item in layers.items.values() if item.layer in ("boundaries", "logistic") for shape in item.shapes
    ]
    for shape in shapes:
        if isinstance(shape, Polylines | Segments) and shape.pen.color().alphaF() == 1:
            ends = list(shape.ends) if isinstance(shape, Segments) else []
            for points in (
                zip(ends[::2], ends[1::2], strict=True) if ends else map(list, getattr(shape, "polygons", ()))
            ):
                path = QPainterPath()
                path.addPolygon([*points, *points[::-1]])
                yield path


def panes_of(figure):
    return zip([pane.layers for pane in figure._shown], figure.plots, strict=True)


def labels_of(layers):
    return [(shape.text, box_of(shape)) for shape in layers.shapes if isinstance(shape, Text)]


def faults_of(figure):
    for layers, plot in panes_of(figure):
        labels, lines = labels_of(layers), list(boundary_lines(layers))
        yield from (f"{a} on {b}" for (a, one), (b, other) in combinations(labels, 2) if one.intersects(other))
        keyed = [(text, box) for text, box in labels if any(each.box.contains(box.center()) for each in layers.placed)]
        yield from (f"{text} on a boundary" for text, box in keyed if any(line.intersects(box) for line in lines))
        if "means" in plot.scene.layers and plot.analysis.members:
            arm, means, named = 5 * plot.style.unit, mean_pixels(plot), {each.key for each in layers.placed}
            for index, (x, y) in zip(plot.analysis.active, means.tolist(), strict=True):
                cross = QRectF(x - arm, y - arm, 2 * arm, 2 * arm)
                yield from (f"{text} on a mean" for text, box in labels if box.intersects(cross))
                if plot.frame.box.contains(cross) and f"mean {index + 1}" not in named:
                    yield f"mean {index + 1} has no label"


def drawn(scene, box=BOX, style=Style(), figure=None):  # noqa: B008
    figure = figure or Figure()
    figure.arrange(box, scene, style)
    figure.prepare()
    return figure


@pytest.mark.parametrize("screen", [(1024, 768), (1920, 1080)])
@pytest.mark.parametrize("path", DECKS, ids=lambda path: path.stem)
def test_on_stage_at_every_step(path, screen):
    box, figure, faults = QRectF(0, 0, *screen), Figure(), []
    style = slide.style_for(box, LIGHT)
    for number, scene in enumerate(read_deck(path), 1):
        room = slide.steady_layout(box, scene, style, scene.aside == "derivation").figure.toRect()
        for step in range(len(steps_of(scene)) + 1) if not room.isEmpty() else ():
            drawn(at_step(scene, step), QRectF(0, 0, room.width(), room.height()), style, figure)
            faults += [f"scene {number}, step {step}: {fault}" for fault in faults_of(figure)]
    assert faults == []


@pytest.mark.parametrize("preset", ["4:3", "16:9"])
@pytest.mark.parametrize("path", DECKS, ids=lambda path: path.stem)
def test_on_paper(path, preset, monkeypatch):
    spec, found, faults, prepare = PRESETS[preset][1], [], [], Figure.prepare
    monkeypatch.setattr(Figure, "prepare", lambda self, *more: prepare(self, *more) or found.append([*faults_of(self)]))
    image, deck = QImage(8, 8, QImage.Format.Format_RGB32), read_deck(path)
    for number, scene in enumerate(deck, 1):
        found.clear()
        with QPainter(image) as painter:
            slide_page(scene, spec)(painter, QRectF(0, 0, *spec.points))
        assert found or scene.text
        faults += [f"scene {number}: {fault}" for each in found for fault in each]
    assert faults == []


@pytest.mark.parametrize("dimension", [1, 2])
def test_in_random_scenes(dimension):
    figure = Figure()
    for seed in range(12):
        scene = edits.with_probe(random_scene(seed, 2 + seed % 3, 12, dimension), np.zeros(dimension))
        scene = replace(scene, layers=scene.layers | {"construction", "distances", "axes"})
        assert list(faults_of(drawn(scene, figure=figure))) == [], seed


def test_the_judge_sees_each_kind_of_fault():
    scene = worked_example()
    plot = drawn(scene).plots[0]
    to_boundary = (plot.to_pixels(np.array([3, 1.8313])) - plot.to_pixels(np.array([3.0, 6]))) / plot.style.text
    to_other = (mean_pixels(plot)[0] - mean_pixels(plot)[1]) / plot.style.text
    assert "μ₁ on a mean" in faults_of(drawn(with_label_at(scene, "mean 1", (0, 0))))
    assert "μ₁ on a boundary" in faults_of(drawn(with_label_at(scene, "mean 1", tuple(to_boundary))))
    both = with_label_at(with_label_at(scene, "mean 1", (3, 0)), "mean 2", tuple(to_other + (3, 0)))  # noqa: RUF005
    assert "μ₁ on μ₂" in faults_of(drawn(both))


def test_the_worked_example_names_its_contours_off_every_point_and_line():
    ((layers, plot),) = panes_of(figure := drawn(worked_example()))
    labels = dict(labels_of(layers))
    assert {"1", "2", "r = 3"} <= labels.keys() and figure
    points = [QPointF(*at) for index in (0, 1) for at in pixels_of(plot, index).tolist()]
    assert not [text for text, box in labels.items() for at in points if box.adjusted(-4, -4, 4, 4).contains(at)]
    for radius, text in enumerate(("1", "2", "r = 3"), 1):
        box = labels[text]
        corners = plot.frame.to_data([(x, y) for x in (box.left(), box.right()) for y in (box.top(), box.bottom())])
        radii = np.sqrt([member.gaussian.squared_distance(corners) for member in plot.analysis.members]).min(axis=0)
        assert radius < radii.min() < radius + 0.5


@pytest.mark.parametrize("style", [Style(), Style(text=24), Style(export=True)])
def test_a_moved_label_keeps_its_offset_in_text_sizes(style):
    ((layers, plot),) = panes_of(figure := drawn(with_label_at(worked_example(), "mean 2", (-4, 1.5)), style=style))
    centre = dict(labels_of(layers))["μ₂"].center().toTuple()
    assert figure and centre == pytest.approx(mean_pixels(plot)[1] + style.text * np.array([-4, 1.5]))


def test_a_place_is_tolerable_where_qt_finds_no_boundary_in_it():
    rng = np.random.default_rng(0)
    lines = [rng.uniform(0, 600, (count, 2)) for count in (2, 3, 5)]
    placement = Placement(BOX, Style(), [], [AvoidedLine(line, BOUNDARY) for line in lines], [], {}, {}, True)
    there_and_back = path_of(np.concatenate([line, line[::-1]]) for line in lines)
    places = [QRectF(x, y, 40, 20) for x, y in rng.uniform(0, 560, (300, 2)).tolist()]
    crossed = [there_and_back.intersects(place) for place in places]
    assert [not placement.is_tolerable(place) for place in places] == crossed
    assert 30 < sum(crossed) < 270
