"""From pages to a file: asking where, showing progress, and saying how it went."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget

from gdengine.cancellation import Cancelled
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.export.pages import Progress
from gdgui.io.atomic import write_atomically
from gdgui.session.editing import Editing
from gdgui.session.titles import stem_of
from gdgui.ui.widgets.job import Job, ProgressDialog
from gdgui.ui.widgets.messages import choose_target, tell

Built = TypeVar("Built")
Content = bytes | Callable[[], bytes]  # a worker makes the call, since compressing pixels takes seconds


def after_building(parent: QWidget, build: Callable[[Progress], Built], then: Callable[[Built], object]) -> None:
    """Pages hold the numbers that they show, which may take long, so a worker builds them."""
    Job(parent, tr("Computing the numbers…"), lambda report: build(lambda done, total: report(done / total)), then)


@dataclass(frozen=True)
class Output(Generic[Built]):
    suffix: str
    build: Callable[[Progress], Built]  # on a worker
    paint: Callable[[Built, Progress], Content]  # on the window's thread, to which fonts and widgets belong
    name: str = "{name}"  # marked for translation; makes the suggested name of the document's


def export(
    parent: QWidget, editing: Editing, output: Output[Built], written: Callable[[], object] | None = None
) -> None:
    """Ask for a name and write the file."""

    def chosen(path: Path) -> None:
        source = editing.document.path
        if source and source.resolve() == path.resolve():
            tell(parent, tr("“{name}” holds the open work. Choose another name.", name=path.name))
        else:
            # Not from inside the job's own call: showing progress handles events, and one of those deletes it.
            after_building(
                parent, output.build, lambda built: QTimer.singleShot(0, parent, partial(paint, path, built))
            )

    def paint(path: Path, built: Built) -> None:
        try:
            content = painted(parent, partial(output.paint, built))
        except Cancelled:
            editing.said.emit(tr("The export was cancelled, and nothing was written."))
        except UserError as error:
            tell(parent, str(error))
        else:
            text = tr("Saving “{name}”…", name=path.name)
            Job(parent, text, lambda _: _write(path, content), lambda _: finish(path), stoppable=False)

    def finish(path: Path) -> None:
        editing.said.emit(tr("Exported “{name}”.", name=path.name))
        if written:
            written()

    kind, suggestion = output.suffix[1:].upper(), Path(tr(output.name, name=stem_of(editing.document)) + output.suffix)
    choose_target(parent, tr("Export as {format}", format=kind), kind, suggestion, chosen)


def _write(path: Path, content: Content) -> None:
    write_atomically(path, content() if callable(content) else content)


def painted(parent: QWidget, paint: Callable[[Progress], Built]) -> Built:
    """The bar appears with the first word of progress, so a single page needs none."""
    dialog = ProgressDialog(parent, tr("Drawing…"))

    def progress(done: int, total: int) -> None:
        dialog.fraction = done / total
        if not dialog.isVisible():
            dialog.open()
        QApplication.processEvents()  # safe, as the dialog is modal
        if not dialog.isVisible():
            raise Cancelled

    try:
        return paint(progress)
    finally:
        dialog.hide()
        dialog.deleteLater()
