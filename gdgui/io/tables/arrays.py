"""The variables in .npy, .npz and .mat files. Shapes are checked first, and nothing is unpickled."""

import math
import zipfile
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from tokenize import TokenError
from typing import IO, Any

import numpy as np
from numpy.lib import format as npy
from numpy.typing import NDArray

from gdengine.cancellation import check_cancelled
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.libraries import importing
from gdgui.base.limits import MAX_COLUMNS, MAX_ROWS, check_size
from gdgui.base.numbers import shown
from gdgui.io.tables.child import cap_memory, messages_from
from gdgui.io.tables.foreign import zipped_names
from gdgui.io.tables.progress import Progress

Variables = dict[str, NDArray]

_LARGEST_ITEM = 8 * MAX_COLUMNS  # bytes: a record of numbers, or a name of 400 letters


def _check_shape(shape: Sequence[int]) -> None:
    """Check an array against the limits, whether its points are rows or columns."""
    sides = sorted(shape) or [1]
    check_size(rows=sides[-1], columns=math.prod(sides[:-1]))


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    except (ValueError, EOFError, TokenError, SyntaxError, RuntimeError, zipfile.BadZipFile, zlib.error):
        raise UserError(tr("The numpy file is damaged.")) from None


def _load(file: IO[bytes], name: str) -> NDArray:
    major, _ = npy.read_magic(file)
    shape, _, dtype = (npy.read_array_header_1_0 if major == 1 else npy.read_array_header_2_0)(file)
    if dtype.hasobject:
        raise UserError(
            tr(
                "“{name}” holds pickled Python objects, which could run code and are never read; "
                "save it with astype(float) or astype(str).",
                name=shown(name),
            )
        )
    _check_shape(shape)
    if dtype.itemsize > _LARGEST_ITEM or dtype.itemsize * math.prod(shape) > _LARGEST_ITEM * MAX_ROWS:
        raise UserError(tr("The cells of “{name}” are too large for a table.", name=shown(name)))
    file.seek(0)
    return npy.read_array(file, allow_pickle=False)


def read_npy(path: Path) -> Variables:
    with _reporting_damage(), path.open("rb") as file:
        return {path.stem: _load(file, path.stem)}


def is_npz(path: Path) -> bool:
    names = zipped_names(path)
    return path.suffix.lower() == ".npz" if names is None else all(name.endswith(".npy") for name in names)


def read_npz(path: Path) -> Variables:
    variables = {}
    with _reporting_damage(), zipfile.ZipFile(path) as archive:
        for member in archive.namelist():
            check_cancelled()
            name = member.removesuffix(".npy")
            with archive.open(member) as file:
                variables[name] = _load(file, name)
    return variables


def _flattened(variables: Mapping[str, Any]) -> Iterator[tuple[str, NDArray]]:
    """The arrays among MATLAB's variables, with the fields of structs and the contents of cell arrays."""
    from scipy.sparse import issparse

    for name, value in variables.items():
        if isinstance(value, dict):
            yield from _flattened({f"{name}.{field}": each for field, each in value.items()})
        elif issparse(value):
            yield name, value.toarray()
        elif isinstance(value, np.ndarray) and not value.dtype.hasobject:
            yield name, value
        elif isinstance(value, np.ndarray) and value.ndim == 1 and value.dtype.names is None:
            if all(isinstance(each, str) for each in value):
                yield name, value.astype(str)
            else:
                yield from _flattened({f"{name}{k}": each for k, each in enumerate(value, 1)})


def _parse_mat(path: Path) -> Iterator[Any]:
    """Runs in the child process, and yields the shapes and then the variables."""
    with importing():
        from scipy.io import loadmat, whosmat

    cap_memory(path)
    yield [shape for _, shape, _ in whosmat(path, appendmat=False)]
    yield dict(_flattened(loadmat(path, appendmat=False, simplify_cells=True)))


def read_mat(path: Path, progress: Progress) -> Variables:
    failure = tr("The MATLAB file is damaged or too large.")
    with closing(messages_from(_parse_mat, (path,), lambda: progress(0.0), failure)) as messages:
        for shape in next(messages):
            _check_shape(shape)
        variables: Variables = next(messages)
    for array in variables.values():  # Those inside structs and cells have not been checked yet.
        _check_shape(array.shape)
    return variables
