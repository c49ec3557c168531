"""Every layer's items, from the back to the front, for one, two and three features.

To add a layer, give it a row in `model.layers`, write its `LayerItem`, and put that here.
"""

from gdgui.model.scene import Scene
from gdgui.render.figure.item import Stack
from gdgui.render.figure.landscape import floor, hills
from gdgui.render.figure.layers import (
    borrowed,
    construction,
    curves,
    direction,
    dots,
    gaussians,
    ghosts,
    grid,
    ink,
    points,
    probe,
    radii,
    regions,
    rivals,
    shading,
    testing,
)
from gdgui.render.figure.space import classes, normal, surfaces, walls

STACKS: dict[int, Stack] = {
    1: (
        curves.Intervals,
        grid.GridLines,
        testing.TestRows,
        dots.DensePoints,
        curves.ErrorArea,
        curves.Baseline,
        curves.TrueCurves,
        curves.OwnCurves,
        curves.Curves,
        ghosts.Ghosts,
        *rivals.for_each_rival(rivals.RivalBoundaries),
        curves.Thresholds,
        curves.Deviations,
        points.Points,
        points.Misclassified,
        testing.MisclassifiedTestRows,
        gaussians.Means,
        construction.Construction,
        probe.Probe,
        curves.IntervalNames,
        borrowed.Borrowed,
        ink.Ink,
    ),
    2: (
        regions.Regions,
        shading.Shading,
        grid.GridLines,
        ghosts.Ghosts,
        testing.TestRows,
        dots.DensePoints,
        gaussians.TrueContours,
        gaussians.OwnContours,
        gaussians.Contours,
        gaussians.PrincipalAxes,
        points.Points,
        regions.Conic,
        regions.Boundaries,
        *rivals.for_each_rival(rivals.RivalBoundaries),
        points.Misclassified,
        testing.MisclassifiedTestRows,
        probe.Distances,
        construction.PlaneConstruction,
        direction.Projection,
        gaussians.Means,
        probe.Probe,
        probe.DistanceLabels,
        borrowed.Borrowed,
        regions.RegionNames,
        radii.ContourLabels,
        ink.Ink,
    ),
    3: (
        walls.Walls,
        classes.DensePoints,
        classes.FarEllipsoids,
        classes.FarPoints,
        surfaces.Surfaces,
        *rivals.for_each_rival(surfaces.RivalEdges),
        classes.NearEllipsoids,
        testing.TestRows,
        classes.NearPoints,
        classes.TrueEllipsoids,
        classes.OwnEllipsoids,
        gaussians.PrincipalAxes,
        points.Misclassified,
        testing.MisclassifiedTestRows,
        normal.SpaceConstruction,
        probe.Distances,
        gaussians.Means,
        probe.Probe,
        probe.DistanceLabels,
        borrowed.Borrowed,
        classes.RegionNames,
    ),
}

LANDSCAPE: Stack = (
    regions.Regions,
    floor.laid_flat(shading.Shading),
    floor.Walls,
    floor.clipped(ghosts.Ghosts),
    floor.laid_flat(testing.TestRows),
    floor.laid_flat(dots.DensePoints),
    floor.clipped(gaussians.TrueContours),
    floor.clipped(gaussians.OwnContours),
    floor.clipped(gaussians.Contours),
    floor.clipped(gaussians.PrincipalAxes),
    points.Points,
    regions.Conic,
    regions.Boundaries,
    *rivals.for_each_rival(rivals.RivalBoundaries),
    floor.clipped(points.Misclassified),
    floor.clipped(testing.MisclassifiedTestRows),
    floor.clipped(probe.Distances),
    floor.laid_flat(construction.PlaneConstruction),
    floor.laid_flat(direction.Projection),
    floor.Stems,
    floor.ProbeStem,
    floor.upright(gaussians.Means),
    floor.upright(probe.Probe),
    floor.upright(probe.DistanceLabels),
    floor.clipped(ink.Ink),
    hills.Hills,
    hills.ProbeMark,
    hills.SummitNames,
    borrowed.Borrowed,
    floor.RegionNames,
)


def is_landscape(scene: Scene) -> bool:
    """A scene keeps its choice of landscape while it shows one or three features."""
    return scene.landscape is not None and scene.problem.dimension == 2


def stack_of(scene: Scene) -> Stack:
    return LANDSCAPE if is_landscape(scene) else STACKS[scene.problem.dimension]
