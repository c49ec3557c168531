"""A test point that lacks a feature: the marginal densities, and then the decision as for any point."""

from collections.abc import Iterator

from gdengine.worked.derivation import ClassWorking, Working, cleaned
from gdengine.worked.probe import Reading
from gdgui.base.i18n import tr
from gdgui.explain import missing
from gdgui.explain.derivation.numbers import column, matrix
from gdgui.explain.derivation.probe import Probe
from gdgui.explain.derivation.steps import Parts, Step, beside, line
from gdgui.explain.derivation.symbols import Symbols, sub
from gdgui.explain.probe import decision_label, reading_of
from gdgui.model.scene import Scene


def missing_feature_steps(scene: Scene) -> Iterator[Step]:
    reading, analysis = reading_of(scene), scene.analysis
    assert reading and scene.probe
    working, title = Working(analysis, reading.missing), tr("A missing feature")
    if working.features:
        classes = [ClassWorking(working, position) for position in range(len(analysis.members))]
        yield Step(title, (missing.introduction(scene, reading), *_marginals(working, classes, reading)))
        yield from Probe(working, classes, scene.probe).steps()
    else:
        text = tr(
            "What is known is the same at every point, so it tells nothing about the class: {decision}.",
            decision=decision_label(scene, reading),
        )
        yield Step(title, (text,))
    yield Step(tr("Filling in the mean"), (*_means(Working(analysis), reading), missing.comparison(scene, reading)))


def _marginals(working: Working, classes: list[ClassWorking], reading: Reading) -> Parts:
    symbols = Symbols(working)
    category = symbols.category(symbols.i)
    known, every = (", ".join(map(symbols.variable, axes)) for axes in (reading.known, range(len(reading.point))))
    integrals = r"\int " * len(reading.missing)
    differentials = "".join(rf"\,d{symbols.variable(axis)}" for axis in reading.missing)
    yield line(f"p({known} | {category})", f"{integrals}p({every} | {category}){differentials}")
    yield tr("A Gaussian’s marginal is a Gaussian: keep only the known features’ entries of x, μ and Σ.")
    for each in classes:
        index = each.member.index
        mean = line(symbols.mean(index), column(each.mean, each.spread))
        yield beside(mean, line(symbols.covariance(symbols.own(index)), matrix(each.covariance)))


def _means(working: Working, reading: Reading) -> Parts:
    symbols = Symbols(working)
    yield tr("A shortcut puts the mean over all classes in the gap, as if it had been measured.")
    spreads = working.analysis.members[0].gaussian.deviations
    filled = cleaned(reading.filled.point, spreads)
    for axis in reading.missing:
        total = rf"\sum{sub(symbols.i)} {symbols.prior(symbols.i)}\,\mu{sub(symbols.i, axis)}"
        yield line(symbols.variable(axis), total, column(filled[[axis]], spreads[[axis]]))
