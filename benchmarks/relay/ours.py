"""The real server, with a turn of Imagine under way in each room."""

import asyncio
import secrets
import tempfile
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path

from benchmarks.relay import load, process
from benchmarks.relay.wire import TEXT, Wire
from benchmarks.slow_link import LOOPBACK
from seethrough.api import Player, imagine
from seethrough.pictures.motion import Motion
from seethrough.protocol.messages import Command, Hello, encode
from seethrough.room.events import Join
from seethrough.runtime.limits import Limits
from tests.support.server import COMMAND, Server


def raised_limits(rooms: int) -> list[str]:
    """Only those that so many rooms would meet, since they all come from one address."""
    sockets = rooms * load.PLAYERS
    needs = {
        "rooms": rooms,
        "new_rooms": rooms,
        "connections": sockets,
        "connections_an_address": sockets,
    }
    return [f"--limit={name}={n}" for name, n in needs.items() if n > getattr(Limits(), name)]


@contextmanager
def server(most_rooms: int, command: Sequence[str] = COMMAND) -> Iterator[Server]:
    with (
        tempfile.TemporaryDirectory() as data,
        Server(Path(data), *raised_limits(most_rooms), command=command) as running,
    ):
        yield running


class _Room(load.Room):
    def __init__(self, giver: Player) -> None:
        super().__init__()
        self._giver = giver

    async def animate(self, frame: Motion) -> None:
        await self._giver.animate(dict(frame.poses), frame.at)

    async def let_go(self, move: imagine.Arrange) -> None:
        await self._giver.move(move)

    async def seat_watcher(self, port: int, name: str) -> Wire:
        seated = asyncio.Event()

        def hear(wire: Wire, text: bytes) -> None:
            if self.saw(text):
                return
            if text.startswith(b'{"type":"ping"'):
                wire.send(text.replace(b"ping", b"pong"), TEXT)
            elif not seated.is_set() and b'"last_command":1' in text:
                seated.set()

        code = self._giver.link.rpartition("/")[2]
        wire = await Wire(hear).open(port, f"/r/{code}/socket")
        wire.send(encode(Hello(secrets.token_urlsafe())), TEXT)
        wire.send(encode(Command(1, Join(name))), TEXT)
        await seated.wait()
        return wire


class _Ours(load.Relay):
    async def open_room(self) -> load.Room:
        hosting = Player.host(f"http://{LOOPBACK}:{self.port}", "imagine", "Giver")
        giver = await self.stack.enter_async_context(hosting)
        room = _Room(giver)
        for number in range(load.WATCHERS):
            self.stack.callback((await room.seat_watcher(self.port, f"Watcher {number}")).close)
        await giver.start(imagine.Settings(own_enigmas=True, starter=giver.seat))
        await giver.move(imagine.Invent(load.ROUND, "comet", "In the sky"))
        await giver.move(imagine.Arrange(load.ROUND, load.picture(0)))
        return room


@asynccontextmanager
async def running(most_rooms: int, command: Sequence[str] = COMMAND) -> AsyncIterator[load.Relay]:
    async with AsyncExitStack() as stack:
        started = stack.enter_context(server(most_rooms, command))
        stack.enter_context(process.apart(started.process.pid))
        yield _Ours(started.process.pid, started.port, stack)
