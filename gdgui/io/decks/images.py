"""How a deck holds a slide's picture: files in Base64, and a description."""

import base64
from dataclasses import replace
from typing import Any

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.io.decks.kinds import TEXT, Context, check_keys, damage
from gdgui.io.images import kept_image
from gdgui.model.image import Image


class Images:
    def read(self, value: Any, where: str, context: Context) -> Image:
        check_keys(value, ("description", "data", "svg"), ("data",), where)
        description = TEXT.read(value.get("description", ""), f"{where}.description", context)
        data, svg = (_decoded(value.get(key, ""), f"{where}.{key}") for key in ("data", "svg"))
        try:
            return replace(kept_image(data, svg), description=description)
        except UserError as error:
            raise damage(where, str(error)) from None

    def write(self, value: Image) -> Any:
        data, svg = (base64.b64encode(file).decode() for file in (value.data, value.svg))
        return {key: text for key, text in {"description": value.description, "data": data, "svg": svg}.items() if text}


def _decoded(value: Any, where: str) -> bytes:
    try:
        return base64.b64decode(value, validate=True)
    except (TypeError, ValueError):
        raise damage(where, tr("It must be a file’s bytes in Base64.")) from None
