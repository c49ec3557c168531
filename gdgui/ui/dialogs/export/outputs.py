"""A scene on its way to the clipboard, the printer or a handout."""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QGuiApplication, QPagedPaintDevice, QPageLayout, QPainter
from PySide6.QtWidgets import QDialog, QWidget

from gdgui.base.errors import UserError
from gdgui.base.i18n import mark, tr
from gdgui.export import pages
from gdgui.export.devices import Page, paint_page
from gdgui.export.handout import deck_handout_pdf
from gdgui.export.pages import Progress
from gdgui.export.spec import Spec
from gdgui.model.scene import Scene
from gdgui.session.editing import Editing
from gdgui.session.titles import stem_of
from gdgui.ui.dialogs.export.form import remembered
from gdgui.ui.dialogs.export.saving import Output, after_building, export
from gdgui.ui.widgets.job import Job
from gdgui.ui.widgets.messages import tell

FIGURE = "figure"  # the settings that Export Figure, Copy Figure and Print share


def copy_figure(parent: QWidget, editing: Editing, scene: Scene) -> None:
    spec = remembered(FIGURE, Spec())
    copy_page(parent, editing, partial(pages.figure_page, scene, spec), spec)


def copy_page(parent: QWidget, editing: Editing, build: Callable[[], Page], spec: Spec) -> None:
    def put(page: Page) -> None:
        QGuiApplication.clipboard().setImage(pages.page_image(page, spec))
        editing.said.emit(tr("The figure is on the clipboard."))

    _copy(parent, editing, build, put)


def copy_tikz(parent: QWidget, editing: Editing, build: Callable[[], Page], spec: Spec) -> None:
    def write_code(page: Page) -> None:
        finish = pages.painted_page(page, spec, ".tex")
        Job(parent, tr("Drawing…"), lambda _: finish(), put, editing.said.emit)

    def put(code: bytes) -> None:
        QGuiApplication.clipboard().setText(code.decode())
        editing.said.emit(tr("The figure’s TikZ code is on the clipboard."))

    _copy(parent, editing, build, write_code)


def _copy(parent: QWidget, editing: Editing, build: Callable[[], Page], put: Callable[[Page], None]) -> None:
    def copy(page: Page) -> None:
        try:
            put(page)
        except UserError as error:
            editing.said.emit(str(error))

    after_building(parent, lambda _: build(), copy)


def print_on(paper: QPagedPaintDevice, page: Page, spec: Spec) -> None:
    """In the middle of the sheet, at its own size, or smaller if it must be."""
    spec.check()
    room, size = QRectF(0, 0, paper.width(), paper.height()), QSizeF(*spec.points) * (paper.logicalDpiX() / 72)
    target = QRectF(room.topLeft(), size.scaled(size.boundedTo(room.size()), Qt.AspectRatioMode.KeepAspectRatio))
    target.moveCenter(room.center())
    painter = QPainter()
    if not painter.begin(paper):
        raise UserError(tr("The printer could not be started."))
    with painter:
        paint_page(painter, target, spec.points, page)


def print_figure(parent: QWidget, editing: Editing, scene: Scene) -> None:
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo

    # Linux's dialog can print to a file. Those of Windows and macOS do not open without a printer.
    if sys.platform != "linux" and not QPrinterInfo.availablePrinterNames():
        tell(parent, tr("No printer is installed. File ▸ Export Figure saves a PDF that prints anywhere."))
        return
    spec = replace(remembered(FIGURE, Spec()), dark=False)
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(editing.document.title or "gdgui")
    if spec.points[0] > max(spec.points[1], printer.pageLayout().paintRectPoints().width()):
        printer.setPageOrientation(QPageLayout.Orientation.Landscape)

    def send(page: Page) -> None:
        try:
            print_on(printer, page, spec)
        except UserError as error:
            tell(parent, str(error))

    def finish(accepted: int) -> None:
        if accepted:
            after_building(parent, lambda _: pages.figure_page(scene, spec), send)

    dialog = QPrintDialog(printer, parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.finished.connect(finish)
    QDialog.open(dialog)


def export_handout(parent: QWidget, editing: Editing, scene: Scene) -> None:
    """Of the whole deck. `scene` is the one on show, with the range that the window shows."""
    document = editing.document
    deck = tuple(scene if each is document.scene else each for each in document.deck)

    def build(_: Progress) -> list[Page]:
        """These pages are not painted: they compute and hold the numbers of the handout."""
        return [pages.figure_page(each, Spec(verdict=True)) for each in deck if not each.text]

    def paint(_: list[Page], progress: Progress) -> bytes:
        return deck_handout_pdf(deck, stem_of(document), progress)

    export(parent, editing, Output(".pdf", build, paint, mark("{name} handout")))
