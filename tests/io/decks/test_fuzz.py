"""A damaged deck is refused in one line, or it can be reported on, drawn and saved again."""

import base64
import json
import random
import re
from collections import Counter, defaultdict
from copy import deepcopy
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from gdengine.core.projection import Columns
from gdengine.pairs import BestColumns
from gdengine.problem.data_change import ClassChange, Move
from gdengine.problem.definition import RivalSetting
from gdgui.base.errors import UserError
from gdgui.base.notation import axis_title
from gdgui.base.symbols import class_name
from gdgui.explain import report
from gdgui.explain.derivation import latex_document
from gdgui.explain.slide_steps import at_step, between, concluded, glide_time
from gdgui.export import pages
from gdgui.io.decks.deck import deck_from_text, deck_text, read_deck
from gdgui.io.decks.kinds import OneOf
from gdgui.io.decks.schema import FORMAT
from gdgui.model import edits
from gdgui.model.layers import LAYERS
from gdgui.model.origin import IgnoredColumn, Origin, SuspectCode
from gdgui.model.rivals import RIVALS
from gdgui.model.scene import LabelOffset, Marks, SlideInk, Step, Stroke, Viewpoint
from tests.images import FLAG_SVG, flag, picture_slide
from tests.io.decks.test_deck import FIXTURE
from tests.io.decks.test_schema import RECORDS
from tests.io.fuzzing import SCALE, mutated
from tests.model.machine import SMALL_SLIDE, assert_plays
from tests.scenes import given_scene, random_scene, worked_example

KEYS = [key for record in RECORDS.values() for key in record.keys]
OF_ANY_KIND = [None, True, -1, 1, 0.5, "", "auto", [], [[]], [0], {}, {"a": 1}, {"scene": 0, "class": 0}]
WHOLE_NUMBERS = [-2, -1, 0, 1, 2, 3, 4, 9, 200, 10**30]
NUMBERS = [None, 0, 1, -1, 1e-320, 1e-300, 1e-60, 1e-17, 1 - 1e-16, 1e6, 1e15, -1e49, 1e50, 1e52, 1e300, 1e308]
TEXTS = ["", " ", "\n", "\0", "\ud83d", "<b>&", "{x}", "$", r"$\frac{$", r"\color", "W" * 300, "#000000", *LAYERS]
# These lead into code of their own, and are too few to be met often among all the keys.
INTRICATE = re.compile(r"\.(image|emphasis|title_slide|whitened|rival_settings|probe|data)\b")


def sampled_scene():
    """It has a value for nearly every key."""
    moments = [([0, 0], np.eye(2)), ([3, 0], [[2, 1], [1, 1]]), ([0, 3], np.eye(2))]
    scene = edits.hold_out(edits.draw_again(edits.draw_samples(given_scene(*moments), 8, 3)), 0.25, 0)
    losses = ((0, 1, 1), (5, 0, 1), (1, 1, 0))
    scene = edits.with_problem(edits.with_prior(scene, 0, 0.5), case=3, shrink=0.25, diagonal=0.5, criterion="bic")
    scene = edits.with_problem(scene, losses=losses, reject=0.4, estimator="unbiased", unlabelled=2, notation="names")
    steps = (
        Step(("points",), lines=2, priors=(0.2, 0.3, 0.5), losses=losses[::-1], view=(0, 1, 2, 3), probe=(0, 1)),
        Step(em=2, draw=True, samples=6, case=2, shrink=0.5, diagonal=1, direction=30, form="joint", caption="Then"),
        Step(landscape="joint", formula="x", probe=(1,), picture=Columns((1,)), rival_settings=(RivalSetting("k", 1),)),
    )
    scene = edits.with_rival_settings(scene, (RivalSetting("k", 3),))
    scene, suspects = edits.move_class(scene, 0, 1), (SuspectCode("x1", "-999"),)
    return replace(
        scene,
        title="Title",
        caption="$x$",
        notes="Ask.",
        formula=r"\mu_1",
        layers=frozenset(LAYERS),
        pair=(2, 0),
        probe=(1, 2),
        direction=10,
        form="risk",
        aside="terms",
        steps=steps,
        ink=(Stroke("pen", "#e0242f", ((0, 0), (1, 2))),),
        label_offsets=(LabelOffset("mean 0", 1.5, -2),),
        slide_ink=SlideInk((1024, 768), (Stroke("pen", "#e0242f", ((9, 9), (99, 50)), "caption 0", (0, 0, 200, 60)),)),
        other_marks=(Marks(Columns((1,)), (Stroke("pen", "#e0242f", ((0, 0),)),), (LabelOffset("probe", 1, 1),)),),
        origin=Origin("kind", (IgnoredColumn("id", "identifier"),), ("sex",), 3, "files", ("-9",), suspects),
    )


def rival_scene(rival):
    scene = edits.with_rival(worked_example(), rival, 2)
    steps = (Step(rival_settings=(RivalSetting(rival.setting.name, 3),)), Step(whitened=0, probe=(None, 2)))
    return replace(scene, steps=steps, aside=rival.name, probe=(3, 2))


@cache
def sound_decks():
    """As JSON. Each has one scene, but for the one of format 1."""
    everything = {"layers": frozenset(LAYERS)}
    fisher = edits.show_fisher_axes(edits.hold_out(random_scene(0, classes=3, count=8, width=4), 0.25, 0), 2)
    steps = (
        Step(projection=edits.show_features(fisher, (3,)).problem.projection),
        Step(projection=fisher.problem.projection),
        Step(projection=BestColumns((2, 0), case=2, shrink=0.5, diagonal=0.25, ranked=(1, 2))),
    )
    line = given_scene(([0], [[1]]), ([2], [[3]]))
    space = random_scene(1, classes=2, count=6, width=3)
    of_points = ClassChange(shift=(1.0, 0.0), moved=(Move((3, 8), (4, 9)),), removed=((2, 6),), added=((0.5, None),))
    of_gaussian = ClassChange(mean=(1.0,), covariance=((0.5,),))
    scenes = [
        replace(worked_example(), steps=(Step(data=(of_points, ClassChange())),)),
        replace(line, steps=(Step(data=(ClassChange(), of_gaussian)),)),
        sampled_scene(),
        replace(fisher, steps=steps, aside="fisher", shading="posterior", **everything),
        replace(line, curves="log", probe=(1,), aside="roc", false_alarm=0.2, **everything),
        replace(space, viewpoint=Viewpoint(space.viewpoint.view, False, (10, 20, 2)), probe=(0, 0, 0), **everything),
        replace(worked_example(kept_criterion="exercise"), compare=True, aside="derivation"),
        replace(worked_example(), landscape="posterior", steps=(Step(landscape="flat", priors=(0.9, 0.1)),)),
        replace(worked_example(), whitened=1, steps=(Step(whitened="off"),), probe=(3, 2), **everything),
        replace(worked_example(), text="- $x$"),
        picture_slide(text="**a** *b*", emphasis=True, title_slide=True),
        picture_slide(flag("jpeg")),
        picture_slide(FLAG_SVG),
        replace(space, probe=(0, None, 1), steps=(Step(probe=(None, 1, None)),), aside="probe", **everything),
        *(rival_scene(rival) for rival in RIVALS if rival.setting),
    ]
    return [json.loads(deck_text((scene,))) for scene in scenes] + [json.loads(FIXTURE.read_bytes())]


def slots(value, name=""):
    """Each place that holds a value, under a name that leaves the places in lists out: .scenes[].ink[].colour."""
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        inner = f"{name}.{key}" if isinstance(value, dict) else f"{name}[]"
        yield inner, value, key
        yield from slots(value[key], inner)


def is_base64(value):
    return isinstance(value, str) and len(value) % 4 == 0 and re.fullmatch("[A-Za-z0-9+/]+={0,2}", value)


def near_values(key, old):
    """Most are of the right kind, and so get past the first checks."""
    kinds = [each.kind for each in KEYS if each.name == key and isinstance(each.kind, OneOf)]
    if kinds:
        return [option for kind in kinds for option in kind.options]
    if isinstance(old, bool):
        return [not old]
    if isinstance(old, list):
        return [[], old[:1], old[1:], old[::-1], old + old[-1:], old[:1] * len(old)]
    return {int: WHOLE_NUMBERS, float: NUMBERS, str: TEXTS}.get(type(old), OF_ANY_KIND)


def damage(content, chance, among):
    """Every key is as likely as any other, however many points there are."""
    named = defaultdict(list)
    for name, holder, key in slots(content):
        named[name].append((holder, key))
    name = chance.choice([name for name in named if among and among.search(name)] or list(named))
    holder, key = chance.choice(places := named[name])
    way = chance.choices(["near", "near everywhere", "any", "remove", "borrow"], [10, 3, 2, 2, 3])[0]
    if way == "near" and name.endswith((".image.data", ".image.svg")) and is_base64(holder[key]):
        holder[key] = base64.b64encode(mutated(base64.b64decode(holder[key]), chance)).decode()
    elif way == "remove":
        del holder[key]
    elif way == "borrow":  # a sound value, from a scene that it does not fit
        other = deepcopy(chance.choice(chance.choice(sound_decks())["scenes"]))
        for name, other_holder, other_key in slots(other, ".scenes[]"):
            parent = name.removesuffix(f".{other_key}")
            if parent in (".scenes[]", ".scenes[].problem") and parent in named and chance.random() < 0.15:
                holder, key = named[parent][0]
                if isinstance(holder[key], dict):
                    holder[key][other_key] = other_holder[other_key]
    else:
        value = chance.choice(OF_ANY_KIND if way == "any" else near_values(key, holder[key]))
        for holder, key in places if way == "near everywhere" else [(holder, key)]:  # noqa: B020
            holder[key] = deepcopy(value)


@cache
def decks_with(among):
    return [deck for deck in sound_decks() if not among or any(among.search(name) for name, _, _ in slots(deck))]


def damaged_deck(seed, among):
    """`among` is a pattern for the names of the keys to damage, or None for any."""
    chance = random.Random(seed)
    content = deepcopy(chance.choice(decks_with(among)))
    for _ in range(chance.choice([1, 1, 2, 3])):
        if content:
            damage(content, chance, among)
    data = json.dumps(content).encode()
    return mutated(data, chance) if chance.random() < 0.05 else data


def opened(path, seed):
    path.write_bytes(damaged_deck(seed, INTRICATE if seed % 2 else None))
    try:
        return read_deck(path)
    except UserError as error:
        assert len(str(error).splitlines()) == 1
        return None


def report_on(scene):
    if scene.analysis.members:
        assert "nan" not in report.as_text(scene).split()
        assert json.loads(report.as_json(scene, roc=True), parse_constant=int)["classes"]  # int refuses NaN
        assert latex_document(scene).rstrip().endswith(r"\end{document}")


def draw(scene):
    """Its opening, the middle of each step, and the printed slide."""
    sheets = [pages.step_page(scene, 0, SMALL_SLIDE), pages.slide_page(scene, SMALL_SLIDE)]
    for position in range(1, len(scene.steps) + 1):
        start, end = at_step(scene, position - 1), at_step(scene, position)
        shown = between(start, end, 0.5) if glide_time(start, end) else end
        sheets.append(pages.step_page(scene, position, SMALL_SLIDE, shown=shown))
    for sheet in sheets:
        assert not pages.page_image(sheet, SMALL_SLIDE).isNull()


def test_the_sound_decks_hold_every_key():
    present = {key for content in sound_decks() for _, _, key in slots(content)}
    assert {key.name for key in KEYS} - present == set()
    assert {content["format"] for content in sound_decks()} == set(range(1, FORMAT + 1))


@pytest.mark.parametrize("landscape", [None, "joint"])
def test_blank_names_are_drawn_as_symbols(prepared_app, landscape):
    scene = edits.with_category(edits.with_problem(worked_example(), features=("x1", "")), 1, name="\n")
    assert (axis_title(scene.problem, 1), class_name(scene.problem, 1)) == ("x₂", "ω₂")
    draw(replace(scene, landscape=landscape))


def test_an_unknown_setting_is_quoted_short_and_on_one_line():
    content = json.loads(deck_text((edits.with_rival_settings(worked_example(), (RivalSetting("k", 3),)),)))
    with pytest.raises(UserError, match=r"the setting a W{37}… = 3\."):
        deck_from_text(json.dumps(content).replace('"k"', json.dumps("a\n" + "W" * 300)))


def test_what_opens_is_saved_and_opens_unchanged(tmp_path):
    outcomes = Counter()
    for seed in range(800 * SCALE):
        deck = opened(tmp_path / "fuzz.gdeck", seed)
        outcomes["opened" if deck else "refused"] += 1
        if deck:
            assert deck_text(deck_from_text(text := deck_text(deck))) == text, seed
    print(outcomes)
    assert min(outcomes["opened"], outcomes["refused"]) > outcomes.total() / 5


@pytest.mark.parametrize("batch", range(SCALE))
def test_what_opens_is_reported_on_and_drawn(prepared_app, tmp_path, batch):
    decks = {seed: opened(tmp_path / "fuzz.gdeck", seed) for seed in range(25 * batch, 25 * (batch + 1))}
    assert any(decks.values())
    for seed, deck in decks.items():
        print("seed", seed)  # shown on a failure
        for scene in deck or ():
            report_on(scene)
            report_on(concluded(scene))
            draw(scene)
            assert_plays(scene, random.Random(seed))
