"""Three ways to a picture of a scene: the window, an SVG file and a PDF file."""

import os
import shutil
import subprocess
import time

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gdgui.base.assets import RESOURCES
from gdgui.export.pages import figure_page, page_bytes
from gdgui.export.spec import Spec
from gdgui.ui.window import Window
from tests.pictures.picture import TEXT, Print, Screenshot, pixels_of

# Text of 9 pt, read at the resolution that makes it as large as the screen's. So the page is scaled, as usual.
_ZOOM = TEXT / 9
PAGE = Spec(468, 378, "px", dpi=72, text=9)


class Screen:
    """One window shows scene after scene, so whatever a scene leaves behind spoils the next."""

    window = None

    def __call__(self, scene):
        if self.window is None:
            self.window = Window()
            self.window.resize(1200, 720)
            self.window.show()
        self.window.document.reset((scene,))
        QApplication.processEvents()
        canvas, deadline = self.window.stage.canvas, time.monotonic() + 60
        picture = canvas.grab()
        while canvas.figure.unfinished():  # A rival's boundary is a draft until it has been traced.
            assert time.monotonic() < deadline
            QTest.qWait(10)
            picture = canvas.grab()
        return Screenshot(pixels_of(picture.toImage()))

    def close(self):
        if self.window is not None:
            self.window.close()
            self.window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class Export:
    def __init__(self, suffix, folder):
        for program in ("pdftotext", "pdftoppm" if suffix == ".pdf" else "rsvg-convert"):
            if not shutil.which(program):
                pytest.skip(f"{program} is not installed")
        # An SVG names its font and does not carry it.
        fonts = folder / "fonts.conf"
        fonts.write_text(f"<fontconfig><dir>{RESOURCES / 'fonts'}</dir><cachedir>{folder}</cachedir></fontconfig>")
        self._suffix, self._environment = suffix, {**os.environ, "FONTCONFIG_FILE": str(fonts)}

    def __call__(self, scene):
        data = page_bytes(figure_page(scene, PAGE), PAGE, self._suffix)
        assert b"<image" not in data and b"/Subtype /Image" not in data, "the export holds a bitmap"
        dpi = f"{72 * _ZOOM:g}"
        if self._suffix == ".svg":
            image = self._run(data, "rsvg-convert", "--dpi-x", dpi, "--dpi-y", dpi)
        else:
            image = self._run(data, "pdftoppm", "-r", dpi, "-thinlinemode", "shape")

        def read():
            pdf = data if self._suffix == ".pdf" else self._run(data, "rsvg-convert", "--format", "pdf")
            return self._run(pdf, "pdftotext", "-bbox", "-r", dpi, "-", "-").decode()

        return Print(pixels_of(QImage.fromData(image)), read)

    def _run(self, data, *command):
        return subprocess.run(command, input=data, env=self._environment, capture_output=True, check=True).stdout

    def close(self):
        """Nothing stays open."""
