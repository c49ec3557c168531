"""The real window, from a change of given Gaussians until the verdict shows their error."""

from dataclasses import replace

from PySide6.QtCore import QEventLoop

from benchmarks.measure import repeat
from benchmarks.window import Rig

_ROUNDS = 12


def first_error(seed: int, classes: int, features: int = 2, reject: float | None = None) -> list[float]:
    import gdengine
    from benchmarks.data import clouds
    from gdgui.model import edits
    from gdgui.model.scene import scene_of

    rig = Rig(seed, features=features)
    verdict = rig.window.bar.verdict
    rig.rest(1)  # scipy loads after the first paint.

    def wait_for_figure(_: int) -> None:
        while "…" in verdict.text():
            rig.app.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

    times = []
    for number in range(_ROUNDS):
        points = clouds(seed + number, 400, classes, features, overlapping=True)
        problem = replace(gdengine.fit(*points, case=3).analysis.problem, reject=reject)
        rig.window.document.reset((edits.estimates_as_given(scene_of(problem, features)),))
        if "…" not in verdict.text():
            raise RuntimeError("the error was known already")
        times += repeat(wait_for_figure, 1, warm_up=0)
    return times
