"""The dialogs that export a figure, a deck and a prior sweep. Each is a preview beside a form."""

from collections.abc import Callable, Collection
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QDialog, QPushButton, QWidget

from gdgui.base.errors import UserError
from gdgui.base.i18n import mark, tr, tr_scene, trn
from gdgui.base.notation import class_title
from gdgui.export import pages
from gdgui.export.animation import USUAL_GIF, Sweep, sweep_gif
from gdgui.export.devices import Page
from gdgui.export.spec import SLIDE, Spec
from gdgui.ui.dialogs.export import saving, shown
from gdgui.ui.dialogs.export.form import SpecForm, number_box, remember, remembered
from gdgui.ui.dialogs.export.preview import Preview
from gdgui.ui.files.saving import stem_of
from gdgui.ui.widgets.layout import Choice, column, configured, label, row, tip

if TYPE_CHECKING:
    from gdgui.ui.window import Window

Check = Callable[[Spec], object]  # raises UserError
_TYPING = 120  # milliseconds in which the next digit may come


class ExportDialog(QDialog):
    """Subclasses say what the `page` is, and `offer` what can be done with it."""

    def __init__(self, window: "Window", title: str, key: str, usual: Spec, without: Collection[str] = ()) -> None:
        super().__init__(window)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.owner, self.scene = window, shown.scene_on_show(window)
        self.preview, self.facts = Preview(window.editing.palette), label(tone="muted", wrap=True)
        self.form = SpecForm(window.editing, remembered(key, usual), without)
        self.buttons: dict[str, QPushButton] = {}
        self._checks: dict[str, Check] = {}
        self.finished.connect(lambda: remember(key, self.spec))
        self._settle = QTimer(self, singleShot=True, interval=_TYPING)
        self._settle.timeout.connect(self.refresh)
        self.form.changed.connect(self._settle.start)
        self.facts.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        picture, close = QWidget(), configured(QPushButton(tr("Close")), accessibleName=tr("Close"), autoDefault=False)
        close.clicked.connect(self.reject)
        column(picture, self.preview, self.facts)
        self._bar = row(close, None, spacing=8)
        column(self, row(picture, self.form, spacing=18), self._bar, margin=16, spacing=14).setStretch(0, 1)
        self.form.setFixedWidth(self.form.sizeHint().width())
        self.form.preset.setFocus()
        self.resize(920, 540)

    @property
    def spec(self) -> Spec:
        return self.form.spec

    def page(self) -> Page:
        raise NotImplementedError

    def about(self) -> str:
        size = self.spec.measured_in("cm")
        return "{:g} × {:g} cm  ·  {} × {} px".format(size.width, size.height, *self.spec.pixels)

    def offer(self, name: str, title: str, run: Callable[[], object], check: Check = Spec.check) -> None:
        """The last one offered is the default."""
        for other in self.buttons.values():
            other.setDefault(False)
        button = self.buttons[name] = configured(QPushButton(title), accessibleName=title, default=True)
        button.clicked.connect(lambda: run())
        self._checks[name] = check
        if layout := self._bar.layout():
            layout.addWidget(button)

    def add_rows(self, *rows: tuple[str, QWidget]) -> None:
        for position, (title, control) in enumerate(rows):
            self.form.rows.insertRow(position, *((title, control) if title else (control,)))
        for before, after in pairwise((self.form.preset, *(control for _, control in rows), self.form.preset)):
            self.setTabOrder(before, after)
        rows[0][1].setFocus()

    def refresh(self) -> None:
        refusals = {name: _refusal(check, self.spec) for name, check in self._checks.items()}
        for name, refusal in refusals.items():
            configured(self.buttons[name], enabled=not refusal, toolTip=tip(refusal))
        drawable = not all(refusals.values())
        self.facts.setText(next(filter(None, refusals.values()), self.about()))
        self.preview.show_page((self.page(), self.spec.points, pages.palette_of(self.spec)) if drawable else None)

    def open(self) -> None:
        self.refresh()
        super().open()


def _refusal(check: Check, spec: Spec) -> str:
    try:
        check(spec)
    except UserError as error:
        return str(error)
    return ""


class FigureDialog(ExportDialog):
    def __init__(self, window: "Window") -> None:
        super().__init__(window, tr("Export Figure"), shown.FIGURE, Spec())
        as_image = partial(Spec.check, pixels=True)
        self.offer("copy", tr("Copy"), self._copy, as_image)
        self.offer(".svg", tr("Save SVG…"), partial(self._save, ".svg"))
        self.offer(".pdf", tr("Save PDF…"), partial(self._save, ".pdf"))
        self.offer(".png", tr("Save PNG…"), partial(self._save, ".png"), as_image)

    def page(self) -> Page:
        return pages.figure_page(self.scene, self.spec)

    def _copy(self) -> None:
        self.accept()
        shown.copy_figure(self.owner)

    def _save(self, suffix: str) -> None:
        contents = partial(pages.page_bytes, self.page(), self.spec, suffix, tr_scene(self.scene.title))
        saving.export(self.owner, self, suffix, lambda progress: contents())


class DeckDialog(ExportDialog):
    def __init__(self, window: "Window") -> None:
        super().__init__(window, tr("Export Deck as PDF"), "deck", SLIDE, without=("verdict",))
        self.scene = window.editing.scene  # a page shows a scene's own view, whatever the window's shape
        title = tr("As questions, answers hidden")
        self.questions = configured(QCheckBox(title), accessibleName=title)
        self.questions.clicked.connect(self.refresh)
        self.add_rows(("", self.questions))
        self.offer(".pdf", tr("Save PDF…"), self._save)

    def page(self) -> Page:
        return pages.slide_page(self.scene, self.spec, self.questions.isChecked())

    def about(self) -> str:
        if self.questions.isChecked():
            return tr("A page for each question, without repeats")
        return trn("{n} page", "{n} pages, one for each scene", len(self.owner.document.deck))

    def _save(self) -> None:
        document, questions = self.owner.document, self.questions.isChecked()
        sheets = pages.slide_pages(document.deck, self.spec, questions)
        contents = partial(pages.pages_pdf, sheets, self.spec, stem_of(document))
        saving.export(self.owner, self, ".pdf", contents, mark("{name} questions") if questions else "{name}")


class SweepDialog(ExportDialog):
    def __init__(self, window: "Window") -> None:
        super().__init__(window, tr("Export Prior Sweep as GIF"), "sweep", USUAL_GIF, without=("transparent",))
        active, current = self.scene.analysis.active, window.editing.current
        usual = Sweep(current if current in active else active[0])
        self.swept = Choice(tr("Class"), lambda index: self.refresh())
        self.swept.show_options({index: class_title(self.scene.problem, index) for index in active}, usual.index)
        self.start, self.end = (number_box(name, 4, 0.0001, 0.9999) for name in (tr("First prior"), tr("Last prior")))
        for box, prior in ((self.start, usual.start), (self.end, usual.end)):
            configured(box, value=prior, singleStep=0.05).valueChanged.connect(self.form.changed)
        self.add_rows((tr("Class"), self.swept), (tr("First prior"), self.start), (tr("Last prior"), self.end))
        self.offer(".gif", tr("Save GIF…"), self._save, lambda spec: self.sweep.check(self.scene, spec))

    @property
    def sweep(self) -> Sweep:
        return Sweep(self.scene.analysis.active[self.swept.currentIndex()], self.start.value(), self.end.value())

    def page(self) -> Page:
        return self.sweep.page(self.scene, self.spec, 0)

    def about(self) -> str:
        return tr(
            "The first frame. The GIF has {width} × {height} pixels.",
            width=self.spec.pixels[0],
            height=self.spec.pixels[1],
        )

    def _save(self) -> None:
        saving.export(self.owner, self, ".gif", partial(sweep_gif, self.scene, self.spec, self.sweep))
