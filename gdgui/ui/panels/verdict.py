"""The line above the canvas: the case, the shape and the error."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from gdengine.analysis import Analysis
from gdengine.error import headline_is_quick
from gdgui.base.i18n import tr, trn
from gdgui.explain import wording
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.session.editing import Editing
from gdgui.ui.widgets.panel import Panel

_SIZE = 15


def _error_parts(analysis: Analysis) -> list[str]:
    return [wording.error_summary(analysis), *filter(None, [wording.never_decided_summary(analysis)])]


class Verdict(Panel):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self._parts: list[str] = []
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setAccessibleName(tr("Verdict"))

    def text(self) -> str:
        return "  ·  ".join(self._parts)

    def inputs(self, scene: Scene) -> object:
        return scene.problem, scene.compare

    def refresh(self, scene: Scene) -> None:
        analysis, parts = scene.analysis, wording.verdict(scene.analysis)
        if scene.compare and parts:
            parts = [tr("Three cases"), tr("Auto takes case {case}", case=analysis.selection.case)]
        elif len(analysis.members) > 1:
            work = partial(_error_parts, analysis)
            known = work() if headline_is_quick(analysis) else self.background.get(scene.problem, work)
            parts += known or [self.background.failure or wording.error_summary(analysis, ready=False)]
        if skipped := analysis.skipped_rows:
            parts.append(trn("{n} row skipped", "{n} rows skipped", skipped))
        if parts != self._parts:
            self._parts = parts
            self.setAccessibleDescription(self.text())
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = self.editing.palette
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), drawing.colour(palette.paper))
            if not self._parts:
                return
            first, rest, y = self._parts[0], self.text().removeprefix(self._parts[0]), self.height() / 2 + 2
            size = next((s for s in (_SIZE, 14, 13) if drawing.text_width(self.text(), s) + 22 < self.width()), 12)
            x = 14 + drawing.text_width(first, size, True)
            drawing.draw_text(painter, 14, y, first, size, palette.ink, bold=True)
            drawing.draw_text(painter, x, y, drawing.elided(rest, size, self.width() - x), size, palette.ink)
