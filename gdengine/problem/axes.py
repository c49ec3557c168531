"""The kinds of axes that mix features. Decks and the command line know those that are listed here."""

from gdengine.core.projection import Axes
from gdengine.problem.fisher import FisherAxes

AXES: dict[str, type[Axes]] = {each.kind: each for each in (FisherAxes,)}
