"""What can stand with a slide's figure: columns of numbers, sliders, or a chart."""

from dataclasses import replace

from gdgui.base.i18n import mark
from gdgui.explain.charts.columns import Columns, columns_of
from gdgui.explain.charts.kinds import CHARTS, chart_of, why_no_chart
from gdgui.explain.charts.sliders import Slider, sliders_of
from gdgui.model.rivals import RIVALS
from gdgui.model.scene import Aside, Scene

TITLES: dict[Aside, str] = {
    "formula": mark("Only the formula"),
    "priors": mark("A slider for the prior"),
    "losses": mark("Sliders for the losses"),
    "probe": mark("A bar for each discriminant at the probe"),
    "terms": mark("The four terms of the discriminant"),
    "distances": mark("Distances to the means"),
    "dichotomizer": mark("The dichotomizer at the probe"),
    "model": mark("Each class’s μ and Σ"),
    "weights": mark("Each class’s w and w₀"),
    "derivation": mark("The derivation, line by line"),
    "error": mark("The error and its bounds"),
    **{name: kind.title for name, kind in CHARTS.items()},
}


def with_aside(scene: Scene, aside: Aside) -> Scene:
    """The scene with this aside. Choosing one that is about a layer switches that layer on."""
    layers = {aside} & {"direction", *(rival.name for rival in RIVALS)} if aside != scene.aside else set()
    return replace(scene, aside=aside, layers=scene.layers | layers)
