"""The View menu."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, get_args

from gdengine.geometry.shading import Curves
from gdgui.base.i18n import mark, tr
from gdgui.base.symbols import DEFAULT, QUANTITIES, notation_of, phrase
from gdgui.model import edits
from gdgui.model.comparing import has_equal_scales, needs_equal_scales, with_comparison
from gdgui.model.layers import LAYERS, Group, Layer
from gdgui.model.rivals import RIVALS
from gdgui.model.scene import Scene, fitted
from gdgui.model.whitening import is_whitened, why_not_whitened, with_whitening
from gdgui.render.figure.stack import is_landscape
from gdgui.ui.commands import language, naming
from gdgui.ui.commands.context import Context
from gdgui.ui.commands.table import Blocker, Command, Entry, Key, Menu, editing_with, needs_figure
from gdgui.ui.panels.tabs import PANELS

_ZOOM = 1.4
_QUANTITY_NAMES = {"joint": mark("density"), "posterior": mark("posterior"), "log": mark("discriminant function")}


def _dimensions(*allowed: int) -> Blocker:
    reason = mark("Not with this number of features.")
    return lambda context: needs_figure(context) or (None if context.scene.problem.dimension in allowed else tr(reason))


def layer_command(layer: Layer) -> Command:
    name = layer.name

    def blocker(context: Context) -> str | None:
        scene = context.scene
        if layer.needs_probe and not scene.probe:
            return tr("Place the probe first.")
        if layer.idle and (reason := layer.idle(scene.analysis)):
            return tr(reason)
        return _dimensions(*layer.dimensions)(context)

    return Command(
        f"layer_{name}",
        layer.title,
        editing_with(mark("Switch Layer"), lambda scene: edits.with_layer(scene, name, name not in scene.layers)),
        (layer.key,) if layer.key else (),
        also=layer.also,
        blocker=blocker,
        checked=lambda context: name in context.scene.layers,
    )


def _layer_entries() -> Iterator[Entry]:
    rivals = {rival.name for rival in RIVALS}  # These are chosen under Compare With.
    layers = [layer for layer in LAYERS.values() if layer.name not in rivals]
    for group in get_args(Group):
        yield from (layer_command(layer) for layer in layers if layer.group == group)
        yield None


def _display(field: str, value: Any, title: str, undo_name: str, blocker: Blocker, **others: Any) -> Command:
    """A command that gives a field of the scene one value, and sets the `others` with it."""
    return Command(
        f"{field}_{value}",
        title,
        editing_with(undo_name, lambda scene: replace(scene, **{field: value}, **others)),
        blocker=blocker,
        checked=lambda context: getattr(context.scene, field) == value,
    )


def _shading(value: str | None, title: str, *dimensions: int) -> Command:
    return _display("shading", value, title, mark("Change Shading"), _dimensions(*dimensions))


def _curves(value: str, title: str) -> Command:
    return _display("curves", value, title, mark("Change Curves"), _dimensions(1))


def _tilt(scene: Scene) -> Scene:
    """The scene with its landscape switched on or off. `curves` remembers the quantity while it is off."""
    return replace(scene, landscape=None if scene.landscape else scene.curves, curves=scene.landscape or scene.curves)


def _landscape(value: Curves, title: str) -> Command:
    return _display("landscape", value, title, mark("Change Landscape"), _dimensions(2), curves=value)


def _quantities(command_for: Callable[[Curves, str], Command]) -> tuple[Command, ...]:
    """A command for each quantity, whose title follows the notation."""

    def titled(quantity: Curves) -> Command:
        template = QUANTITIES[quantity]
        command = replace(command_for(quantity, phrase(DEFAULT, template)), also=_QUANTITY_NAMES[quantity])
        return replace(command, retitle=lambda context: phrase(notation_of(context.scene.problem), template))

    return tuple(map(titled, get_args(Curves)))


def _scales_blocker(context: Context) -> str | None:
    if needs_equal_scales(context.scene):
        return tr("Side by side the scales are equal, so that circles are round.")
    if is_whitened(context.scene):
        return tr("In the whitened plane the scales are equal, so that circles are round.")
    return _dimensions(2, 3)(context)


def _whiten(context: Context) -> None:
    """Whiten by the current class's Σ, which in cases 1 and 2 is the shared one, or go back to the features."""
    index = None if is_whitened(context.scene) else context.editing.current
    context.editing.edit(tr("Switch Whitening"), lambda scene: with_whitening(scene, index))


def _whitening_blocker(context: Context) -> str | None:
    reason = why_not_whitened(context.scene)
    return needs_figure(context) or (reason and tr(reason))


def _switch_scales(context: Context) -> None:
    viewpoint = context.scene.viewpoint
    context.document.look_from(replace(viewpoint, equal_scales=not viewpoint.equal_scales))


def _sides_shown(context: Context) -> bool:
    return context.shell.sides.are_shown


def _panel(number: int, name: str) -> Command:
    def show(context: Context) -> None:
        if keyboard_target := context.shell.show_panel(name).focusProxy():
            keyboard_target.setFocus()

    return Command(f"panel_{name}", PANELS[name].title, show, (f"Alt+{number}",))


_SHADING = Menu(
    "shading",
    mark("Shading"),
    (
        _shading(None, mark("None"), 1, 2),
        _shading("posterior", mark("By Posterior"), 2),
        _shading("density", mark("By Density"), 2),
        _shading("dichotomizer", mark("By the Dichotomizer"), 2),
        _shading("error", mark("The Error’s Area"), 1, 2),
    ),
    also=mark("heat map"),
)
_CURVES = Menu("curves", mark("Curves of One Feature"), _quantities(_curves))
_HEIGHTS = Menu("landscape_height", mark("Height of the Landscape"), _quantities(_landscape))
_ZOOMING = Menu(
    "zoom",
    mark("&Zoom"),
    (
        Command("zoom_in", mark("Zoom &In"), lambda context: context.stage.view.zoom(_ZOOM), (Key.ZoomIn, "Ctrl+=")),
        Command("zoom_out", mark("Zoom &Out"), lambda context: context.stage.view.zoom(1 / _ZOOM), (Key.ZoomOut,)),
        Command(
            "fit",
            mark("&Fit to Data"),
            lambda context: context.document.look_from(fitted(context.scene).viewpoint),
            ("Ctrl+0", "F"),
            icon="fit",
            also=mark("reset view"),
        ),
        Command(
            "equal_scales",
            mark("&Equal Scales"),
            _switch_scales,
            also=mark("aspect ratio"),
            blocker=_scales_blocker,
            checked=lambda context: has_equal_scales(context.scene),
        ),
    ),
)
_RESET_LABELS = Command(
    "reset_labels",
    mark("&Reset Labels"),
    editing_with(mark("Reset Labels"), lambda scene: replace(scene, label_offsets=())),
    blocker=lambda context: None if context.scene.label_offsets else tr("No label has been moved."),
)
_SIDE_PANELS = Command(
    "side_panels",
    mark("Si&de Panels"),
    lambda context: context.shell.sides.show_sides(not _sides_shown(context)),
    ("F9",),
    also=mark("hide, sidebar"),
    checked=_sides_shown,
)

MENU = Menu(
    "view",
    mark("&View"),
    (
        Menu("layers", mark("&Layers"), (*_layer_entries(), _SHADING, _CURVES, _HEIGHTS), also=mark("show, hide")),
        Command(
            "compare",
            mark("Three Cases &Side by Side"),
            editing_with(mark("Compare Cases"), lambda scene: with_comparison(scene, not scene.compare)),
            ("T",),
            icon="compare",
            also=mark("compare"),
            blocker=needs_figure,
            checked=lambda context: context.scene.compare,
        ),
        Command(
            "landscape",
            mark("Lands&cape"),
            editing_with(mark("Change Landscape"), _tilt),
            ("Shift+L",),
            also=mark("3D, surface, hills"),
            blocker=_dimensions(2),
            checked=lambda context: is_landscape(context.scene),
        ),
        Command(
            "whiten",
            mark("&Whiten"),
            _whiten,
            ("Y",),
            hint=mark("Deform the plane until the shared Σ, or the current class’s, is round."),
            also=mark("whitening, sphering, decorrelate"),
            blocker=_whitening_blocker,
            checked=lambda context: is_whitened(context.scene),
        ),
        _ZOOMING,
        Menu("labels", mark("La&bels"), (naming.RENAME_AXES, _RESET_LABELS, naming.NOTATION_MENU)),
        None,
        Menu(
            "panels",
            mark("&Panels"),
            (*(_panel(number, name) for number, name in enumerate(PANELS, 1)), None, _SIDE_PANELS),
            only="window",
        ),
        Command(
            "dark",
            mark("Dar&k Theme"),
            lambda context: context.shell.set_dark(not context.editing.palette.dark),
            also=mark("night mode, light, appearance"),
            checked=lambda context: context.editing.palette.dark,
            only="window",
        ),
        language.MENU,
    ),
)
