"""All that a layer needs to draw: a scene, a frame and a style."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from gdengine.classifier import DecisionRule
from gdengine.core.types import REJECT, Floats, Indices, lazy
from gdengine.geometry import Partition, partition
from gdengine.problem.analysis import Analysis
from gdgui.model.scene import Look, Scene
from gdgui.render.drawing import Finish
from gdgui.render.figure.frame import Frame
from gdgui.render.style import Style

_LANES_SHARE = 0.4  # of the frame's height, at most
_REJECT_LOOK = Look("#7d8590", 0)

_partition = lru_cache(maxsize=12)(partition)


@dataclass(frozen=True, eq=False)
class Plot:
    scene: Scene
    frame: Frame
    style: Style

    @lazy
    def analysis(self) -> Analysis:
        return self.scene.analysis

    @lazy
    def presentation(self) -> object:
        """What decides where and how anything is drawn. Every layer is rebuilt when it changes."""
        lane = lane_height(self.scene, self.style, self.frame.height) if self.dimension == 1 else None
        return self.frame, self.style, self.scene.looks, self.finishes, lane

    @lazy
    def finishes(self) -> list[Finish]:
        """How each class's markers are filled. Those of a class that is left out are faded."""
        return ["faded" if self.scene.problem.is_left_out(index) else "solid" for index in range(len(self.scene.looks))]

    @lazy
    def gaussians(self) -> object:
        """The Gaussians in use, as a value that stays equal while only priors or losses change."""
        return [(member.index, member.mended, member.gaussian.key) for member in self.analysis.members]

    @property
    def point_count(self) -> int:
        return sum(sample.count for sample in self.analysis.samples)

    @property
    def dimension(self) -> int:
        return self.scene.problem.dimension

    @property
    def limits(self) -> Floats:
        """(2, d): the lowest and the highest value on show of each feature."""
        return np.reshape(self.frame.view, (2, 2)).T[:, : self.dimension]

    @lazy
    def partition(self) -> Partition:
        return self.partition_of(self.analysis.classifier)

    def partition_of(self, rule: DecisionRule, draft: bool = False) -> Partition:
        """The rule's regions in the frame. A draft is far quicker, and differs only where boundaries are not conics."""
        frame, sharpness = self.frame, self.style.sharpness
        size = (frame.width * sharpness, frame.height * sharpness)
        has_conics = rule.is_quadratic and rule.shifts is not None
        return _partition(rule, frame.view, size, (draft or self.style.draft) and not has_conics, frame.sides)

    def look(self, position: int) -> Look:
        """The look of the member at `position`, or of the reject region."""
        return _REJECT_LOOK if position == REJECT else self.scene.looks[self.analysis.active[position]]

    def colour(self, position: int) -> str:
        return self.style.colour(self.look(position))

    def line_colour(self, position: int) -> str:
        return self.style.line_colour(self.look(position))

    def text_colour(self, position: int) -> str:
        return self.style.text_colour(self.look(position))

    def to_pixels(self, points: Floats, index: int | Indices | None = None) -> Floats:
        """(n, d) → (n, 2). With one feature, points lie on the axis, or on the lane of the class `index`."""
        if self.dimension > 1:
            return self.frame.to_pixels(points)
        pixels = self.frame.to_pixels(np.repeat(points, 2, axis=-1))
        lane = -1 if index is None else index
        pixels[..., 1] = self.baseline + (lane + 1) * lane_height(self.scene, self.style, self.frame.height)
        return pixels

    @property
    def baseline(self) -> float:
        """The pixel row on which the curves of one feature stand."""
        return self.frame.top + self.frame.height - lanes_height(self.scene, self.style, self.frame.height)


def names_in(scene: Scene) -> tuple[str, ...]:
    """What the user has called the classes, and the features on show."""
    problem, projection = scene.problem, scene.problem.projection
    features = [problem.features[column] for column in projection.columns] if projection.editable else []
    return *(each.name for each in problem.classes if each.name), *features


def lane_height(scene: Scene, style: Style, frame_height: float) -> float:
    """Given Gaussians without points need only a little room under the axis."""
    empty = scene.analysis.is_given and not any(sample.count for sample in scene.analysis.samples)
    wanted = style.unit * min(14, (10 if empty else 70) / len(scene.looks))
    return min(wanted, _LANES_SHARE * frame_height / (len(scene.looks) + 1))


def lanes_height(scene: Scene, style: Style, frame_height: float) -> float:
    """With one feature, each class's points have a lane under the curves."""
    return (len(scene.looks) + 1) * lane_height(scene, style, frame_height)
