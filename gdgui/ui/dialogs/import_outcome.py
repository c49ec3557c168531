"""What comes of reading a table with the user's choices, and how the import preview words it."""

from collections.abc import Sequence
from typing import NamedTuple

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr, trn
from gdgui.base.numbers import shown
from gdgui.base.symbols import class_name
from gdgui.explain.notes import skipped_text
from gdgui.explain.origin import label_sentence
from gdgui.io.entry import on_best_features
from gdgui.io.tables import Progress, Source, Table, TextError, read_source
from gdgui.io.tables.reader import first_lines
from gdgui.model.scene import Scene

_NAMED_CLASSES = 8


class Unread(NamedTuple):
    """A source that cannot be read as a table with its present settings."""

    source: Source
    reason: str
    lines: Sequence[str] = ()


def read_or_explain(source: Source, progress: Progress) -> Table | Unread:
    try:
        return read_source(source, progress)
    except TextError as error:  # Another header or encoding, chosen in the preview, may help.
        return Unread(source, str(error), first_lines(source))


def name_of(source: Source) -> str:
    return shown(", ".join(path.name for path in source.paths), 80)


def opening_text(source: Source) -> str:
    return tr("Opening “{name}”…", name=name_of(source)) if source.paths else tr("Pasting…")


def scene_or_reason(table: Table, chosen_label: int | None, features: tuple[int, ...], all_rows: bool) -> Scene | str:
    """The scene that a choice makes, or the reason why it makes none."""
    try:
        scene = on_best_features(table.to_scene(chosen_label, features, all_rows))
    except UserError as error:
        return str(error).removeprefix(f"{table.file}: ")
    return scene if scene.analysis.members else tr("No row has a value in each of the features to be shown.")


def summary_of(scene: Scene) -> str:
    problem, samples = scene.problem, scene.analysis.samples
    names = [f"{shown(class_name(problem, k))}\N{NO-BREAK SPACE}({sample.count})" for k, sample in enumerate(samples)]
    listed = ", ".join(names[:_NAMED_CLASSES] + ["…"] * (len(names) > _NAMED_CLASSES))
    lines = [trn("{n} class: {names}.", "{n} classes: {names}.", len(names), names=listed)]
    if scene.origin:
        lines[0] = f"{label_sentence(scene.origin)} {lines[0]}"
    if skipped := scene.analysis.skipped_rows:
        lines.append(skipped_text(skipped, problem))
    if problem.test:
        lines.append(trn("{n} row is a test row.", "{n} rows are test rows.", len(problem.test)))
    if len(problem.features) > problem.dimension:
        first, second = (shown(problem.features[k]) for k in problem.projection.columns)
        lines.append(
            tr(
                "“{first}” and “{second}” are shown at first; you can switch to others at any time.",
                first=first,
                second=second,
            )
        )
    return "\n".join(lines)
