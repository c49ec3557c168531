"""An exported figure wraps or shrinks its texts. It cuts none, and none leaves the page."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from gdgui.explain.model import boundary_equation
from gdgui.explain.slide_steps import at_step
from gdgui.model import edits
from gdgui.render import drawing
from gdgui.render.figure.rendering import render_figure
from gdgui.render.style import Style
from scripts.lecture import LECTURE
from tests.scenes import point_scene, random_scene

NAMES = ["Adelie Penguin (Pygoscelis adeliae)", "Chinstrap penguin (Pygoscelis antarctica) " * 3, "W" * 90]
FEATURES = ("Culmen length measured along the dorsal ridge of the bill, in millimetres", "depth_" * 20, "Flipper " * 12)


@pytest.fixture
def written(monkeypatch):
    """Renders a scene, and gives each line of text with its place on the page."""

    def render(scene, width, height):
        lines, draw = [], drawing.draw_text

        def note(painter, x, y, text, size, ink, align=0.0, bold=False):
            length = drawing.text_width(text, size, bold)
            lines.append((text, painter.transform().mapRect(QRectF(x - align * length, y - size / 2, length, size))))
            draw(painter, x, y, text, size, ink, align, bold)

        monkeypatch.setattr(drawing, "draw_text", note)
        image = QImage(width, height, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            render_figure(painter, QRectF(image.rect()), scene, Style(export=True))
        return lines

    return render


def letters(text):
    return "".join(text.split())


@pytest.mark.parametrize("size", [(900, 500), (500, 380)])
@pytest.mark.parametrize("compare", [False, True])
@pytest.mark.parametrize("dimension", [1, 2, 3])
def test_long_names_are_written_whole_and_on_the_page(written, dimension, compare, size):
    scene = random_scene(0, 3, width=dimension)
    classes = tuple(replace(each, name=name) for each, name in zip(scene.problem.classes, NAMES, strict=True))
    scene = replace(edits.with_problem(scene, classes=classes, features=FEATURES[:dimension]), compare=compare)
    lines = written(scene, *size)
    remarks = {1: [], 2: ["contours r = 1, 2, 3 hold 39, 86, 99 %"], 3: ["r = 2 holds 74 %"]}[dimension]
    everything = letters("".join(text for text, _ in lines))
    for text in (*NAMES, *FEATURES[:dimension], *remarks, *(["Case 3", "points wrong"] if compare else [])):
        assert letters(text) in everything
    assert [text for text, place in lines if not QRectF(-1, -1, size[0] + 2, size[1] + 2).contains(place)] == []


def test_each_compared_case_has_its_own_error(written):
    grid = [[x, y] for x in (-1, 0, 1) for y in (-1, 0, 1)]
    scene = replace(point_scene([*grid, [2, 0]], [[3, 1], [9, 0], [11, 3], [10, -2]]), compare=True)
    errors = sorted((place.left(), text) for text, place in written(scene, 900, 500) if "wrong" in text)
    assert (errors[0][1], errors[2][1]) == ("1 of 14 points wrong", "0 of 14 points wrong")


def test_a_surfaces_name_and_equation_stand_unbroken_over_the_middle(written):
    scene = LECTURE["hyperboloid of one sheet"]
    places = dict(written(scene, 900, 500))
    for text in ("hyperboloid of one sheet", boundary_equation(scene.analysis, 0, 1)):
        [place] = [place for line, place in places.items() if letters(line) == letters(text)]
        assert place.center().x() == pytest.approx(450, abs=2)


def test_compared_cases_name_their_boundaries_only_once_a_step_reveals_them(written):
    before, after = (dict(written(at_step(LECTURE["three cases"], step), 900, 500)) for step in (1, 2))
    assert "ellipse" in after and not any("ellipse" in line or "wrong" in line for line in before)
