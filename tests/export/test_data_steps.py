"""A step that changes the data, in each export."""

import io
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from gdengine.problem.data_change import ClassChange
from gdgui.base.errors import UserError
from gdgui.explain.questions import questions_of
from gdgui.export.animation import FRAMES, Glide
from gdgui.export.kinds import Animation, Handouts
from gdgui.export.spec import USUAL_GIF, Spec
from gdgui.model.scene import Step
from tests.scenes import worked_example


def with_outlier():
    steps = Step(caption="Now"), Step(data=(ClassChange(), ClassChange(added=((9, 8),))))
    return replace(worked_example(), steps=steps)


def test_the_handout_and_the_questions_have_the_data_before_and_after(prepared_app):
    before, after = (" ".join(each.lines).replace("\xa0", " ") for each in Handouts((with_outlier(),), Spec()).build())
    assert "Before the first step" in before and "(9, 8)" not in before
    assert "After the last step" in after and "(9, 8)" in after
    questions = questions_of((with_outlier(), worked_example()))
    assert [len(each.scene.problem.classes[1].points) for each in questions] == [4, 5, 4]


def test_a_gif_plays_the_step(prepared_app):
    spec = replace(USUAL_GIF, width=320, height=240, unit="px", text=6)
    gif = Image.open(io.BytesIO(Animation((with_outlier(),), spec, ".gif", sweep=Glide(2)).content()))
    first = np.array(gif.convert("RGB"))
    gif.seek(FRAMES - 1)
    assert gif.n_frames == 2 * FRAMES - 2 and (first != np.array(gif.convert("RGB"))).any(axis=2).mean() > 0.02
    for number in (0, 1, 3):
        with pytest.raises(UserError, match=f"no step {number}"):
            Animation((with_outlier(),), spec, ".gif", sweep=Glide(number)).build()
