"""Putting a picture on a slide and taking it off. Each is one undo step."""

from dataclasses import replace

from gdgui.base.i18n import tr
from gdgui.io.decks.limits import why_too_many_images
from gdgui.model.image import Image
from gdgui.model.scene import NO_WORDS, blank_scene
from gdgui.session import arranging
from gdgui.session.editing import Editing


def put_image(editing: Editing, image: Image) -> None:
    """The picture goes on the slide of text that is on show. After a figure it gets a slide of its own."""
    old, document = editing.scene, editing.document
    new = replace(old if old.text else replace(blank_scene(), text=NO_WORDS), image=image)
    if not old.text:
        if not arranging.bring(editing, tr("Add Picture"), [new]):
            return
    elif reason := why_too_many_images((new, *(scene for scene in document.deck if scene.key != old.key))):
        editing.said.emit(reason)
        return
    else:
        document.edit(tr("Replace Picture") if old.image else tr("Add Picture"), new)
    editing.said.emit(tr("The picture is in the deck. Double-click the slide to describe it."))


def remove_image(editing: Editing) -> None:
    editing.document.edit(tr("Remove Picture"), replace(editing.scene, image=None))
