"""Paints a scene of three features with QPainter. OpenGL, where there is one, only fills the surfaces."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from gdengine.space.box import box_around
from gdengine.space.surface import Surface
from gdgui.model.scene import Scene
from gdgui.render.figure.frame import Frame
from gdgui.render.figure.layers import gaussians, points, probe
from gdgui.render.space import classes, glass, marks, walls
from gdgui.render.space.margin import Margin, paint_hint
from gdgui.render.space.plot import Camera, SpacePlot
from gdgui.render.style import Style

Filler = Callable[[QPainter, SpacePlot, Surface], None]

# From the back to the front, each with the switch that shows it. Labels placed first win their spot.
_IN_FRONT: tuple[tuple[str, Callable[[QPainter, SpacePlot], None]], ...] = (
    ("truth", classes.paint_truth),
    ("own", classes.paint_own),
    ("axes", gaussians.paint_axes),
    ("misclassified", points.paint_misclassified),
    ("construction", marks.paint_construction),
    ("distances", probe.paint_distances),
    ("means", gaussians.paint_means),
    ("probe", probe.paint),
    ("distances", probe.paint_distance_labels),
    ("regions", marks.paint_names),
)


def paint_space(
    painter: QPainter, box: QRectF, scene: Scene, style: Style, fill: Filler = glass.fill_with_paths
) -> None:
    """Paint into `box`, over whatever is there."""
    margin, viewpoint = Margin(box, scene, style), scene.viewpoint
    shown = box_around(scene.analysis, viewpoint.equal_scales)
    camera = Camera.fitting(shown, walls.inside_ticks(margin.room, shown, style.text), *viewpoint.camera)
    frame = Frame(box.left(), box.top(), box.width(), box.height(), viewpoint.view)
    plot = SpacePlot(scene, frame, style, taken=margin.places, camera=camera)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setClipRect(box, Qt.ClipOperation.IntersectClip)
    if "grid" in scene.layers:
        walls.paint_walls(painter, plot)
        walls.paint_ticks(painter, plot)
    if scene.analysis.members:
        _paint_solids(painter, plot, fill)
        for mean in gaussians.mean_pixels(plot) if "means" in scene.layers else ():
            plot.reserve(mean, 4 * style.unit)
        for switch, layer in _IN_FRONT:
            if switch in scene.layers:
                layer(painter, plot)
    elif not style.export:
        paint_hint(painter, plot)
    margin.paint(painter)
    painter.restore()


def _paint_solids(painter: QPainter, plot: SpacePlot, fill: Filler) -> None:
    """What is behind a surface, then the surfaces, then the rest. An ellipsoid goes where its mean is."""
    layers, means = plot.scene.layers, plot.analysis.classifier.means
    cloud = classes.Cloud(plot) if "points" in layers else None
    veiled = plot.veiled(means)
    far_to_near = (plot.camera.box.to_local(means) @ plot.camera.towards).argsort().tolist()
    if cloud and cloud.dense:  # so many would hide everything else
        cloud.paint_dots(painter)
    for behind in (True, False):
        for position in far_to_near:
            if "contours" in layers and veiled[position] == behind:
                classes.paint_ellipsoid(painter, plot, position)
        if cloud and not cloud.dense:
            cloud.paint_markers(painter, behind)
        if behind and plot.surface:
            fill(painter, plot, plot.surface)
            glass.paint_lines(painter, plot, plot.surface)
