"""Exercises for a whole class: all different, of like difficulty, and fit for pencil and paper."""

from gdengine.homework.recipe import Recipe
from gdengine.homework.variants import TooFewVariants, Variant, variants_of

__all__ = ["Recipe", "TooFewVariants", "Variant", "variants_of"]
