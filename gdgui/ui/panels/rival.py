"""The slider above the panels that sets a rival's setting, such as k."""

from functools import partial

from PySide6.QtCore import Qt

from gdgui.base.i18n import tr
from gdgui.explain import rivals
from gdgui.model import edits
from gdgui.model.rivals import Rival
from gdgui.model.scene import Scene
from gdgui.session.editing import Editing
from gdgui.ui.panels.fields import Field
from gdgui.ui.panels.slider import EditSlider
from gdgui.ui.widgets.layout import column, configured, label, row
from gdgui.ui.widgets.panel import Panel

_FIELD_WIDTH = 56


class RivalPanel(Panel):
    """It shows only while the scene is compared with a rival that has a setting."""

    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self.caption, self.symbol = label(tone="muted"), label()
        self.slider = EditSlider(editing, "", tr("Change the Rival’s Setting"), self._slid)
        configured(self.slider, pageStep=1)
        self.field = configured(Field("", self._typed), fixedWidth=_FIELD_WIDTH, alignment=Qt.AlignmentFlag.AlignCenter)
        column(self, self.caption, row(self.slider, self.symbol, self.field), margin=(12, 8, 12, 6), spacing=0)
        self.hide()

    @property
    def _rival(self) -> Rival:
        rival = rivals.adjustable(self.editing.scene)
        assert rival
        return rival

    def _slid(self, scene: Scene, position: int) -> Scene:
        return edits.with_rival(scene, self._rival, rivals.stops(self._rival, scene.analysis)[position])

    def _typed(self, text: str) -> None:
        def change(rival: Rival, scene: Scene) -> Scene:
            return edits.with_rival(scene, rival, rivals.typed_value(rival, text))

        if rival := rivals.adjustable(self.editing.scene):
            self.editing.edit(tr("Change the Rival’s Setting"), partial(change, rival))

    def sync(self) -> None:
        scene = self.editing.scene
        is_wanted = rivals.adjustable(scene) is not None and not scene.text
        if is_wanted == self.isHidden() and self.parentWidget():
            self.setVisible(is_wanted)
        super().sync()

    def inputs(self, scene: Scene) -> object:
        rival = self._rival
        return rival, scene.problem.rival_settings, rivals.stops(rival, scene.analysis)

    def refresh(self, scene: Scene) -> None:
        rival, setting = self._rival, self._rival.setting
        assert setting
        name = f"{tr(rival.title)}, {setting.name}"
        self.caption.setText(tr(rival.title))
        self.symbol.setText(f"{setting.name} =")
        configured(self.slider, accessibleName=name, maximum=len(rivals.stops(rival, scene.analysis)) - 1)
        self.slider.show_position(rivals.stop_of(rival, scene.analysis), str(setting.of(scene.problem)))
        self.field.setAccessibleName(name)
        self.field.show_text(str(setting.of(scene.problem)))
