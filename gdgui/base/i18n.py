"""Marks text for translation without importing Qt, so that the report and the window share their sentences."""

from collections.abc import Callable

# Scenes have their own context, so that a user's title, such as "Error", is not taken for a label of the window.
INTERFACE, SCENES = "interface", "scenes"

# It takes the context, the English source and the count (or -1), and gives "" if there is no translation.
Lookup = Callable[[str, str, int], str]

_lookup: Lookup | None = None


def set_lookup(lookup: Lookup | None) -> None:
    global _lookup
    _lookup = lookup


def _translation(context: str, source: str, count: int = -1) -> str:
    return _lookup(context, source, count) if _lookup else ""


def tr(source: str, /, **values: object) -> str:
    """Translate, then fill the `{placeholders}`."""
    text = _translation(INTERFACE, source) or source
    return text.format(**values) if values else text


def trn(singular: str, plural: str, n: int, /, **values: object) -> str:
    """Translate a sentence that depends on the count `{n}`."""
    text = _translation(INTERFACE, plural, n) or (singular if n == 1 else plural)
    return text.format(n=f"{n:,}".replace(",", "\N{NO-BREAK SPACE}") if n > 9999 else n, **values)


def tr_scene(text: str) -> str:
    """Translate a title or caption of the built-in lecture or an example, and leave any other as it is."""
    return _translation(SCENES, text) or text


def mark(source: str) -> str:
    """Mark a constant for extraction. It is passed to `tr` or `tr_scene` when it is shown."""
    return source
