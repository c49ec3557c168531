"""`gdgui report`: an analysis as text or JSON."""

import json
from dataclasses import asdict
from itertools import combinations
from typing import Any

import numpy as np

from gdengine.api.model import separating_axes
from gdengine.core.types import REJECT
from gdengine.error import SKIPPED, Counts, Judgement, errors_of, headline_of, needs_left_out
from gdengine.problem import Problem
from gdengine.problem.analysis import Analysis
from gdengine.worked.constructions import construct
from gdengine.worked.probe import FORMS, Reading
from gdgui.base.i18n import tr
from gdgui.base.notation import NBSP, axis_key
from gdgui.base.symbols import class_name
from gdgui.explain import evidence, missing, model, neighbours, probe, rivals, wording
from gdgui.explain.blocks import Block, Heading, Paragraph, plain_text
from gdgui.explain.error import sections
from gdgui.explain.error.notes import left_out_remarks, note_texts
from gdgui.explain.fisher import fisher_blocks
from gdgui.explain.notes import note_text
from gdgui.explain.origin import origin_blocks, origin_json, suspect_sentence
from gdgui.explain.reasons import case_reason
from gdgui.model.rivals import RIVALS
from gdgui.model.scene import Scene

_HEADLINE = ("basis", "error", "rejected", "loss", "uncertainty")
_ERRORS = (
    *("bayes", "training", "leave_one_out", "bhattacharyya", "chernoff", "chernoff_beta", "method", "uncertainty"),
    *("confusion", "rule_error", "rejected", "expected_loss", "rule_uncertainty", "true_error", "true_bayes"),
    *("true_least_loss", "folds"),
)


def as_text(scene: Scene) -> str:
    """What the window's panels show, opening with the verdict."""
    analysis, problem = scene.analysis, scene.problem
    titles = ", ".join(axis_key(problem, axis) for axis in range(problem.dimension))
    verdict = " · ".join(wording.verdict(analysis) + wording.error_parts(analysis))
    blocks: list[Block] = [Heading(verdict), Heading(tr("Features"), wording.features_summary(problem))]
    blocks += [Paragraph(titles), *origin_blocks(scene.origin, on_command_line=True)]
    blocks += model.case_blocks(analysis) + model.divisor_blocks(analysis)
    blocks += evidence.evidence_blocks(analysis) + evidence.box_m_blocks(analysis)
    for member in analysis.members:
        blocks += model.class_blocks(scene, member)
    blocks += model.pooled_blocks(analysis) + fisher_blocks(analysis, most=None)
    for pair in combinations(range(len(analysis.members)), 2):
        blocks += model.boundary_blocks(analysis, *pair)
    if len(analysis.members) > 1:
        blocks += sections.first_blocks(analysis, sections.beside_rows(analysis)) + sections.remark_blocks(analysis)
        blocks += sections.confusion_blocks(analysis) + sections.other_test_blocks(analysis)
        blocks += _section(tr("On the points"), sections.count_blocks(analysis))
        blocks += _section(tr(sections.IF_TRUE), sections.if_true_blocks(analysis))
    for rival in rivals.shown(scene):
        blocks += rivals.blocks(rival, analysis)
    if reading := probe.reading_of(scene):
        blocks += probe.decision_blocks(scene, reading) + probe.note_blocks(scene, reading)
        blocks += missing.blocks(scene, reading)
        blocks += probe.detail_blocks(scene, reading) + neighbours.vote_blocks(scene)
    blocks += _section(tr("Notes"), model.note_blocks(analysis) + sections.note_blocks(analysis))
    return plain_text(blocks).replace(NBSP, " ")


def _section(title: str, blocks: list[Block]) -> list[Block]:
    return [Heading(title), *blocks] if blocks else []


def as_json(scene: Scene, roc: bool = False) -> str:
    """The keys are described in docs/command-line.md."""
    analysis, problem = scene.analysis, scene.problem
    errors, axes, equal_matrices = errors_of(analysis), separating_axes(analysis), analysis.box_m
    names = [class_name(problem, index) for index in analysis.active]
    notes = [note_text(note, problem) for note in analysis.notes] + note_texts(analysis)
    notes += filter(None, [suspect_sentence(scene.origin, on_command_line=True)])
    report: dict[str, Any] = {
        "case": analysis.case,
        "reason": case_reason(analysis),
        "criterion": analysis.selection.criterion,
        "shrink": analysis.covariance_model.shrink,
        "diagonal": analysis.covariance_model.diagonal,
        "estimator": problem.estimator,
        "features": [problem.features[k] for k in problem.projection.columns],
        **origin_json(scene.origin),
        "skipped_rows": analysis.skipped_rows,
        "classes": [
            {
                "name": name,
                "count": member.sample.count,
                "prior": member.prior,
                "mean": member.gaussian.mean,
                "covariance": member.gaussian.covariance,
                "own_covariance": member.own.covariance,
                "mended": member.mended,
            }
            for name, member in zip(names, analysis.members, strict=True)
        ],
        "boundaries": [
            {"classes": [names[i], names[j]], **_boundary(analysis, i, j)}
            for i, j in combinations(range(len(names)), 2)
        ],
        "error": _errors(analysis, names),
        "test": errors.test and _test(errors.test, problem),
        "fisher": axes and _attributes(axes, "axes", "shares"),
        **{rival.name: rivals.as_json(rival, analysis) if rival.name in scene.layers else None for rival in RIVALS},
        "evidence": [asdict(each) for each in analysis.selection.evidence],
        "box_m": equal_matrices and _attributes(equal_matrices, "statistic", "chi_square", "degrees", "p_value"),
        "notes": [note.replace(NBSP, " ") for note in notes],
    }
    if roc:
        report["roc"] = errors.roc and _attributes(errors.roc, "area", "operating_point", "false_alarm", "hit")
    if reading := probe.reading_of(scene):
        report["probe"] = _probe(reading, names)
    return json.dumps(report, ensure_ascii=False, allow_nan=False, indent=1, default=_plain)


def _errors(analysis: Analysis, names: list[str]) -> dict[str, Any]:
    errors, first = errors_of(analysis), headline_of(analysis)
    beside = errors.left_out if needs_left_out(analysis) else None
    return {
        "first": first and {**_attributes(first, *_HEADLINE), "left_out": beside and beside.error},
        "counts": _counts(errors.counts),
        "left_out": _counts(errors.left_out),
        "left_out_remarks": left_out_remarks(analysis),
        "never_decided": [names[position] for position in first.never_decided] if first else [],
        "misfit": errors.misfit and asdict(errors.misfit),
        **_attributes(errors, *_ERRORS),
    }


def _counts(counts: Counts | None) -> dict[str, Any] | None:
    return _attributes(counts, "total", "wrong", "rejected", "mean_loss", "confusion") if counts else None


def _test(test: Judgement, problem: Problem) -> dict[str, Any]:
    names = {index: class_name(problem, index) for index in range(len(problem.classes))} | {REJECT: None, SKIPPED: None}
    counts = test.counts
    return {
        **_attributes(test, "count", "skipped", "repeats", "error"),
        "judged": counts.total if counts else 0,
        **{name: getattr(counts, name) if counts else None for name in ("wrong", "rejected", "mean_loss", "confusion")},
        "truths": [names[index] for index in test.truths] if counts else None,
        "decisions": [names[decision] for decision in test.decisions.tolist()],
    }


def _boundary(analysis: Analysis, first: int, second: int) -> dict[str, Any]:
    quadric = analysis.boundary(first, second)
    equation = model.boundary_equation(analysis, first, second).replace(NBSP, " ")
    made = _attributes(construct(analysis, first, second), "x0", "angle", "vertex")
    return {**_attributes(quadric, "shape", "W", "w", "w0"), "equation": equation or None, **made}


def _probe(reading: Reading, names: list[str]) -> dict[str, Any]:
    named = dict(enumerate(names)) | {REJECT: None}
    return {
        "decision": named[reading.decision],
        "tied": [named[decision] for decision in reading.tied],
        "discriminants": {form: reading.discriminants(form) for form in FORMS},
        "dichotomizer": reading.dichotomizer(0, 1) if len(names) == 2 else None,
        "point": [None if np.isnan(value) else value for value in reading.point],
        **_attributes(reading, "terms", "posterior", "risks", "euclidean", "squared_mahalanobis"),
        "filled": _probe(reading.filled, names) if reading.missing else None,
    }


def _attributes(source: object, *names: str) -> dict[str, Any]:
    return {name: getattr(source, name) for name in names}


def _plain(value: np.ndarray | np.generic) -> Any:
    return value.tolist()
