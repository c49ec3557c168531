"""Pictures that are chosen, pasted or dropped. Each is read in a `Job`."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, QTimer
from PySide6.QtGui import QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.io.images import SUFFIXES, image_from, is_image, read_image
from gdgui.model.image import Image
from gdgui.render.images import encoded
from gdgui.ui.widgets.job import Job
from gdgui.ui.widgets.messages import choose_file, name_filters

Reader = Callable[[], Image]  # Any thread may call it.
Taker = Callable[[Image], object]

_MEDIA_TYPES = ("image/svg+xml", "image/png", "image/jpeg")
_SVG_START = re.compile(r"\s*(<[?!][^>]*>\s*)*<svg\b")


def reader_of(content: QMimeData | None) -> Reader | None:
    """What reads the picture in a clipboard or a drag, if there is one. An address is never followed."""
    if content is None:
        return None
    paths = [Path(url.toLocalFile()) for url in content.urls() if url.isLocalFile()]
    if paths and all(map(is_image, paths)):
        return partial(_read_one, paths)
    text = content.text().strip()
    if _SVG_START.match(text):
        return partial(image_from, text.encode(errors="replace"))
    if paths or "\t" in text or "\n" in text:  # A spreadsheet offers a picture of its cells, and a file its icon.
        return None
    for media_type in filter(content.hasFormat, _MEDIA_TYPES):
        return partial(image_from, bytes(content.data(media_type).data()))
    if pixels := content.imageData():
        return lambda: image_from(encoded(pixels, "png"))
    return None


def _read_one(paths: list[Path]) -> Image:
    if len(paths) > 1:
        raise UserError(tr("A slide has one picture. Add them one at a time."))
    return read_image(paths[0])


def fetch_image(parent: QWidget, read: Reader, take: Taker) -> None:
    Job(parent, tr("Reading the picture…"), lambda _: read(), take)


def choose_image(parent: QWidget, take: Taker) -> None:
    def chosen(path: Path) -> None:
        fetch_image(parent, partial(read_image, path), take)

    choose_file(parent, tr("Choose a Picture"), name_filters(tr("Pictures"), SUFFIXES), chosen)


def offer_image(parent: QWidget, event: QDropEvent, take: Taker) -> bool:
    """Accept a drag if it carries a picture, and read that once it is dropped."""
    if not (read := reader_of(event.mimeData())):
        return False
    event.setDropAction(event.dropAction().CopyAction)  # After a move, the source would delete the file.
    event.accept()
    if event.type() == event.Type.Drop:  # The source waits until the drop returns.
        QTimer.singleShot(0, parent, lambda: fetch_image(parent, read, take))
    return True


class ImageCatcher(QObject):
    """Takes a picture that is pasted or dropped anywhere in a dialog, even on a field of text."""

    def __init__(self, dialog: QWidget, take: Taker) -> None:
        super().__init__(dialog)
        self._dialog, self._take = dialog, take
        dialog.setAcceptDrops(True)
        for widget in (dialog, *dialog.findChildren(QWidget)):
            widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QDropEvent):
            return offer_image(self._dialog, event, self._take)
        is_press = isinstance(event, QKeyEvent) and event.type() == event.Type.KeyPress
        if is_press and event.matches(QKeySequence.StandardKey.Paste):  # type: ignore[attr-defined]
            if read := reader_of(QApplication.clipboard().mimeData()):
                fetch_image(self._dialog, read, self._take)
            return read is not None
        return False
