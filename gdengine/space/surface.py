"""The decision surfaces inside a box: a sheet for each pair of decisions, cut where a third wins."""

from dataclasses import replace

import numpy as np

from gdengine.classifier import DecisionRule
from gdengine.core.types import Floats, Indices, Mask, lazy
from gdengine.geometry.comparisons import Comparisons
from gdengine.space.box import Box
from gdengine.space.marching import march
from gdengine.space.margins import Margins, QuadricMargins, RiskMargins
from gdengine.space.mesh import Mesh, in_order
from gdengine.space.ruling import ruling_planes

# A mesh is cut by the six sides of the box, and then by cut 6 + k where option k takes over.
_SIDES = np.vstack([np.eye(3), -np.eye(3)])
_OPTION_CUTS = len(_SIDES)
_FEWEST_NODES = 11  # along a grid's side
_FLAT_NODES = 3  # along a grid's side, when all sheets are planes
_COARSENING = 0.2  # A grid's side shrinks by this power of the number of sheets.
_NEWTON_STEPS = 3
_LONGEST_POLISH = 0.05  # A longer step means that two cuts nearly coincide, where Newton's method fails.
_HALVINGS = 6  # of an edge, until a margin of risks is nearly a parabola along it
_OFF_SHEET = 1e-4  # local units; a sheet that is nearer to a point does not hide it
_MOST_HIDING = 15  # sheets; among more, nearly everything is behind something


class Surface:
    """The boundaries of a rule in three features, as one `mesh`. All positions are local to the box.

    `nodes` is the grid's size for two classes; more get coarser grids.

    Examples
    --------
    >>> from gdengine import given
    >>> rule = given([[-1, 0, 0], [1, 0, 0]], [np.eye(3)] * 2).analysis.classifier
    >>> np.allclose(Surface(rule, Box((-4, -4, -4), (4, 4, 4)), nodes=20).mesh.points[:, 0], 0)
    True
    """

    def __init__(self, rule: DecisionRule, box: Box, nodes: int) -> None:
        comparisons = Comparisons(rule)
        self.box = box
        self._margins: Margins = (
            QuadricMargins(comparisons, box) if comparisons.costs is None else RiskMargins(rule, comparisons.costs, box)
        )
        self._first, self._second = self._margins.pairs
        self.decisions: Indices = comparisons.labels[self._margins.pairs.T]  # (sheets, 2): classes, or REJECT
        nodes = max(round(nodes / max(len(self._first), 1) ** _COARSENING), _FEWEST_NODES)
        self.mesh = self._polished(self._trimmed(self._whole(_FLAT_NODES if self._margins.flat else nodes)))

    @lazy
    def gradients(self) -> Floats:
        """(vertices, 3): the gradient of the first decision's lead over the second."""
        return self._lead(self.mesh.sheets, self.mesh.points)[1]

    @lazy
    def normals(self) -> Floats:
        """(vertices, 3): the gradients at unit length."""
        return self.gradients / (np.linalg.norm(self.gradients, axis=1, keepdims=True) + 1e-300)

    @lazy
    def rim(self) -> Indices:
        """(k, 2): the edges at which sheets end, on the box or on each other. They follow each other along it."""
        mesh = self.mesh
        near = mesh.cuts.take(mesh.triangles.T).any(axis=0)
        edges = replace(mesh, triangles=mesh.triangles.compress(near, axis=0)).outline()
        return in_order(edges[mesh.cuts[edges[:, 0]] & mesh.cuts[edges[:, 1]] != 0])

    @lazy
    def ruling(self) -> tuple[Floats, Indices, Indices]:
        """Grid lines on the sheets, as `Mesh.level_curves` gives them."""
        mesh, margins = self.mesh, self._margins
        values = []
        for sheet in range(len(self._first)):
            rows = np.flatnonzero(mesh.sheets == sheet)
            if len(rows):
                form = margins.forms[sheet] if isinstance(margins, QuadricMargins) else None
                planes = ruling_planes(form, self.gradients[rows])
                values.append((rows, mesh.points[rows] @ planes[:, 1:].T + planes[:, 0]))
        table = np.ones((len(mesh.points), max((each.shape[1] for _, each in values), default=1)))
        for rows, each in values:
            table[rows, : each.shape[1]] = each
        return mesh.level_curves(table)

    def silhouette(self, towards: Floats) -> tuple[Floats, Indices, Indices]:
        """Where the sheets turn away from a viewer in the direction `towards` (3,), as `Mesh.level_curves` gives it."""
        return self.mesh.level_curves((self.gradients @ towards)[:, None] + 1e-9)

    def hides(self, points: Floats, towards: Floats, sheets: Indices | None = None) -> Mask:
        """(n, 3) → (n,): whether a quadric sheet lies between each point and a viewer. They may lie on `sheets`."""
        margins, hidden = self._margins, np.zeros(len(points), dtype=bool)
        if not isinstance(margins, QuadricMargins) or len(self._first) > _MOST_HIDING:
            return hidden
        # Along a line of sight each margin is a t² + 2 b t + c. A root hides a point if no third option wins there.
        rows = np.ones((4, len(points)))
        rows[1:] = points.T
        along = towards @ margins.forms[:, 1:]
        a, b = along[:, 1:] @ towards[:, None], along @ rows
        c = np.einsum("pan,an->pn", margins.forms @ rows, rows)
        if sheets is not None:
            c[sheets, np.arange(len(points))] = 0
        with np.errstate(all="ignore"):
            q = -b - np.copysign(np.sqrt(b * b - a * c), b)
            roots = np.array([q / a, c / q])
        hits = np.flatnonzero((roots > _OFF_SHEET) & (roots < self.box.passage(rows[1:].T, towards)[1]))
        pair, point = np.divmod(hits % b.size, len(points))
        t = roots.take(hits)
        leads = (a * t + 2 * b.take(point, axis=1)) * t + c.take(point, axis=1)
        hidden[point[(leads * self._signs.take(pair, axis=1) >= -1e-9).all(axis=0)]] = True
        return hidden

    @lazy
    def _signs(self) -> Floats:
        """(sheets, sheets): ±1 where a row's margin is, or is minus, a lead of the column's first option; else 0."""
        return np.asarray((self._first[:, None] == self._first) * 1.0 - (self._second[:, None] == self._first))

    def _lead(self, sheets: Indices, points: Floats) -> tuple[Floats, Floats]:
        """At each point, the function that is zero on its sheet, and the gradient."""
        return self._margins.at(self._first[sheets], self._second[sheets], points)

    def _whole(self, nodes: int) -> Mesh:
        grids = self._margins.grids(nodes)
        starts, ends, triangles = march(grids.ahead, grids.wanted)
        (sheets, start), (_, end) = grids.nodes(starts), grids.nodes(ends)
        if isinstance(self._margins, RiskMargins):
            ahead = grids.ahead.ravel()[starts]
            for _ in range(_HALVINGS):
                middle = (start + end) / 2
                same = ((self._lead(sheets, middle)[0] >= 0) == ahead)[:, None]
                start, end = np.where(same, middle, start), np.where(same, end, middle)
        # The root of the parabola through both ends, which is the margin itself on a quadric.
        (c, gradients), last = self._lead(sheets, start), self._lead(sheets, end)[0]
        b = np.einsum("na,na->n", gradients, end - start)
        divisor = np.sqrt(np.maximum(b * b - 4 * (last - b - c) * c, 0)) + b * np.sign(last - c)
        shares = np.minimum(2 * np.abs(c), np.abs(divisor)) / (np.abs(divisor) + 1e-300)
        return Mesh(start + shares[:, None] * (end - start), sheets, np.zeros(len(sheets), np.int64), triangles)

    def _trimmed(self, mesh: Mesh) -> Mesh:
        for option in range(self._margins.count if self._margins.count > 2 else 0):
            first, second = self._first[mesh.sheets], self._second[mesh.sheets]
            leads = self._margins.at(first, option, mesh.points)[0]
            leads[(first == option) | (second == option)] = 1  # An option does not cut its own sheets.
            mesh = mesh.cut(leads, 1 << (_OPTION_CUTS + option)).compact()
        for cut, side in enumerate(_SIDES):
            if (room := self.box.half[cut % 3] - mesh.points @ side).min(initial=0) < 0:
                mesh = mesh.cut(room, 1 << cut)
        return mesh.compact()

    def _polished(self, mesh: Mesh) -> Mesh:
        """The mesh with the vertices that cuts left on chords moved onto their sheet and cuts, by Newton's method."""
        if self._margins.flat:
            return mesh
        rows = np.flatnonzero(mesh.cuts)
        bits, sheets, points = mesh.cuts[rows], mesh.sheets[rows], mesh.points[rows]
        cuts = np.log2([bits & -bits, bits]).astype(np.intp)  # each vertex's lowest and highest
        for _ in range(_NEWTON_STEPS):
            found = [self._lead(sheets, points), *(self._beyond_cut(cut, sheets, points) for cut in cuts)]
            values, gradients = (np.stack(each, axis=1) for each in zip(*found, strict=True))
            lengths = np.linalg.norm(gradients, axis=2, keepdims=True) + 1e-150
            units = gradients / lengths
            weights = np.linalg.solve(units @ units.transpose(0, 2, 1) + 1e-9 * np.eye(3), values[..., None] / lengths)
            steps = (weights * units).sum(axis=1)
            points = points - steps * (np.abs(steps).max(axis=1, keepdims=True) < _LONGEST_POLISH)
        mesh.points[rows] = np.clip(points, -self.box.half, self.box.half)
        return mesh

    def _beyond_cut(self, cuts: Indices, sheets: Indices, points: Floats) -> tuple[Floats, Floats]:
        """At each point, the function that is zero on its cut, and the gradient."""
        sides, rivals = _SIDES[cuts % _OPTION_CUTS], cuts >= _OPTION_CUTS
        values = np.einsum("na,na->n", sides, points) - self.box.half[cuts % 3]
        if rivals.any():
            leader = self._first[sheets[rivals]]
            values[rivals], sides[rivals] = self._margins.at(leader, cuts[rivals] - _OPTION_CUTS, points[rivals])
        return values, sides
