"""The controls of a `Spec`, which are remembered from one export to the next."""

from dataclasses import asdict, replace
from functools import partial
from typing import Any, get_args

from PySide6.QtCore import QLocale, QSettings, QSignalBlocker, Signal
from PySide6.QtWidgets import QAbstractSpinBox, QCheckBox, QDoubleSpinBox, QFormLayout, QSpinBox, QWidget

from gdgui.base.i18n import mark, tr
from gdgui.export.spec import DPI_RANGE, PRESETS, Spec, Unit
from gdgui.render.style import LEGEND_PLACES
from gdgui.session.editing import Editing
from gdgui.ui.widgets.layout import Choice, check_box, column, configured, disable_for, frameless_form, label, row, tip
from gdgui.ui.widgets.panel import Disclosure

_SWITCHES = {
    "verdict": mark("Verdict and equation above"),
    "grey": mark("Greyscale, with hatched regions"),
    "transparent": mark("Transparent background"),
    "dark": mark("Light on dark"),
    "serif": mark("Serif, with italic mathematics"),
    "remarks": mark("Remarks in the legend"),
}
_RARE_SWITCHES = ("dark", "serif", "remarks")
_SIDES = {"cm": (2, 0.5, 500.0), "px": (0, 32.0, 16_000.0)}  # decimals, least, most


def remembered(key: str, usual: Spec) -> Spec:
    settings = QSettings()
    fields: dict[str, Any] = {
        name: settings.value(f"export/{key}/{name}", value, type(value)) for name, value in asdict(usual).items()
    }
    spec = Spec(**fields)
    return spec if spec.unit in get_args(Unit) and spec.dpi > 0 and spec.legend in LEGEND_PLACES else usual


def remember(key: str, spec: Spec) -> None:
    settings = QSettings()
    for name, value in asdict(spec).items():
        settings.setValue(f"export/{key}/{name}", value)


def number_box(name: str, decimals: int, least: float, most: float, suffix: str = "") -> QDoubleSpinBox:
    box = configured(QDoubleSpinBox(), accessibleName=name, decimals=decimals, suffix=suffix)
    box.setLocale(QLocale.c())  # Numbers have a decimal point, as everywhere else.
    return configured(box, minimum=least, maximum=most)


def form_layout(owner: QWidget) -> QFormLayout:
    return configured(frameless_form(owner), horizontalSpacing=10, verticalSpacing=9)


class SpecForm(QWidget):
    changed = Signal()

    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self.spec = Spec()
        self.preset = Choice(tr("Preset"), self._choose_preset)
        self.across, self.down = (number_box(name, *_SIDES["cm"]) for name in (tr("Width"), tr("Height")))
        self.unit = Choice(tr("Unit"), lambda unit: self.show_spec(self.spec.measured_in(unit)))
        self.text = number_box(tr("Text size"), 1, 1, 400, " pt")
        configured(self.text, toolTip=tip(tr("Lines, markers and the legend grow with the text.")))
        self.dpi = configured(QSpinBox(), accessibleName=tr("Resolution"), suffix=" DPI", singleStep=50)
        self.dpi.setRange(*DPI_RANGE)
        self.legend = Choice(tr("Legend"), partial(self._set, "legend"))
        self.switches = {name: self._switch(name, tr(title)) for name, title in _SWITCHES.items()}
        self._numbers: dict[str, Any] = {"width": self.across, "height": self.down, "text": self.text, "dpi": self.dpi}
        for name, box in self._numbers.items():
            box.valueChanged.connect(partial(self._set, name))
        self._lay_out(editing)

    def _switch(self, name: str, title: str) -> QCheckBox:
        return check_box(title, lambda on: self._set(name, on))

    def _set(self, name: str, value: Any) -> None:
        self._take(replace(self.spec, **{name: value}))

    def _lay_out(self, editing: Editing) -> None:
        usual, rare = QWidget(), QWidget()
        self.rows, self.rare_rows = form_layout(usual), form_layout(rare)
        for side in (self.across, self.down):
            configured(side, buttonSymbols=QAbstractSpinBox.ButtonSymbols.NoButtons, fixedWidth=62)
        self.unit.setMinimumContentsLength(2)
        self.rows.addRow(tr("Preset"), self.preset)
        self.sides = row(self.across, label("×", "muted"), self.down, self.unit, None, spacing=4)
        self.rows.addRow(tr("Size"), self.sides)
        self.rows.addRow(tr("Text size"), self.text)
        self.rare_rows.addRow(tr("Resolution"), self.dpi)
        self.rare_rows.addRow(tr("Legend"), self.legend)
        for name, switch in self.switches.items():
            (self.rare_rows if name in _RARE_SWITCHES else self.rows).addRow(switch)
        self.more = Disclosure(editing, tr("More"), rare)
        self.sections = column(self, usual, self.more, None, spacing=10)

    def _choose_preset(self, name: str) -> None:
        self.show_spec(self.spec.sized_as(PRESETS[name][1]) if name else self.spec)

    def show_spec(self, spec: Spec) -> None:
        decimals, least, most = _SIDES[spec.unit]
        for name, box in self._numbers.items():
            with QSignalBlocker(box):
                if box in (self.across, self.down):
                    configured(box, decimals=decimals, minimum=least, maximum=most)
                box.setValue(getattr(spec, name))
        for name, switch in self.switches.items():
            switch.setChecked(getattr(spec, name))
        self.unit.show_options({"cm": "cm", "px": "px"}, spec.unit)
        self.legend.show_options({place: tr(title) for place, title in LEGEND_PLACES.items()}, spec.legend)
        self._take(replace(spec, **{name: box.value() for name, box in self._numbers.items()}))

    def _take(self, spec: Spec) -> None:
        self.spec = spec
        alike = (name for name, (_, preset) in PRESETS.items() if _sizes(preset) == _sizes(spec))
        titles = {name: tr(title) for name, (title, _) in PRESETS.items()}
        self.preset.show_options(titles | {"": tr("Own size")}, next(alike, ""))
        disable_for(tr("Greyscale is always dark on light.") if spec.grey else None, self.switches["dark"])
        disable_for(tr("The figure has no legend.") if spec.legend == "none" else None, self.switches["remarks"])
        self.changed.emit()


def _sizes(spec: Spec) -> tuple[object, ...]:
    return spec.pixels, spec.dpi, spec.text
