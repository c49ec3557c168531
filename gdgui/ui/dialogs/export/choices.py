"""The Export dialog's form: the settings of each kind of export, and the `Export` that they describe."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QCheckBox, QWidget

from gdgui.base.i18n import mark, tr
from gdgui.base.symbols import class_title
from gdgui.explain.charts import CHARTS, why_no_chart
from gdgui.explain.slide_steps import at_step
from gdgui.explain.step_kinds import summary
from gdgui.export import kinds
from gdgui.export.animation import Glide, Sweep, gliding_steps
from gdgui.export.spec import SLIDE, USUAL_GIF, Spec
from gdgui.export.tables import Table
from gdgui.model.scene import Scene
from gdgui.session.editing import Editing
from gdgui.session.titles import stem_of
from gdgui.ui.dialogs.export.form import SpecForm, number_box, remember, remembered
from gdgui.ui.dialogs.export.range import RangeFields
from gdgui.ui.widgets.layout import Choice, check_box, configured, label
from gdgui.ui.widgets.spreadsheet import file_format


@dataclass(frozen=True)
class Kind:
    title: str  # marked for translation, as are `about` and `name`
    about: str
    suffixes: tuple[str, ...]
    settings: str = ""  # the key under which its size and look are remembered, if they can be chosen
    name: str = "{name}"  # the suggested file name, where {name} is the document's


_PICTURES = (".png", ".pdf", ".svg", ".tex")
KINDS = {
    "figure": Kind(mark("Figure"), mark("This scene’s figure, without its words."), _PICTURES, "figure"),
    "chart": Kind(mark("Chart"), mark("One chart of this scene."), _PICTURES, "figure"),
    "slides": Kind(mark("Slides"), mark("The whole deck, with its slides of text."), (".pdf", ".html"), "deck"),
    "handout": Kind(
        mark("Handout"), mark("Each scene’s figure and derivation, on A4."), (".pdf",), name=mark("{name} handout")
    ),
    "questions": Kind(
        mark("Questions"),
        mark("Each scene with its answers hidden."),
        (".pdf", ".html"),
        "deck",
        mark("{name} questions"),
    ),
    "animation": Kind(
        mark("Animation"), mark("One class’s prior, or a step, moving there and back."), (".gif",), "sweep"
    ),
    "table": Kind(mark("Table"), mark("This scene’s rows, for a spreadsheet."), (".csv",), name=mark("{name} points")),
}
_USUAL = {"figure": Spec(), "deck": SLIDE, "sweep": USUAL_GIF}
_FORMATS = {".tex": mark("TikZ, for LaTeX"), ".html": mark("Web page")}  # Others show their suffix.


class Choices(SpecForm):
    def __init__(self, editing: Editing, scene: Scene, kind: str) -> None:
        super().__init__(editing)
        self.scene, self._document = scene, editing.document
        self.about = label(tone="muted", wrap=True)
        self.format = Choice(tr("Format"), self._choose_format)
        self.chart, self.swept, self.table = (
            Choice(name, lambda _: self.changed.emit()) for name in (tr("Chart"), tr("Class"), tr("Rows"))
        )
        possible = (name for name in (scene.aside, "roc", *CHARTS) if name in CHARTS and not why_no_chart(scene, name))
        self.chart.show_options({name: tr(each.title) for name, each in CHARTS.items()}, next(possible, "errors"))
        self.chart.view().setMinimumWidth(self.chart.view().sizeHintForColumn(0))
        classes = {index: class_title(scene.problem, index) for index in scene.analysis.active}
        self.swept.show_options(classes, editing.current if editing.current in classes else min(classes, default=0))
        self.motion = Choice(tr("Motion"), lambda _: self._choose_format(self.suffix))
        glides = {k: f"{k}  {summary(scene.steps[k - 1], at_step(scene, k - 1))}" for k in gliding_steps(scene)}
        self.motion.show_options({None: tr("One class’s prior"), **glides}, None)
        self.motion.view().setMinimumWidth(self.motion.view().sizeHintForColumn(0))
        self.table.show_options({"points": tr("Points"), "decisions": tr("Decisions about the test rows")}, "points")
        self.start, self.end = (number_box(name, 4, 0.0001, 0.9999) for name in (tr("First prior"), tr("Last prior")))
        for box, prior in ((self.start, Sweep.start), (self.end, Sweep.end)):
            configured(box, value=prior, singleStep=0.05).valueChanged.connect(self.changed)
        self.steps = check_box(tr("A page for each step"), self.changed)
        self.notes = check_box(tr("Speaker’s notes"), self.changed)
        self.range = RangeFields(scene, self.rare_rows)
        self.range.changed.connect(self.changed)
        of_animation = (self.motion, self.swept, self.start, self.end)
        own = (self.format, self.chart, self.table, *of_animation, self.steps, self.notes)
        self.sections.insertWidget(0, self.about)
        for position, control in enumerate(own):
            if isinstance(control, QCheckBox):
                self.rows.insertRow(position, control)
            else:
                self.rows.insertRow(position, control.accessibleName(), control)
        for before, after in pairwise((self.preset, *own, self.preset)):
            self.setTabOrder(before, after)
        self._load(kind)

    def choose(self, kind: str) -> None:
        self.remember()
        self._load(kind)

    def remember(self) -> None:
        if key := KINDS[self.kind].settings:
            remember(key, self.spec)
            QSettings().setValue(f"export/format/{self.kind}", self.suffix)

    def _load(self, kind: str) -> None:
        self.kind, key, suffixes = kind, KINDS[kind].settings, KINDS[kind].suffixes
        self.about.setText(tr(KINDS[kind].about))
        self.show_spec(remembered(key, _USUAL[key]) if key else Spec())
        suffix = QSettings().value(f"export/format/{kind}")
        titles = {each: tr(_FORMATS[each]) if each in _FORMATS else each[1:].upper() for each in suffixes}
        self.format.show_options(titles, suffix if suffix in suffixes else suffixes[0])
        self._choose_format(self.format.value)

    def _choose_format(self, suffix: str) -> None:
        """Take the format, and show only the settings that apply to it."""
        self.suffix, kind = suffix, self.kind
        has_spec = bool(KINDS[kind].settings)
        sweeps_prior = kind == "animation" and not (self.motion.value or self.scene.image)
        applies: dict[QWidget, bool] = {
            self.chart: kind == "chart",
            self.table: kind == "table",
            self.motion: kind == "animation" and self.motion.count() > 1,
            **dict.fromkeys((self.swept, self.start, self.end), sweeps_prior),
            **dict.fromkeys((self.steps, self.notes), kind == "slides" and suffix == ".pdf"),
            **dict.fromkeys((self.preset, self.sides, self.text), has_spec and suffix != ".html"),
            self.switches["grey"]: has_spec,
            self.switches["verdict"]: kind in ("figure", "animation"),
            self.switches["transparent"]: has_spec and kind != "animation",
        }
        for control, shown in applies.items():
            self.rows.setRowVisible(control, shown)
        self.more.setVisible(has_spec)
        self.range.set_visible(kind == "figure")
        self.changed.emit()

    def export(self) -> kinds.Export:
        """The export that the form describes. A range that cannot be drawn raises UserError."""
        scene, deck, kind = self.scene, self._document.deck, self.kind
        common: dict[str, Any] = {"spec": self.spec, "suffix": self.suffix, "title": stem_of(self._document)}
        if kind == "figure":
            return kinds.Figures((self.range.scene(),), **common)
        if kind == "chart":
            return kinds.Figures((scene,), **common, chart=self.chart.value)
        if self.suffix == ".html":
            return (kinds.WebQuestions if kind == "questions" else kinds.WebPage)(deck, **common)
        if kind == "slides":
            return kinds.Slides(deck, **common, steps=self.steps.isChecked(), notes=self.notes.isChecked())
        if kind == "questions":
            return kinds.Questions(deck, **common)
        if kind == "handout":
            return kinds.Handouts(tuple(scene if each is self._document.scene else each for each in deck), **common)
        if kind == "animation":
            sweep = Sweep(self.swept.value or 0, self.start.value(), self.end.value())
            return kinds.Animation((scene,), **common, sweep=Glide(self.motion.value) if self.motion.value else sweep)
        return Table((scene,), **common, decisions=self.table.value == "decisions", cells=file_format())

    def file_name(self) -> str:
        is_decisions = self.kind == "table" and self.table.value == "decisions"
        return tr(mark("{name} decisions") if is_decisions else KINDS[self.kind].name, name=stem_of(self._document))

    def facts(self, export: kinds.Export, page: int, pages: int) -> str:
        """A line about the previewed page, which is one of the `pages` of its part."""
        if self.kind == "handout":
            return tr("Page {page} of {pages} for this scene", page=page, pages=pages)
        if self.suffix == ".html":
            return tr("A document that fits any screen, and can be shown as slides")
        size = export.paper.measured_in("cm")
        pixels = "  ·  {} × {} px".format(*export.paper.pixels) if self.suffix in (".png", ".gif") else ""
        return "" if self.kind == "table" else f"{size.width:g} × {size.height:g} cm{pixels}"
