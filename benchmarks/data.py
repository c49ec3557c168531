"""Seeded inputs, the same for gdgui and its peers."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from benchmarks.measure import repeat

WORKED_EXAMPLE = "x1,x2,class\n2,6,A\n3,4,A\n3,8,A\n4,6,A\n1,-2,B\n3,0,B\n3,-4,B\n5,-2,B\n"
CURVE_REPEATS = 10  # of each size in a learning curve


def clouds(
    seed: int, points: int = 200, classes: int = 4, features: int = 2, overlapping: bool = False
) -> tuple[np.ndarray, np.ndarray]:
    """Classes with spreads near 1, each with a covariance of its own. Returns X (n, d) and y (n,).

    The means lie around a ring that grows with their number or, if `overlapping`, anywhere within ±5.
    """
    rng = np.random.default_rng(seed)
    angles = 2 * np.pi * (np.arange(classes) + rng.uniform(-0.3, 0.3, classes)) / classes
    means = rng.normal(0, 1, (classes, features))
    means[:, :2] += (1.5 * np.sqrt(classes) * np.column_stack([np.cos(angles), np.sin(angles)]))[:, :features]
    if overlapping:
        means = rng.uniform(-5, 5, (classes, features))
    turns = np.linalg.qr(rng.normal(size=(classes, features, features)))[0]
    shapes = rng.uniform(0.5, 1.7, (classes, features, 1)) * turns
    y = np.arange(points) % classes
    X = rng.normal(size=(points, features))
    for label in range(classes):
        X[label::classes] = means[label] + X[label::classes] @ shapes[label]
    return X, y


def on_tables(
    work: Callable[[np.ndarray, np.ndarray], object], seed: int, points: int, features: int, classes: int = 4
) -> list[float]:
    """The times of `work` on a few tables (X, y), after one table to warm up."""
    count = 9 if points * features < 10_000 else 2
    tables = [clouds(seed + number, points, classes, features) for number in range(count + 1)]
    return repeat(lambda number: work(*tables[number]), count)


def curve_sizes(points: int) -> list[int]:
    return [points // 4, points // 2, points]


def write_table(seed: int, path: str, dependent: bool = False, **shape: int) -> list[float]:
    """Write a seeded table to `path`. `dependent` makes the last column the sum of the first three."""
    X, y = clouds(seed, **shape)
    if dependent:
        X[:, -1] = X[:, :3].sum(axis=1)
    lines = (f"{','.join(map(repr, row))},kind {k}\n" for row, k in zip(X.tolist(), y.tolist(), strict=True))
    with Path(path).open("w", encoding="utf-8") as file:
        file.write("".join(f"x{k + 1}," for k in range(X.shape[1])) + "class\n")
        file.writelines(lines)
    return [0.0]
