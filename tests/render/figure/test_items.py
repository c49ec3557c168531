"""Which items there are, and that one whose input did not change does no work."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from pyqtgraph import AxisItem, PlotItem, ViewBox
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from gdgui.model import edits
from gdgui.model.layers import LAYERS
from gdgui.render.figure import item, shapes
from gdgui.render.figure.figure import Figure
from gdgui.render.figure.rendering import render_figure
from gdgui.render.figure.stack import STACKS
from gdgui.render.style import Style
from tests.scenes import random_scene, worked_example

BOX = QRectF(0, 0, 700, 600)


@pytest.fixture
def rebuilt(monkeypatch):
    """Shows a scene in one and the same figure, and counts what was built for it."""
    figure, counts, follow = Figure(), Counter(), item.ShapesItem.follow

    def counting(self, inputs, box, build):
        follow(self, inputs, box, lambda: counts.update([type(self).__name__]) or build())

    def show(scene):
        counts.clear()
        figure.arrange(BOX, scene, Style())
        figure.prepare()
        return dict(counts)

    monkeypatch.setattr(item.ShapesItem, "follow", counting)
    return show


@pytest.mark.parametrize("dimension", STACKS)
def test_every_layer_of_the_table_has_items_in_just_its_dimensions(dimension):
    named = {kind.layer for kind in STACKS[dimension]} - {None}
    without_items = {"legend", "undecided"} | ({"ink"} if dimension == 3 else set())  # there the slide paints it
    assert named | without_items == {name for name, layer in LAYERS.items() if dimension in layer.dimensions}


@pytest.mark.parametrize("compare", [False, True])
@pytest.mark.parametrize("dimension", STACKS)
def test_the_same_scene_builds_nothing(rebuilt, dimension, compare):
    scene = edits.with_probe(random_scene(0, 3, width=dimension), np.zeros(dimension))
    scene = replace(scene, layers=frozenset(LAYERS), compare=compare)
    assert rebuilt(scene)["Means"] == (3 if compare else 1)
    assert rebuilt(replace(scene)) == {}


def test_a_prior_rebuilds_only_what_it_moves(rebuilt):
    rebuilt(scene := worked_example())
    built = rebuilt(edits.with_prior(scene, 0, 0.9))
    assert built == dict.fromkeys(["Regions", "Boundaries", "RegionNames", "LayerGroup"], 1)


def test_the_probe_rebuilds_only_itself_and_the_labels(rebuilt):
    rebuilt(scene := edits.with_probe(worked_example(), np.array([1.0, 1])))
    assert rebuilt(edits.with_probe(scene, np.array([2.0, 1]))) == {"Probe": 1, "LayerGroup": 1}


def test_a_point_leaves_the_grid_and_the_legend(rebuilt):
    rebuilt(scene := worked_example())
    built = rebuilt(edits.place_point(scene, 0, 0, np.array([1.0, 7])))
    assert {"Points", "Contours", "Boundaries"} <= set(built) and not {"Grid", "ShapesItem"} & set(built)


def test_a_layer_that_is_switched_on_is_the_only_one_built(rebuilt):
    rebuilt(scene := worked_example())
    assert rebuilt(edits.with_layer(scene, "axes", True)) == {"PrincipalAxes": 1, "LayerGroup": 1}


def test_each_pane_is_a_plot_item_whose_view_box_has_the_range_and_the_aspect():
    figure, scene = Figure(), replace(worked_example(), compare=True)
    plots = figure.arrange(BOX, scene, Style())
    assert len(plots) == 3
    for pane, plot in zip(figure.panes, plots, strict=True):
        assert isinstance(pane, PlotItem) and isinstance(pane.vb, ViewBox) and isinstance(pane.bottom_axis, AxisItem)
        assert np.ravel(pane.vb.targetRange()).tolist() == list(scene.viewpoint.view)
        assert tuple(pane.bottom_axis.range) == plot.frame.view[:2]
        assert plot.frame.scale[0] == pytest.approx(plot.frame.scale[1])
        assert pane.buttonsHidden and not pane.menuEnabled() and not pane.vb.menuEnabled()


def test_a_failure_to_paint_reaches_the_caller_and_spoils_no_later_figure(monkeypatch):
    def render():
        image = QImage(700, 600, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            render_figure(painter, BOX, worked_example(), Style(export=True))
        return image

    before = render()
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(shapes.Polylines, "paint", lambda self, painter: 1 / 0)
        render()
    assert render() == before
