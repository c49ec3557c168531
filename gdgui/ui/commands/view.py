"""The View menu."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from gdgui.base.i18n import mark, tr
from gdgui.model import edits
from gdgui.model.scene import LAYERS, fitted
from gdgui.ui.canvas.navigation import zoomed_centrally
from gdgui.ui.commands import language
from gdgui.ui.commands.table import Blocker, Command, Key, Menu, editing_with
from gdgui.ui.panels.tabs import PANELS

if TYPE_CHECKING:
    from gdgui.ui.window import Window

_ZOOM = 1.4
_LAYER_KEYS = {"regions": "R", "boundaries": "B", "contours": "C", "means": "M", "construction": "W", "legend": "L"}
_GROUPS = (
    ("regions", "boundaries", "contours", "means", "points"),
    ("axes", "own", "truth", "misclassified"),
    ("construction", "conic", "probe", "distances"),
    ("grid", "legend"),
)


def _dimensions(*allowed: int) -> Blocker:
    reason = mark("Not with this number of features.")
    return lambda window: None if window.editing.scene.problem.dimension in allowed else tr(reason)


def _no_truth(window: "Window") -> str | None:
    analysis = window.editing.scene.analysis
    return None if analysis.true_gaussians else tr("Shown beside samples drawn from given Gaussians.")


def _no_probe(window: "Window") -> str | None:
    return None if window.editing.scene.probe else tr("Place the probe first.")


_LAYER_BLOCKERS: dict[str, Blocker] = {
    "truth": _no_truth,
    "own": lambda window: tr("In case 3 each class uses its own.") if window.editing.scene.analysis.case == 3 else None,
    "conic": _dimensions(2),
    "probe": _no_probe,
    "distances": lambda window: _no_probe(window) or _dimensions(2, 3)(window),
}


def _layer(name: str) -> Command:
    return Command(
        f"layer_{name}",
        LAYERS[name],
        editing_with(mark("Switch Layer"), lambda scene: edits.with_layer(scene, name, name not in scene.layers)),
        (_LAYER_KEYS[name],) if name in _LAYER_KEYS else (),
        blocker=_LAYER_BLOCKERS.get(name),
        checked=lambda window: name in window.editing.scene.layers,
    )


def _display(field: str, value: Any, title: str, undo_name: str, blocker: Blocker | None) -> Command:
    return Command(
        f"{field}_{value}",
        title,
        editing_with(undo_name, lambda scene: replace(scene, **{field: value})),
        blocker=blocker,
        checked=lambda window: getattr(window.editing.scene, field) == value,
    )


def _shading(value: str | None, title: str, *dimensions: int) -> Command:
    return _display("shading", value, title, mark("Change Shading"), _dimensions(*dimensions))


def _curves(value: str, title: str) -> Command:
    return _display("curves", value, title, mark("Change Curves"), _dimensions(1))


def _zoom(window: "Window", factor: float) -> None:
    window.document.look_from(zoomed_centrally(window.editing.scene, factor))


def _switch_scales(window: "Window") -> None:
    viewpoint = window.editing.scene.viewpoint
    window.document.look_from(replace(viewpoint, equal_scales=not viewpoint.equal_scales))


def _panel(number: int, name: str) -> Command:
    def show(window: "Window") -> None:
        if keyboard_target := window.show_panel(name).focusProxy():
            keyboard_target.setFocus()

    return Command(f"panel_{name}", PANELS[name][0], show, (f"Alt+{number}",))


_SHADING = Menu(
    "shading",
    mark("Shading"),
    (
        _shading(None, mark("None"), 1, 2),
        _shading("posterior", mark("By Posterior"), 2),
        _shading("density", mark("By Density"), 2),
        _shading("dichotomizer", mark("By the Dichotomizer g₁ − g₂"), 2),
        _shading("error", mark("The Error’s Area"), 1, 2),
    ),
)
_CURVES = Menu(
    "curves",
    mark("Curves of One Feature"),
    (_curves("joint", "p(x|ωᵢ) P(ωᵢ)"), _curves("posterior", "P(ωᵢ|x)"), _curves("log", "gᵢ(x)")),
)

MENU = Menu(
    "view",
    mark("&View"),
    (
        Menu(
            "layers",
            mark("&Layers"),
            (*(e for group in _GROUPS for e in (*map(_layer, group), None)), _SHADING, _CURVES),
        ),
        Command(
            "compare",
            mark("Three Cases &Side by Side"),
            editing_with(mark("Compare Cases"), lambda scene: replace(scene, compare=not scene.compare)),
            ("T",),
            icon="compare",
            checked=lambda window: window.editing.scene.compare,
        ),
        None,
        Command("zoom_in", mark("Zoom &In"), lambda window: _zoom(window, _ZOOM), (Key.ZoomIn, "Ctrl+=")),
        Command("zoom_out", mark("Zoom &Out"), lambda window: _zoom(window, 1 / _ZOOM), (Key.ZoomOut,)),
        Command(
            "fit",
            mark("&Fit to Data"),
            lambda window: window.document.look_from(fitted(window.editing.scene).viewpoint),
            ("Ctrl+0", "F"),
            icon="fit",
        ),
        Command(
            "equal_scales",
            mark("&Equal Scales"),
            _switch_scales,
            blocker=_dimensions(2, 3),
            checked=lambda window: window.editing.scene.viewpoint.equal_scales,
        ),
        None,
        Menu("panels", mark("&Panel"), tuple(_panel(number, name) for number, name in enumerate(PANELS, 1))),
        Command(
            "side_panels",
            mark("Si&de Panels"),
            lambda window: window.show_sides(window.tabs.isHidden()),
            ("F9",),
            checked=lambda window: not window.tabs.isHidden(),
        ),
        Command(
            "dark",
            mark("Dar&k Theme"),
            lambda window: window.set_dark(not window.editing.palette.dark),
            checked=lambda window: window.editing.palette.dark,
        ),
        language.MENU,
    ),
)
