"""Every layer's items, from the back to the front, for one, two and three features.

To add a layer, give it a row in `model.layers`, write its `LayerItem`, and put that here.
"""

from gdgui.render.figure.item import Stack
from gdgui.render.figure.layers import construction, curves, dots, gaussians, grid, points, probe, regions, shading
from gdgui.render.figure.space import classes, names, normal, surfaces, walls

STACKS: dict[int, Stack] = {
    1: (
        curves.Intervals,
        grid.Grid,
        dots.DensePoints,
        curves.ErrorArea,
        curves.Baseline,
        curves.TrueCurves,
        curves.OwnCurves,
        curves.Curves,
        curves.Thresholds,
        curves.Deviations,
        points.Points,
        points.Misclassified,
        gaussians.Means,
        construction.Construction,
        probe.Probe,
        curves.IntervalNames,
    ),
    2: (
        regions.Regions,
        shading.Shading,
        grid.Grid,
        dots.DensePoints,
        gaussians.TrueContours,
        gaussians.OwnContours,
        gaussians.Contours,
        gaussians.PrincipalAxes,
        points.Points,
        regions.Conic,
        regions.Boundaries,
        points.Misclassified,
        probe.Distances,
        construction.PlaneConstruction,
        gaussians.Means,
        probe.Probe,
        probe.DistanceLabels,
        regions.RegionNames,
        gaussians.ContourLabels,
    ),
    3: (
        walls.Walls,
        classes.DensePoints,
        classes.FarEllipsoids,
        classes.FarPoints,
        surfaces.Surfaces,
        classes.NearEllipsoids,
        classes.NearPoints,
        classes.TrueEllipsoids,
        classes.OwnEllipsoids,
        gaussians.PrincipalAxes,
        points.Misclassified,
        normal.SpaceConstruction,
        probe.Distances,
        gaussians.Means,
        probe.Probe,
        probe.DistanceLabels,
        names.RegionNames,
    ),
}
