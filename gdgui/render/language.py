"""Which language is in use. Qt is imported late, since the command line lists the languages before it needs Qt."""

from functools import cache, lru_cache
from itertools import product
from typing import TYPE_CHECKING

from gdgui.base.assets import RESOURCES
from gdgui.base.i18n import INTERFACE, SCENES, set_lookup, tr, tr_scene

if TYPE_CHECKING:
    from PySide6.QtCore import QTranslator

LANGUAGES = {"en": "English", "cs": "Čeština"}  # each in its own words, so that a lost user finds theirs
SYSTEM = "system"
TRANSLATIONS = RESOURCES / "translations"

_qt_translators: list["QTranslator"] = []
_sources: dict[str, str] = {}  # the English of every translation handed out so far


def resolved(choice: str) -> str:
    """The chosen language or, failing that, the first of the system's that gdgui speaks."""
    from PySide6.QtCore import QLocale

    wanted = (choice, *(name.partition("-")[0] for name in QLocale.system().uiLanguages()))
    return next((code for code in wanted if code in LANGUAGES), "en")


@cache
def _translator(code: str) -> "QTranslator":
    from PySide6.QtCore import QTranslator

    translator = QTranslator()
    translator.load(f"gdgui_{code}", str(TRANSLATIONS))
    return translator


def speak(code: str) -> None:
    """Text made from now on is in this language, and so are Qt's own buttons and dialogs."""
    from PySide6.QtCore import QCoreApplication, QLibraryInfo, QTranslator

    while _qt_translators:
        QCoreApplication.removeTranslator(_qt_translators.pop())
    if code == "en":
        set_lookup(None)
        return
    ours, theirs = _translator(code), QTranslator()
    theirs.load(f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    QCoreApplication.installTranslator(theirs)
    _qt_translators.append(theirs)

    @lru_cache(maxsize=4096)
    def lookup(context: str, source: str, count: int) -> str:
        if text := ours.translate(context, source, None, count) or "":
            _sources[text] = source
        return text

    set_lookup(lookup)


def in_all_languages(*texts: str) -> tuple[str, ...]:
    """Each text, whether marked or already translated, in English and in all its translations."""
    sources = [_sources.get(text, text) for text in texts if text]
    lookups = product(LANGUAGES, (INTERFACE, SCENES), sources)
    return (*sources, *(_translator(code).translate(context, source) or "" for code, context, source in lookups))


def retranslated(text: str) -> str:
    """A name that was translated before the language changed, as it reads now."""
    return tr(tr_scene(_sources.get(text, text)))
