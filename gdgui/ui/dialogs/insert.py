"""The dialog that inserts scenes from a built-in lecture or another deck."""

from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from gdgui.base.i18n import tr, tr_scene, trn
from gdgui.io.decks.deck import SUFFIX, read_deck
from gdgui.io.lectures import LECTURES
from gdgui.model.scene import Deck
from gdgui.session import arranging
from gdgui.session.editing import Editing
from gdgui.ui.widgets.dialog import OK, Dialog
from gdgui.ui.widgets.job import Job
from gdgui.ui.widgets.layout import Choice, column, configured, label, push_button, row, tip
from gdgui.ui.widgets.messages import choose_file, name_filters
from gdgui.ui.widgets.thumbnails import SceneGallery

_SIZE = QSize(940, 660)


class InsertDialog(Dialog):
    def __init__(self, parent: QWidget, editing: Editing) -> None:
        super().__init__(parent, tr("Insert Scenes"))
        self._editing = editing
        self._sources = {lecture.path: tr(lecture.title) for lecture in LECTURES}
        self._shown: Path | None = None
        self.source = configured(Choice(tr("From"), self._read), minimumWidth=340)
        self.browse = push_button(tr("Another &Deck…"), self._choose_deck)
        self.gallery = configured(SceneGallery(editing), selectionMode=SceneGallery.SelectionMode.MultiSelection)
        self.gallery.itemSelectionChanged.connect(self._count)
        self.everything = push_button(tr("Select &All"), self.gallery.selectAll)
        buttons = self.button_box()
        self.insert = buttons.button(OK)
        self.hint = label(tone="muted")
        top = row(label(tr("From")), self.source, self.browse, None, self.everything)
        column(self, top, self.gallery, row(self.hint, None, buttons), margin=12)
        self.resize(_SIZE)
        self._count()
        self._read(LECTURES[0].path)
        self.gallery.setFocus()

    def _choose_deck(self) -> None:
        choose_file(self, tr("Insert Scenes"), name_filters(tr("Decks"), (SUFFIX,)), self._read)

    def _read(self, path: Path) -> None:
        def show(deck: Deck) -> None:
            self._sources = {**self._sources, path: self._sources.get(path, path.name)}
            self._shown = path
            self.source.show_options(self._sources, path)
            self.gallery.clearSelection()
            self.gallery.clear()
            self.gallery.show_deck(deck)
            for place, scene in enumerate(deck):
                self.gallery.item(place).setToolTip(tip(tr_scene(scene.caption)))

        self.source.show_options(self._sources, self._shown)  # The old choice stays if the file cannot be read.
        Job(self, tr("Opening “{name}”…", name=path.name), lambda _: read_deck(path), show)

    def _count(self) -> None:
        count = len(self.gallery.selectedItems())
        too_many = arranging.why_too_many(len(self._editing.document.deck) + count)
        self.hint.setText(too_many or tr("Click the scenes that you want. They follow the scene on show."))
        self.insert.setText(trn("Insert {n} Scene", "Insert {n} Scenes", count) if count else tr("Insert"))
        self.insert.setEnabled(count > 0 and not too_many)

    def accept(self) -> None:
        chosen = [scene for place, scene in enumerate(self.gallery.deck) if self.gallery.item(place).isSelected()]
        arranging.bring(self._editing, tr("Insert Scenes"), chosen)
        super().accept()
