"""Every row of the benchmark: what of ours is timed, and against what."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain
from pathlib import Path

from benchmarks.data import WORKED_EXAMPLE
from benchmarks.measure import Timing, in_child, whole_process

Job = Callable[[], Timing]
_SMALL, _LARGE = (150, 4), (100_000, 20)  # points and features


@dataclass(frozen=True)
class Row:
    name: str
    group: str
    ours: Job
    peer: Job
    against: str
    own: bool = False  # The peer is another row of ours, so the ratio is a cost, not a speed-up.


def rows(seed: int, folder: Path) -> list[Row]:
    def child(function: str, **arguments: object) -> Job:
        return partial(in_child, function, seed, **arguments)

    def process(*arguments: object, count: int = 3, until_output: bool = False) -> Job:
        return partial(whole_process, arguments, count, until_output)

    @cache
    def table(size: int, features: int, **shape: int) -> Path:
        path = folder / ("-".join(map(str, (size, features, *chain(*shape.items())))) + ".csv")
        in_child("data.write_table", seed, path=str(path), points=size, features=features, **shape)
        return path

    def report(size: int, features: int = 2) -> Row:
        return Row(
            f"report-{size}" + f"-d{features}" * (features > 2),
            "cli",
            lambda: whole_process(("main.py", "report", table(size, features), "--json"), 1),
            lambda: whole_process(("-m", "benchmarks.peers", "score", table(size, features)), 1),
            "pandas + QDA",
        )

    def report_of(path: Callable[[], Path], *options: str) -> Job:
        return lambda: whole_process(("main.py", "report", path(), "--json", *options), 1)

    def crowded_report(classes: int, features: int, *options: str) -> Row:
        name = f"report-c{classes}-d{features}" + "-reject" * bool(options)
        ours = report_of(partial(table, 1000, features, classes=classes, overlapping=True), *options)
        return Row(name, "overlap", ours, report_of(lambda: example), "the worked example", own=True)

    def dependent_report(name: str, *options: str) -> Row:
        jobs = (report_of(partial(table, 2000, 199, dependent=each), *options) for each in (True, False))
        return Row(name, "wide", *jobs, "independent columns", own=True)

    def feature(name: str, against: str, *shapes: tuple[int, int]) -> Iterator[Row]:
        """`engine.name` against `peers.name`, on tables of each (points, features)."""
        for points, features in shapes:
            jobs = (child(f"{side}.{name}", points=points, features=features) for side in ("engine", "peers"))
            yield Row(f"{name.replace('_', '-')}-{points}x{features}", "engine", *jobs, against)

    def wide(name: str, points: int, features: int, against: tuple[int, int]) -> Row:
        """A row that compares a wide table with a narrower one, since the peer would take minutes."""
        jobs = (child(f"engine.{name}", points=n, features=d) for n, d in ((points, features), against))
        return Row(f"{name}-{points}x{features}", "wide", *jobs, f"{name}-{against[0]}x{against[1]}", own=True)

    def redraw(name: str, ours: Job, **arguments: int) -> Row:
        return Row(name, "drag", ours, child("peers.redraw", **arguments), "QDA + matplotlib")

    def neighbours(k: int, overlapping: bool) -> Row:
        sides = ("window.drag_with_neighbours", "peers.redraw_with_neighbours")
        jobs = (child(side, k=k, overlapping=overlapping) for side in sides)
        return Row(f"drag-knn-{k}" + "-overlap" * overlapping, "drag", *jobs, "QDA + kNN + matplotlib")

    def mixture(size: int, overlapping: bool) -> Row:
        sides = ("window.drag_with_mixture", "peers.redraw_with_mixture")
        jobs = (child(side, size=size, overlapping=overlapping) for side in sides)
        return Row(f"drag-mixture-{size}" + "-overlap" * overlapping, "drag", *jobs, "QDA + mixtures + matplotlib")

    def classify(ours: str, theirs: str, name: str, **arguments: int) -> Row:
        jobs = child("engine.classify", method=ours, **arguments), child("peers.classify", method=theirs, **arguments)
        return Row(f"{ours}-{name}", "engine", *jobs, "QDA")

    def cost(name: str, group: str, function: str, **arguments: object) -> Row:
        return Row(name, group, child(f"window.{function}", **arguments), drag, "drag-200", own=True)

    def first_error(name: str, **arguments: object) -> Row:
        return Row(name, "overlap", child("first_error.first_error", **arguments), drag, "drag-200", own=True)

    def marking() -> Timing:
        in_child("homework.write_class", seed, folder=str(folder), count=500)
        files = (folder / "homework.gdeck", folder / "answers.csv")
        return whole_process(("main.py", "mark", *files, "-o", folder / "marks.csv"), 3)

    homework = process("main.py", "homework", "--count=30", "--replace", "-o", folder / "homework", count=1)
    example, drag = folder / "example.csv", child("window.drag")
    overlapping = child("window.drag", overlapping=True)
    example.write_text(WORKED_EXAMPLE, encoding="utf-8")
    draw, script = ("-m", "benchmarks.peers", "draw"), "QDA + matplotlib script"
    return [
        redraw("drag-200", drag),
        redraw("drag-200-sharp", drag, grid=1000, count=4),
        redraw("drag-10000", child("window.drag", points=10_000), points=10_000, count=4),
        redraw("drag-100000", child("window.drag", points=100_000), points=100_000, count=2),
        neighbours(5, overlapping=False),
        neighbours(1, overlapping=True),
        neighbours(15, overlapping=True),
        mixture(2, overlapping=False),
        mixture(4, overlapping=True),
        *(cost(name, "gestures", name) for name in ("pan", "zoom", "spray", "prior", "ink")),
        cost("pan-100000", "gestures", "pan", points=100_000),
        cost("drag-8-classes", "views", "drag", classes=8),
        cost("drag-20-classes", "views", "drag", classes=20),
        cost("drag-4k", "views", "drag", size=2160),
        cost("drag-200-percent", "views", "drag_at_200_percent"),
        cost("drag-stage", "views", "drag_on_stage"),
        cost("drag-1d", "views", "drag", features=1),
        cost("drag-compare", "views", "drag", scene={"compare": True}),
        cost("drag-whitened", "views", "drag", scene={"whitened": 0}),
        cost("drag-reject", "views", "drag", problem={"reject": 0.2}),
        cost("drag-shrink", "views", "drag", problem={"shrink": 0.5}),
        cost("drag-logistic", "views", "drag_with_logistic"),
        cost("drag-naive-bayes", "views", "drag", problem={"diagonal": 1.0}),
        cost("prior-3d", "views", "prior", features=3),
        cost("turn-3d", "views", "turn"),
        cost("turn-landscape", "views", "turn_landscape"),
        cost("prior-landscape", "views", "landscape_prior"),
        cost("next-scene", "views", "next_scene"),
        *(cost(f"panel-{name}", "panels", "drag", panel=name) for name in ("probe", "derivation", "error", "data")),
        *(
            cost(f"shading-{name}", "panels", "drag", scene={"shading": name})
            for name in ("posterior", "density", "dichotomizer", "error")
        ),
        Row(
            "fit-partition", "engine", child("engine.fit_and_partition"), child("peers.fit_and_grid"), "QDA, 1000² grid"
        ),
        Row("fit-1000000", "engine", child("engine.fit", points=10**6), child("peers.fit", points=10**6), "QDA"),
        *(
            classify(ours, theirs, name, **shape)
            for ours, theirs in (("predict", "predict"), ("posterior", "predict_proba"))
            for name, shape in (
                ("100", {"points": 100}),
                ("1000000", {"points": 10**6}),
                ("1000000-d10", {"points": 10**6, "features": 10}),
            )
        ),
        *feature("auto", "GridSearchCV", _SMALL, (2000, 50)),
        *feature("pairs", "a loop of LDA", _SMALL, (1000, 30)),
        *feature("shrinkage", "shrinkage LDA", _SMALL, _LARGE),
        *feature("naive_bayes", "GaussianNB", _SMALL, _LARGE),
        *feature("logistic", "LogisticRegression", _SMALL, (20_000, 20)),
        *feature("fisher", "LDA's transform", _SMALL, _LARGE),
        *feature("hold_out", "a split + QDA", _SMALL, _LARGE),
        *feature("wrapper", "QDA", _SMALL, _LARGE),
        *feature("threshold", "QDA + roc_curve", _SMALL, _LARGE),
        *feature("learning_curve", "learning_curve of QDA", (100, 2), (1000, 20)),
        Row(
            "auto-60x200",
            "wide",
            child("engine.auto", points=60, features=200),
            child("engine.auto_on_full_matrices", points=60, features=200),
            "Auto on d × d matrices",
        ),
        wide("auto", 100, 500, against=(2000, 50)),
        wide("pairs", 6000, 200, against=(1000, 30)),
        Row("error-2", "engine", child("engine.error"), child("peers.error"), "gx2 norm_err"),
        Row(
            "start",
            "cli",
            process("-m", "benchmarks.start", until_output=True),
            process(*draw, until_output=True),
            script,
        ),
        *(
            Row(
                f"export-{kind}",
                "cli",
                process("main.py", "export", example, "-o", folder / f"ours.{kind}"),
                process(*draw, folder / f"peer.{kind}"),
                script,
            )
            for kind in ("pdf", "svg", "png")
        ),
        *(
            Row(name, "cli", child("notebook.plot", in_cell=in_cell), child("peers.plot"), "QDA + SVG, 500² grid")
            for name, in_cell in (("plot-svg", False), ("plot-cell", True))
        ),
        Row(
            "homework-30",
            "cli",
            homework,
            process("main.py", "export", example, "--handout", "-o", folder / "handout.pdf"),
            "one handout",
            own=True,
        ),
        Row("mark-500", "cli", marking, homework, "homework-30", own=True),
        *map(report, (100, 100_000, 1_000_000)),
        report(1_000_000, features=10),
        Row("drag-overlap", "overlap", overlapping, child("peers.redraw", overlapping=True), "QDA + matplotlib"),
        Row(
            "drag-overlap-20",
            "overlap",
            child("window.drag", classes=20, overlapping=True),
            overlapping,
            "drag-overlap",
            own=True,
        ),
        first_error("first-error-c20", classes=20),
        first_error("first-error-c8-reject", classes=8, reject=0.2),
        first_error("first-error-c10-d3", classes=10, features=3),
        *(crowded_report(classes, features) for classes, features in ((12, 2), (20, 2), (4, 3), (10, 3), (20, 3))),
        *(crowded_report(classes, features, "--reject", "0.2") for classes, features in ((4, 2), (12, 2), (20, 3))),
        dependent_report("report-dependent"),
        dependent_report("report-dependent-case-2", "--case", "2"),
    ]
