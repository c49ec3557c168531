"""A class's answers, for timing `gdgui mark`."""

import csv
from pathlib import Path
from random import Random

import numpy as np

from gdengine.homework import Checker, Equation, Recipe
from gdgui.explain.homework.form import checker_for
from gdgui.explain.homework.sheets import Assignment, sheets_of
from gdgui.io.decks.deck import write_deck

_WRONG_SHARE = 0.3  # of the answers; a wrong one takes longest, since every slip is tried on it


def write_class(seed: int, folder: str, count: int) -> list[float]:
    """Writes homework.gdeck and answers.csv, with a variant for each student. A wrong answer is another variant's."""
    sheets, random = sheets_of(Assignment(Recipe(), seed, count)), Random(seed)
    write_deck(Path(folder, "homework.gdeck"), tuple(sheet.scene for sheet in sheets))
    columns = list(checker_for(sheets[0]).parts)
    keys = [[_written(checker, name) for name in columns] for checker in map(checker_for, sheets)]
    with Path(folder, "answers.csv").open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(["variant", *columns])
        for number, key in enumerate(keys, 1):
            pairs = zip(key, random.choice(keys), strict=True)
            writer.writerow([number, *(other if random.random() < _WRONG_SHARE else own for own, other in pairs)])
    return []


def _written(checker: Checker, name: str) -> str:
    value = checker.key(name).value
    if isinstance(value, Equation):
        terms = (
            f"{factor:+.4f}" + "".join(f"*x{axis + 1}" for axis in term) for term, factor in value.coefficients.items()
        )
        return " ".join(terms) + " = 0"
    return str(value + 1 if name == "decision" else np.round(value, 3).tolist())
