"""An export on its way to a file, the clipboard or the printer, with progress and Cancel."""

import sys
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QPageLayout, QPainter
from PySide6.QtWidgets import QDialog, QWidget

from gdengine.cancellation import Cancelled
from gdgui.base.assets import is_built_in
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.export.devices import Page, Size, paint_page
from gdgui.export.kinds import Export
from gdgui.export.pages import Progress, page_image
from gdgui.export.tables import Table
from gdgui.io.atomic import write_atomically
from gdgui.render.waiting import computed
from gdgui.session.editing import Editing
from gdgui.ui.widgets.job import Job
from gdgui.ui.widgets.messages import choose_target, tell
from gdgui.ui.widgets.painting import painted
from gdgui.ui.widgets.spreadsheet import clipboard_format

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

Built = TypeVar("Built")


def _after_building(
    parent: QWidget, editing: Editing, build: Callable[[Progress], Built], then: Callable[[Built], object]
) -> None:
    """Build the pages in a worker, since their numbers may take long, and pass them to `then`."""

    def go_on(built: Built) -> None:
        try:
            then(built)
        except Cancelled:
            editing.said.emit(tr("The export was cancelled, and nothing was written."))
        except UserError as error:
            tell(parent, str(error))

    Job(
        parent,
        tr("Computing the numbers…"),
        lambda report: build(lambda done, total: report(done / total)),
        # The call is deferred, since showing progress handles events, and one of those deletes the job.
        lambda built: QTimer.singleShot(0, parent, partial(go_on, built)),
    )


def _content(parent: QWidget, export: Export, built: list[Any]) -> bytes:
    """Paint and compress the file under one bar, so that Cancel works until it is written."""
    return painted(parent, lambda progress: computed(export.paint(built, progress)))


def save(parent: QWidget, editing: Editing, export: Export, name: str, written: Callable[[], object]) -> None:
    """Ask for the file's name, suggesting this one, and write it."""

    def chosen(path: Path) -> None:
        source = editing.document.path
        if source and source.resolve() == path.resolve():
            tell(parent, tr("“{name}” holds the open work. Choose another name.", name=path.name))
        elif is_built_in(path):
            tell(parent, tr("That folder holds gdgui’s own files; choose another."))
        else:
            _after_building(parent, editing, export.build, partial(write, path))

    def write(path: Path, built: list[Any]) -> None:
        content, text = _content(parent, export, built), tr("Saving “{name}”…", name=path.name)
        Job(parent, text, lambda _: write_atomically(path, content), lambda _: report(path), stoppable=False)

    def report(path: Path) -> None:
        editing.said.emit(tr("Exported “{name}”.", name=path.name))
        written()

    kind = export.suffix[1:].upper()
    choose_target(parent, tr("Export as {format}", format=kind), kind, Path(name + export.suffix), chosen)


def check_copy(export: Export) -> None:
    if not export.is_static:
        raise UserError(tr("An animation or a web page can only be saved."))
    export.check()
    export.paper.check(pixels=export.suffix != ".tex")


def copy(parent: QWidget, editing: Editing, export: Export, place: int = 0, page: int = 0) -> None:
    """Copy a table as cells, TikZ as code, and otherwise one page of the part at `place` as an image."""
    clipboard = QGuiApplication.clipboard()
    if isinstance(export, Table):
        export = replace(export, cells=clipboard_format())

    def put(built: Any) -> None:
        if isinstance(export, Table):
            clipboard.setText(built)
            editing.said.emit(tr("The table is on the clipboard."))
        elif export.suffix == ".tex":
            clipboard.setText(_content(parent, export, [built]).decode())
            editing.said.emit(tr("The figure’s TikZ code is on the clipboard."))
        else:
            clipboard.setImage(painted(parent, lambda _: page_image(list(export.pages([built]))[page], export.paper)))
            editing.said.emit(tr("The picture is on the clipboard."))

    _after_building(parent, editing, lambda _: export.preview(place)[0], put)


def check_print(export: Export) -> None:
    if isinstance(export, Table):
        raise UserError(tr("Print a table from a spreadsheet."))
    if not export.is_static:
        raise UserError(tr("An animation or a web page can only be saved."))
    export.check()


def print_out(parent: QDialog, editing: Editing, export: Export) -> None:
    """Ask for the printer, print every page dark on light, and close `parent`."""
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo

    # Linux's dialog can print to a file. Those of Windows and macOS do not open without a printer.
    if sys.platform != "linux" and not QPrinterInfo.availablePrinterNames():
        tell(parent, tr("No printer is installed. Save a PDF, which prints anywhere."))
        return
    export = replace(export, spec=replace(export.spec, dark=False))
    width, height = size = export.paper.points
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(export.title)
    if width > max(height, printer.pageLayout().paintRectPoints().width()):
        printer.setPageOrientation(QPageLayout.Orientation.Landscape)

    def send(built: list[Any]) -> None:
        painted(parent, lambda progress: _print_on(printer, export.pages(built, progress), size))
        parent.accept()

    dialog = QPrintDialog(printer, parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
    dialog.accepted.connect(lambda: _after_building(parent, editing, export.build, send))
    QDialog.open(dialog)


def _print_on(printer: "QPrinter", pages: Iterable[Page], size_pt: Size) -> None:
    """Print each page in the middle of its sheet, at its own size, or smaller if it must be."""
    room, size = QRectF(0, 0, printer.width(), printer.height()), QSizeF(*size_pt) * (printer.logicalDpiX() / 72)
    target = QRectF(room.topLeft(), size.scaled(size.boundedTo(room.size()), Qt.AspectRatioMode.KeepAspectRatio))
    target.moveCenter(room.center())
    painter = QPainter()
    if not painter.begin(printer):
        raise UserError(tr("The printer could not be started."))
    with painter:
        try:
            for number, page in enumerate(pages):
                if number:
                    printer.newPage()
                paint_page(painter, target, size_pt, page)
        except Cancelled:
            printer.abort()  # Otherwise the pages so far would be printed.
            raise
