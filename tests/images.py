"""Small pictures, and slides that hold them."""

import io
from dataclasses import replace

from PIL import Image

from gdgui.io.images import image_from
from gdgui.model.scene import NO_WORDS, blank_scene

RED, BLUE = (255, 0, 0), (0, 0, 255)


def flag(kind="png", size=(80, 40), **options):
    """A file that is red on the left and blue on the right."""
    bitmap, file = Image.new("RGB", size, BLUE), io.BytesIO()
    bitmap.paste(RED, (0, 0, size[0] // 2, size[1]))
    bitmap.save(file, kind, **options)
    return file.getvalue()


def svg(content, prologue=""):
    names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'{prologue}<svg {names} width="80" height="40">{content}</svg>'.encode()


# The same flag, whose red half is cut out by a clip path.
FLAG_SVG = svg(
    '<clipPath id="c"><rect width="40" height="40"/></clipPath>'
    '<rect width="80" height="40" fill="blue"/><rect width="80" height="40" fill="red" clip-path="url(#c)"/>'
)


def picture_slide(data=None, description="A flag", **fields):
    image = replace(image_from(data or flag()), description=description)
    return replace(blank_scene(), **{"text": NO_WORDS, "image": image, **fields})
