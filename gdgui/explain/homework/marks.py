"""A class's answers, marked: a row for each row of the answers, and what the teacher should know."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from gdengine.cancellation import check_cancelled
from gdengine.homework import Checker, Kind, Mark, Verdict
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr, trn
from gdgui.base.notation import number, one_line
from gdgui.base.numbers import shown
from gdgui.base.spreadsheet import PLAIN_CSV, CellFormat
from gdgui.explain.homework.feedback import checker_of, part_title, slip_name, verdict_text
from gdgui.explain.homework.roster import Exercise, Roster, exercises_of
from gdgui.io.answers import NAME, VARIANT, Answers, before_date, before_number, read_answers, text_cell
from gdgui.io.atomic import write_atomically
from gdgui.io.decks.deck import is_deck, read_deck
from gdgui.io.tables.names import unique
from gdgui.io.tables.rows import Row

_SLIPS_LISTED, _LINES_LISTED = 5, 10
_FEWEST_TO_DOUBT = 3  # sheets, before their mistakes cast doubt on the deck


@dataclass(frozen=True)
class MarkedAnswer:
    text: str  # the student's
    mark: Mark
    title: str = ""  # of the part
    comment: str = ""
    slip: str = ""  # the name of the likeliest
    is_restored: bool = False  # a spreadsheet had changed the text


@dataclass(frozen=True)
class MarkedRow:
    row: Row
    student: str
    exercise: Exercise | None  # None if the row could not be marked
    answers: dict[str, MarkedAnswer]  # by column
    faults: tuple[str, ...] = ()  # of the row as a whole
    is_spare: bool = False  # It is empty, and its student has answered in another row.

    @property
    def points(self) -> int | None:
        """One for each answer that is right or follows."""
        earned = sum(each.mark in (Mark.RIGHT, Mark.FOLLOWS) for each in self.answers.values())
        return earned if self.exercise and not self.is_spare else None

    @property
    def is_empty(self) -> bool:
        return all(each.mark == Mark.BLANK for each in self.answers.values())

    @property
    def remarks(self) -> list[str]:
        """The student's feedback."""
        if not self.exercise:
            return [tr("Not marked."), *self.faults]
        if self.is_spare:
            return [tr("Not marked."), tr("The answers are in another row.")]
        worth_saying = [each for each in self.answers.values() if each.mark != Mark.RIGHT or each.is_restored]
        comments = [f"{each.title}: {each.comment}" for each in worth_saying if each.title]
        return [*self.faults, *([tr("No answers.")] if self.is_empty else comments or [tr("All right.")])]


@dataclass(frozen=True)
class Marks:
    sources: tuple[Path, Path]  # the deck and the answers
    answers: Answers
    columns: tuple[str, ...]  # those that are marked, in the order of working
    rows: tuple[MarkedRow, ...]
    missing: tuple[Exercise, ...]  # for which no row has an answer

    @property
    def _sheets(self) -> list[MarkedRow]:
        return [row for row in self.rows if row.exercise and not row.is_empty]

    @property
    def summary(self) -> str:
        points = [row.points or 0 for row in self._sheets]
        count = trn("{n} sheet marked.", "{n} sheets marked.", len(points))
        if not points:
            return count
        mean = number(sum(points) / len(points), 3)
        summary = f"{count} {tr('Mean points: {mean} of {most}.', mean=mean, most=len(self.columns))}"
        doubt = tr("Most sheets are wrong from their first answer. Do they belong to another homework?")
        return f"{summary} {doubt}" if self._seems_another_homework() else summary

    def _seems_another_homework(self) -> bool:
        """Another week's deck has the same students and columns, and answers that follow would still earn points."""
        firsts = [row.answers[self.columns[0]] for row in self._sheets]
        unexplained = sum(each.mark == Mark.WRONG and not each.slip for each in firsts)
        return len(firsts) >= _FEWEST_TO_DOUBT and unexplained > len(firsts) / 2

    @property
    def overview(self) -> str:
        """Lists under headings, as plain text."""
        lists = {tr("Most common slips"): self._common_slips(), tr("To look into"): list(self._notices())}
        return "\n\n".join("\n• ".join([title, *entries]) for title, entries in lists.items() if entries)

    def _common_slips(self) -> list[str]:
        """Each with the number of sheets that show it, the most common first."""
        slips = (dict.fromkeys(each.slip for each in row.answers.values() if each.slip) for row in self.rows)
        counts = Counter(slip for of_row in slips for slip in of_row)
        return [f"{count} × {slip}" for slip, count in counts.most_common(_SLIPS_LISTED)]

    def _notices(self) -> Iterator[str]:
        """What the teacher should look into."""
        for each in self.rows:
            restored = [f"{answer.title}: {answer.comment}" for answer in each.answers.values() if answer.is_restored]
            if faults := [tr("Not marked.")] * (not each.exercise) + [*each.faults, *restored]:
                yield tr("Line {line}: {faults}", line=each.row.line, faults=" ".join(faults))
        unread = [
            row.row.line for row in self._sheets if any(each.mark == Mark.UNREADABLE for each in row.answers.values())
        ]
        if unread:
            yield tr(
                "Lines with an unreadable answer, which earns no point: {lines}.", lines=", ".join(map(str, unread))
            )
        if self.missing:
            yield tr("No answers from: {students}.", students=", ".join(each.label for each in self.missing))
        places = self.answers.places.values()
        if others := [shown(name) for place, name in enumerate(self.answers.header) if name and place not in places]:
            yield tr("Columns that are not marked: {names}.", names=", ".join(others))


def marks_of(deck_path: Path, answers_path: Path) -> Marks:
    if not is_deck(deck_path):
        raise UserError(tr("“{name}” is not a deck; give the homework’s homework.gdeck.", name=deck_path.name))
    exercises = exercises_of(read_deck(deck_path))
    checkers = {each: checker_of(each.scene.problem, each.scene.full_probe) for each in exercises}
    parts = list(dict.fromkeys(name for checker in checkers.values() for name in checker.parts))
    if not parts:
        raise UserError(tr("“{name}” holds no exercise that can be marked.", name=deck_path.name))
    answers, roster = read_answers(answers_path, parts), Roster(exercises)
    columns = tuple(name for name in parts if name in answers.places)
    rows = _with_repeats_noted([_marked(row, answers, columns, roster, checkers) for row in answers.rows])
    answered = {row.exercise for row in rows if not row.is_empty}
    return Marks((deck_path, answers_path), answers, columns, rows, tuple(e for e in exercises if e not in answered))


def _marked(
    row: Row, answers: Answers, columns: Sequence[str], roster: Roster, checkers: dict[Exercise, Checker]
) -> MarkedRow:
    check_cancelled()
    variant, name = answers.cell(row, VARIANT), one_line(answers.cell(row, NAME))
    exercise, fault = roster.find(variant, name)
    if len(row.cells) > len(answers.header):
        exercise = None
        fault = tr("It has more cells than the header; put quotes around answers that contain the separator.")
    texts = {column: answers.cell(row, column) for column in columns}
    marked = {column: MarkedAnswer(text, Mark.UNREADABLE if text else Mark.BLANK) for column, text in texts.items()}
    if exercise:
        marked |= _checked(checkers[exercise], texts)
    student = name or (exercise.name if exercise else "")
    return MarkedRow(row, student, exercise, marked, (fault,) if fault else ())


def _checked(checker: Checker, written: dict[str, str]) -> dict[str, MarkedAnswer]:
    """A cell that a spreadsheet has changed counts if something that it was made from is right.

    Otherwise a date is unreadable, since what was typed is not known.
    """
    problem = checker.analysis.problem
    texts = {name: written[name] for name in checker.parts if name in written}
    dates, restored = {name for name, text in texts.items() if before_date(text)}, {}
    for name, text in texts.copy().items():
        is_list = checker.parts[name].kind == (Kind.BOUNDARY if problem.dimension == 1 else Kind.MEAN)
        if guesses := before_date(text) or (before_number(text) if is_list else []):
            tried = guesses if name in dates else [text, *guesses]
            best = next((each for each in tried if checker.check(texts | {name: each})[name].earns_points), None)
            if best and best != text:
                texts[name] = restored[name] = best
            elif name in dates:
                del texts[name]
    verdicts, marked = checker.check(texts), {}
    for name in filter(written.__contains__, checker.parts):
        verdict = verdicts.get(name, Verdict(Mark.UNREADABLE))
        comment = verdict_text(verdict, problem)
        if name in restored:
            comment += " " + tr("A spreadsheet changed it; it is read as {text}.", text=restored[name])
        elif name in dates:
            comment += " " + tr("A spreadsheet turned it into a date.")
        title = part_title(checker.parts[name], checker.analysis)
        slip = slip_name(verdict.slips[0], problem) if verdict.slips else ""
        marked[name] = MarkedAnswer(
            written[name], verdict.mark, title, comment, slip, name in restored or name in dates
        )
    return marked


def _with_repeats_noted(rows: list[MarkedRow]) -> tuple[MarkedRow, ...]:
    """Each of a student's rows is marked. Which one counts is for the teacher to say."""
    lines = defaultdict(list)
    for each in rows:
        if each.exercise and not each.is_empty:
            lines[each.exercise].append(each.row.line)

    def noted(each: MarkedRow) -> MarkedRow:
        same = lines[each.exercise] if each.exercise else []
        if each.is_empty:
            return replace(each, is_spare=bool(same))
        if len(same) < 2 or not each.exercise:
            return each
        listed = ", ".join(map(str, same[:_LINES_LISTED])) + ", …" * (len(same) > _LINES_LISTED)
        fault = tr("{student} is repeated, in lines {lines}.", student=each.exercise.label, lines=listed)
        return replace(each, faults=(*each.faults, fault))

    return tuple(map(noted, rows))


def marks_csv(marks: Marks, form: CellFormat = PLAIN_CSV) -> str:
    """It starts with a byte order mark, by which spreadsheets know UTF-8."""
    header = marks.answers.header
    lines = [[*header, *unique([*header, "points", "feedback"])[-2:]]]
    for each in marks.rows:
        cells = each.row.cells[: len(header)]
        for column, answer in each.answers.items():
            cells[marks.answers.places[column]] = answer.mark
        if NAME in marks.answers.places and not marks.answers.cell(each.row, NAME):
            cells[marks.answers.places[NAME]] = each.student
        lines.append([*cells, "" if each.points is None else str(each.points), " ".join(each.remarks)])
    return "\ufeff" + "".join(form.separator.join(map(text_cell, cells)) + "\n" for cells in lines)


def write_marks(path: Path, marks: Marks, form: CellFormat = PLAIN_CSV) -> None:
    if any(path.exists() and source.exists() and path.samefile(source) for source in marks.sources):
        raise UserError(tr("The marks would overwrite “{name}”; choose another name.", name=path.name))
    write_atomically(path, marks_csv(marks, form).encode(errors="replace"))
