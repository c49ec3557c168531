"""What a deck keeps of a picture, and what it refuses."""

import base64
import io
import json
import random

import numpy as np
import pytest
from PIL import Image, PngImagePlugin
from PIL.ExifTags import GPS, IFD, Base
from PySide6.QtGui import QImage

from gdgui.base.errors import UserError
from gdgui.io.decks import limits
from gdgui.io.decks.deck import deck_from_text, deck_text
from gdgui.io.images import image_from, read_image
from tests.images import BLUE, FLAG_SVG, RED, flag, picture_slide, svg
from tests.io.fuzzing import SCALE, mutated

PLACE = "Secret Street"


def pixels(image):
    return np.asarray(Image.open(io.BytesIO(image.data)).convert("RGB"), int)


def photo(kind="jpeg"):
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif[Base.Orientation] = 6  # To be upright it must be turned clockwise.
    exif[IFD.GPSInfo] = {GPS.GPSLatitude: (50.0, 5.0, 0.0), GPS.GPSAreaInformation: PLACE.encode()}
    text.add_text("Location", PLACE)
    return flag(kind, exif=exif, xmp=PLACE.encode(), comment=PLACE, pnginfo=text)


def sent(**files):
    """The picture of a deck that was written by another program."""
    deck = json.loads(deck_text((picture_slide(),)))
    deck["scenes"][0]["image"] |= {key: base64.b64encode(data).decode() for key, data in files.items()}
    return deck_from_text(json.dumps(deck))[0].image


@pytest.mark.parametrize("kind", ["jpeg", "png"])
@pytest.mark.parametrize("read", [image_from, lambda data: sent(data=data)], ids=["file", "deck"])
def test_a_photo_is_upright_and_tells_no_place(read, kind):
    image = read(photo(kind))
    assert image.size == (40, 80)
    np.testing.assert_allclose(pixels(image)[[10, 70], 20], [RED, BLUE], atol=5)
    assert PLACE.encode() not in image.data and not Image.open(io.BytesIO(image.data)).getexif()


def test_a_photo_within_an_svg_and_the_svgs_metadata_tell_no_place():
    url = "data:image/jpeg;base64," + base64.b64encode(photo()).decode()
    kept = sent(svg=svg(f'<metadata>{PLACE}</metadata><image width="9" height="9" href="{url}"/>')).svg
    inner = base64.b64decode(kept.partition(b"base64,")[2].partition(b'"')[0])
    assert Image.open(io.BytesIO(inner)).size == (40, 80) and PLACE.encode() not in inner + kept


@pytest.mark.parametrize("data", [flag(), photo(), FLAG_SVG], ids=["png", "jpeg", "svg"])
def test_saving_and_opening_changes_no_byte(data):
    scene = picture_slide(data, "<b>Žluť</b>", title_slide=True, emphasis=True)
    (again,) = deck_from_text(deck_text((scene,)))
    assert (again.image, again.title_slide, again.emphasis) == (scene.image, True, True)


def test_a_large_picture_is_scaled_down():
    assert image_from(flag(size=(5120, 100))).size == (2560, 50)


@pytest.mark.parametrize(("mode", "value", "grey"), [("I;16", 32768, 128), ("L", 128, 128), ("1", 1, 255)])
def test_grey_stays_grey(mode, value, grey):
    Image.new(mode, (4, 4), value).save(file := io.BytesIO(), "png")
    assert (pixels(image_from(file.getvalue())) == grey).all()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: flag("gif"), "must be a PNG, a JPEG or an SVG"),
        (lambda: b"<html/>", "must be a PNG, a JPEG or an SVG"),
        (lambda: flag()[:70], "cut short"),
        (lambda: flag("jpeg")[:-40], "cut short"),
        (lambda: FLAG_SVG[:-9], "cut short"),
        (lambda: flag() + bytes(20_000_000), "at most 20 MB"),
        (lambda: b"<svg/>", "states no size"),
        (lambda: svg("<g>" * 500 + "</g>" * 500), "nested 60 deep"),
        (lambda: svg('<g id="a"><use href="#a"/></g>'), "at most 50000 elements"),
        (lambda: svg("".join(f'<g id="a{k}">' + 9 * f'<use href="#a{k + 1}"/>' + "</g>" for k in range(9))), "50000"),
    ],
)
def test_refusals_name_the_file_and_the_cause(data, cause, tmp_path):
    (path := tmp_path / "x.png").write_bytes(data())
    with pytest.raises(UserError, match=f"x.png.*{cause}"):
        read_image(path)


def test_too_many_pixels_are_refused_from_the_header_alone():
    Image.new("1", (8001, 8000)).save(file := io.BytesIO(), "png")
    with pytest.raises(UserError, match="64 million pixels"):
        image_from(file.getvalue()[:100])


def test_a_deck_holds_only_so_many_pictures(monkeypatch):
    scene = picture_slide()
    monkeypatch.setattr(limits, "MAX_BYTES_OF_IMAGES", scene.image.byte_count)
    with pytest.raises(UserError, match="MB of pictures"):
        deck_text((scene, scene))


@pytest.mark.parametrize("read", [image_from, lambda data: sent(svg=data)], ids=["file", "deck"])
@pytest.mark.parametrize(
    "element", ['image href="{}"', 'image xlink:href="{}"', 'use href="{}#a"', 'feImage href="{}"']
)
def test_an_svg_that_needs_another_file_is_refused(read, element, tmp_path):
    (other := tmp_path / "other.png").write_bytes(flag())
    for target in (other, other.as_uri(), other.name):
        with pytest.raises(UserError, match="not a PNG or JPEG inside it"):
            read(svg(f"<{element.format(target)}/>"))


def test_an_svg_reads_no_entity_from_a_file(tmp_path):
    (other := tmp_path / "other.txt").write_text(PLACE)
    with pytest.raises(UserError, match="damaged"):
        image_from(svg("<text>&e;</text>", f'<!DOCTYPE svg [<!ENTITY e SYSTEM "{other.as_uri()}">]>'))


def test_an_svg_loses_its_scripts_links_and_outer_styles(tmp_path):
    (other := tmp_path / "other.css").write_text("rect { fill: red }")
    url = other.as_uri()
    content = (
        f'<style>@import "{url}"; @font-face {{ src: url({url}) }}</style><script>other</script>'
        f'<foreignObject><img src="{url}"/></foreignObject><set attributeName="href" to="{url}"/>'
        f'<a href="{url}"><rect width="80" height="40" fill="blue" onclick="other" style="cursor: url({url})"/></a>'
    )
    data = svg(content, f'<?xml-stylesheet type="text/css" href="{url}"?>')
    image = image_from(data)
    assert b"other" not in image.svg + sent(svg=data).svg and (pixels(image) == BLUE).all()


@pytest.mark.parametrize("kind", ["png", "jpeg"])
def test_a_damaged_picture_is_refused_or_can_be_drawn(qapp, kind):
    """Pillow reads a picture as it enters, but Qt draws it."""
    refused, trials, sound = 0, 300 * SCALE, flag(kind)
    for seed in range(trials):
        try:
            image = image_from(mutated(sound, random.Random(seed)))
        except UserError:
            refused += 1
        else:
            assert QImage.fromData(image.data).size().toTuple() == image.size, seed
    assert 0 < refused < trials


def test_a_png_with_a_wrong_checksum_is_refused():
    data = bytearray(flag())
    data[data.index(b"IEND") - 5] ^= 1  # in the checksum of the pixels
    with pytest.raises(UserError, match="damaged"):
        image_from(bytes(data))


def test_a_jpeg_with_a_segment_after_its_pixels_is_written_anew():
    comment = b"\xff\xfe" + (len(PLACE) + 2).to_bytes(2) + PLACE.encode()
    image = image_from(flag("jpeg")[:-2] + comment + b"\xff\xd9")
    assert PLACE.encode() not in image.data
    assert image_from(image.data).data == image.data


@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"restart_marker_blocks": 2}])
def test_a_sound_jpeg_is_kept_byte_for_byte(options):
    assert image_from(data := flag("jpeg", **options)).data == data


def test_a_png_with_a_faulty_ending_is_written_anew():
    assert image_from(flag().replace(b"\0\0\0\0IEND", b"\0\0\0\x09IEND")).data == flag()


@pytest.mark.parametrize("side", [11_000, 60_000])
def test_a_jpeg_that_claims_too_many_pixels_is_refused(side):
    data = flag("jpeg")
    size = data.index(b"\xff\xc0") + 5
    with pytest.raises(UserError, match="pixels"):
        image_from(data[:size] + side.to_bytes(2) * 2 + data[size + 4 :])
