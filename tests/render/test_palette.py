from dataclasses import replace
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

from gdgui.io.decks.deck import read_deck
from gdgui.model import edits
from gdgui.model.scene import COLOURS, Look, blank_scene
from gdgui.render.style import DARK, LIGHT, Style

# Machado, Oliveira and Fernandes (2009), at severity 1, for linear RGB.
VISIONS = {
    "normal": np.eye(3),
    "protanopia": [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
    "deuteranopia": [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
    "tritanopia": [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def linear(colour):
    values = np.array(list(bytes.fromhex(colour[1:]))) / 255
    return np.where(values <= 0.04045, values / 12.92, ((values + 0.055) / 1.055) ** 2.4)


def lab(colour, vision):
    shares = TO_XYZ @ np.clip(VISIONS[vision] @ linear(colour), 0, 1) / TO_XYZ.sum(axis=1)
    x, y, z = np.where(shares > (6 / 29) ** 3, np.cbrt(shares), shares / (3 * (6 / 29) ** 2) + 4 / 29)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def contrast(one, other):
    darker, lighter = sorted(TO_XYZ[1] @ linear(each) + 0.05 for each in (one, other))
    return lighter / darker


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize(
    ("palette", "classes", "least"), [(LIGHT, 2, 75), (LIGHT, 8, 16), (LIGHT, 10, 13), (DARK, 2, 70), (DARK, 10, 11)]
)
def test_classes_stay_apart_for_the_colour_blind(vision, palette, classes, least):
    seen = [lab(Style(palette).colour(Look(colour, 0)), vision) for colour in COLOURS[:classes]]
    assert min(np.linalg.norm(one - other) for one, other in combinations(seen, 2)) > least


@pytest.mark.parametrize("palette", [LIGHT, DARK])
def test_lines_and_labels_are_legible_in_any_colour(palette):
    style = Style(palette)
    for colour in (*COLOURS, "#ffff00", "#ffffff", "#000000"):
        assert contrast(style.line_colour(Look(colour, 0)), palette.paper) >= 3
        assert contrast(style.text_colour(Look(colour, 0)), palette.paper) >= 4.5


def test_a_saved_deck_keeps_its_colours():
    scene = read_deck(Path(__file__).parents[1] / "io/decks/released/format_2/lecture.gdeck")[0]
    assert [Style().colour(look) for look in scene.looks] == ["#0072b2", "#e07b00", "#009e73"]


def test_a_class_added_to_a_saved_deck_is_not_a_second_orange():
    saved = replace(blank_scene(), looks=(Look("#0072b2", 0), Look("#e07b00", 1)))
    assert edits.add_class(saved).looks[2] == Look("#009e73", 2)
