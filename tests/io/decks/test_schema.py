import json
from dataclasses import dataclass, fields, is_dataclass, replace
from pathlib import Path
from typing import Literal, get_args, get_origin, get_type_hints

import numpy as np
import pytest

from gdengine.problem import Problem, sampling
from gdgui.io.decks import projections, schema
from gdgui.io.decks.deck import deck_text
from gdgui.io.decks.kinds import FLAG, Context, Key, OneOf, Record
from gdgui.io.decks.reading import deck_of
from gdgui.model import edits
from gdgui.model.origin import IgnoredColumn, Origin
from gdgui.model.scene import LabelOffset, Scene, Step, Stroke
from tests.scenes import given_scene, worked_example

RECORDS = {record.build: record for record in (vars(schema) | vars(projections)).values() if isinstance(record, Record)}
DATACLASSES = [kind for kind in RECORDS if is_dataclass(kind)]
UNSAVED = {Problem: {"em", "held", "from_table"}, Scene: {"key", "prepared", "tables"}}


def parts(hint):
    yield hint
    for inner in () if get_origin(hint) is Literal else get_args(hint):
        yield from parts(inner)


@pytest.mark.parametrize("kind", DATACLASSES)
def test_the_schema_knows_every_field(kind):
    record = RECORDS[kind]
    saved = {field.name for field in fields(kind)} - UNSAVED.get(kind, set())
    assert saved == {key.attribute for key in record.keys}, "add a Key to gdgui/io/decks/schema.py"


@pytest.mark.parametrize("kind", DATACLASSES)
def test_the_schema_knows_every_option(kind):
    hints = get_type_hints(kind)
    for key in RECORDS[kind].keys:
        literals = [part for part in parts(hints[key.attribute]) if get_origin(part) is Literal]
        options = {option for literal in literals for option in get_args(literal)}
        if options and int in parts(hints[key.attribute]):  # Any whole number is an option too.
            assert [key.kind.read(option, key.name, None) for option in (7, *options)] == [7, *options], key.name
        elif options:
            assert isinstance(key.kind, OneOf) and set(key.kind.options) - {None} == options, key.name


def test_the_manual_names_every_key():
    manual = (Path(__file__).parents[3] / "docs/files.md").read_text("utf-8")
    assert Scene in DATACLASSES
    assert [key.name for record in RECORDS.values() for key in record.keys if f"`{key.name}`" not in manual] == []


def test_a_missing_key_means_the_schemas_default_whatever_new_scenes_start_with():
    @dataclass
    class Words:
        dollars_are_mathematics: bool = True

    record = Record(Words, Key("math", FLAG, False, attribute="dollars_are_mathematics"))
    assert record.read({}, "", Context()) == Words(False)
    assert (record.write(Words()), record.write(Words(False))) == ({"math": True}, {})


def test_models_axes_draws_and_test_rows_come_back():
    drawn = edits.draw_samples(given_scene(([0, 0], np.eye(2)), ([2, 0], np.eye(2)), shrink=0.25, diagonal=0.0), 8, 3)
    problem = sampling.with_hold_out(sampling.drawn_again(drawn.problem), 0.25)
    scene = edits.show_fisher_axes(replace(drawn, problem=problem), 1)
    (opened,) = deck_of(deck_text((scene,)))
    assert replace(opened.problem, classes=problem.classes, test=problem.test) == scene.problem
    assert opened.problem.test.labels.tolist() == [0, 0, 1, 1]
    assert opened.problem.test.points.values.tolist() == problem.test.points.values.tolist()


def test_the_keys_of_format_2():
    origin = Origin("species", (IgnoredColumn("id", "identifier"),), ("sex",))
    scene = replace(worked_example(criterion="bic", kept_criterion="exercise"), origin=origin, steps=(Step(),))
    content = json.loads(text := deck_text((scene,)))
    (written,) = content["scenes"]
    assert content["format"] == 2
    assert (written["problem"]["criterion"], written["problem"]["kept_criterion"]) == ("bic", "exercise")
    assert written["origin"] == {
        "label": "species",
        "ignored": [{"column": "id", "reason": "identifier"}],
        "other_labels": ["sex"],
    }
    (opened,) = deck_of(text)
    assert (opened.origin, opened.steps) == (origin, (Step(),))
    assert replace(opened.problem, classes=scene.problem.classes) == scene.problem


def test_words_ink_and_dragged_labels_come_back():
    ink = (Stroke("highlighter", "#ffee00", tuple((k / 7, 1e9 + k) for k in range(2000))),)
    scene = replace(worked_example(notation="bishop"), text="$x$", notes="Ask.", ink=ink)
    scene = replace(scene, steps=(Step(landscape="flat"),), label_offsets=(LabelOffset("mean 0", 1.5, -2),))
    (opened,) = deck_of(deck_text((scene,)))
    assert replace(opened, problem=scene.problem) == scene
    assert opened.math
    elsewhere = edits.with_dimension(scene, 1)
    assert (elsewhere.ink, elsewhere.label_offsets) == ((), ())
    (opened,) = deck_of(deck_text((elsewhere,)))
    assert replace(edits.with_dimension(opened, 2), problem=scene.problem) == scene
