"""How large a table and a picture may be."""

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr

MAX_ROWS = 2_000_000
MAX_COLUMNS = 200
MAX_CLASSES = 20
MAX_SHOWN = 3  # features or axes in a picture
MAX_IMAGE_BYTES, MAX_IMAGE_PIXELS = 20 * 10**6, 64 * 10**6  # of a picture on a slide of text


def check_size(rows: int = 0, columns: int = 0) -> None:
    if rows > MAX_ROWS:
        raise UserError(tr("The table has more rows than the limit of {n} million.", n=MAX_ROWS // 10**6))
    if columns > MAX_COLUMNS:
        raise UserError(tr("The table has {count} columns; the limit is {n}.", count=columns, n=MAX_COLUMNS))


def check_image_bytes(count: int) -> None:
    if count > MAX_IMAGE_BYTES:
        raise UserError(tr("A picture can have at most {n} MB. Save a smaller copy.", n=MAX_IMAGE_BYTES // 10**6))


def too_many_pixels() -> UserError:
    millions = MAX_IMAGE_PIXELS // 10**6
    return UserError(tr("A picture can have at most {n} million pixels. Save a smaller copy.", n=millions))
