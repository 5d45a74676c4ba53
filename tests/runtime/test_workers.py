"""Heavy work runs in a process of its own."""

import asyncio
import os
import sys
from functools import partial
from pathlib import Path

import pytest

from seethrough.runtime.workers import WorkerFailedError, Workers


@pytest.fixture(autouse=True)
def importable(monkeypatch):
    """The chore's process has to find this module."""
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]), prepend=os.pathsep)


def chatty(size, progress):
    print("This must not end up among the results.")
    progress(0.5)
    return os.getpid(), b"x" * size


def niceness(_):
    return os.nice(0)


def broken(_):
    raise ValueError


def endless(progress):
    while True:
        progress(os.getpid())
        progress(b"more than the pipe holds" * 100_000)


async def test_a_chore_reports_its_progress_and_brings_back_a_large_result():
    shares = asyncio.Queue()
    pid, result = await Workers().run(partial(chatty, 3_000_000), shares.put)
    assert pid != os.getpid()
    assert (shares.get_nowait(), len(result)) == (0.5, 3_000_000)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no niceness.")
async def test_a_chore_gives_way_to_the_games():
    assert await Workers().run(niceness) == min(19, os.nice(0) + 10)


async def test_a_chore_that_breaks_is_a_refusal():
    with pytest.raises(WorkerFailedError, match="chore_failed"):
        await Workers().run(broken)


@pytest.mark.skipif(sys.platform == "win32", reason="Signal 0 would end the process there.")
async def test_a_chore_that_nobody_waits_for_is_ended_even_with_its_output_unread():
    pids = asyncio.Queue()

    async def stop_listening(pid):
        await asyncio.to_thread(sum, range(3_000_000))
        await pids.put(pid)
        await asyncio.Event().wait()

    chore = asyncio.create_task(Workers().run(endless, stop_listening))
    pid = await pids.get()
    chore.cancel()
    await asyncio.wait([chore], timeout=30)
    assert chore.cancelled()
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)
