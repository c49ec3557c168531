"""Paints a scene. The screen and every export go through `paint_figure`."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from gdengine.basics import CASES
from gdgui.base.i18n import tr
from gdgui.base.notation import CASE_SYMBOLS
from gdgui.explain import wording
from gdgui.model import edits
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.frame import Frame
from gdgui.render.figure.layers import (
    axes,
    construction,
    crowd,
    curves,
    gaussians,
    legend,
    points,
    probe,
    regions,
    shading,
)
from gdgui.render.figure.plot import Plot
from gdgui.render.style import Style

Layer = Callable[[QPainter, Plot], None]

# From the back to the front, each with the switch that shows it (None: always). Labels placed first win their spot.
_BEHIND: dict[int, tuple[tuple[str | None, Layer], ...]] = {
    1: (
        ("regions", curves.paint_intervals),
        ("grid", axes.paint_grid),
        ("points", crowd.paint),
        (None, curves.paint_error_area),
        ("truth", curves.paint_truth),
        ("own", curves.paint_own),
        ("contours", curves.paint_curves),
        ("boundaries", curves.paint_thresholds),
        ("axes", curves.paint_deviations),
    ),
    2: (
        ("regions", regions.paint_tints),
        (None, shading.paint),
        ("grid", axes.paint_grid),
        ("points", crowd.paint),
        ("truth", gaussians.paint_truth),
        ("own", gaussians.paint_own),
        ("contours", gaussians.paint_contours),
        ("axes", gaussians.paint_axes),
    ),
}
_IN_FRONT: dict[int, tuple[tuple[str | None, Layer], ...]] = {
    1: (
        ("points", points.paint),
        ("misclassified", points.paint_misclassified),
        ("means", gaussians.paint_means),
        ("construction", curves.paint_midpoint),
        ("probe", probe.paint),
        ("regions", curves.paint_names),
    ),
    2: (
        ("points", points.paint),
        ("conic", regions.paint_conic),
        ("boundaries", regions.paint_boundaries),
        ("misclassified", points.paint_misclassified),
        ("distances", probe.paint_distances),
        ("construction", construction.paint),
        ("means", gaussians.paint_means),
        ("probe", probe.paint),
        ("distances", probe.paint_distance_labels),
        ("regions", regions.paint_names),
        ("contours", gaussians.paint_radii),
    ),
}


def panes_of(box: QRectF, scene: Scene, style: Style) -> list[tuple[QRectF, Scene]]:
    """The one pane of a scene, or the three that compare the cases, each with room for a heading above it."""
    box = box.adjusted(0, legend.band_height(box, scene, style), 0, 0)
    if not scene.compare:
        return [(box, scene)]
    stacked = scene.problem.dimension == 1 or box.height() > 1.5 * box.width()
    width, height = (box.width(), box.height() // 3) if stacked else (box.width() // 3, box.height())
    heading = round((1.9 if stacked else 3.2) * style.text)
    # Tall, narrow panes would show mostly empty space.
    spare = 0 if stacked else max(height - heading - 1.9 * width, 0) // 2
    panes = []
    for k, case in enumerate(CASES):
        pane = QRectF(box.left() + k * width * (not stacked), box.top() + k * height * stacked, width, height)
        layers = scene.layers if case == 1 and not stacked else scene.layers - {"legend"}
        alone = replace(edits.with_problem(scene, case=case), layers=layers)
        panes.append((pane.adjusted(0, heading, 0, -2 * spare), alone))
    return panes


def plots_of(box: QRectF, scene: Scene, style: Style) -> list[Plot]:
    """The plots of a scene with one or two features. Side by side, they share the first one's vertical axis."""
    panes = panes_of(box, scene, style)
    plots = [Plot(shown, axes.frame_within(pane, shown, style), style) for pane, shown in panes]
    if panes[0][0].top() != panes[-1][0].top() or len(panes) == 1:
        return plots
    first, gap, viewpoint = plots[0].frame, round(0.8 * style.text), scene.viewpoint
    width = (plots[-1].frame.box.right() - first.left - 2 * gap) // 3
    boxes = (QRectF(first.left + k * (width + gap), first.top, width, first.height) for k in range(3))
    return [
        Plot(shown, Frame.holding(inner, viewpoint.view, viewpoint.equal_scales), style, side_axis=shown is panes[0][1])
        for inner, (_, shown) in zip(boxes, panes, strict=True)
    ]


def paint_figure(painter: QPainter, box: QRectF, scene: Scene, style: Style, inside: bool = False) -> list[Plot]:
    """Paint into `box`, and return the plots for tools to work in (none with three features).

    `inside` leaves out the axes and the legend, for when only the inside of the frame is repainted.
    """
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if not style.transparent:
        painter.fillRect(box, drawing.colour(style.palette.paper))
    plots = plots_of(box, scene, style) if scene.problem.dimension < 3 else []
    for plot in plots:
        _paint_plot(painter, plot)
        if not inside:
            axes.paint_axes(painter, plot)
    if plots and not inside:
        legend.paint_band(painter, box, scene, plots[0])
    for k, (pane, shown) in enumerate(panes_of(box, scene, style) if scene.compare or not plots else ()):
        if not plots:
            from gdgui.render.space.flat import paint_space

            paint_space(painter, pane, shown, style)
        if scene.compare:
            under = QRectF(plots[k].frame.left, pane.top(), plots[k].frame.width, 1) if plots else pane
            _paint_heading(painter, under, shown, style, one_line=pane.width() > box.width() / 2)
    painter.restore()
    return plots


def _paint_plot(painter: QPainter, plot: Plot) -> None:
    shown, ready = plot.scene.layers, bool(plot.analysis.members)
    painter.save()
    painter.setClipRect(plot.frame.box, Qt.ClipOperation.IntersectClip)
    for switch, layer in (*_BEHIND[plot.dimension], *_IN_FRONT[plot.dimension]):
        if (switch is None or switch in shown) and (ready or switch in ("grid", "probe")):
            layer(painter, plot)
    painter.restore()


def _paint_heading(painter: QPainter, pane: QRectF, scene: Scene, style: Style, one_line: bool) -> None:
    size, case, ink = style.text, scene.analysis.case, style.palette.ink
    title = f"{tr('Case {case}', case=case)} · {CASE_SYMBOLS[case]}"
    shape = wording.boundary_summary(scene.analysis) if scene.analysis.members else ""
    x, y = pane.center().x(), pane.top() - 0.3 * size
    if one_line:
        drawing.draw_text(painter, x, y, f"{title} · {shape}".rstrip("· "), size, ink, 0.5, bold=True)
    else:
        drawing.draw_text(painter, x, y - 1.35 * size, title, size, ink, 0.5, bold=True)
        drawing.draw_text(painter, x, y, drawing.elided(shape, size, pane.width()), size, ink, 0.5)
