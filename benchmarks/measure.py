"""Timing in this process and of whole processes."""

import contextlib
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Timing:
    times: list[float]  # milliseconds
    peak_mb: float

    @classmethod
    def pooled(cls, timings: Sequence["Timing"]) -> "Timing":
        return cls([each for timing in timings for each in timing.times], max(timing.peak_mb for timing in timings))

    @property
    def median(self) -> float:
        return statistics.median(self.times)

    @property
    def p99(self) -> float:
        """The 99th percentile by nearest rank, which is the slowest of fewer than a hundred times."""
        return sorted(self.times)[-1 - len(self.times) // 100]


def repeat(work: Callable[[int], object], count: int, warm_up: int = 1) -> list[float]:
    """The times of `work`. It takes the number of the round, so that no round need repeat another's input."""
    times = []
    for number in range(warm_up + count):
        start = time.perf_counter()
        work(number)
        times.append(1000 * (time.perf_counter() - start))
    return times[warm_up:]


@contextlib.contextmanager
def _launched(arguments: Sequence[object]) -> Iterator[subprocess.Popen[str]]:
    """Python as a new user starts it: with no settings, and no work left by an earlier row to recover."""
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home, "LANGUAGE": "en"}
        command = [sys.executable, *map(str, arguments)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", cwd=ROOT, env=environment) as process:
            yield process


def _finish(process: subprocess.Popen[str]) -> float:
    """Wait for a process and return its peak memory in megabytes."""
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise RuntimeError(f"{process.args!r} ended with status {process.returncode}")
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def in_child(function: str, seed: int, **arguments: object) -> Timing:
    """Run `module.function(seed, …)` of this package in a process of its own, to measure its memory alone."""
    with _launched(["-m", "benchmarks.measure", function, json.dumps({"seed": seed, **arguments})]) as process:
        assert process.stdout
        output = process.stdout.read()
        peak = _finish(process)
    return Timing(json.loads(output.splitlines()[-1]), peak)


def whole_process(arguments: Sequence[object], count: int, until_output: bool = False) -> Timing:
    """The times of Python with `arguments`, from its launch to its end or to its first line of output."""
    times, peak = [], 0.0
    for _ in range(count + 1):
        start = time.perf_counter()
        with _launched(arguments) as run:
            assert run.stdout
            run.stdout.readline()
            first_line = time.perf_counter()
            run.stdout.read()
            peak = max(peak, _finish(run))
        times.append(1000 * ((first_line if until_output else time.perf_counter()) - start))
    return Timing(times[1:], peak)


if __name__ == "__main__":
    from importlib import import_module

    module, name = sys.argv[1].split(".")
    print(json.dumps(getattr(import_module(f"benchmarks.{module}"), name)(**json.loads(sys.argv[2]))))
