"""A deck as JSON text that a person can read: a line for each setting and each point, and no defaults."""

import json
from typing import Any

from gdengine.core.points import Points
from gdgui.io.decks.migrations import UNBIASED_AXES
from gdgui.io.decks.schema import FORMAT, SCENE
from gdgui.model.edits import has_unbiased_axes
from gdgui.model.scene import Deck, Scene

_ROWS_AT_ONCE = 5_000  # Between batches, the window's thread can run.
_MOST_REPEATED = 100  # More points than this are written once, however many scenes show them.


def text_of(deck: Deck) -> str:
    written: dict[Points, dict[str, int]] = {}
    scenes = [_scene(scene, place, written) for place, scene in enumerate(deck)]
    scale = {UNBIASED_AXES: True} if any(map(has_unbiased_axes, deck)) else {}
    parts: list[str] = []
    _write({"format": FORMAT, **scale, "scenes": scenes}, "\n", parts)
    return "".join([*parts, "\n"])


def _scene(scene: Scene, place: int, written: dict[Points, dict[str, int]]) -> dict[str, Any]:
    plain: dict[str, Any] = SCENE.write(scene)
    for index, category in enumerate(plain["problem"]["classes"]):
        points = category["points"]
        category["points"] = written.get(points, points)
        if len(points) > _MOST_REPEATED:
            written.setdefault(points, {"scene": place, "class": index})
    return plain


def _is_nested(value: Any) -> bool:
    members = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return any(isinstance(each, dict | Points) or _is_nested(each) for each in members)


def _write(value: Any, newline: str, parts: list[str]) -> None:
    inner = newline + "  "
    if isinstance(value, Points):
        parts.append("[")
        for start in range(0, len(value), _ROWS_AT_ONCE):
            rows = json.dumps(value.values[start : start + _ROWS_AT_ONCE].tolist())[1:-1]
            parts.append("," * bool(start) + inner + rows.replace("NaN", "null").replace("], ", "]," + inner))
        parts.append(newline + "]" if len(value) else "]")
    elif _is_nested(value):
        named = isinstance(value, dict)
        parts.append("{" if named else "[")
        for place, (key, each) in enumerate(value.items() if named else enumerate(value)):
            parts.append("," * bool(place) + inner + (f'"{key}": ' if named else ""))
            _write(each, inner, parts)
        parts.append(newline + ("}" if named else "]"))
    else:
        parts.append(json.dumps(value, ensure_ascii=False, allow_nan=False))
