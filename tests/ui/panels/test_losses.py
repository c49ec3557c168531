from PySide6.QtCore import Qt

from tests.scenes import worked_example


def test_a_matrix_typed_in_the_other_order_can_be_transposed(user, window):
    user.show(worked_example(losses=((0, 5), (1, 0))))
    user.run("losses")
    editor = window.tabs.open("error").losses
    titles = [
        editor.table.model().headerData(1, side, 0) for side in (Qt.Orientation.Vertical, Qt.Orientation.Horizontal)
    ]
    assert titles == ["truth ω₂", "decide ω₂"]
    user.push(editor.transpose)
    assert user.scene.problem.losses == ((0, 1), (5, 0))
    user.run("undo")
    assert user.scene.problem.losses == ((0, 5), (1, 0))
