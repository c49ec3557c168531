"""A deck as JSON text that a person can read: a line for each setting and each point, and no defaults."""

import json
from dataclasses import fields, is_dataclass
from typing import Any

from gdengine.gaussian import Gaussian
from gdengine.points import Points
from gdengine.projection import Columns
from gdgui.io.decks.limits import FORMAT, is_drawable
from gdgui.model.scene import Deck, Scene

_ROWS_AT_ONCE = 5_000  # lets the window's thread in while a large deck is written
_MOST_REPEATED = 100  # more points than this are written once, however many scenes show them


def text_of(deck: Deck) -> str:
    written: dict[Points, dict[str, int]] = {}
    scenes = [_scene(scene, place, written) for place, scene in enumerate(deck)]
    parts: list[str] = []
    _write({"format": FORMAT, "scenes": scenes}, "\n", parts)
    return "".join([*parts, "\n"])


def _scene(scene: Scene, place: int, written: dict[Points, dict[str, int]]) -> dict[str, Any]:
    plain = _plain(scene)
    del plain["key"]
    plain.pop("viewpoint", None)
    if is_drawable(scene.viewpoint):  # without one, the scene is fitted when it is opened
        plain["viewpoint"] = _plain(scene.viewpoint)
    for index, category in enumerate(plain["problem"]["classes"]):
        points = category["points"]
        category["points"] = written.get(points, points)
        if len(points) > _MOST_REPEATED:
            written.setdefault(points, {"scene": place, "class": index})
    return dict(sorted(plain.items(), key=lambda item: item[0] not in ("title", "caption")))


def _plain(value: Any) -> Any:
    """JSON's own types, except that points stay as they are."""
    if isinstance(value, Columns):
        return list(value.columns)
    if is_dataclass(value):
        pairs = ((field, getattr(value, field.name)) for field in fields(value))
        return {
            field.name.replace("projection", "used"): _plain(each) for field, each in pairs if each != field.default
        }
    if isinstance(value, Gaussian):
        return {"mean": value.mean.tolist(), "covariance": value.covariance.tolist()}
    if isinstance(value, tuple):
        return [_plain(each) for each in value]
    if isinstance(value, frozenset):
        return sorted(value)
    return value.item() if hasattr(value, "item") else value  # numpy's scalars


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
