"""How a deck holds a slide's picture: the file's bytes in Base64, and a description."""

import base64
from dataclasses import replace
from typing import Any

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.io.decks.kinds import TEXT, Context, check_keys, damage
from gdgui.io.images import image_from
from gdgui.model.image import Image


class Images:
    def read(self, value: Any, where: str, context: Context) -> Image:
        check_keys(value, ("description", "data"), ("data",), where)
        description = TEXT.read(value.get("description", ""), f"{where}.description", context)
        try:
            data = base64.b64decode(value["data"], validate=True)
        except (TypeError, ValueError):
            raise damage(f"{where}.data", tr("It must be a file’s bytes in Base64.")) from None
        try:
            return replace(image_from(data), description=description)
        except UserError as error:
            raise damage(f"{where}.data", str(error)) from None

    def write(self, value: Image) -> Any:
        return {"description": value.description, "data": base64.b64encode(value.data).decode()}
