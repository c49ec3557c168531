"""The View menu."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any, get_args

from gdgui.base.i18n import mark, tr
from gdgui.model import edits
from gdgui.model.layers import LAYERS, Group, Layer
from gdgui.model.scene import fitted
from gdgui.ui.canvas.navigation import zoomed_centrally
from gdgui.ui.commands import language
from gdgui.ui.commands.table import Blocker, Command, Entry, Key, Menu, editing_with
from gdgui.ui.panels.tabs import PANELS

if TYPE_CHECKING:
    from gdgui.ui.window import Window

_ZOOM = 1.4


def _dimensions(*allowed: int) -> Blocker:
    reason = mark("Not with this number of features.")
    return lambda window: None if window.editing.scene.problem.dimension in allowed else tr(reason)


def _layer(layer: Layer) -> Command:
    name = layer.name

    def blocker(window: "Window") -> str | None:
        scene = window.editing.scene
        if layer.needs_probe and not scene.probe:
            return tr("Place the probe first.")
        if layer.idle and (reason := layer.idle(scene.analysis)):
            return tr(reason)
        return _dimensions(*layer.dimensions)(window)

    return Command(
        f"layer_{name}",
        layer.title,
        editing_with(mark("Switch Layer"), lambda scene: edits.with_layer(scene, name, name not in scene.layers)),
        (layer.key,) if layer.key else (),
        blocker=blocker,
        checked=lambda window: name in window.editing.scene.layers,
    )


def _layer_entries() -> Iterator[Entry]:
    for group in get_args(Group):
        yield from (_layer(layer) for layer in LAYERS.values() if layer.group == group)
        yield None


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
            (*_layer_entries(), _SHADING, _CURVES),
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
