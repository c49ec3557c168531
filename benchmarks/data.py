"""Seeded inputs, the same for gdgui and its peers."""

from pathlib import Path

import numpy as np

WORKED_EXAMPLE = "x1,x2,class\n2,6,A\n3,4,A\n3,8,A\n4,6,A\n1,-2,B\n3,0,B\n3,-4,B\n5,-2,B\n"


def clouds(seed: int, points: int = 200, classes: int = 4, features: int = 2) -> tuple[np.ndarray, np.ndarray]:
    """Overlapping classes around a ring, each with a covariance of its own. Returns X (n, d) and y (n,)."""
    rng = np.random.default_rng(seed)
    angles = 2 * np.pi * (np.arange(classes) + rng.uniform(-0.3, 0.3, classes)) / classes
    means = rng.normal(0, 1, (classes, features))
    means[:, :2] += (1.5 * np.sqrt(classes) * np.column_stack([np.cos(angles), np.sin(angles)]))[:, :features]
    turns = np.linalg.qr(rng.normal(size=(classes, features, features)))[0]
    shapes = rng.uniform(0.5, 1.7, (classes, features, 1)) * turns
    y = np.arange(points) % classes
    X = rng.normal(size=(points, features))
    for label in range(classes):
        X[label::classes] = means[label] + X[label::classes] @ shapes[label]
    return X, y


def write_table(seed: int, path: str, rows: int, features: int = 2) -> list[float]:
    X, y = clouds(seed, rows, features=features)
    lines = (f"{','.join(map(repr, row))},kind {k}\n" for row, k in zip(X.tolist(), y.tolist(), strict=True))
    with Path(path).open("w", encoding="utf-8") as file:
        file.write("".join(f"x{k + 1}," for k in range(features)) + "class\n")
        file.writelines(lines)
    return [0.0]
