"""What a user should know about an analysis, as values that an app words and translates."""

from dataclasses import dataclass
from typing import Literal

NoteCode = Literal[
    "skipped_rows",  # count: rows that lack a value in a feature in use
    "empty_class",  # subject: a class that takes no part
    "left_out",  # subject: a class whose prior is 0
    "one_class",  # subject: the only class
    "constant_feature",  # subject: a feature that is left out
    "priors_decide",  # no feature varies
    "mended_few",  # subject: a class; count: the points that it needs
    "mended_flat",  # subject: a class with enough points, which do not span the space
    "mended_pooled",  # count: the points needed in all, or 0 when there are enough
    "needle",  # subject: a class with a regular but very thin Σ
    "general_losses",  # decisions are not those of the largest gᵢ, shifted or not
]


@dataclass(frozen=True)
class Note:
    """One thing to know. What `subject` and `count` mean stands beside its code above."""

    code: NoteCode
    subject: int = -1  # an index into the problem's classes or features
    count: int = 0
