"""What each column of a table is for, until the user says otherwise."""

from dataclasses import replace

import numpy as np

from gdgui.io.tables.column import Column
from gdgui.io.tables.declared import Declared
from gdgui.io.tables.grid import Grid
from gdgui.io.tables.guess import Candidate, guess_label, repeats_label
from gdgui.io.tables.identifiers import FOLD_NAME, Split, holds_day_numbers, is_identifier, split_in
from gdgui.io.tables.names import is_label_name, words_of
from gdgui.model.origin import LEARNT


def _holds_remarks(column: Column) -> bool:
    """Whether the column is text that is all alike, all different, or mostly absent."""
    if column.numeric or not column.coded:
        return not column.numeric
    names, codes = column.classes
    filled = int(np.count_nonzero(codes >= 0))
    return len(names) in (1, filled) or 2 * filled <= column.rows


class Roles:
    """The guessed label, features and split, and why the other columns are ignored (see `gdgui.explain.origin`)."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        places = range(len(grid.columns))
        splits = self._splits()
        # A bare "test" comes last, since it may be a medical test beside the real flag.
        self.split = min(splits.values(), key=lambda split: self._is_called_test(split.column), default=None)
        self._unused = {k: reason for k in places if (reason := LEARNT if k in splits else self._why_unused(k))}
        self._features = [k for k in places if k not in self._unused and not self._why_no_feature(k)]
        if not self._features:  # If identifiers are the only numbers, they are better than no features.
            self._features = [k for k in places if grid.columns[k].numeric and grid.declared[k] is not Declared.LABEL]
        self._candidates = self._label_candidates()
        self.label, self.other_labels, is_last_resort = guess_label(list(self._candidates.values()))
        if is_last_resort:  # With no better label, "test" heads the result of a medical test.
            results = (k for k in splits if self._is_called_test(k) and self._features and self._may_be_result(k))
            self.label = next(results, self.label)

    def features_for(self, label: int | None) -> tuple[int, ...]:
        return tuple(k for k in self._features if k != label and not self._repeats(k, label))

    def why_ignored(self, place: int, label: int | None) -> str:
        if place in self._features:
            return "repeats_label" if self._repeats(place, label) else "not_chosen"
        return self._unused.get(place) or self._why_no_feature(place) or "not_chosen"

    def _repeats(self, place: int, label: int | None) -> bool:
        if label is None or place not in self._candidates:
            return False
        candidate = self._candidates[place]
        left = replace(candidate, other_features=candidate.other_features - (label in self._features))
        return left.other_features > 0 and repeats_label(left, self._grid.columns[label])

    def _splits(self) -> dict[int, Split]:
        grid, found = self._grid, {}
        for place, (heading, column) in enumerate(zip(grid.header, grid.columns, strict=True)):
            if grid.declared[place] in (Declared.LABEL, Declared.LITERAL) or is_label_name(words_of(heading)):
                continue
            if split := split_in(column, heading, place):
                found[place] = split
        return found

    def _is_called_test(self, place: int) -> bool:
        return words_of(self._grid.header[place]) == "test"

    def _may_be_result(self, place: int) -> bool:
        """Whether the column has two values, and the guessed label is not a column of words."""
        has_words = self.label is not None and not self._grid.columns[self.label].numeric
        return len(self._grid.columns[place].classes[0]) == 2 and not has_words

    def _why_unused(self, place: int) -> str | None:
        """Why a column is neither a feature nor the label."""
        grid, column = self._grid, self._grid.columns[place]
        if grid.declared[place] in (Declared.LABEL, Declared.LITERAL):
            return None
        if grid.declared[place] is Declared.UNUSED:
            return "declared"
        heading = grid.header[place] if grid.has_header else None
        if heading == "" and column.numeric and 2 * np.count_nonzero(np.isnan(column.values)) > column.rows:
            return "notes"
        if FOLD_NAME.fullmatch(words_of(heading or "")) and column.coded:
            return LEARNT
        if holds_day_numbers(column, heading or ""):
            return "date"
        return "identifier" if is_identifier(column, heading, place == 0, len(grid.columns)) else None

    def _why_no_feature(self, place: int) -> str | None:
        column = self._grid.columns[place]
        if column.numeric:
            return "nominal" if self._grid.declared[place] in (Declared.NOMINAL, Declared.LABEL) else None
        return "empty" if column.coded and not column.classes[0] else "text"

    def _label_candidates(self) -> dict[int, Candidate]:
        """The columns that may be the label. The first and the last are counted without identifiers and flags."""
        grid = self._grid
        places = [k for k in range(len(grid.columns)) if k not in self._unused]
        telling = [k for k in places if not _holds_remarks(grid.columns[k])]
        nominal = [k for k in places if grid.declared[k] is Declared.NOMINAL]
        names = [words_of(heading) for heading in grid.header]
        return {
            place: Candidate(
                place,
                grid.columns[place],
                names[place],
                grid.declared[place],
                is_first=place == places[0],
                is_last=place == places[-1] or [place] == telling[-1:],
                is_last_nominal=[place] == nominal[-1:],
                other_features=len(self._features) - (place in self._features),
                beside_x="x" in names,
            )
            for place in places
        }
