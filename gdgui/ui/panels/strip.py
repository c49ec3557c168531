"""Under the canvas: the scene's title and caption, and the deck's thumbnails. A plain single scene needs neither."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QMenu, QSizePolicy, QWidget

from gdgui.base.i18n import tr, tr_scene
from gdgui.base.notation import one_line
from gdgui.render import drawing
from gdgui.render.style import Style
from gdgui.render.text import text_block
from gdgui.session.editing import Editing
from gdgui.ui import theme
from gdgui.ui.panels.scene_list import SceneList
from gdgui.ui.widgets.layout import button, column, configured, menu_button, row

_BUTTONS = ("caption", "duplicate_scene", "delete_scene")
_ADDING = ("add_scene", "add_text", "insert_scenes")
_MENU_COMMANDS = (
    *("present", "caption", *_ADDING),
    *("copy", "paste", "duplicate_scene", "scene_earlier", "scene_later", "delete_scene"),
)


class _MathLabel(QLabel):
    """Plain text, in which formulas and emphasis are typeset if the scene says so."""

    def __init__(self, editing: Editing, size: int, bold: bool = False) -> None:
        super().__init__()
        self._editing, self._size, self._bold = editing, size, bold
        configured(self, textFormat=Qt.TextFormat.PlainText, font=drawing.font(size, bold))

    def paintEvent(self, event: QPaintEvent) -> None:
        markup = self._editing.scene.markup
        if not (markup.emphasis or (markup.math and "$" in self.text())):
            super().paintEvent(event)
            return
        box, style = self.contentsRect(), Style(self._editing.palette)
        block = text_block(self.text(), self._size, box.width(), box.height(), style, bold=self._bold, markup=markup)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            block.paint_at(painter, box.left(), 0 if self.wordWrap() else (box.height() - block.height) / 2)


class SceneStrip(QWidget):
    def __init__(self, editing: Editing, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.editing, self._actions = editing, actions
        self.scenes: SceneList | None = None
        configured(self, objectName="strip", visible=False)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        editing.settled.connect(self._follow)
        self._follow()

    def _build(self) -> SceneList:
        """Make the strip's widgets. This waits until they are needed, which they often never are."""
        self.title, self.caption = _MathLabel(self.editing, 14, bold=True), _MathLabel(self.editing, 13)
        self.caption.setWordWrap(True)
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        # A fixed height keeps the canvas still from scene to scene.
        configured(self.caption, fixedHeight=34, alignment=Qt.AlignmentFlag.AlignTop, minimumWidth=1)
        scenes = configured(SceneList(self.editing), contextMenuPolicy=Qt.ContextMenuPolicy.ActionsContextMenu)
        scenes.addActions([self._actions[name] for name in _MENU_COMMANDS])
        scenes.itemActivated.connect(self._actions["caption"].trigger)
        icon_only = Qt.ToolButtonStyle.ToolButtonIconOnly
        buttons = [button(self._actions[name], icon_only) for name in _BUTTONS]
        self._adding = configured(menu_button(tr("Add Scenes"), QMenu(self), icon_only), toolTip=tr("Add Scenes"))
        self._adding.menu().addActions([self._actions[name] for name in _ADDING])
        heading = row(self.title, self._adding, *buttons, spacing=0)
        for words in (self.title, self.caption):
            words.setContentsMargins(4, 0, 0, 0)
        column(self, heading, self.caption, scenes, margin=(8, 3, 8, 0), spacing=0)
        return scenes

    def _follow(self) -> None:
        document = self.editing.document
        scene, several = document.scene, len(document.deck) > 1
        wanted = several or bool(scene.title or scene.caption)
        if wanted:
            self.scenes = self.scenes or self._build()
            self.title.setText(one_line(tr_scene(scene.title)) or tr("Scene {number}", number=document.index + 1))
            self.caption.setText(one_line(tr_scene(scene.caption)))
            self.caption.setVisible(any(each.caption for each in document.deck))
            self.update()  # The same text may now be mathematics.
            self._adding.setIcon(theme.icon("plus", self.editing.palette))
            self.scenes.setVisible(several)
            self.scenes.refresh()
        if wanted == self.isHidden():
            self.setVisible(wanted)
