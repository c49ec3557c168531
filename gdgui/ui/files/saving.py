"""Save, Save As, and the questions that keep unsaved work from being lost."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget

from gdgui.base.assets import is_built_in
from gdgui.base.i18n import tr
from gdgui.io.decks.deck import SUFFIX, write_deck
from gdgui.session.editing import Editing
from gdgui.session.presentation import Presentation
from gdgui.session.recent import remember
from gdgui.session.recovery import Recovery
from gdgui.session.titles import stem_of, title_of
from gdgui.ui.widgets.job import Job
from gdgui.ui.widgets.messages import Role, ask, cancel, choose_target, tell

Then = Callable[[], object]


class Saver:
    """Its questions and file choosers open over `parent`."""

    def __init__(self, parent: QWidget, editing: Editing) -> None:
        self._parent, self._editing, self._document = parent, editing, editing.document
        self._presentation, self._recovery = Presentation.of(self._document), Recovery.of(self._document)
        self._released = False

    def save(self, then: Then | None = None) -> None:
        """Only a deck that the user opened or saved has a path, so a table is never written over."""
        path = self._document.path
        if path is None:
            self.save_as(then)
        elif doubt := self._why_not_replace(path):
            ask(
                self._parent,
                doubt,
                (tr("Save &As…"), Role.AcceptRole, lambda: self.save_as(then)),
                (tr("Replace"), Role.DestructiveRole, lambda: self._save_to(path, then)),
                cancel(),
            )
        else:
            self._save_to(path, then)

    def _why_not_replace(self, path: Path) -> str | None:
        if self._document.changed_on_disk:
            return tr("“{name}” has been changed elsewhere since you opened or saved it.", name=path.name)
        if self._document.changed_while_presenting:
            return tr(
                "The deck was changed while presenting. Save it under another name to keep “{name}” as you "
                "prepared it, or take those changes back first with Lecture ▸ Reset Scene.",
                name=path.name,
            )
        return None

    def save_as(self, then: Then | None = None) -> None:
        suggestion = self._document.path or Path(stem_of(self._document) + SUFFIX)
        if self._document.changed_while_presenting:
            suggestion = suggestion.with_stem(tr("{name} presented", name=suggestion.stem))
        choose_target(self._parent, tr("Save As"), tr("Decks"), suggestion, lambda path: self._save_to(path, then))

    def after_asking(self, then: Then) -> None:
        """Go on once nothing can be lost: there are no changes, or they have been saved or given up."""
        self._document.commit()
        if not self._document.modified:
            then()
            return
        name, path = title_of(self._document), self._document.path
        ask(
            self._parent,
            tr("Save the changes to “{name}”?", name=name) if path else tr("Save your work as a new deck?"),
            (tr("&Save"), Role.AcceptRole, lambda: self.save(then)),
            (tr("&Discard"), Role.DestructiveRole, then),
            cancel(),
        )

    def may_close(self) -> bool:
        """Whether `parent` may close now. With unsaved changes it asks, and closes `parent` if the answer allows."""
        if self._released or not self._document.modified:
            return True
        if not QApplication.activeModalWidget():
            self.after_asking(self._close)
        return False

    def release(self) -> None:
        """Let `parent` close without asking, as when another window takes over the document and its recovery file."""
        self._released = True

    def _close(self) -> None:
        self._presentation.stop()
        self._recovery.forget()
        self.release()
        self._parent.close()

    def _save_to(self, path: Path, then: Then | None) -> None:
        deck = self._document.deck

        def saved() -> None:
            self._document.mark_saved(deck, path)
            remember(path)
            if then:
                then()

        if is_built_in(path):
            tell(self._parent, tr("That folder holds gdgui’s own files; choose another."))
        else:
            text = tr("Saving “{name}”…", name=path.name)
            Job(self._parent, text, lambda _: write_deck(path, deck), lambda _: saved(), stoppable=False)
