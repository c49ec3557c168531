"""What the checker says about one answer."""

from dataclasses import dataclass
from enum import StrEnum, auto

from gdengine.core.types import Floats
from gdengine.homework.equation import Equation
from gdengine.homework.reading import Reason
from gdengine.homework.slips import Slip

# A mean (d,); a matrix (d, d), also for a variance; a boundary; a probability; a member's position, or REJECT.
Value = Floats | Equation | float | int


class Mark(StrEnum):
    RIGHT = auto()
    FOLLOWS = auto()  # right, given the student's own earlier answers
    WRONG = auto()
    BLANK = auto()
    UNREADABLE = auto()


@dataclass(frozen=True, eq=False)
class Verdict:
    mark: Mark
    value: Value | None = None  # what the answer says, if it can be read
    slips: tuple[Slip, ...] = ()  # each of which gives this wrong answer, the likeliest first
    reason: Reason | None = None  # why it is unreadable
    detail: str = ""  # of the reason; it may be a piece of the student's text

    @property
    def earns_points(self) -> bool:
        return self.mark in (Mark.RIGHT, Mark.FOLLOWS)
