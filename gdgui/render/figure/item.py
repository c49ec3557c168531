"""The items that a figure is made of. Each keeps its shapes until its inputs change."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Generic, TypeVar

from pyqtgraph import GraphicsObject
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from gdengine.core.types import Floats
from gdgui.base.symbols import spelling_of
from gdgui.model.ink import is_flat
from gdgui.model.scene import Scene
from gdgui.render.figure.failures import holding_failures
from gdgui.render.figure.frame import Frame
from gdgui.render.figure.labels import Label, RegionName, Request
from gdgui.render.figure.placement import LINE, MOST_AVOIDED, POINT, AvoidedLine, Placed, Placement, boxes_at
from gdgui.render.figure.plot import Plot, names_in
from gdgui.render.figure.shapes import Segments, Shape, lettered, paint_all
from gdgui.render.waiting import pause

P = TypeVar("P", bound=Plot)


class ShapesItem(GraphicsObject):
    """An item that paints shapes given in the figure's pixels."""

    def __init__(self, parent: QGraphicsItem) -> None:
        self._box = QRectF()
        super().__init__()
        self.shapes: Sequence[Shape] = ()
        self._built_from: object = None
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.setParentItem(parent)

    def follow(self, inputs: object, box: QRectF, build: Callable[[], Sequence[Shape]]) -> None:
        """Have `build` make the shapes anew, unless `inputs` and `box` are what they were last time."""
        if box != self._box:
            self.prepareGeometryChange()
            self._box, self._built_from = box, None
        if inputs != self._built_from:
            pause()
            self.shapes, self._built_from = build(), inputs
            self.update()

    def clear(self) -> None:
        self.shapes, self._built_from = (), None

    def boundingRect(self) -> QRectF:
        return self._box

    @holding_failures
    def paint(self, painter: QPainter, *unused: object) -> None:
        pause()
        paint_all(painter, self.shapes)


class Sketch:
    """What a layer builds: its shapes, the labels that it asks for, and what labels should keep off."""

    def __init__(self, frame: Frame) -> None:
        self._frame = frame
        self.shapes: list[Shape] = []
        self.requests: list[Request] = []
        self.taken: list[QRectF] = []
        self.lines: list[AvoidedLine] = []
        self.markers: list[Floats] = []  # arrays of boxes
        # Work that was too slow for a frame. A view runs it in the background, and then has the layer built again.
        self.deferred: Callable[[], object] | None = None

    @property
    def affects_labels(self) -> bool:
        return bool(self.requests or self.taken or self.lines or self.markers)

    def add(self, *shapes: Shape) -> None:
        self.shapes += shapes

    def ask(self, *requests: Request) -> None:
        self.requests += requests

    def line(self, start: Floats, end: Floats, pen: QPen) -> None:
        """Add a segment that labels avoid. It may run far outside the frame."""
        ends = self._frame.clipped(start, end)
        if ends is not None and abs(ends[1] - ends[0]).max() > 1e-3:  # Qt writes a line of no length as faulty PDF
            self.add(Segments(ends, pen))
            self.avoid(ends)

    def avoid(self, *polylines: Floats, cost: float = LINE) -> None:
        """Have labels keep off these lines. The costs are those of `placement`."""
        self.lines += [AvoidedLine(line, cost) for line in polylines if len(line) > 1]

    def avoid_markers(self, pixels: Floats, radii: float | Floats) -> None:
        self.markers.append(boxes_at(pixels, radii, radii, POINT))

    def reserve(self, at: Floats, radius: float) -> None:
        """Keep every label off the square around `at`."""
        x, y = at.tolist()
        self.taken.append(QRectF(x - radius, y - radius, 2 * radius, 2 * radius))


class LayerItem(ShapesItem, Generic[P]):
    """One thing that a pane shows. A subclass names its layer and builds a sketch; `stack` gives it its place."""

    layer: ClassVar[str | None] = None  # its row in `model.layers`; None if it is always on
    needs_classes: ClassVar[bool] = True  # it has nothing to draw until a class takes part
    sketch: Sketch | None = None

    @classmethod
    def is_on(cls, scene: Scene) -> bool:
        return cls.layer is None or cls.layer in scene.layers

    @staticmethod
    def remark(scene: Scene, foreseen: bool) -> str:
        """The layer's legend text, if any. `foreseen` includes text that editing the points could bring up."""
        return ""

    def inputs(self, plot: P) -> object:
        """All that `build` reads beyond `plot.presentation` and the names, as values that compare cheaply."""
        return plot.scene

    def build(self, plot: P, sketch: Sketch) -> None:
        raise NotImplementedError

    def show_plot(self, plot: P) -> None:
        def build() -> list[Shape]:
            self.sketch = Sketch(plot.frame)
            self.build(plot, self.sketch)
            return lettered(self.sketch.shapes, plot.style)

        inputs = plot.presentation, spelling_of(plot.scene.problem), self.inputs(plot)
        self.follow(inputs, plot.frame.box, build)
        self.setVisible(bool(self.shapes))

    def clear(self) -> None:
        super().clear()
        self.sketch = None
        self.hide()


Stack = tuple[type[LayerItem], ...]  # from the back to the front


class LayerGroup(ShapesItem):
    """A pane's layer items, each made when it first shows. Its own shapes are their labels, in front of them all."""

    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self.items: dict[type[LayerItem], LayerItem] = {}
        self.placed: list[Placed] = []  # the labels that can be dragged

    def show_plot(self, plot: Plot, stack: Stack, taken: Sequence[QRectF] = ()) -> None:
        """Update the items and place their labels, in the order of the stack and clear of `taken`."""
        ready = bool(plot.analysis.members)
        shown = [kind for kind in stack if kind.is_on(plot.scene) and (ready or not kind.needs_classes)]
        for kind, item in self.items.items():
            if item.sketch and kind not in shown:
                item.clear()
        for depth, kind in enumerate(shown, -len(shown)):
            if kind not in self.items:
                self.items[kind] = kind(self)
                self.items[kind].setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)
            if self.items[kind].zValue() != depth:
                self.items[kind].setZValue(depth)
            self.items[kind].show_plot(plot)
        sketches = [sketch for kind in shown if (sketch := self.items[kind].sketch) and sketch.affects_labels]

        def build() -> list[Shape]:
            placement = place_labels(plot, sketches, taken, self.placed if plot.style.draft else ())
            self.placed = placement.placed
            return lettered(placement.shapes, plot.style, names_in(plot.scene))

        self.follow((sketches, taken, plot.scene.label_offsets, _is_plain(plot)), plot.frame.box, build)

    def clear(self) -> None:
        super().clear()
        self.placed = []
        for item in self.items.values():
            item.clear()


def _is_plain(plot: Plot) -> bool:
    """Whether a label that covers no line or marker can be read without a plate."""
    scene = plot.scene
    is_painted = not is_flat(scene) or scene.shading or plot.style.grey
    return not is_painted and plot.point_count <= MOST_AVOIDED and scene.problem.test is None


def place_labels(
    plot: Plot, sketches: Sequence[Sketch], taken: Sequence[QRectF], recent: Sequence[Placed] = ()
) -> Placement:
    """Labels that the user has moved are placed first, so that the others give way to them."""
    offsets = {each.label: (each.dx, each.dy) for each in plot.scene.label_offsets}
    placement = Placement(
        plot.frame.box,
        plot.style,
        taken=[*taken, *(place for sketch in sketches for place in sketch.taken)],
        lines=[line for sketch in sketches for line in sketch.lines],
        markers=[boxes for sketch in sketches for boxes in sketch.markers],
        offsets=offsets,
        recent={each.key: each for each in recent},
        is_plain=_is_plain(plot),
    )
    requests = [request for sketch in sketches for request in sketch.requests]
    requests.sort(key=lambda request: not (isinstance(request, Label | RegionName) and request.key in offsets))
    for request in requests:
        request.place(placement)
    return placement
