"""A picture on a slide of text. `gdgui.io.images` makes one from a file's bytes."""

import base64
from dataclasses import dataclass, field
from typing import Literal

ImageKind = Literal["png", "jpeg"]


@dataclass(frozen=True)
class Image:
    data: bytes = field(repr=False)  # a whole file, upright and without metadata
    kind: ImageKind
    size: tuple[int, int]  # in pixels
    description: str = ""  # for those who cannot see it
    svg: bytes = field(default=b"", repr=False)  # the drawing that `data` was made from, which refers to nothing else

    @property
    def byte_count(self) -> int:
        return len(self.data) + len(self.svg)

    @property
    def data_url(self) -> str:
        kind, data = ("svg+xml", self.svg) if self.svg else (self.kind, self.data)
        return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
