"""The real window, from an input event to pixels on the X server.

A frame counts only when the scene, or the stroke being written, has changed and the stage has been painted since.
"""

import gc
import math
import os
import time
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as `gdgui` starts itself

FRAMES = 120
LEFT = Qt.MouseButton.LeftButton


class Rig(QObject):
    """A window of a given size, on `points` seeded points in case 3."""

    def __init__(
        self,
        seed: int,
        points: int = 200,
        classes: int = 4,
        features: int = 2,
        size: int = 1080,
        overlapping: bool = False,
    ) -> None:
        import gdengine
        from benchmarks.data import clouds
        from gdgui.cli.startup import create_application
        from gdgui.model.scene import scene_of
        from gdgui.ui.window import Window

        self.app = create_application()
        super().__init__()
        problem = gdengine.fit(*clouds(seed, points, classes, features, overlapping), case=3).analysis.problem
        self.window = Window()
        self.window.document.reset((scene_of(problem, features),))
        self.window.setGeometry(0, 0, size * 16 // 9, size)
        self.window.show()
        self.window.editing.set(snap=False)  # With snapping, most moves would change nothing.
        QTest.qWaitForWindowExposed(self.window)
        gc.freeze()  # as the app does once its window is up
        self.content: Callable[[], object] = lambda: self.stage.editing.scene  # what each frame must replace
        self.watch(self.window.stage)

    def watch(self, stage: QWidget) -> None:
        self.stage, self._painted = stage, None
        for widget in stage.findChildren(QWidget):
            widget.installEventFilter(self)
        self.rest()

    def present(self) -> QWidget:
        """Present the deck, on a slide as large as the window."""
        self.window.commands.actions["present_all"].trigger()
        presenter = self.window.presenting.presenter
        presenter.showNormal()
        presenter.setGeometry(self.window.geometry())  # The virtual screen is larger.
        self.watch(presenter.stage)
        return presenter

    def rest(self, seconds: float = 0.2) -> None:
        end = time.perf_counter() + seconds
        while time.perf_counter() < end:
            self.app.processEvents()
            time.sleep(0.005)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            self._painted = self.content()
        return False

    def frames(self, act: Callable[[int], object], count: int = FRAMES) -> list[float]:
        from benchmarks.measure import repeat

        def frame(number: int) -> None:
            before, deadline = self.content(), time.perf_counter() + 20
            act(number)
            while self.content() is before or self._painted is not self.content():
                self.app.processEvents()
                if time.perf_counter() > deadline:
                    raise RuntimeError("the picture did not change")
            self.app.sync()  # This waits until the X server has all pixels, the panels' too.

        return repeat(frame, count, warm_up=min(10, count // 10))

    def in_window(self, widget: QWidget, x: float, y: float) -> QPoint:
        return widget.mapTo(widget.window(), QPoint(round(x), round(y)))

    def drag(self, start: QPoint, path: Callable[[int], QPoint], button: Qt.MouseButton = LEFT) -> list[float]:
        handle = self.stage.window().windowHandle()
        QTest.mousePress(handle, button, pos=start)
        times = self.frames(lambda number: QTest.mouseMove(handle, start + path(number)))
        QTest.mouseRelease(handle, button, pos=start)
        return times

    def outermost_point(self) -> QPoint:
        """The first class's farthest point, which is clear of the handle of its mean."""
        import numpy as np

        canvas = self.stage.canvas
        plot = canvas.pointer_at(np.zeros(2)).plot
        member = plot.analysis.members[0]
        point = member.sample.values[member.gaussian.squared_distance(member.sample.values).argmax()]
        return self.in_window(canvas, *plot.to_pixels(point, member.index).tolist())

    def centre(self) -> QPoint:
        return self.in_window(self.stage, self.stage.width() / 2, self.stage.height() / 2)


def _to_and_fro(number: int) -> QPoint:
    """The pointer's offset at a move: three pixels across each time, and never twice in one place."""
    return QPoint(8 + 3 * abs(number % 40 - 20), round(40 * math.sin(number / 9)))


def drag(
    seed: int, panel: str = "model", scene: dict | None = None, problem: dict | None = None, **shape: int
) -> list[float]:
    rig = Rig(seed, **shape)
    document = rig.window.document
    shown = replace(document.scene, probe=(0.0, 0.0) if panel == "probe" else None, **(scene or {}))
    document.reset((replace(shown, problem=replace(shown.problem, **(problem or {}))),))
    rig.window.tabs.open(panel)
    rig.rest(3 if panel == "derivation" else 0.2)
    times = rig.drag(rig.outermost_point(), _to_and_fro)
    if document.history.undo_name != "Move Point":
        raise RuntimeError("the drag missed its point")
    return times


def drag_at_200_percent(seed: int) -> list[float]:
    os.environ["QT_SCALE_FACTOR"] = "2"
    return drag(seed)


def drag_on_stage(seed: int) -> list[float]:
    rig = Rig(seed)
    rig.present().editing.set(tool="point", snap=False)
    return rig.drag(rig.outermost_point(), _to_and_fro)


def drag_with_logistic(seed: int) -> list[float]:
    from gdgui.model.layers import DEFAULT_LAYERS

    return drag(seed, scene={"layers": DEFAULT_LAYERS | {"logistic"}})


def drag_with_neighbours(seed: int, k: int, overlapping: bool) -> list[float]:
    from gdengine.problem.definition import RivalSetting
    from gdgui.model.layers import DEFAULT_LAYERS

    problem = {"rival_settings": (RivalSetting("k", k),)}
    return drag(seed, scene={"layers": DEFAULT_LAYERS | {"knn"}}, problem=problem, overlapping=overlapping)


def drag_with_mixture(seed: int, size: int, overlapping: bool) -> list[float]:
    from gdengine.problem.definition import RivalSetting
    from gdgui.model.layers import DEFAULT_LAYERS

    problem = {"rival_settings": (RivalSetting("M", size),)}
    return drag(seed, scene={"layers": DEFAULT_LAYERS | {"mixture"}}, problem=problem, overlapping=overlapping)


def pan(seed: int, **shape: int) -> list[float]:
    rig = Rig(seed, **shape)
    return rig.drag(rig.centre(), _to_and_fro, Qt.MouseButton.MiddleButton)


def turn(seed: int) -> list[float]:
    rig = Rig(seed, features=3)
    return rig.drag(rig.centre(), _to_and_fro)


def ink(seed: int) -> list[float]:
    """One long stroke of the pen. It joins the scene only on release, so each frame waits for its newest point."""
    rig = Rig(seed)
    pen = rig.window.stage.canvas._pen
    rig.content = lambda: pen._path[-1] if pen.is_down else None
    rig.window.editing.set(tool="pen")
    return rig.drag(rig.centre(), lambda number: QPoint(5 * number - 300, round(40 * math.sin(number / 3))))


def _landscape_rig(seed: int) -> Rig:
    rig = Rig(seed)
    rig.window.document.reset((replace(rig.window.document.scene, landscape="joint", key=-1),))
    rig.watch(rig.window.stage)
    if not rig.window.stage.view.opengl:
        raise RuntimeError("there is no OpenGL")
    return rig


def turn_landscape(seed: int) -> list[float]:
    """A drag that starts high in the picture, where it cannot grab a point or a handle."""
    rig = _landscape_rig(seed)
    return rig.drag(rig.in_window(rig.stage, rig.stage.width() / 2, rig.stage.height() / 5), _to_and_fro)


def landscape_prior(seed: int) -> list[float]:
    return _slide_prior(_landscape_rig(seed))


def zoom(seed: int) -> list[float]:
    rig = Rig(seed)
    at, handle = QPointF(rig.centre()), rig.window.windowHandle()
    return rig.frames(lambda number: QTest.wheelEvent(handle, at, QPoint(0, 15 if number % 40 < 20 else -14)))


def spray(seed: int) -> list[float]:
    """A spray adds points on its own clock, which is run by hand here so that no waiting is timed."""
    rig = Rig(seed)
    rig.window.editing.set(tool="spray")
    QTest.mousePress(rig.window.windowHandle(), LEFT, pos=rig.centre())
    clock = rig.window.stage.canvas.tools.repeat
    clock.setInterval(10**6)
    return rig.frames(lambda _: clock.timeout.emit())


def prior(seed: int, **shape: int) -> list[float]:
    return _slide_prior(Rig(seed, **shape))


def _slide_prior(rig: Rig) -> list[float]:
    slider = rig.window.classes.rows[0].prior.slider
    share = (slider.value() - slider.minimum()) / (slider.maximum() - slider.minimum())
    start = rig.in_window(slider, 7 + share * (slider.width() - 14), slider.height() / 2)
    return rig.drag(start, lambda number: QPoint(1 + abs(number % 30 - 15), 0))


def next_scene(seed: int) -> list[float]:
    """Present the built-in lecture's scenes of one and two features, with no pause between keys."""
    rig = Rig(seed)
    window = rig.window
    window.commands.actions["open_lecture"].trigger()
    flat = [scene for scene in window.document.deck if scene.problem.dimension < 3 and not scene.text]
    window.document.reset(tuple(flat))
    presenter = rig.present()
    rig.rest(4)  # The formulas are typeset while the first slide is on show.
    shift, turns = Qt.KeyboardModifier.ShiftModifier, len(flat) - 1
    return rig.frames(
        lambda number: QTest.keyClick(presenter, Qt.Key.Key_Left if number // turns % 2 else Qt.Key.Key_Right, shift),
        count=2 * turns,
    )
