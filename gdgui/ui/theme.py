"""The look of the widgets: font, colours and icons."""

from dataclasses import asdict
from functools import cache
from string import Template

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QColor, QFont, QIcon, QImage, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from gdgui.base.assets import RESOURCES
from gdgui.render.fonts import load_fonts
from gdgui.render.style import FONT, Palette, mixed

_ICON_PIXELS = 72  # sharp at 18 units on screens of up to four pixels a unit


def shades(palette: Palette) -> dict[str, str]:
    return {
        **asdict(palette),
        "hover": mixed(palette.surface, palette.ink, 0.07),
        "chosen": mixed(palette.surface, palette.accent, 0.18),
        "edge": mixed(palette.rule, palette.ink, 0.12),
        "faint": mixed(palette.surface, palette.muted, 0.6),
        "success": "#56c98a" if palette.dark else "#1a7a43",
        "raised": mixed(palette.surface, palette.ink, 0.12) if palette.dark else palette.paper,
    }


def apply_theme(palette: Palette) -> None:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    if app.property("paper") == palette.paper:
        return
    app.setProperty("paper", palette.paper)
    load_fonts()
    font = QFont(FONT)
    font.setPixelSize(13)
    app.setFont(font)
    named, role, colours = shades(palette), QPalette.ColorRole, QPalette(QColor(palette.surface))
    for name, roles in {
        "surface": (role.Window, role.Button, role.AlternateBase),
        "paper": (role.Base, role.HighlightedText, role.ToolTipText),
        "ink": (role.WindowText, role.Text, role.ButtonText, role.ToolTipBase),
        "accent": (role.Highlight, role.Link, role.Accent),
        "muted": (role.PlaceholderText,),
    }.items():
        for each in roles:
            colours.setColor(each, QColor(named[name]))
    for each in (role.WindowText, role.Text, role.ButtonText):
        colours.setColor(QPalette.ColorGroup.Disabled, each, QColor(named["faint"]))
    app.setPalette(colours)
    sheet = Template((RESOURCES / "theme.qss").read_text(encoding="utf-8"))
    app.setStyleSheet(sheet.safe_substitute(named, icons=(RESOURCES / "icons").as_posix()))


def render_icon(name: str, ink: str, pixels: int) -> QImage:
    drawing = (RESOURCES / "icons" / f"{name}.svg").read_bytes().replace(b"currentColor", ink.encode())
    image = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(QByteArray(drawing)).render(painter, QRectF(image.rect()))
    return image


@cache
def icon(name: str, palette: Palette) -> QIcon:
    result = QIcon(QPixmap.fromImage(render_icon(name, palette.ink, _ICON_PIXELS)))
    result.addPixmap(QPixmap.fromImage(render_icon(name, shades(palette)["faint"], _ICON_PIXELS)), QIcon.Mode.Disabled)
    return result


def large_controls(text: int) -> str:
    """A style sheet for a window whose menus and dialogs the audience must read. `text` is in pixels."""
    return (
        f"QMenu, QDialog, QDialog * {{ font-size: {text}px; }}"
        f"QMenu::item {{ padding: 1px {3 * text // 2}px 1px {text // 2}px; }}"
        f"QCheckBox::indicator {{ width: {text}px; height: {text}px; }}"
    )
