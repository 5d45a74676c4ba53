"""Runs heavy work, such as reading a spreadsheet, in a process of its own so that no game waits.

A thread would not do: it shares the interpreter with the rooms, and cannot be stopped.
"""

import asyncio
import os
import pickle
import struct
import sys
from collections.abc import Awaitable, Callable
from typing import IO, Any, TypeAlias, TypeVar

T = TypeVar("T")
Progress: TypeAlias = Callable[[float], None]
"""Takes the share of the work that is done, from 0 to 1."""

_AT_ONCE = 2
_MOST_WAITING = 20
_SECONDS = 120
_LENGTH = struct.Struct("!I")


class WorkerFailedError(Exception):
    """The process died or ran out of time, or too many wait. The argument is a refusal code."""


class Workers:
    def __init__(self) -> None:
        self._turns = asyncio.Semaphore(_AT_ONCE)
        self._waiting = 0

    async def run(
        self,
        work: Callable[[Progress], T],
        on_progress: Callable[[float], Awaitable[object]] | None = None,
    ) -> T:
        """`work` and its result are pickled, so it is a module's function or a partial of one."""
        if self._waiting >= _MOST_WAITING:
            raise WorkerFailedError("busy")
        self._waiting += 1
        try:
            async with self._turns, asyncio.timeout(_SECONDS):
                result: T = await _in_a_process(work, on_progress)
                return result
        except (TimeoutError, EOFError, OSError) as error:
            raise WorkerFailedError("chore_failed") from error
        finally:
            self._waiting -= 1


async def _in_a_process(
    work: Callable[[Progress], object], on_progress: Callable[[float], Awaitable[object]] | None
) -> Any:  # noqa: ANN401
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", __name__, stdin=pipe, stdout=pipe
    )
    if process.stdin is None or process.stdout is None:
        raise EOFError
    try:
        process.stdin.write(pickle.dumps(work))
        process.stdin.close()
        while True:
            (length,) = _LENGTH.unpack(await process.stdout.readexactly(_LENGTH.size))
            done, value = pickle.loads(await process.stdout.readexactly(length))  # noqa: S301
            if done:
                return value
            if on_progress:
                await on_progress(value)
    finally:
        if process.returncode is None:
            process.kill()
        # With output left unread the pipe never closes, and the wait would never end.
        await process.stdout.read()
        await process.wait()


def _tell(parent: IO[bytes], value: object, *, done: bool) -> None:
    message = pickle.dumps((done, value))
    parent.write(_LENGTH.pack(len(message)) + message)
    parent.flush()


def _main() -> None:
    if sys.platform != "win32":
        os.nice(10)
    parent, sys.stdout = sys.stdout.buffer, sys.stderr
    work = pickle.load(sys.stdin.buffer)  # noqa: S301
    _tell(parent, work(lambda share: _tell(parent, share, done=False)), done=True)


if __name__ == "__main__":
    _main()
