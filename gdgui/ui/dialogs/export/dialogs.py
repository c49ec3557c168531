"""The dialogs that export a figure, a deck and a prior sweep. Each is a preview beside a form."""

from collections.abc import Callable, Collection
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QPushButton, QWidget

from gdgui.base.errors import UserError
from gdgui.base.i18n import mark, tr, tr_scene, trn
from gdgui.base.symbols import class_title
from gdgui.explain.asides import CHARTS, why_no_chart
from gdgui.export import pages
from gdgui.export.animation import USUAL_GIF, Sweep, gif_bytes, gif_frames
from gdgui.export.devices import Page
from gdgui.export.spec import SLIDE, Spec
from gdgui.export.web import web_page, web_scenes
from gdgui.model.scene import Aside, Scene
from gdgui.session.background import Background
from gdgui.session.editing import Editing
from gdgui.session.titles import stem_of
from gdgui.ui.dialogs.export.form import SpecForm, number_box, remember, remembered
from gdgui.ui.dialogs.export.outputs import FIGURE, copy_page, copy_tikz
from gdgui.ui.dialogs.export.preview import Preview
from gdgui.ui.dialogs.export.range import RangeFields
from gdgui.ui.dialogs.export.saving import Output, export
from gdgui.ui.widgets import job
from gdgui.ui.widgets.dialog import Dialog
from gdgui.ui.widgets.layout import Choice, column, configured, label, row, tip

Check = Callable[[Spec], object]  # raises UserError
_TYPING = 120  # milliseconds in which the next digit may come


class ExportDialog(Dialog):
    """Subclasses give the `recipe` of the page to preview, and `offer` what can be done with it."""

    def __init__(
        self, parent: QWidget, editing: Editing, title: str, key: str, usual: Spec, without: Collection[str] = ()
    ) -> None:
        super().__init__(parent, title)
        self.editing = editing
        self._building = Background(self)
        self._building.ready.connect(self.refresh)
        self.preview, self.facts = Preview(editing.palette), label(tone="muted", wrap=True)
        self.form = SpecForm(editing, remembered(key, usual), without)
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
        self.form.setFixedWidth(max(self.form.sizeHint().width(), self.form.minimumWidth()))
        self.form.preset.setFocus()
        self.resize(920, 540)

    @property
    def spec(self) -> Spec:
        return self.form.spec

    def recipe(self) -> partial[Page]:
        """Builds the page on a worker, from arguments that hold all the user's choices."""
        raise NotImplementedError

    def write(self, output: Output[Any]) -> None:
        export(self, self.editing, output, self.close)

    def about(self) -> str:
        size = self.spec.measured_in("cm")
        return "{:g} × {:g} cm  ·  {} × {} px".format(size.width, size.height, *self.spec.pixels)

    def offer(self, name: str, title: str, run: Callable[[], object], check: Check = Spec.check) -> None:
        """The last one offered is the default."""
        for other in self.buttons.values():
            other.setDefault(False)
        button = self.buttons[name] = configured(QPushButton(title), accessibleName=title, default=True)
        button.clicked.connect(lambda: self.refresh() if _refusal(check, self.spec) else run())  # typing may be ahead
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
        if drawable:
            self._preview(self.recipe())
        else:
            self._building.cancel()
            self.preview.show_message("")

    def _preview(self, recipe: partial[Page]) -> None:
        # Scenes that differ only in their range are equal.
        viewpoints = tuple(each.viewpoint for each in recipe.args if isinstance(each, Scene))
        if page := self._building.get((recipe.args, viewpoints), recipe):
            self.preview.show_page(page, self.spec.points, pages.palette_of(self.spec))
        elif self._building.failure:
            self.preview.show_message(self._building.failure)
        else:
            self.preview.show_message(tr("Computing the numbers…"), busy=True)
            self._building.hurry(job.UNNOTICED / 4)  # most pages are built at once, and then nothing flickers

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
    def __init__(self, parent: QWidget, editing: Editing, scene: Scene) -> None:
        super().__init__(parent, editing, tr("Export Figure"), FIGURE, Spec())
        self._parent, self.scene = parent, scene
        self._chart: Aside | None = None
        self.content = Choice(tr("Shows"), self._choose_content)
        charts = {name: tr(kind.title) for name, kind in CHARTS.items() if not why_no_chart(scene, name)}
        self.content.show_options({None: tr("The figure"), **charts}, None)
        self.add_rows((tr("Shows"), self.content))
        self.range = RangeFields(scene, self.form.rare_rows)
        self.range.changed.connect(self.form.changed)
        as_image = partial(self._check, pixels=True)
        self.offer("copy", tr("Copy"), partial(self._copy, copy_page), as_image)
        self.offer("copy_tikz", tr("Copy as TikZ"), partial(self._copy, copy_tikz), self._check)
        self.offer(".tex", tr("Save TikZ…"), partial(self._save, ".tex"), self._check)
        self.offer(".svg", tr("Save SVG…"), partial(self._save, ".svg"), self._check)
        self.offer(".pdf", tr("Save PDF…"), partial(self._save, ".pdf"), self._check)
        self.offer(".png", tr("Save PNG…"), partial(self._save, ".png"), as_image)

    def recipe(self) -> partial[Page]:
        if self._chart:
            return partial(pages.chart_page, self.scene, self.spec, self._chart)
        return partial(pages.figure_page, self.range.scene(), self.spec)

    def _check(self, spec: Spec, pixels: bool = False) -> None:
        spec.check(pixels)
        if not self._chart:
            self.range.scene()

    def _choose_content(self, chart: Aside | None) -> None:
        self._chart = chart
        reason = tr("Only the figure has a verdict.") if chart else ""
        configured(self.form.switches["verdict"], enabled=not chart, toolTip=tip(reason))
        self.range.block(tr("A chart chooses its own range.") if chart else "")
        self.refresh()

    def _copy(self, copy: Callable[[QWidget, Editing, Callable[[], Page], Spec], None]) -> None:
        self.accept()
        copy(self._parent, self.editing, self.recipe(), self.spec)

    def _save(self, suffix: str) -> None:
        build, spec, title = self.recipe(), self.spec, tr_scene(self.scene.title)
        self.write(Output(suffix, lambda _: build(), lambda page, _: pages.painted_page(page, spec, suffix, title)))


class DeckDialog(ExportDialog):
    def __init__(self, parent: QWidget, editing: Editing) -> None:
        super().__init__(parent, editing, tr("Export Deck"), "deck", SLIDE, without=("verdict",))
        title = tr("As questions, answers hidden")
        self.questions = configured(QCheckBox(title), accessibleName=title)
        self.questions.clicked.connect(self.refresh)
        self.add_rows(("", self.questions))
        self.offer(".html", tr("Save Web Page…"), self._save_web_page, self._check_web_page)
        self.offer(".pdf", tr("Save PDF…"), self._save)

    def recipe(self) -> partial[Page]:
        return partial(pages.slide_page, self.editing.scene, self.spec, self.questions.isChecked())

    def about(self) -> str:
        if self.questions.isChecked():
            return tr("A page for each question, without repeats")
        return trn("{n} page", "{n} pages, one for each scene", len(self.editing.document.deck))

    def _save(self) -> None:
        document, spec, questions = self.editing.document, self.spec, self.questions.isChecked()
        self.write(
            Output(
                ".pdf",
                partial(pages.slide_pages, document.deck, spec, questions),
                lambda built, progress: pages.pages_pdf(built, spec, stem_of(document), progress),
                mark("{name} questions") if questions else "{name}",
            )
        )

    def _check_web_page(self, spec: Spec) -> None:
        spec.check()
        if self.questions.isChecked():
            raise UserError(tr("Questions are saved as a PDF; a web page shows every step."))

    def _save_web_page(self) -> None:
        document, spec = self.editing.document, self.spec
        build = partial(web_scenes, document.deck, spec)
        self.write(Output(".html", build, lambda built, progress: web_page(built, spec, stem_of(document), progress)))


class SweepDialog(ExportDialog):
    def __init__(self, parent: QWidget, editing: Editing, scene: Scene) -> None:
        super().__init__(parent, editing, tr("Export Prior Sweep as GIF"), "sweep", USUAL_GIF, without=("transparent",))
        self.scene = scene
        active, current = self.scene.analysis.active, editing.current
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

    def recipe(self) -> partial[Page]:
        return partial(Sweep.page, self.sweep, self.scene, self.spec, 0)

    def about(self) -> str:
        return tr(
            "The first frame. The GIF has {width} × {height} pixels.",
            width=self.spec.pixels[0],
            height=self.spec.pixels[1],
        )

    def _save(self) -> None:
        spec = self.spec
        build = partial(self.sweep.pages, self.scene, spec)
        self.write(Output(".gif", build, lambda built, progress: partial(gif_bytes, gif_frames(built, spec, progress))))
