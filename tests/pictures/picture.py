"""A picture as a reader meets it: pixels and words. Places are (x, y) in pixels, from the top left corner."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from html import unescape

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QImage, QPainter
from scipy import fft, ndimage

from gdgui.render.drawing import font

TEXT = 13  # pixels
_FAINTEST = 4  # of 255; a smaller change is no ink
_LIKENESS = 0.9  # the correlation from which pixels spell a text
_WORD = re.compile(r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</word>')


def pixels_of(image):
    """(rows, columns, RGB)."""
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., :3].astype(np.int16)


def box_of(rows, columns):
    return QRectF(columns.start, rows.start, columns.stop - columns.start, rows.stop - rows.start)


def slices_of(box):
    left, top, right, bottom = (max(round(edge), 0) for edge in box.getCoords())
    return slice(top, bottom), slice(left, right)


def around(place, reach):
    return QRectF(place[0] - reach, place[1] - reach, 2 * reach, 2 * reach)


@dataclass(eq=False)
class Picture:
    pixels: np.ndarray

    @cached_property
    def darkness(self):
        return 255 - np.minimum.reduce(list(self.pixels.transpose(2, 0, 1)))

    @property
    def box(self):
        return QRectF(0, 0, *self.darkness.shape[::-1])

    def ink_over(self, other):
        """(n, 2): the centres of the pixels that differ from another picture's."""
        change = np.maximum.reduce(list(np.abs(self.pixels - other.pixels).transpose(2, 0, 1)))
        return np.argwhere(change > _FAINTEST)[:, ::-1] + 0.5

    def colours_at(self, places):
        columns, rows = np.asarray(places).astype(int).T
        return self.pixels[rows, columns]

    def blots(self, within):
        """The boxes of the marks in an area. The letters of a word make one."""
        rows, columns = slices_of(within)
        ink = self.darkness[rows, columns] > 40
        words = ndimage.label(ndimage.maximum_filter(ink, (3, 9)))[0] * ink
        return [box_of(*each).translated(columns.start, rows.start) for each in ndimage.find_objects(words)]

    @cached_property
    def rules(self):
        """For each frame, in reading order: the x of its upright lines and the y of its level ones."""
        ink = self.darkness > 30
        found = []
        for rows, columns in ndimage.find_objects(ndimage.label(ink)[0]):
            if min(box_of(rows, columns).size().toTuple()) > 4 * TEXT:
                part = self.darkness[rows, columns]
                found.append((columns.start + _lines(part), rows.start + _lines(part.T)))
        return found


def _lines(darkness):
    """The middles of the lines that run down most of an area."""
    weights = np.quantile(darkness, 0.2, axis=0)
    runs, count = ndimage.label(weights > _FAINTEST)
    return np.ravel(ndimage.center_of_mass(weights, runs, range(1, count + 1))) + 0.5


class Screenshot(Picture):
    def find(self, text, within, size=TEXT, bold=False):
        """The box in an area whose pixels look most like the text, or None if none does."""
        rows, columns = slices_of(within)
        area, best, found = self.darkness[rows, columns].astype(float), _LIKENESS, None
        for pattern in _patterns(text, size, bold):
            if all(np.less_equal(pattern.shape, area.shape)):
                likeness = _correlation(area, pattern)
                row, column = np.unravel_index(likeness.argmax(), likeness.shape)
                if likeness[row, column] > best:
                    best = likeness[row, column]
                    found = QRectF(columns.start + column, rows.start + row, *pattern.shape[::-1])
        return found and found.adjusted(3, 0, -3, 0)


@cache
def _patterns(text, size, bold):
    """The text with 3 pixels of paper on both sides, at each quarter of a pixel."""
    patterns, face = [], font(size, bold)
    for shift in (-0.25, 0, 0.25, 0.5):
        image = QImage(round(QFontMetricsF(face).horizontalAdvance(text)) + 6, size + 2, QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        with QPainter(image) as painter:
            painter.setFont(face)
            painter.setPen(Qt.GlobalColor.black)
            painter.drawText(QPointF(3 + shift, round(0.86 * size) + 1), text)
        patterns.append(Picture(pixels_of(image)).darkness.astype(float))
    return patterns


def _correlation(area, pattern):
    """Pearson's, for each position of the pattern within the area."""
    shape = [fft.next_fast_len(side, real=True) for side in area.shape]
    valid = tuple(slice(whole - part + 1) for whole, part in zip(area.shape, pattern.shape, strict=True))

    def sums(values, weights):
        return fft.irfft2(fft.rfft2(values, shape) * fft.rfft2(weights, shape).conj(), shape)[valid]

    centred, ones = pattern - pattern.mean(), np.ones_like(pattern)
    scatter = sums(area**2, ones) - sums(area, ones) ** 2 / pattern.size
    return sums(area, centred) / np.sqrt(np.maximum(scatter, 1) * (centred**2).sum())


@dataclass(eq=False)
class Print(Picture):
    read: object  # returns what `pdftotext -bbox` says of the page

    @cached_property
    def words(self):
        found = _WORD.findall(self.read())
        return [
            (unescape(text), QRectF(QPointF(float(a), float(b)), QPointF(float(c), float(d))))
            for a, b, c, d, text in found
        ]

    def find(self, text, within, size=TEXT, bold=False):
        """The box of the text in an area, if it is there in about that size."""
        wanted = text.split()
        for start in range(len(self.words)):
            run = self.words[start : start + len(wanted)]
            box = run[0][1].united(run[-1][1])
            spelt = [word for word, _ in run] == wanted
            if spelt and within.contains(box.center()) and size < box.height() < 1.4 * size:
                return box
        return None
