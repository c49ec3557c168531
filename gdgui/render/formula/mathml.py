"""Corrects the converter's MathML where ziamath would set it unlike TeX."""

import math
import re
import unicodedata
from itertools import pairwise
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from gdgui.render.formula.source import too_large, unknown_command, unsupported

_MOST_EFFORT = 6000
_THIN_SPACE = "0.17em"
_LARGEST_LENGTH = 100  # in any unit; a bracket around a taller box would be built from countless parts
_BARE_SIGN = re.compile(r"&(?!#?\w+;)|<(?!/?m[a-z]+[ />]|none)")  # left unescaped by the converter
_BEFORE_A_SIGN = frozenset("=≈≠<>≤≥,([{·⋅×")
_RELATIONS = {"~": "\N{TILDE OPERATOR}", "⟂": "⟂"}  # \sim and \perp, which the converter takes for letters
_DELIMITERS = frozenset("|‖⌊⌋⌈⌉")
_ROWS = ("math", "mrow", "mtd", "mpadded", "mphantom", "msqrt", "menclose")
_SCRIPTS = ("msub", "msup", "msubsup", "munder", "mover", "munderover")
_LIMITS = {"msub": "munder", "msubsup": "munderover"}
_HAT, _WIDE_HAT = "\N{MODIFIER LETTER CIRCUMFLEX ACCENT}", "\N{COMBINING CIRCUMFLEX ACCENT}"
_NOT = "\N{BIG SOLIDUS}"  # what the converter makes of \not


def corrected(mathml: str) -> Element:
    """The corrected tree. Raises UserError for what would be set wrongly, or take long."""
    if unknown := re.search(r"\\(?:[a-zA-Z]+|[^<]?)", mathml):
        raise unknown_command(unknown[0])
    tree = ElementTree.fromstring(_BARE_SIGN.sub(lambda sign: f"&#{ord(sign[0])};", mathml))
    for element in tree.iter():
        element.tag = element.tag.rpartition("}")[2]
    for parent in list(tree.iter()):
        _negate(parent)
        _set_operator_names(parent)
        _respace(parent)
    if _effort(tree) > _MOST_EFFORT:
        raise too_large()
    return tree


def _effort(element: Element) -> float:
    """About how many nodes ziamath will build: it may set the content of a row twice."""
    values = " ".join(value for name, value in element.items() if "color" not in name)
    if not all(float(length) <= _LARGEST_LENGTH for length in re.findall(r"[\d.]+(?:e\+?\d+)?|inf|nan", values)):
        return math.inf
    return 1 + len(element.text or "") / 4 + (1 + (element.tag in _ROWS)) * sum(map(_effort, element))


def _negate(parent: Element) -> None:
    r"""\not and the sign after it become one character, as ziamath sets the stroke beside the sign."""
    for stroke, sign in pairwise([*parent, Element("none")]):
        if stroke.tag == "mpadded" and "".join(stroke.itertext()) == _NOT:
            negated = unicodedata.normalize("NFC", f"{sign.text or ''}\N{COMBINING LONG SOLIDUS OVERLAY}")
            if not sign.text or len(negated) > 1:
                raise unsupported(rf"\not {sign.text or ''}".strip())
            sign.text = negated
            parent.remove(stroke)


def _base(element: Element) -> Element:
    return element[0] if element.tag in _SCRIPTS and len(element) else element


def _is_name(element: Element) -> bool:
    r"""Whether the element is an operator's name, such as \det or \mathop{…}."""
    text = element.text or ""
    return element.tag == "mo" and (len(element) > 0 or (len(text) > 1 and text.isalpha()))


def _set_operator_names(parent: Element) -> None:
    r"""Give operators' names thin spaces and limits below. Left alone, the content of \mathop would vanish."""
    if parent.tag not in (*_ROWS, "mstyle"):
        for child in parent:
            child.tag = "mrow" if child.tag == "mo" and len(child) else child.tag
        return
    children, spaced = list(parent), []
    for before, child, after in zip([None, *children], children, [*children[1:], None], strict=False):
        base = _base(child)
        is_name, has_scripts = _is_name(base), base is not child
        is_function = has_scripts and base.tag == "mi" and len(base.text or "") > 1  # ziamath spaces only its left
        if is_name and before is not None and before.tag not in ("mo", "mspace"):
            spaced.append(Element("mspace", width=_THIN_SPACE))
        spaced.append(child)
        if (is_name or is_function) and after is not None and (_is_name(after) or after.tag not in ("mo", "mspace")):
            spaced.append(Element("mspace", width=_THIN_SPACE))
        if is_name:
            _set_name(child, base)
    parent[:] = spaced


def _set_name(whole: Element, name: Element) -> None:
    """`whole` is the name with its scripts."""
    name.attrib.update(lspace="0", rspace="0")
    if name.get("movablelimits") or name.text in ("sup", "inf"):
        whole.tag = _LIMITS.get(whole.tag, whole.tag)
    content = [each for each in name.iterfind(".//*") if each.tag != "mrow"]
    if [each.tag for each in content] == ["mo"]:  # as for \nolimits; in a row of its own a sum would be small
        name[:], name.text = [], content[0].text
        name.attrib.update(form="prefix", movablelimits="false")
    elif content:
        name.tag = "mrow"


def _respace(parent: Element) -> None:
    """ziamath would set a negative sign as a subtraction, split :=, crowd a matrix, and stretch hats and bare bars."""
    if parent.tag == "mtable":
        parent.attrib = {"columnspacing": "0.6em", "rowspacing": "0.33em", **parent.attrib}
    if parent.tag == "mover" and parent[-1].text == _WIDE_HAT and len("".join(parent[0].itertext())) == 1:
        parent[-1].text = _HAT
        parent[-1].set("stretchy", "false")
    for child in parent if parent.find("mtable") is None else ():
        if child.text in _DELIMITERS and not child.attrib.keys() & {"stretchy", "minsize"}:
            child.set("stretchy", "false")
    for before, child in pairwise(list(parent)):
        if child.tag == "mi" and child.text in _RELATIONS and parent.tag in _ROWS:
            child.tag, child.text = "mo", _RELATIONS[child.text]
            child.attrib.update(lspace="0.278em", rspace="0.278em")
        if child.text == "−" and before.text in _BEFORE_A_SIGN:
            child.attrib.update(lspace="0", rspace="0")
        if (before.text, child.text) == (":", "=") and parent.tag in _ROWS:
            child.text = "\N{COLON EQUALS}"
            parent.remove(before)
