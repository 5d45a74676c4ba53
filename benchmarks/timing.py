"""The clock that a benchmark's parts share, and how late its event loop runs."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

_PROBE_MS = 10


def now() -> float:
    """Milliseconds from an arbitrary start."""
    return time.perf_counter() * 1000


async def sleep_until(instant: float) -> None:
    await asyncio.sleep(max(0, instant - now()) / 1000)


def percentile(values: Sequence[float], percent: float) -> float | None:
    """By nearest rank: the least value that this much of the sample does not exceed."""
    if not values:
        return None
    return sorted(values)[max(1, math.ceil(len(values) * percent / 100)) - 1]


@asynccontextmanager
async def loop_lag() -> AsyncIterator[list[float]]:
    """Collects how many milliseconds late a short timer fires, again and again."""
    lags: list[float] = []

    async def probe() -> None:
        while True:
            due = now() + _PROBE_MS
            await sleep_until(due)
            lags.append(now() - due)

    probing = asyncio.create_task(probe())
    try:
        yield lags
    finally:
        probing.cancel()
