"""Which column of a table names the class, and which columns are left out and why."""

from collections.abc import Sequence
from typing import Any

from gdgui.base.i18n import mark, tr
from gdgui.base.numbers import as_argument, shown
from gdgui.explain.blocks import Block, Paragraph
from gdgui.model.origin import LEARNT, TESTED, WITHHELD, Origin

_REASONS = {
    "identifier": mark("identifier"),
    LEARNT: mark("train/test flag"),
    "repeats_label": mark("repeats the class"),
    "nominal": mark("declared as categories"),
    "declared": mark("excluded by the file’s header"),
    "date": mark("dates"),
    "text": mark("text"),
    "notes": mark("nameless and mostly empty"),
    "empty": mark("empty"),
    "not_chosen": mark("not chosen"),
}
_FLAGS = {
    TESTED: mark("The table marks its test rows in the column “{name}”."),
    WITHHELD: mark("The rows that the column “{name}” marks for testing are left out: neither learnt from nor judged."),
}
_MOST_NAMED = 4  # columns
_GROUPINGS = {
    "column": mark("No column names the class, so all rows form one class."),
    "files": mark("Each file is one class."),
    "side_by_side": mark("The classes stand side by side: each block of columns is one class."),
    "matrices": mark("Each variable of the file is one class."),
}


def origin_blocks(origin: Origin | None, on_command_line: bool = False) -> list[Block]:
    if origin is None:
        return []
    blocks: list[Block] = [Paragraph(label_sentence(origin), "muted")]
    if origin.other_labels:
        if on_command_line:
            advice = tr("To change it, add an option such as --label {name}.", name=as_argument(origin.other_labels[0]))
        else:
            advice = tr("To change it, open or paste the table again and choose the class label in the preview.")
        blocks.append(Paragraph(f"{doubt_sentence(origin)} {advice}", "note"))
    if sentence := suspect_sentence(origin, on_command_line):
        blocks.append(Paragraph(sentence, "note"))
    if origin.missing:
        blocks.append(Paragraph(tr("Read as missing: {codes}.", codes=_listed(origin.missing, ", ")), "muted"))
    if sentence := _flag_sentence(origin):
        advice = " " + tr("To learn from them too, add --all-rows.") if on_command_line else ""
        blocks.append(Paragraph(sentence + advice, "muted"))
    return blocks + [Paragraph(sentence, "muted") for sentence in ignored_sentences(origin)]


def label_sentence(origin: Origin) -> str:
    if origin.label is None:
        return tr(_GROUPINGS[origin.grouping])
    if origin.label_number:
        return tr("The class is in column {number}.", number=origin.label_number)
    return tr("The class is in the column “{name}”.", name=shown(origin.label))


def label_column(origin: Origin | None) -> str:
    """What a legend calls the column that names the classes, or nothing if there is none."""
    if origin is None or origin.label is None:
        return ""
    return tr("column {number}", number=origin.label_number) if origin.label_number else shown(origin.label)


def doubt_sentence(origin: Origin) -> str:
    """The other columns that could well be the label, or nothing."""
    names = origin.other_labels
    return tr("The class could also be in {names}.", names=_listed(names, tr(" or "))) if names else ""


def _flag_sentence(origin: Origin) -> str:
    """How the table itself set rows aside for testing, or nothing."""
    return " ".join(
        tr(_FLAGS[each.reason], name=shown(each.column)) for each in origin.ignored if each.reason in _FLAGS
    )


def suspect_codes(origin: Origin) -> list[str]:
    return list(dict.fromkeys(each.code for each in origin.suspects))


def suspect_finding(origin: Origin) -> str:
    """The values that look like codes for "missing", or nothing."""
    if not origin.suspects:
        return ""
    columns = list(dict.fromkeys(each.column for each in origin.suspects))
    return tr(
        "In {names}, {codes} lies far from the other values and may mean “missing”.",
        names=_listed(columns[:_MOST_NAMED], ", ") + ", …" * (len(columns) > _MOST_NAMED),
        codes=tr(" or ").join(suspect_codes(origin)),
    )


def suspect_sentence(origin: Origin | None, on_command_line: bool) -> str:
    """The `suspect_finding`, with the way to read those values as missing."""
    if origin is None or not origin.suspects:
        return ""
    if on_command_line:
        advice = tr("If so, add --missing={codes}.", codes=",".join([*origin.missing, *suspect_codes(origin)]))
    else:
        advice = tr("If so, open or paste the table again and enter it under “Missing values” in the preview.")
    return f"{suspect_finding(origin)} {advice}"


def ignored_sentences(origin: Origin) -> list[str]:
    """The ignored columns, in one sentence for each reason."""
    columns: dict[str, list[str]] = {}
    for each in origin.ignored:
        if each.reason not in _FLAGS:
            columns.setdefault(each.reason, []).append(each.column)
    return [
        # A deck from a later version may hold a reason that this one cannot word.
        tr("Ignored ({reason}): {names}.", reason=tr(_REASONS.get(reason, reason)), names=_listed(names, ", "))
        for reason, names in columns.items()
    ]


def _listed(names: Sequence[str], separator: str) -> str:
    return separator.join(tr("“{name}”", name=shown(name)) for name in names)


def origin_json(origin: Origin | None) -> dict[str, Any]:
    """The report's keys `label`, `other_labels` and `ignored`."""
    origin = origin or Origin()
    ignored = [{"column": each.column, "reason": each.reason} for each in origin.ignored]
    return {"label": origin.label, "other_labels": list(origin.other_labels), "ignored": ignored}
