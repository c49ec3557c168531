"""The scene that the window shows, on its way to the clipboard, the printer or a handout."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QGuiApplication, QPagedPaintDevice, QPageLayout, QPainter
from PySide6.QtWidgets import QDialog

from gdgui.base.errors import UserError
from gdgui.base.i18n import mark, tr
from gdgui.export import pages
from gdgui.export.devices import paint_page
from gdgui.export.spec import Spec
from gdgui.model.scene import Scene
from gdgui.render.figure.figure import plots_of
from gdgui.ui.dialogs.export import saving
from gdgui.ui.dialogs.export.form import remembered
from gdgui.ui.widgets.messages import tell

if TYPE_CHECKING:
    from gdgui.ui.window import Window

FIGURE = "figure"  # the settings that Export Figure, Copy Figure and Print share


def scene_on_show(window: "Window") -> Scene:
    """With equal scales the canvas shows more than the scene's view, and an export must not lose that part."""
    scene, canvas = window.editing.scene, window.stage.canvas
    if scene.problem.dimension != 2:
        return scene
    view = plots_of(QRectF(canvas.rect()), scene, canvas.figure_style())[0].frame.view
    return replace(scene, viewpoint=replace(scene.viewpoint, view=view))


def copy_figure(window: "Window") -> None:
    spec = remembered(FIGURE, Spec())
    try:
        image = pages.page_image(pages.figure_page(scene_on_show(window), spec), spec)
    except UserError as error:
        window.editing.said.emit(str(error))
        return
    QGuiApplication.clipboard().setImage(image)
    window.editing.said.emit(tr("The figure is on the clipboard."))


def print_on(paper: QPagedPaintDevice, scene: Scene, spec: Spec) -> None:
    """In the middle of the sheet, at its own size, or smaller if it must be."""
    spec.check()
    room, size = QRectF(0, 0, paper.width(), paper.height()), QSizeF(*spec.points) * (paper.logicalDpiX() / 72)
    target = QRectF(room.topLeft(), size.scaled(size.boundedTo(room.size()), Qt.AspectRatioMode.KeepAspectRatio))
    target.moveCenter(room.center())
    painter = QPainter()
    if not painter.begin(paper):
        raise UserError(tr("The printer could not be started."))
    with painter:
        paint_page(painter, target, spec.points, pages.figure_page(scene, replace(spec, dark=False)))


def print_figure(window: "Window") -> None:
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    scene, spec = scene_on_show(window), remembered(FIGURE, Spec())
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(window.document.title or "gdgui")
    if spec.points[0] > max(spec.points[1], printer.pageLayout().paintRectPoints().width()):
        printer.setPageOrientation(QPageLayout.Orientation.Landscape)

    def send() -> None:
        try:
            print_on(printer, scene, spec)
        except UserError as error:
            tell(window, str(error))

    dialog = QPrintDialog(printer, window)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.finished.connect(lambda accepted: send() if accepted else None)
    QDialog.open(dialog)


def export_handout(window: "Window") -> None:
    from gdgui.export.handout import handout_pdf

    scene = scene_on_show(window)
    saving.export(window, window, ".pdf", lambda progress: handout_pdf(scene), mark("{name} handout"))
