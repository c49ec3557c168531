"""What can be dragged: the probe, the direction, a handle, a mean, a point or a label."""

import math
from dataclasses import replace

import numpy as np

from gdengine.core.gaussian import Gaussian
from gdengine.core.types import Floats
from gdengine.direction import directions_of
from gdengine.estimation.covariance import MODELS
from gdengine.problem import changes
from gdengine.problem.analysis import Analysis
from gdengine.worked.constructions import half_axes, reshaped
from gdgui.base.i18n import tr
from gdgui.model import edits
from gdgui.model.scene import Scene
from gdgui.render.figure.layers import direction, missing
from gdgui.render.figure.layers.curves import shoulder_pixels
from gdgui.render.figure.layers.gaussians import mean_pixels
from gdgui.render.figure.layers.points import pixels_of
from gdgui.render.figure.plot import Plot
from gdgui.ui.canvas.tools.base import Drag, Pointer
from gdgui.ui.canvas.tools.labels import label_at, moving_label

_REACH = 9  # units of the style
_SNAP = 3  # degrees on screen, within which the direction takes Fisher's best
_MANY = 300  # among more points than this, a mean is taken before a point


def _nearest(pointer: Pointer, pixels: Floats) -> tuple[float, int] | None:
    """The distance and the row of the nearest pixel within reach."""
    if not len(pixels):
        return None
    squares = (pixels[:, 0] - pointer.pixel[0]) ** 2 + (pixels[:, 1] - pointer.pixel[1]) ** 2
    row = int(squares.argmin())
    distance = float(squares[row]) ** 0.5
    return (distance, row) if distance <= _REACH * pointer.plot.style.unit else None


def point_at(pointer: Pointer, preferred: int = 0) -> tuple[float, int, int] | None:
    """The distance, class and row of the point under the pointer."""
    plot, found = pointer.plot, []
    for index, sample in enumerate(plot.analysis.samples if "points" in plot.scene.layers else ()):
        if near := _nearest(pointer, pixels_of(plot, index)):
            found.append((near[0], index, int(sample.rows[near[1]])))
    return min(found, key=lambda hit: (hit[0], hit[1] != preferred), default=None)


def _unshrunk(analysis: Analysis, position: int) -> Gaussian:
    """The Gaussian in use before any shrinking, which would otherwise be applied again to what a drag stores."""
    if analysis.covariance_model.is_plain:
        return analysis.members[position].gaussian
    return MODELS[analysis.case].constrain([member.own for member in analysis.members], analysis.priors)[position]


def handle_pixels(plot: Plot, position: int) -> Floats:
    """The pixels of a given Gaussian's handles, at both ends of each half-axis."""
    gaussian = _unshrunk(plot.analysis, position)
    if plot.dimension == 1:
        return shoulder_pixels(plot, position, gaussian)
    axes = half_axes(gaussian, plot.frame.stretch)
    return plot.frame.to_pixels(gaussian.mean + np.array([axes[0], -axes[0], axes[1], -axes[1]]))


def has_handles(plot: Plot) -> bool:
    return plot.analysis.is_given and plot.scene.problem.projection.editable and "contours" in plot.scene.layers


def grab_model(pointer: Pointer, moves_points: bool = True) -> Drag | None:
    """The drag of the probe, direction, mean or handle under the pointer. A point as near as a mean goes first.

    An estimated mean takes its class's points along, so it can be dragged only if `moves_points`.
    """
    plot, scene = pointer.plot, pointer.plot.scene
    if scene.full_probe and "probe" in scene.layers and _nearest(pointer, plot.to_pixels(np.array([scene.full_probe]))):
        return replace(probe_drag(), waits=True)
    return _grab_part(pointer, moves_points) or _grab_probe_line(pointer)


def _grab_probe_line(pointer: Pointer) -> Drag | None:
    """A probe that lacks a feature crosses the whole picture, so whatever else lies on it goes first."""
    plot = pointer.plot
    if plot.dimension != 2 or "probe" not in plot.scene.layers or not missing.Line.is_on(plot.scene):
        return None
    if not len(ends := missing.outline(plot)):
        return None
    start, end = plot.to_pixels(ends)
    along = end - start
    foot = start + along * np.clip((pointer.pixel - start) @ along / (along @ along), 0, 1)
    return replace(probe_drag(), waits=True) if _nearest(pointer, foot[None]) and not point_at(pointer) else None


def _grab_part(pointer: Pointer, moves_points: bool) -> Drag | None:
    plot, scene = pointer.plot, pointer.plot.scene
    if direction.Projection.is_on(scene) and _nearest(pointer, direction.handle_pixels(plot)):
        return _direction_drag(pointer)
    if not plot.analysis.members or not scene.problem.projection.editable:
        return None
    holds_means = "means" in scene.layers and (moves_points or plot.analysis.is_given)
    if holds_means and (mean := _nearest(pointer, mean_pixels(plot))):
        point = None if plot.analysis.is_given or plot.point_count > _MANY else point_at(pointer)
        if not point or point[0] > mean[0] + 0.01:
            return _mean_drag(pointer, mean[1])
    for position in range(len(plot.analysis.members) if has_handles(plot) else 0):
        if handle := _nearest(pointer, handle_pixels(plot, position)):
            return _handle_drag(pointer, position, handle[1] // 2)
    return None


def grab_label(pointer: Pointer) -> Drag | None:
    """The drag of the label under the pointer, unless a point is there too."""
    if (label := label_at(pointer.labels, pointer.pixel)) is None or point_at(pointer):
        return None
    move = moving_label(label, pointer.plot, pointer.pixel)
    return Drag(tr("Move Label"), lambda scene, pointer: move(scene, pointer.pixel), waits=True)


def probe_drag() -> Drag:
    return Drag(tr("Move Probe"), lambda scene, pointer: edits.with_probe_moved(scene, pointer.attracted))


def _direction_drag(start: Pointer) -> Drag:
    directions = directions_of(start.plot.analysis)
    assert directions

    def follow(scene: Scene, pointer: Pointer) -> Scene:
        frame = pointer.plot.frame
        offset = frame.direction_to(pointer.exact - directions.centre)
        pointed, best = pointer.pixel - frame.to_pixels(directions.centre), frame.step_along(directions.best.w)
        near = abs(pointed @ best) >= math.cos(math.radians(_SNAP)) * np.linalg.norm(pointed) * np.linalg.norm(best)
        angle = math.degrees(math.atan2(offset[1], offset[0])) % 180
        return replace(scene, direction=None if near and not pointer.shift else angle)

    return Drag(tr("Turn Direction"), follow, waits=True)


def _with_first_problem(start: Pointer, now: Scene) -> Scene:
    """The problem as the gesture found it, in the scene as it is now. A compared pane's case is not the scene's.

    The steps go back too, since they follow the points that they name.
    """
    first = start.plot.scene
    return replace(now, problem=replace(first.problem, case=now.problem.case), steps=first.steps)


def selection_drag(name: str, start: Pointer, selection: edits.Selection) -> Drag:
    """Snapping moves by whole grid steps, so points on the grid stay on it."""

    def follow(scene: Scene, pointer: Pointer) -> Scene:
        return edits.move_points(
            _with_first_problem(start, scene), selection, pointer.snapped(pointer.exact - start.exact)
        )

    return Drag(name, follow, waits=True)


def point_drag(start: Pointer, index: int, row: int) -> Drag:
    def follow(scene: Scene, pointer: Pointer) -> Scene:
        return edits.place_point(_with_first_problem(start, scene), index, row, pointer.position)

    return Drag(tr("Move Point"), follow, waits=True)


def _mean_drag(start: Pointer, position: int) -> Drag:
    analysis = start.plot.analysis
    member = analysis.members[position]
    if not analysis.is_given:
        everything = {member.index: np.arange(len(analysis.problem.classes[member.index].points))}
        return selection_drag(tr("Move Class"), start, everything)

    def follow(scene: Scene, pointer: Pointer) -> Scene:
        moved = member.own.moved(pointer.position)
        return replace(scene, problem=changes.with_given(scene.problem, member.index, moved))

    return Drag(tr("Move Mean"), follow, waits=True)


def _handle_drag(start: Pointer, position: int, axis: int) -> Drag:
    analysis, dimension = start.plot.analysis, start.plot.dimension
    stretch = start.plot.frame.stretch[:dimension, :dimension]
    member, model = analysis.members[position], analysis.covariance_model
    gaussian = _unshrunk(analysis, position)
    forced = analysis.problem.case != "auto"  # Auto follows the shapes, and so does not constrain them.

    def follow(scene: Scene, pointer: Pointer) -> Scene:
        # A grid as coarse as the ellipse would leave it few shapes, so handles move freely.
        shaped = reshaped(gaussian, axis, pointer.rounded(pointer.exact), stretch, spherical=forced and model.spherical)
        problem = changes.with_shaped(scene.problem, member.index, shaped, shared=forced and model.shared)
        return replace(scene, problem=problem)

    return Drag(tr("Reshape Gaussian"), follow, waits=True)
