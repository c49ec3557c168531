"""Classes side by side: a block of columns for each class, all with the same headings."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from gdgui.base.numbers import is_missing
from gdgui.io.tables.header import Body
from gdgui.io.tables.identifiers import AXIS_NAME, may_name_identifier
from gdgui.io.tables.names import REMARK_NAMES, cell_name, escaped, is_label_name, unique, words_of
from gdgui.io.tables.rows import Chunk, Row, has_number, used_width

_HEADER_ROWS = 8  # The headings are looked for among so many rows.
_AXIS = r"(?P<axis>[xyz][1-9₁₂₃]?)"
_TAGGED_AXES = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (r"(?P<axis>[xyz])(?P<tag>\w)", rf"{_AXIS}[ _.](?P<tag>.+)", rf"(?P<tag>.+)[ _.]{_AXIS}")
)


@dataclass(frozen=True)
class Blocks:
    headings: tuple[str, ...]  # of one block, and then of the remarks
    places: tuple[tuple[int, ...], ...]  # each block's columns
    classes: tuple[str, ...]  # each block's name; none if the blocks have label columns and only continue each other
    line: int  # of the headings
    remarks: tuple[int, ...] = ()  # columns that all blocks share

    def stacked(self, chunk: Chunk) -> Chunk:
        """One block under another, with its class in a last column. A shorter block ends in empty rows."""
        lines, parts = [], []
        for index, places in enumerate(self.places):
            cells = [chunk.columns[place] for place in places]
            filled = np.array([bool("".join(row).strip()) for row in zip(*cells, strict=True)], bool)
            cells += [chunk.columns[place] for place in self.remarks]
            if self.classes:
                cells.append(np.full(len(filled), escaped(self.classes[index]), object))
            lines.append(chunk.lines[filled])
            parts.append([column[filled] for column in cells])
        return Chunk(np.concatenate(lines), [np.concatenate(column) for column in zip(*parts, strict=True)])


def find_blocks(rows: list[Row], body: Body) -> Blocks | None:
    for index, (row, below) in enumerate(pairwise(rows[: _HEADER_ROWS + 1])):
        if has_number(row.cells) or not has_number(below.cells):
            continue
        cells = [cell_name(cell) for cell in row.cells] + [""] * (body.width - len(row.cells))
        remarks = tuple(place for place in range(len(cells)) if _holds_remarks(place, cells, body))
        places = [place for place, cell in enumerate(cells) if cell and place not in remarks]
        if places and may_name_identifier(cells[places[0]]) and cells.count(cells[places[0]]) == 1:
            places = places[1:]  # One column numbers the rows of all blocks.
        needed = {*body.words, *(place for place in body.numeric if place > 0)}  # The first may number the rows.
        if not needed <= {*places, *remarks} or set(places).isdisjoint(body.numeric):
            continue
        above = rows[index - 1].cells if index else []
        if blocks := _repeated(cells, places, above, body, row.line) or _tagged(cells, places, row.line):
            return replace(blocks, headings=(*blocks.headings, *(cells[place] for place in remarks)), remarks=remarks)
    return None


def _holds_remarks(place: int, headings: list[str], body: Body) -> bool:
    """Whether a column is text that belongs to no block. A full one under another heading would label whole rows."""
    heading = headings[place]
    if place in body.numeric or (headings.count(heading) > 1 if heading else place not in body.words):
        return False
    if REMARK_NAMES.fullmatch(words_of(heading)):
        return True
    may_be_merged_labels = place == 0 or is_label_name(words_of(heading))
    return not may_be_merged_labels and 2 * body.words.get(place, Counter()).total() <= body.height


def _splits(places: list[int]) -> Iterator[tuple[tuple[int, ...], ...]]:
    """Every way to cut the columns into equal blocks, the narrowest first."""
    for width in range(1, len(places) // 2 + 1):
        if len(places) % width == 0:
            yield tuple(tuple(places[start : start + width]) for start in range(0, len(places), width))


def _repeated(cells: list[str], places: list[int], above: list[str], body: Body, line: int) -> Blocks | None:
    """Blocks that repeat their headings, such as x, y, x, y under the classes' names."""
    for blocks in _splits(places):
        headings = {tuple(cells[place] for place in block) for block in blocks}
        if len(headings) > 1:
            continue
        names = _names_above(blocks, above)
        names_each_column = len({above[place] for place in places if place < len(above)} - {""}) == len(places)
        is_row_of_units = names_each_column and not (len(blocks[0]) == 1 and AXIS_NAME.fullmatch(cells[places[0]]))
        if is_row_of_units or any(map(is_missing, *headings)):
            return None
        if not names and body.words.keys() & set(places):
            return Blocks(headings.pop(), blocks, (), line)
        return Blocks(headings.pop(), blocks, names or tuple(str(k + 1) for k in range(len(blocks))), line)
    return None


def _names_above(blocks: Sequence[tuple[int, ...]], above: list[str]) -> tuple[str, ...]:
    """The one name that stands over each block, if each has one."""
    if used_width(above) == len(above) == len(blocks):  # Spaces do not keep the empty cells between the names.
        return unique(map(cell_name, above))
    found = [{cell_name(cell) for cell in above[block[0] : block[-1] + 1]} - {""} for block in blocks]
    return unique(names.pop() for names in found) if all(len(names) == 1 for names in found) else ()


def _tagged(cells: list[str], places: list[int], line: int) -> Blocks | None:
    """Blocks such as xA, yA, xB, yB or A_x1, B_x1. Only axes count: sepal_width and petal_width name no classes."""
    for pattern in _TAGGED_AXES:
        found = {place: match for place in places if (match := pattern.fullmatch(cells[place]))}
        if len(found) < len(places):
            continue
        for blocks in _splits(places):
            axes = {tuple(found[place]["axis"] for place in block) for block in blocks}
            tags = [{found[place]["tag"] for place in block} for block in blocks]
            if len(blocks[0]) > 1 and len(axes) == 1 and all(len(each) == 1 for each in tags):
                return Blocks(axes.pop(), blocks, unique(each.pop() for each in tags), line)
    return None
