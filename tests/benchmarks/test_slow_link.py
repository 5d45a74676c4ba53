import asyncio
import time
from contextlib import asynccontextmanager
from random import Random
from statistics import mean

import pytest

from benchmarks.slow_link import LOOPBACK, Conditions, SlowLink


async def echo(reader, writer):
    while chunk := await reader.read(4096):
        writer.write(chunk)
        await writer.drain()
    writer.close()


@asynccontextmanager
async def echo_behind(conditions, **taps):
    server = await asyncio.start_server(echo, LOOPBACK, 0)
    port = server.sockets[0].getsockname()[1]
    async with asyncio.timeout(60), server, SlowLink(port, conditions, Random(1), **taps) as link:
        reader, writer = await asyncio.open_connection(LOOPBACK, link.port)
        yield reader, writer
        writer.close()
        await writer.wait_closed()


async def test_bytes_arrive_intact_and_in_order_whatever_their_delays():
    sent = [Random(n).randbytes(1 + n * 37) for n in range(100)]
    jumpy = Conditions(round_trip=2, mean_jitter=10, stall_chance=0.2, stall=(20, 40))
    up, down = [], []
    async with echo_behind(jumpy, to_server=up.append, from_server=down.append) as (reader, writer):
        for chunk in sent:
            writer.write(chunk)
            # Lets the link read each chunk by itself, so that each has its own delay.
            await asyncio.sleep(0)
            await asyncio.sleep(0)
        writer.write_eof()
        assert await reader.read() == b"".join(sent)
    assert len(up) > 10
    assert b"".join(up) == b"".join(down) == b"".join(sent)


async def test_an_answer_takes_at_least_the_round_trip():
    async with echo_behind(Conditions(round_trip=60)) as (reader, writer):
        began = time.perf_counter()
        writer.write(b"?")
        writer.write_eof()
        assert await reader.readexactly(1) == b"?"
        assert time.perf_counter() - began >= 0.059
        assert await reader.read() == b""


def test_a_delay_is_half_the_round_trip_plus_jitter():
    luck = Random(1)
    delays = [Conditions(100, mean_jitter=15).delay(luck) for _ in range(10_000)]
    assert min(delays) >= 50
    assert mean(delays) == pytest.approx(65, abs=0.5)


def test_some_chunks_stall():
    luck = Random(1)
    delays = [Conditions(0, stall_chance=0.03).delay(luck) for _ in range(10_000)]
    stalls = [delay for delay in delays if delay]
    assert len(stalls) == pytest.approx(300, abs=50)
    assert all(200 <= stall <= 400 for stall in stalls)
