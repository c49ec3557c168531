"""PyInstaller's recipe for all three systems. `bundle.py` runs it."""

import shutil
import sys
from pathlib import Path

from PIL import Image
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files

from gdgui import __version__
from gdgui.base.assets import RESOURCES
from gdgui.cli.launcher import DECK_KIND, MIME_TYPE
from gdgui.io.decks.deck import SUFFIX
from gdgui.render.language import LANGUAGES
from gdgui.ui.theme import render_icon

HERE, WORK, DIST = Path(CONF["specpath"]), Path(CONF["workpath"]), Path(CONF["distpath"])
sys.path.insert(0, str(HERE))
from notices import write_notices  # noqa: E402
from trimming import UNUSED_MODULES, trimmed, without_debugging_data  # noqa: E402

IDENTIFIER = "org.gdgui.gdgui"

typesetting = [each for package in ("ziamath", "ziafont", "latex2mathml") for each in collect_data_files(package)]
found = Analysis(
    [str(HERE.parent / "main.py")],
    pathex=[str(HERE.parent)],
    datas=[(str(RESOURCES), "gdgui/resources"), (str(HERE.parent / "docs"), "gdgui/docs"), *typesetting],
    hiddenimports=["PySide6.QtOpenGL"],  # pyqtgraph imports it by name
    excludes=UNUSED_MODULES,
)
binaries, datas = trimmed(found.binaries, found.datas)
licences = write_notices(WORK / "licences", found.pure, binaries)
binaries = without_debugging_data(binaries, WORK / "stripped")
modules, icon = PYZ(found.pure), str(WORK / "gdgui.png")
render_icon("app", "black", 1024).save(icon)  # PyInstaller turns it into Windows's and macOS's formats
Image.open(icon).save(WORK / "gdgui.ico")  # for the installer


def program(name: str, console: bool) -> EXE:
    picture = None if sys.platform == "linux" else icon  # there the desktop entry names it
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=picture, upx=False)


programs = [program("gdgui", console=sys.platform == "linux")]  # Linux has no console windows to hide
if sys.platform == "win32":  # a program without a console cannot print to a terminal there
    programs.append(program("gdgui-cli", console=True))

if sys.platform == "darwin":  # nothing may be added to an app once it is signed
    datas += [(str(each.relative_to(WORK)), str(each), "DATA") for each in licences.rglob("*") if each.is_file()]
folder = COLLECT(*programs, binaries, datas, name="gdgui", upx=False)

if sys.platform == "darwin":
    deck = f"{IDENTIFIER}.deck"
    opens = {"CFBundleTypeName": DECK_KIND, "CFBundleTypeRole": "Editor", "LSHandlerRank": "Owner"}
    declaration = {
        "UTTypeIdentifier": deck,
        "UTTypeDescription": DECK_KIND,
        "UTTypeConformsTo": ["public.json"],
        "UTTypeTagSpecification": {"public.filename-extension": [SUFFIX[1:]], "public.mime-type": [MIME_TYPE]},
    }
    properties = {
        "CFBundleDocumentTypes": [{**opens, "LSItemContentTypes": [deck]}],
        "UTExportedTypeDeclarations": [declaration],
        "LSApplicationCategoryType": "public.app-category.education",
        "LSMinimumSystemVersion": "14.0",  # that of Qt's, numpy's and scipy's packages
        "CFBundleLocalizations": list(LANGUAGES),  # or the system's dialogs and locale stay English
        "NSPrincipalClass": "NSApplication",
    }
    BUNDLE(
        folder, name="gdgui.app", icon=icon, bundle_identifier=IDENTIFIER, version=__version__, info_plist=properties
    )
else:
    shutil.copytree(licences, DIST / "gdgui" / "licences")
