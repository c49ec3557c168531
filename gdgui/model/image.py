"""A picture on a slide of text. `gdgui.io.images` makes one from a file's bytes."""

import base64
from dataclasses import dataclass, field
from typing import Literal

ImageKind = Literal["png", "jpeg", "svg"]


@dataclass(frozen=True)
class Image:
    data: bytes = field(repr=False)  # a whole file: upright, without metadata, and with no reference to any other
    kind: ImageKind
    size: tuple[float, float]  # in pixels, or in the units of an SVG
    description: str = ""  # for those who cannot see it

    @property
    def data_url(self) -> str:
        media_type = "image/svg+xml" if self.kind == "svg" else f"image/{self.kind}"
        return f"data:{media_type};base64,{base64.b64encode(self.data).decode()}"
