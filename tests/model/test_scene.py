from dataclasses import replace

from gdgui.model.origin import Origin
from gdgui.model.scene import fitted
from tests.scenes import point_scene


def test_unnamed_columns_of_a_table_are_not_taken_to_share_a_unit():
    sketch = point_scene([[0, 0], [1, 3], [1, 0], [0, 3]], [[0, 1], [1, 2], [1, 1], [0, 2]], case=3)
    assert sketch.viewpoint.equal_scales
    assert not fitted(replace(sketch, origin=Origin())).viewpoint.equal_scales
