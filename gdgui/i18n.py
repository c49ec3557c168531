"""Marks text for translation without importing Qt, so that the report and the window share their sentences."""

from collections.abc import Callable

# (English source, count or -1) -> translation, or "" when there is none.
Lookup = Callable[[str, int], str]


def _untranslated(source: str, count: int) -> str:
    return ""


_lookup: Lookup = _untranslated


def set_lookup(lookup: Lookup | None) -> None:
    global _lookup
    _lookup = lookup or _untranslated


def tr(source: str, /, **values: object) -> str:
    """Translate, then fill the `{placeholders}`."""
    text = _lookup(source, -1) or source
    return text.format(**values) if values else text


def trn(singular: str, plural: str, n: int, /, **values: object) -> str:
    """Translate a sentence that depends on the count `{n}`."""
    text = _lookup(plural, n) or (singular if n == 1 else plural)
    return text.format(n=f"{n:,}".replace(",", "\N{NO-BREAK SPACE}") if n > 9999 else n, **values)


def mark(source: str) -> str:
    """Have a constant extracted now and passed to `tr` when it is shown."""
    return source
