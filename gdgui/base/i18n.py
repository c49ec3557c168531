"""Marks text for translation without importing Qt, so that the report and the window share their sentences."""

from collections.abc import Callable

# Scenes' words are kept apart, so that a user's own title, such as "Error", is not taken for a label of the window.
INTERFACE, SCENES = "interface", "scenes"

# (context, English source, count or -1) -> translation, or "" when there is none.
Lookup = Callable[[str, str, int], str]


def _untranslated(context: str, source: str, count: int) -> str:
    return ""


_lookup: Lookup = _untranslated


def set_lookup(lookup: Lookup | None) -> None:
    global _lookup
    _lookup = lookup or _untranslated


def tr(source: str, /, **values: object) -> str:
    """Translate, then fill the `{placeholders}`."""
    text = _lookup(INTERFACE, source, -1) or source
    return text.format(**values) if values else text


def trn(singular: str, plural: str, n: int, /, **values: object) -> str:
    """Translate a sentence that depends on the count `{n}`."""
    text = _lookup(INTERFACE, plural, n) or (singular if n == 1 else plural)
    return text.format(n=f"{n:,}".replace(",", "\N{NO-BREAK SPACE}") if n > 9999 else n, **values)


def tr_scene(text: str) -> str:
    """Translate a title or caption of the built-in lecture or an example, and leave any other as it is."""
    return _lookup(SCENES, text, -1) or text


def mark(source: str) -> str:
    """Have a constant extracted now and passed to `tr` or `tr_scene` when it is shown."""
    return source
