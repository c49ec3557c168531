"""Damaged files are read or refused in one line. GDGUI_FUZZ multiplies the number of trials."""

import os
import random

from gdgui.base.errors import UserError
from tests.io.tables.test_text import FORMS, guessed, read_table
from tests.io.tables.test_workbooks import FIXTURES, rezipped, workbook

SCALE = int(os.environ.get("GDGUI_FUZZ", "1"))
PIECES = [bytes([byte]) for byte in b"\n\r\t ,;|\"'#%.-\\{0\x00\xff"] + [b"NA", b"1e999", b"inf", b"99999999", b"@data"]


def mutated(data, random):
    data = bytearray(data)
    for _ in range(random.choice([1, 1, 2, 5, 20])):
        start = random.randint(0, len(data))
        piece = random.choice([random.choice(PIECES), random.choice(PIECES), b"", data[start // 2 : start][:30]])
        data[start : start + random.choice([0, len(piece), len(piece), 20])] = piece
    return bytes(data)


def is_read(path):
    try:
        table = read_table(path)
        problem = guessed(table)
    except UserError as error:
        assert len(str(error).splitlines()) == 1
        return False
    assert sum(len(each.points) for each in problem.classes) + problem.unlabelled == table.rows
    assert len(set(table.columns)) == len(table.preview[0])
    return True


def test_mutated_text(tmp_path):
    rng, path, outcomes = random.Random(0), tmp_path / "fuzz.csv", set()
    seeds = [text.encode() for text in FORMS.values()] + [(FIXTURES / "points.arff").read_bytes()] * 3
    for _ in range(600 * SCALE):
        path.write_bytes(mutated(rng.choice(seeds), rng))
        outcomes.add(is_read(path))
    assert outcomes == {True, False}


def test_mutated_workbooks(tmp_path):
    rng, path, outcomes = random.Random(0), tmp_path / "fuzz", []
    xlsx = workbook(tmp_path / "seed.xlsx", data={"A1": ["x", "kind"], "A2": [0.5, "A"], "A3": [2, "B"]})
    for _ in range(2 * SCALE):
        path.write_bytes(mutated((FIXTURES / "points.xls").read_bytes(), rng))
        outcomes.append(is_read(path))
        for seed in (xlsx, FIXTURES / "points.ods"):
            rezipped(seed, path, lambda part: mutated(part, rng) if rng.random() < 0.4 else part)
            outcomes.append(is_read(path))
    assert False in outcomes
