"""The lines above the canvas: the case, the shape and the error; below them, what that error is compared with."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from gdengine.error import basis_of, first_line_is_quick, headline_is_quick
from gdengine.problem.analysis import Analysis
from gdgui.base.i18n import tr, trn
from gdgui.explain import rivals, wording
from gdgui.explain.error.all_features import all_features_summary, has_other_features
from gdgui.explain.speech import sentences
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.session.background import Background
from gdgui.session.editing import Editing
from gdgui.ui.widgets.accessible import description_changed, make_readable
from gdgui.ui.widgets.layout import configured
from gdgui.ui.widgets.panel import Panel

_SEPARATOR = "  ·  "
_ROUGH_DEBOUNCE = 25  # milliseconds before the rough error starts, more than between two moves of a drag
_SIZES = (15, 14, 13, 12)  # The text takes the first size at which it fits.
_SMALL_SIZES = (12, 11)
_LEFT, _RIGHT = 14, 8  # margins; the right one also covers the bold first part
_FIRST_LINE, _SECOND_LINE = 18, 15  # their heights, when there are two


def _fitting_size(text: str, sizes: tuple[int, ...], width: int) -> int | None:
    return next((size for size in sizes if drawing.text_width(text, size) + _LEFT + _RIGHT < width), None)


class _Line(Panel):
    """A line of text whose parts are separated by dots."""

    def __init__(self, editing: Editing, name: str) -> None:
        super().__init__(editing)
        self._parts: list[str] = []
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        make_readable(self, self.in_words)
        self.setAccessibleName(name)
        editing.settled.connect(self._tell_change)

    def text(self) -> str:
        return _SEPARATOR.join(self._parts)

    def in_words(self) -> str:
        return sentences(self._parts) or tr("No points yet")

    def _tell_change(self) -> None:
        if not self.editing.document.in_gesture:
            description_changed(self)

    def inputs(self, scene: Scene) -> object:
        return scene.problem, scene.compare, rivals.shown(scene)

    def _show_parts(self, parts: list[str]) -> None:
        if parts != self._parts:
            self._parts = parts
            self._tell_change()
            self.update()


class Verdict(_Line):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing, tr("Verdict"))
        self._optional: list[str] = []  # the parts that are dropped, in turn, when the line is too long
        self._rough = Background(self, self.redo, _ROUGH_DEBOUNCE)
        self.comparison = configured(Comparison(editing, tr("For comparison")), parent=self, visible=False)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def refresh(self, scene: Scene) -> None:
        analysis, parts = scene.analysis, wording.verdict(scene.analysis)
        self._optional = parts[-1:]
        with self._rough.renewing():
            if scene.compare and parts:
                parts = [tr("Three cases"), tr("Auto takes case {case}", case=analysis.selection.case)]
                parts += filter(None, [self._repeats(analysis)])
            elif len(analysis.members) > 1:
                parts += self._error_so_far(analysis)
        if skipped := analysis.skipped_rows:
            parts.append(trn("{n} row skipped", "{n} rows skipped", skipped))
            self._optional.append(parts[-1])
        if bool(_summaries(scene)) == self.comparison.isHidden():
            self.comparison.setVisible(self.comparison.isHidden())
            self.update()
        self._show_parts(parts)

    def _repeats(self, analysis: Analysis) -> str | None:
        work = partial(wording.repeats_summary, analysis)
        is_quick = analysis.problem.test is None or first_line_is_quick(analysis)
        return work() if is_quick else self.background.get((analysis.problem, "repeats"), work)

    def _error_so_far(self, analysis: Analysis) -> list[str]:
        """The error's parts. A slow error shows as dots during a drag, then as a rough estimate, then exactly."""
        work = partial(wording.error_parts, analysis)
        if known := work() if first_line_is_quick(analysis) else self.background.get(analysis.problem, work):
            return known
        if self.background.failure:
            return [self.background.failure]
        rough = self._rough.get(analysis.problem, partial(wording.rough_error_summary, analysis))
        return [rough or wording.error_summary(analysis, ready=False)]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.comparison.setGeometry(0, _FIRST_LINE, self.width(), _SECOND_LINE)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = self.editing.palette
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), drawing.colour(palette.paper))
            if not self._parts:
                return
            text, size = self._fitted()
            first, rest = self._parts[0], text.removeprefix(self._parts[0])
            y = self.height() / 2 + 2 if self.comparison.isHidden() else _FIRST_LINE / 2
            x = _LEFT + drawing.text_width(first, size, True)
            drawing.draw_text(painter, _LEFT, y, first, size, palette.ink, bold=True)
            drawing.draw_text(painter, x, y, drawing.elided(rest, size, self.width() - x), size, palette.ink)

    def _fitted(self) -> tuple[str, int]:
        """The line and its size. The picture shows the shape and the Model panel the skipped rows, so they go first."""
        for count in range(len(self._optional) + 1):
            text = _SEPARATOR.join(part for part in self._parts if part not in self._optional[:count])
            if size := _fitting_size(text, _SIZES, self.width()):
                return text, size
        return text, _SIZES[-1]


# A summary puts one error of an analysis into words. If its flag says that the error is not ready, it shows dots.
Summary = Callable[[Analysis, bool], str]


def _training_summary(analysis: Analysis, ready: bool) -> str:
    return tr("training: {figure}", figure=wording.count_summary(analysis, ready))


def _summaries(scene: Scene) -> list[Summary]:
    """What the headline error is compared with, in the order in which a short line drops them."""
    if scene.compare:
        return []
    wanted: dict[Summary, bool] = {
        all_features_summary: has_other_features(scene.analysis),
        _training_summary: basis_of(scene.analysis) == "test",
    }
    own = [summary for summary, applies in wanted.items() if applies]
    return own + [partial(rivals.summary, rival) for rival in rivals.shown(scene)]


class Comparison(_Line):
    """The second line. It holds as many of its parts as fit; the Error panel has them all."""

    def refresh(self, scene: Scene) -> None:
        analysis, summaries = scene.analysis, _summaries(scene)
        is_quick = all(rivals.errors_are_quick(rival, analysis) for rival in rivals.shown(scene))
        quick = [
            each for each in summaries if each is not all_features_summary and is_quick and headline_is_quick(analysis)
        ]
        parts = None
        if quick != summaries:
            parts = self.background.get(self.inputs(scene), lambda: [each(analysis, True) for each in summaries])
            if self.background.failure:
                parts = [self.background.failure]
        if parts is None:
            parts = [each(analysis, each in quick) for each in summaries]
        self._show_parts(list(filter(None, parts)))

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, parts = self.editing.palette, list(self._parts)
        while len(parts) > 1 and not _fitting_size(_SEPARATOR.join(parts), _SMALL_SIZES, self.width()):
            parts.pop(0)
        text = _SEPARATOR.join(parts)
        size = _fitting_size(text, _SMALL_SIZES, self.width()) or _SMALL_SIZES[-1]
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), drawing.colour(palette.paper))
            shown = drawing.elided(text, size, self.width() - _LEFT)
            drawing.draw_text(painter, _LEFT, self.height() / 2, shown, size, palette.muted)
