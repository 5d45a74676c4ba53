"""A TCP proxy on loopback that behaves like a slow network.

Each chunk is held for its own delay, but never overtakes the one before it. So a stall holds up
everything behind it, as a lost packet does in TCP.
"""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Self, TypeAlias

LOOPBACK = "127.0.0.1"

_CHUNK_BYTES = 64 * 1024
_CHUNKS_IN_FLIGHT = 1024

Tap: TypeAlias = Callable[[bytes], object]


@dataclass(frozen=True)
class Conditions:
    """What a link does to each chunk, in each direction. Times are in milliseconds."""

    round_trip: float
    mean_jitter: float = 0
    stall_chance: float = 0
    stall: tuple[float, float] = (200, 400)

    def delay(self, luck: Random) -> float:
        jitter = self.mean_jitter * luck.expovariate(1)
        stall = luck.uniform(*self.stall) if luck.random() < self.stall_chance else 0
        return self.round_trip / 2 + jitter + stall


def _unheard(chunk: bytes) -> None:
    pass


class SlowLink:
    """Inside `async with`, whatever connects to `port` reaches `server_port`, late.

    Both taps are at the server's end: `to_server` hears a chunk after its delay, and
    `from_server` before it.
    """

    def __init__(
        self,
        server_port: int,
        conditions: Conditions,
        luck: Random,
        *,
        to_server: Tap = _unheard,
        from_server: Tap = _unheard,
    ) -> None:
        self.port = 0
        self._server_port = server_port
        self._conditions = conditions
        self._luck = luck
        self._to_server = to_server
        self._from_server = from_server
        self._connections: set[asyncio.Task[None]] = set()

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    async def __aenter__(self) -> Self:
        self._listener = await asyncio.start_server(self._accept, LOOPBACK, 0)
        self.port = self._listener.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_: object) -> None:
        self._listener.close()
        for connection in self._connections:
            connection.cancel()
        await asyncio.gather(*self._connections, return_exceptions=True)
        await self._listener.wait_closed()

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        connection = asyncio.create_task(self._relay(reader, writer))
        self._connections.add(connection)
        connection.add_done_callback(self._connections.discard)
        connection.add_done_callback(lambda _: writer.transport.abort())

    async def _relay(self, client: asyncio.StreamReader, to_client: asyncio.StreamWriter) -> None:
        try:
            server, to_server = await asyncio.open_connection(LOOPBACK, self._server_port)
        except OSError:
            return
        try:
            async with asyncio.TaskGroup() as tasks:
                up, down = (_Lane(self._conditions, Random(self._luck.random())) for _ in range(2))
                tasks.create_task(up.take_in(client, _unheard))
                tasks.create_task(up.hand_over(to_server, self._to_server))
                tasks.create_task(down.take_in(server, self._from_server))
                tasks.create_task(down.hand_over(to_client, _unheard))
        except* OSError:
            pass  # One end has gone. Hanging up tells the other.
        finally:
            to_server.transport.abort()


class _Lane:
    """One direction of one connection. The end of the stream travels as an empty chunk."""

    def __init__(self, conditions: Conditions, luck: Random) -> None:
        self._conditions = conditions
        self._luck = luck
        self._in_flight: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue(_CHUNKS_IN_FLIGHT)

    async def take_in(self, reader: asyncio.StreamReader, tap: Tap) -> None:
        while chunk := await _read(reader):
            tap(chunk)
            await self._hold(chunk)
        await self._hold(b"")

    async def _hold(self, chunk: bytes) -> None:
        due = time.perf_counter() + self._conditions.delay(self._luck) / 1000
        await self._in_flight.put((due, chunk))

    async def hand_over(self, writer: asyncio.StreamWriter, tap: Tap) -> None:
        # With no buffer of the transport's own left after a drain, hanging up loses nothing.
        writer.transport.set_write_buffer_limits(0)
        while chunk := await self._next_due():
            tap(chunk)
            writer.write(chunk)
            await writer.drain()
        writer.write_eof()

    async def _next_due(self) -> bytes:
        due, chunk = await self._in_flight.get()
        if (early := due - time.perf_counter()) > 0:
            await asyncio.sleep(early)
        return chunk


async def _read(reader: asyncio.StreamReader) -> bytes:
    """A reset ends the stream like a close, so that it does not overtake what is in flight."""
    try:
        return await reader.read(_CHUNK_BYTES)
    except ConnectionError:
        return b""
