import numpy as np

from gdgui.model import edits
from gdgui.render import drawing
from tests.scenes import worked_example


def test_a_short_line_drops_whole_parts_and_keeps_the_error(user, window, monkeypatch):
    user.show(edits.add_rows(worked_example(), 0, [[1, np.nan]]))
    verdict, drawn = window.bar.verdict, []
    assert verdict.text().endswith("1 row skipped")
    monkeypatch.setattr(drawing, "draw_text", lambda painter, x, y, text, *rest, **options: drawn.append(text))
    verdict.setFixedWidth(280)
    verdict.grab()
    assert "".join(drawn).endswith("0 of 8 points wrong")
