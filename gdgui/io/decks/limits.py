"""How large a deck may be. What each of its scenes must satisfy is in `gdgui.model.validity`."""

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.model.scene import Deck
from gdgui.model.validity import fault_of

MAX_SCENES = 500
MAX_ITEMS = 40_000_000  # numbers and rows in all
MAX_BYTES = 2**30
MAX_BYTES_OF_IMAGES = 200 * 10**6


def too_large() -> UserError:
    return UserError(
        tr("A deck holds at most {n} million numbers and rows, in a file of up to 1 GB.", n=MAX_ITEMS // 10**6)
    )


def check_bulk(text: str) -> None:
    """Refuse text that would take too much memory to parse."""
    if len(text) > MAX_ITEMS and sum(map(text.count, ",[{")) > MAX_ITEMS:
        raise too_large()


def check_scene_count(count: int) -> None:
    if not 1 <= count <= MAX_SCENES:
        raise UserError(tr("A deck holds from 1 to {limit} scenes, not {count}.", limit=MAX_SCENES, count=count))


def why_too_many_images(deck: Deck) -> str | None:
    if sum(scene.image.byte_count for scene in deck if scene.image) > MAX_BYTES_OF_IMAGES:
        return tr("A deck holds at most {n} MB of pictures.", n=MAX_BYTES_OF_IMAGES // 10**6)
    return None


def check_deck(deck: Deck) -> None:
    check_scene_count(len(deck))
    if reason := why_too_many_images(deck):
        raise UserError(reason)
    distinct = {points for scene in deck for points in scene.problem.all_points}
    if sum(points.values.size + len(points) for points in distinct) > MAX_ITEMS:
        raise too_large()
    for number, scene in enumerate(deck, 1):
        if fault := fault_of(scene):
            raise UserError(tr("Scene {number}: {fault}", number=number, fault=fault))
