"""The Model panel: which case and why, the boundary, and each class's μ and Σ."""

from dataclasses import replace
from itertools import combinations
from operator import attrgetter

from gdgui.base.i18n import tr
from gdgui.base.symbols import class_symbol
from gdgui.explain import fisher, model
from gdgui.explain.blocks import Block, Heading, Paragraph, plain_text
from gdgui.explain.error import sections
from gdgui.explain.origin import origin_blocks
from gdgui.model import edits
from gdgui.model.scene import Scene
from gdgui.session.editing import Editing
from gdgui.ui.panels.evidence import EvidencePanel
from gdgui.ui.panels.given import GivenEditor
from gdgui.ui.panels.regularisation import RegularisationPanel
from gdgui.ui.panels.sheet import Sheet, SlowSheet
from gdgui.ui.widgets.layout import Choice, column, label, row
from gdgui.ui.widgets.panel import Disclosure, Panel

_BRIEF = 200  # characters about a table's columns that are shown without being asked for
_origin_of = attrgetter("origin")
_axes_of = attrgetter("analysis.coordinates", "problem.features")


class PairPicker(Panel):
    """Chooses the two classes of the equation, the construction and the derivation, if there are more than two."""

    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self.choice = Choice(tr("Pair of classes"), self._choose)
        self._row = row(label(tr("Pair of classes"), "muted"), self.choice)
        self._row.setContentsMargins(0, 6, 0, 0)
        column(self, self._row)

    def inputs(self, scene: Scene) -> object:
        return scene.analysis.active, scene.member_pair

    def refresh(self, scene: Scene) -> None:
        active, pair = scene.analysis.active, scene.member_pair
        self._row.setVisible(len(active) > 2)
        if pair:
            options = {
                (i, j): f"{class_symbol(scene.problem, i)} | {class_symbol(scene.problem, j)}"
                for i, j in combinations(active, 2)
            }
            self.choice.show_options(options, (active[min(pair)], active[max(pair)]))

    def _choose(self, pair: tuple[int, int]) -> None:
        self.editing.edit(tr("Choose Pair"), lambda scene: replace(scene, pair=pair))


def _split_origin(scene: Scene) -> tuple[list[Block], list[Block]]:
    """The blocks that always show, which are the label and any doubt about it, and those that are collapsed."""
    blocks = list(origin_blocks(scene.origin))
    if len(plain_text(blocks)) <= _BRIEF:
        return blocks, []
    notes = [block for block in blocks[1:] if isinstance(block, Paragraph) and block.tone == "note"]
    return [blocks[0], *notes], [block for block in blocks[1:] if block not in notes]


class OriginPanel(Panel):
    """Which of a table's columns names the class, and which are ignored."""

    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self.brief = Sheet(editing, tr("The table’s columns"), lambda scene: _split_origin(scene)[0], _origin_of)
        self.rest = Sheet(editing, tr("Ignored columns"), lambda scene: _split_origin(scene)[1], _origin_of)
        self.ignored = Disclosure(editing, tr("Ignored columns"), self.rest)
        column(self, self.brief, self.ignored, spacing=0)

    def inputs(self, scene: Scene) -> object:
        return scene.origin

    def refresh(self, scene: Scene) -> None:
        count = len(scene.origin.ignored) if scene.origin else 0
        self.ignored.toggle.setText(f"{tr('Ignored columns')} ({count})")
        self.ignored.setVisible(bool(_split_origin(scene)[1]))
        self.setContentsMargins(0, 8 if scene.origin else 0, 0, 0)


def _case(scene: Scene) -> list[Block]:
    if scene.analysis.members:
        return model.summary_blocks(scene.analysis)
    clicking = tr("Each class gets a Gaussian from its points, and the boundary follows as you click.")
    opening = tr("You can also open a table, or start from File\N{NO-BREAK SPACE}▸\N{NO-BREAK SPACE}Examples.")
    return [Heading(tr("No points yet")), Paragraph(clicking, "muted"), Paragraph(opening, "muted")]


def _effects(scene: Scene) -> list[Block]:
    return model.setting_blocks(scene.analysis) if scene.analysis.members else []


def _boundary_and_classes(scene: Scene) -> list[Block]:
    analysis, pair = scene.analysis, scene.member_pair
    if not analysis.members:
        return model.note_blocks(analysis)
    blocks = model.boundary_blocks(analysis, *pair, with_key=True) if pair else []
    blocks += [block for member in analysis.members for block in model.class_blocks(scene, member)]
    return blocks + model.pooled_blocks(analysis) + model.divisor_blocks(analysis) + model.note_blocks(analysis)


class ModelPanel(Panel):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self.given, self.pair = GivenEditor(editing), PairPicker(editing)
        self.origin = OriginPanel(editing)
        self.case = Sheet(editing, tr("Case"), _case)
        self.evidence = EvidencePanel(editing)
        self.regularisation = RegularisationPanel(editing)
        self.settings = Disclosure(editing, tr("Shrinkage and naive Bayes"), self.regularisation)
        self.effects = Sheet(editing, tr("Shrinkage and naive Bayes"), _effects)
        self.weights = Sheet(editing, tr("Fisher’s axes"), lambda scene: fisher.axis_blocks(scene.analysis), _axes_of)
        self.axes = Disclosure(editing, tr("Weights of Fisher’s axes"), self.weights)
        self.numbers = Sheet(editing, tr("Boundary and classes"), _boundary_and_classes)
        self.notes = SlowSheet(editing, tr("Notes"), sections.note_blocks)
        self.given.setContentsMargins(0, 8, 0, 4)
        choice = (self.given, self.origin, self.case, self.evidence, self.settings, self.effects, self.axes)
        hint = label(tr("Rest the pointer on a term to see what it means."), "muted", wrap=True)
        hint.setContentsMargins(0, 10, 0, 0)
        column(self, *choice, self.pair, self.numbers, self.notes, None, hint, margin=(12, 2, 12, 12), spacing=0)

    def text(self) -> str:
        return "\n".join(sheet.text() for sheet in (self.case, self.effects, self.numbers, self.notes))

    def inputs(self, scene: Scene) -> object:
        return scene.problem.source, bool(scene.analysis.members), scene.problem.projection

    def refresh(self, scene: Scene) -> None:
        self.given.setVisible(scene.analysis.is_given)
        self.evidence.setVisible(bool(scene.analysis.members) and not scene.analysis.is_given)
        self.settings.setVisible(bool(scene.analysis.members))
        self.axes.setVisible(bool(scene.analysis.members) and edits.is_on_fisher_axes(scene))
