"""The regions' names, in space."""

from gdengine.core.types import REJECT
from gdengine.space.sight import name_spots
from gdgui.render.figure.item import LayerItem, Sketch
from gdgui.render.figure.layers.regions import region_name
from gdgui.render.figure.space.plot import SpacePlot


class RegionNames(LayerItem[SpacePlot]):
    layer = "regions"

    def inputs(self, plot: SpacePlot) -> object:
        return plot.analysis

    def build(self, plot: SpacePlot, sketch: Sketch) -> None:
        camera = plot.camera
        for position, spots in name_spots(plot.analysis.classifier, camera.box, camera.eye).items():
            room = plot.style.text * (3 if position == REJECT else 1.5)
            sketch.ask(region_name(plot, position, camera.pixels(spots).tolist(), room))
