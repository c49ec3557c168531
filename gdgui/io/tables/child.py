"""Runs a compiled parser in a child process.

A damaged or crafted file can make such a parser crash, or ask for more memory than there is, which ends the process
that asked. A child also lets Cancel stop the parser at once.
It imports the main script, which therefore needs a `__main__` guard and `multiprocessing.freeze_support()`.
"""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from gdgui.base.errors import UserError

_SPARE_MEMORY = 400 << 20  # bytes
_MEMORY_PER_BYTE = 200  # per byte of the file, which is compressed
_POLL = 0.05  # seconds

Parser = Callable[..., Iterator[Any]]


def cap_memory(path: Path) -> None:
    """Linux grants any amount of memory and fails later, so a small file is given only what it can need."""
    if sys.platform == "linux":
        import resource

        in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        wanted = in_use + _SPARE_MEMORY + _MEMORY_PER_BYTE * path.stat().st_size
        _, hard = resource.getrlimit(resource.RLIMIT_AS)
        resource.setrlimit(resource.RLIMIT_AS, (wanted if hard < 0 else min(wanted, hard), hard))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def _serve(parser: Parser, arguments: tuple[Any, ...], pipe: Connection) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # The parent reports any failure.
    try:
        for message in parser(*arguments):
            pipe.send(message)
    except ImportError as error:  # The file is not at fault.
        pipe.send(error)


@contextmanager
def _interrupts_blocked() -> Iterator[None]:
    """A child that starts within the block leaves Ctrl+C to its parent, and so prints no traceback."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # Starting it within the block would unblock the signal.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def messages_from(
    parser: Parser, arguments: tuple[Any, ...], waiting: Callable[[], None], failure: str
) -> Generator[Any, None, None]:
    """What the parser yields. `waiting` is called often; `failure` is the message for a parser that stops early."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    child = context.Process(target=_serve, args=(parser, arguments, theirs), daemon=True)
    with _interrupts_blocked():
        child.start()
    theirs.close()
    try:
        while True:
            waiting()
            if ours.poll(_POLL):
                message = ours.recv()
                if isinstance(message, ImportError):
                    raise message
                yield message
    except (EOFError, OSError):
        raise UserError(failure) from None
    finally:
        child.kill()
        child.join()
        ours.close()
