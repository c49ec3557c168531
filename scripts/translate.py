"""Brings resources/translations in step with the source. Run it as `python -m scripts.translate [FILLED.json]`.

It prints what is untranslated as JSON. Fill that in and name it in a second run, or use Qt Linguist on the .ts file.
"""

import ast
import json
import subprocess
import sys
import sysconfig
from pathlib import Path
from xml.etree import ElementTree as ET

from gdgui.base.i18n import INTERFACE, SCENES
from gdgui.render.language import TRANSLATIONS

ROOT = Path(__file__).resolve().parent.parent
PLURAL_FORMS = {"cs": 3}

Key = tuple[str, str]  # the context and the English source
Forms = list[str]  # one text, or one for each plural form


def extract() -> dict[Key, bool]:
    """Every literal of `tr`, `trn` and `mark`, and whether it depends on a count."""
    found = {}
    for path in (*ROOT.glob("gdgui/**/*.py"), *ROOT.glob("gdengine/**/*.py"), *ROOT.glob("scripts/*/*.py")):
        of_scenes = path == ROOT / "gdgui/io/examples.py" or path.is_relative_to(ROOT / "scripts")
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name("tr" | "mark"), [ast.Constant(str(source))]):
                    found[SCENES if of_scenes else INTERFACE, source] = False
                case ast.Call(ast.Name("trn"), [_, ast.Constant(str(source)), *_]):
                    found[INTERFACE, source] = True
    return dict(sorted(found.items()))


def read(path: Path) -> dict[Key, Forms]:
    return {
        (context.findtext("name", ""), message.findtext("source", "")): [
            form.text or "" for form in message.findall("*/numerusform") or message.findall("translation")
        ]
        for context in ET.parse(path).iter("context")
        for message in context.iter("message")
    }


def write(path: Path, language: str, messages: dict[Key, Forms]) -> None:
    root = ET.Element("TS", version="2.1", language=language, sourcelanguage="en")
    contexts = {name: ET.SubElement(root, "context") for name in (INTERFACE, SCENES)}
    for name, context in contexts.items():
        ET.SubElement(context, "name").text = name
    for (name, source), forms in messages.items():
        message = ET.SubElement(contexts[name], "message")
        ET.SubElement(message, "source").text = source
        translation = ET.SubElement(message, "translation", {} if all(forms) else {"type": "unfinished"})
        if len(forms) == 1:
            translation.text = forms[0]
        else:
            message.set("numerus", "yes")
            for form in forms:
                ET.SubElement(translation, "numerusform").text = form
    ET.indent(root)
    path.write_bytes(ET.tostring(root, "utf-8", xml_declaration=True) + b"\n")


def update(path: Path, language: str, filled: dict[str, Forms]) -> dict[str, Forms]:
    """Rewrite and compile one .ts file, and return what it still lacks."""
    known = read(path) if path.exists() else {}
    messages = {
        key: filled.get(key[1]) or known.get(key) or [""] * (PLURAL_FORMS[language] if counted else 1)
        for key, counted in extract().items()
    }
    write(path, language, messages)
    subprocess.run([Path(sysconfig.get_path("scripts")) / "pyside6-lrelease", "-silent", path], check=True)
    return {source: forms for (_, source), forms in messages.items() if not all(forms)}


if __name__ == "__main__":
    given = json.loads(Path(sys.argv[1]).read_bytes()) if sys.argv[1:] else {}
    lacking = {code: update(TRANSLATIONS / f"gdgui_{code}.ts", code, given.get(code, {})) for code in PLURAL_FORMS}
    if any(lacking.values()):
        print(json.dumps(lacking, ensure_ascii=False, indent=1))
        sys.exit(1)
