import inspect
from dataclasses import replace

from hypothesis import seed
from hypothesis.stateful import run_state_machine_as_test

from gdgui.model import edits
from gdgui.model.scene import Scene
from gdgui.session.document import Document
from gdgui.session.editing import Editing
from tests.io.fuzzing import SCALE
from tests.model.machine import SceneMachine, machine_settings
from tests.model.random_edits import EDITS
from tests.scenes import worked_example

PARTS_OF_EDITS = {"with_category", "with_problem", "with_picture_changed", "with_rival_settings"}


def test_every_scene_saves_reopens_plays_and_lays_out(prepared_app):
    run_state_machine_as_test(seed(SCALE)(SceneMachine), settings=machine_settings(40 * SCALE, 20))


def test_the_machine_knows_every_edit():
    functions = inspect.getmembers(edits, inspect.isfunction)
    names = {name for name, function in functions if inspect.signature(function).return_annotation is Scene}
    assert "add_class" in names
    assert names - PARTS_OF_EDITS - EDITS.keys() == set(), "add it to random_edits.py"


def test_an_edit_or_a_gesture_that_leaves_the_scene_invalid_is_refused(qapp):
    scene, said = worked_example(), []
    editing = Editing(Document((scene,)))
    editing.said.connect(said.append)
    assert not editing.edit("Probe", lambda scene: replace(scene, probe=(1.0, 2.0, 3.0)))
    editing.document.begin("Pair")
    editing.preview(lambda scene: replace(scene, pair=(0, 7)))
    editing.document.commit()
    assert editing.scene == scene and editing.document.history.undo_name is None
    assert "probe" in said[0] and "pair" in said[1]
