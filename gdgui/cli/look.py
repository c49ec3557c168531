"""The options of `gdgui export` that change what a scene shows."""

import argparse
from dataclasses import replace
from typing import get_args

from gdengine.geometry.shading import Curves, ShadingKind
from gdgui.base.errors import UserError
from gdgui.cli.options import numbers
from gdgui.explain.charts import with_aside
from gdgui.model import edits
from gdgui.model.comparing import with_comparison
from gdgui.model.layers import LAYERS
from gdgui.model.scene import Scene, Step
from gdgui.model.validity import is_drawable
from gdgui.model.whitening import with_whitening


def add_look_arguments(look: argparse._ArgumentGroup) -> None:
    look.add_argument("--view", metavar="X0,X1,Y0,Y1", help="show exactly this range; write --view=-4,10,-6,10")
    look.add_argument("--show", metavar="LAYER,...", default="", help=f"of: {', '.join(LAYERS)}")
    look.add_argument("--hide", metavar="LAYER,...", default="")
    look.add_argument("--shading", choices=("none", *get_args(ShadingKind)))
    look.add_argument("--curves", choices=get_args(Curves), help="what is plotted over a single feature")
    look.add_argument("--landscape", choices=get_args(Curves), help="what stands as a surface over two features")
    look.add_argument("--whiten", action="store_true", help="make the shared covariance, or the first class's, round")
    look.add_argument("--compare", action="store_true", help="the three cases side by side")


def _layers(text: str) -> frozenset[str]:
    names = frozenset(text.replace(",", " ").lower().split())
    if unknown := sorted(names - LAYERS.keys()):
        raise UserError(f"no layer is called {unknown[0]!r}; there are: {', '.join(LAYERS)}")
    return names


def _overruled(step: Step, options: argparse.Namespace) -> Step:
    """The step without what the options set, since a slide is exported after its last step."""
    return replace(
        step,
        reveal=tuple(name for name in step.reveal if name not in _layers(options.hide)),
        priors=() if options.priors else step.priors,
        losses=() if options.losses else step.losses,
        probe=() if options.probe else step.probe,
        view=() if options.view else step.view,
        case=None if options.case else step.case,
        projection=None if options.features or options.axes or options.dimension else step.projection,
        shrink=step.shrink if options.shrink is None else None,
        diagonal=step.diagonal if options.diagonal is None else None,
        landscape=None if options.landscape else step.landscape,
        whitened=None if options.whiten or options.view else step.whitened,
    )


def with_look(scene: Scene, options: argparse.Namespace) -> Scene:
    overruled = replace(scene, steps=tuple(_overruled(step, options) for step in scene.steps))
    scene = with_aside(edits.with_picture_changed(scene, overruled), options.aside or scene.aside)
    scene = with_comparison(scene, options.compare or scene.compare)
    scene = replace(
        scene,
        layers=(scene.layers | _layers(options.show)) - _layers(options.hide),
        shading=None if options.shading == "none" else options.shading or scene.shading,
        curves=options.curves or scene.curves,
        landscape=options.landscape or scene.landscape,
    )
    if options.whiten and options.view:
        raise UserError("--view gives ranges of the features, which the whitened plane does not have on its axes")
    if options.whiten:
        return with_whitening(scene, scene.whitened or 0)
    return _with_view(scene, options.view) if options.view else scene


def _with_view(scene: Scene, text: str) -> Scene:
    if scene.problem.dimension > 2:
        raise UserError("--view applies to one or two features")
    short = scene.problem.dimension == 1 and text.count(",") == 1
    x0, x1, y0, y1 = numbers(text, "--view") * 2 if short else numbers(text, "--view", 4)
    if not (x0 < x1 and y0 < y1):
        raise UserError("--view needs X0 < X1 and Y0 < Y1")
    viewpoint = replace(scene.viewpoint, view=(x0, x1, y0, y1), equal_scales=False)
    if not is_drawable(viewpoint):
        raise UserError("--view is too narrow or too far out to be drawn")
    return replace(scene, viewpoint=viewpoint, whitened=None)
