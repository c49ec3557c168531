"""The table of charts. Slides, the window and exports all read it."""

from gdgui.explain.blocks import Paragraph
from gdgui.explain.charts import direction, learning, pairs, roc, shrink, tables
from gdgui.explain.charts.chart import Blocks, Chart, ChartKind
from gdgui.model.rivals import RIVALS
from gdgui.model.scene import Aside, Scene

CHARTS: dict[Aside, ChartKind] = {
    "errors": tables.ERRORS,
    "confusion": tables.CONFUSION,
    **{rival.name: tables.rival_errors(rival) for rival in RIVALS},
    "roc": roc.ROC,
    "learning": learning.LEARNING,
    "shrink": shrink.SHRINK,
    "evidence": tables.EVIDENCE,
    "parameters": tables.PARAMETERS,
    "pairs": pairs.PAIRS,
    "fisher": tables.FISHER,
    "all-features": tables.ALL_FEATURES,
    "direction": direction.DIRECTION,
}


def why_no_chart(scene: Scene, name: Aside) -> str | None:
    return CHARTS[name].why_not(scene)


def message(text: str) -> Chart:
    """Words in a chart's place."""
    return Blocks((Paragraph(text, "muted"),))


def chart_of(scene: Scene, name: Aside) -> Chart:
    """The chart, or the reason why the scene has none. This may take seconds."""
    kind = CHARTS[name]
    if reason := kind.why_not(scene):
        return message(reason)
    return kind.describe(scene, kind.compute(scene, lambda share: None))
