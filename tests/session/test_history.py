import numpy as np

from gdgui.model import edits
from gdgui.session.history import Edit, History, State
from tests.scenes import point_scene


def test_the_oldest_steps_go_when_points_fill_the_budget():
    scene, history, states = point_scene(np.zeros((100_000, 2))), History(budget=10 * 2**20), []
    for step in range(1, 9):
        states.append(State((scene,), 0))
        scene = edits.place_point(scene, 0, 0, [step, step])
        history.record(Edit("move", states[-1], State((scene,), 0)))
    kept = []
    while history.undo_name:
        kept.append(history.undo())
    assert kept == states[:-4:-1]  # 3.2 MB each
