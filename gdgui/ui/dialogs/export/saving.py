"""From the window to a file: asking where, showing progress, and saying how it went."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QProgressDialog, QWidget

from gdengine.cancellation import Cancelled
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.export.pages import Progress
from gdgui.io.atomic import write_atomically
from gdgui.ui.files.saving import stem_of
from gdgui.ui.widgets.layout import configured
from gdgui.ui.widgets.messages import choose_target, tell

if TYPE_CHECKING:
    from gdgui.ui.window import Window

Contents = Callable[[Progress], bytes]


def export(window: "Window", owner: QWidget, suffix: str, contents: Contents, name: str = "{name}") -> None:
    """Ask for a name and write the file. `owner` is the window, or a dialog that closes once the file is written.

    `name` is marked for translation, and makes the suggested name of the document's.
    """
    kind, suggestion = suffix[1:].upper(), Path(tr(name, name=stem_of(window.document)) + suffix)

    def chosen(path: Path) -> None:
        # Not from inside the chooser's own call: showing progress handles events, and one of those deletes it.
        QTimer.singleShot(0, owner, partial(_write, window, owner, contents, path))

    choose_target(owner, tr("Export as {format}", format=kind), kind, suggestion, chosen)


def _write(window: "Window", owner: QWidget, contents: Contents, path: Path) -> None:
    """Painting stays on the window's thread, as fonts and their caches belong to it."""
    bar = QProgressDialog(tr("Drawing…"), tr("Cancel"), 0, 0, owner)
    configured(bar, windowTitle=tr("Export"), windowModality=Qt.WindowModality.WindowModal)

    def progress(done: int, total: int) -> None:
        configured(bar, maximum=total, value=done, visible=True)
        QApplication.processEvents()  # safe, as the bar is modal
        if bar.wasCanceled():
            raise Cancelled

    try:
        source = window.document.path
        if source and source.resolve() == path.resolve():
            raise UserError(tr("“{name}” holds the open work. Choose another name.", name=path.name))
        write_atomically(path, contents(progress))
    except Cancelled:
        window.editing.said.emit(tr("The export was cancelled, and nothing was written."))
    except UserError as error:
        tell(owner, str(error))
    else:
        window.editing.said.emit(tr("Exported “{name}”.", name=path.name))
        if owner is not window:
            owner.close()
    finally:
        bar.reset()
        bar.deleteLater()
