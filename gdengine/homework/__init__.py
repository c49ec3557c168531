"""Exercises for a whole class, all different and fit for pencil and paper, and the checker of their answers."""

from gdengine.homework.checker import Checker
from gdengine.homework.equation import Equation
from gdengine.homework.key import Field, Key
from gdengine.homework.parts import Kind, Part
from gdengine.homework.reading import Reason, Unreadable
from gdengine.homework.recipe import Recipe
from gdengine.homework.slips import Slip
from gdengine.homework.variants import TooFewVariants, Variant, variants_of
from gdengine.homework.verdict import Mark, Verdict
