"""JSON text to scenes: the schema's checks, the limits, then the migrations."""

import json
from typing import Any

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.io.decks.kinds import FLAG, Context, check_keys, damage
from gdgui.io.decks.limits import check_deck, check_scene_count
from gdgui.io.decks.migrations import UNBIASED_AXES, migrated, on_unbiased_axes
from gdgui.io.decks.schema import FORMAT, SCENE, UNFITTED
from gdgui.model.scene import Deck, Scene, fitted
from gdgui.model.validity import is_drawable


def deck_of(text: str) -> Deck:
    content = _parsed(text)
    if not isinstance(content, dict) or type(version := content.get("format")) is not int or version < 1:
        raise UserError(tr("This is not a deck."))
    if version > FORMAT:
        raise UserError(tr("This deck was saved by a newer gdgui; update gdgui to open it."))
    check_keys(content, ("format", UNBIASED_AXES, "scenes"), ("scenes",), "scenes")
    if not isinstance(content["scenes"], list):
        raise damage("scenes", tr("It must be a list."))
    check_scene_count(len(content["scenes"]))
    context = Context()
    deck = tuple(_scene(each, f"scenes[{place}]", context) for place, each in enumerate(content["scenes"]))
    check_deck(deck)
    if not FLAG.read(content.get(UNBIASED_AXES, False), UNBIASED_AXES, context):
        deck = tuple(map(on_unbiased_axes, deck))
    return tuple(_with_viewpoint(migrated(scene, version)) for scene in deck)


def _parsed(text: str) -> Any:
    try:
        # int refuses NaN and Infinity. A Python call for each float lets the window's thread run meanwhile.
        return json.loads(text, parse_constant=int, parse_float=lambda digits: float(digits))
    except json.JSONDecodeError as error:
        raise UserError(tr("The deck is damaged or cut short at line {line}.", line=error.lineno)) from None
    except RecursionError:
        raise UserError(tr("The deck is damaged: it is nested too deeply.")) from None
    except ValueError:
        raise UserError(tr("The deck is damaged: it holds a number that is not finite.")) from None


def _scene(value: Any, where: str, context: Context) -> Scene:
    context.points.append([])
    scene: Scene = SCENE.read(value, where, context)
    if not is_drawable(scene.viewpoint):
        raise damage(f"{where}.viewpoint", tr("The view is empty, too small or too far away to be drawn."))
    return scene


def _with_viewpoint(scene: Scene) -> Scene:
    if scene.viewpoint is not UNFITTED:
        return scene
    framed = fitted(scene)
    return framed if is_drawable(framed.viewpoint) else scene
