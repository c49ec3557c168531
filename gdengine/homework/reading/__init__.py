"""Reads answers as students write them. Nothing is evaluated as code.

Each reader returns every sensible reading of its text, the likeliest first, or raises `Unreadable`.
"""

from gdengine.homework.reading.classes import read_class
from gdengine.homework.reading.equations import read_equation
from gdengine.homework.reading.expressions import Parser
from gdengine.homework.reading.numbers import Written, read_matrix, read_probability, read_vector
from gdengine.homework.reading.text import DEEPEST, LONGEST, Overflow, Reason, Unreadable
