"""A classification problem, its analysis, and the changes that can be made to it."""

from gdengine.problem.definition import (
    LARGEST_WEIGHT,
    SMALLEST_WEIGHT,
    Category,
    Draw,
    Losses,
    NotationName,
    Problem,
    Source,
)
