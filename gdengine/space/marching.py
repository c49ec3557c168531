"""Marching cubes (Lorensen and Cline, 1987) on many grids at once."""

from functools import cache

import numpy as np

from gdengine.cancellation import check_cancelled
from gdengine.core.types import Indices, Mask

_MOST_TRIANGLES = 5  # in one cell


def _faces() -> list[list[int]]:
    """Each face's corners, anticlockwise from outside. Bit k of a corner is its step along axis k."""
    faces = []
    for axis in range(3):
        u, v = 1 << (axis + 1) % 3, 1 << (axis + 2) % 3
        faces += [[0, v, u + v, u], [corner + (1 << axis) for corner in (0, u, u + v, v)]]
    return faces


@cache
def _table() -> Indices:
    """(256, 5, 3): for each set of corners, triangles of edges 3·corner + axis, padded with −1."""
    table, faces = np.full((256, _MOST_TRIANGLES, 3), -1), _faces()
    for corners in range(256):
        following: dict[int, int] = {}
        for face in faces:
            sides = [
                (a, b) for a, b in zip(face, face[1:] + face[:1], strict=True) if (corners >> a ^ corners >> b) & 1
            ]
            edges = [3 * min(a, b) + (a ^ b).bit_length() - 1 for a, b in sides]
            following |= {edges[k - 1]: edges[k] for k, (a, _) in enumerate(sides) if corners >> a & 1}
        triangles = []
        while following:
            first, edge = following.popitem()
            while (after := following.pop(edge)) != first:
                triangles.append((first, edge, after))
                edge = after
        table[corners, : len(triangles)] = np.reshape(triangles, (-1, 3))
    return table


def march(inside: Mask, wanted: Mask | None = None) -> tuple[Indices, Indices, Indices]:
    """Triangles between the nodes that are `inside`, (grids, n, n, n), and the rest, in the `wanted` cells.

    Each vertex lies on an edge of a grid. Returns the flat indices of those edges' ends, and the triangles.
    """
    n, codes = inside.shape[1], inside.view(np.uint8)
    codes = codes[:, :-1] + 2 * codes[:, 1:]
    codes = codes[:, :, :-1] + 4 * codes[:, :, 1:]
    codes = codes[..., :-1] + 16 * codes[..., 1:]
    check_cancelled()
    crossed = (codes > 0) & (codes < 255)
    cells = np.flatnonzero(crossed if wanted is None else crossed & wanted)
    nodes = np.ravel_multi_index(np.unravel_index(cells, codes.shape), inside.shape)
    local = _table().take(codes.ravel()[cells], axis=0).reshape(-1, 3)
    real = np.flatnonzero(local[:, 0] >= 0)
    check_cancelled()
    strides = np.array([n * n, n, 1])
    corners = (np.arange(8)[:, None] >> np.arange(3) & 1) @ strides
    offsets = (3 * corners[:, None] + np.arange(3)).ravel()
    edges = 3 * nodes[real // _MOST_TRIANGLES, None] + offsets[local.take(real, axis=0)]
    check_cancelled()
    used = np.zeros(3 * inside.size, dtype=bool)
    used[edges] = True
    distinct = np.flatnonzero(used)
    numbers = np.empty(len(used), dtype=np.intp)
    numbers[distinct] = np.arange(len(distinct))
    check_cancelled()
    return distinct // 3, distinct // 3 + strides[distinct % 3], numbers[edges]
