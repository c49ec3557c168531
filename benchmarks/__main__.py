"""Runs the rows and prints them. Time on a machine that is doing nothing else: load slows the peers most."""

import argparse
import contextlib
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.measure import Timing
from benchmarks.rows import Row, rows

_TURNS = 3


@contextlib.contextmanager
def display() -> Iterator[None]:
    """A virtual screen that holds the largest window, or else the desktop's."""
    if not shutil.which("Xvfb"):
        yield
        return
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "3840x2160x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        os.environ.update(DISPLAY=f":{server.stdout.readline().strip()}", QT_QPA_PLATFORM="xcb")
        try:
            yield
        finally:
            server.terminate()


def measured(row: Row, seed: int) -> dict[str, object]:
    # Taking turns gives both sides the same share of whatever else slows the machine.
    turns = [(row.ours(), row.peer()) for _ in range(_TURNS)]
    ours, peer = (Timing.pooled(side) for side in zip(*turns, strict=True))
    ratio = ours.median / peer.median if row.own else peer.median / ours.median
    figures = {"ours_ms": ours.median, "p99_ms": ours.p99, "peer_ms": peer.median, "peak_mb": ours.peak_mb}
    figures["cost" if row.own else "speedup"] = ratio
    return {
        "name": row.name,
        **{key: round(value, 3) for key, value in figures.items()},
        "peer": row.against,
        "seed": seed,
    }


def table_line(row: Row, figures: dict[str, Any]) -> str:
    cost = figures["ours_ms"] / figures["peer_ms"]
    ratio = f"{cost:.2f}× its time" if row.own or cost > 1 else f"{1 / cost:.1f}× faster"
    line = "| `{name}` | {ours_ms:.2f} | {p99_ms:.2f} | {peak_mb:.0f} | {peer} | {peer_ms:.2f} | {ratio} |"
    return line.format(**figures, ratio=ratio)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument(
        "--only", help="groups (drag, gestures, views, panels, engine, cli, overlap, wide) or rows, with commas"
    )
    parser.add_argument("--json", action="store_true", help="print a list of rows with name, ours_ms and peer_ms")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="by default a fresh one")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, display():
        wanted = set((options.only or "").split(","))
        chosen = [row for row in rows(options.seed, Path(folder)) if not options.only or {row.name, row.group} & wanted]
        if not chosen:
            parser.error(f"no group or row is called {options.only}")
        if options.json:
            json.dump([measured(row, options.seed) for row in chosen], sys.stdout, indent=1)
            return
        print(f"Seed {options.seed}\n\n| Row | Median, ms | 99th, ms | Peak, MB | Against | Its median, ms | Ratio |")
        print("|---|--:|--:|--:|---|--:|---|")
        for row in chosen:
            print(table_line(row, measured(row, options.seed)), flush=True)


main()
