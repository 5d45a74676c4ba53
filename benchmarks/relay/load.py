"""The load that both servers get: givers who move a card, and watchers who time its frames."""

import asyncio
import gc
import math
import os
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AsyncExitStack
from itertools import count

from benchmarks.relay import process
from benchmarks.relay.figures import Spell
from benchmarks.timing import now
from seethrough.api import imagine
from seethrough.pictures.motion import Motion
from seethrough.protocol.messages import encode

PLAYERS = 6
WATCHERS = PLAYERS - 1
FRAMES_A_SECOND = 30
PIECE = 1
ROUND = 1

_OPENING_AT_ONCE = 10
_OPENING_SECONDS = 60
_STRAGGLERS_MS = 2000
_BEHIND_MS = 2
_BURST = 10


def pose(tick: int) -> imagine.Pose:
    """Round and round the table, turning as it goes."""
    x, y = (round(1200 + 800 * wave(tick / 20)) for wave in (math.cos, math.sin))
    return imagine.Pose(x, y, turn=tick * 3 % 360)


def picture(tick: int) -> tuple[imagine.Piece, ...]:
    return (imagine.Piece(PIECE, "star", pose(tick)),)


def schedule(rooms: int, seconds: float) -> Iterator[tuple[float, int, int]]:
    """Each frame's due time in milliseconds, room and tick. The rooms' phases are spread evenly."""
    for tick in range(round(seconds * FRAMES_A_SECOND)):
        for room in range(rooms):
            yield (tick + room / rooms) * 1000 / FRAMES_A_SECOND, room, tick


class Room(ABC):
    def __init__(self) -> None:
        self.sent: dict[bytes, float] = {}
        self.delays: list[float] = []

    def saw(self, text: bytes) -> bool:
        """Counts a frame as delivered only if it is, byte for byte, one that the giver sent."""
        sent_at = self.sent.get(text)
        if sent_at is not None:
            self.delays.append(now() - sent_at)
        return sent_at is not None

    @abstractmethod
    async def animate(self, frame: Motion) -> None: ...

    @abstractmethod
    async def let_go(self, move: imagine.Arrange) -> None: ...


class Relay(ABC):
    """A running server and its rooms."""

    def __init__(self, pid: int, port: int, stack: AsyncExitStack) -> None:
        self.pid, self.port, self.stack = pid, port, stack
        self.rooms: list[Room] = []
        self._clock = count(0, 1000 // FRAMES_A_SECOND)

    @abstractmethod
    async def open_room(self) -> Room: ...

    async def idle_kib(self) -> int:
        await asyncio.sleep(1)
        return process.resident_kib(self.pid)

    async def grow_to(self, rooms: int) -> None:
        while missing := min(_OPENING_AT_ONCE, rooms - len(self.rooms)):
            async with asyncio.timeout(_OPENING_SECONDS):
                self.rooms += await asyncio.gather(*(self.open_room() for _ in range(missing)))

    async def drive(self, seconds: float, let_go: float | None = None) -> Spell:
        """Every giver moves a card for this long, and lets go every `let_go` seconds."""
        delays: list[float] = []
        for room in self.rooms:
            room.sent, room.delays = {}, delays
        # A collection in this process would be charged to the server as delay.
        gc.disable()
        try:
            server, generator, began = process.cpu(self.pid), process.cpu(os.getpid()), now()
            lags = await self._send(seconds, let_go)
            patience = now() + _STRAGGLERS_MS
            while len(delays) < len(lags) * WATCHERS and now() < patience:  # noqa: ASYNC110
                await asyncio.sleep(0.005)
            return Spell(
                seconds=(now() - began) / 1000,
                server=process.cpu(self.pid).since(server),
                generator=process.cpu(os.getpid()).since(generator),
                expected=len(lags) * WATCHERS,
                delays=delays,
                lags=lags,
            )
        finally:
            gc.enable()

    async def _send(self, seconds: float, let_go: float | None) -> list[float]:
        """Returns how late each frame was sent."""
        gesture = max(1, round(let_go * FRAMES_A_SECOND)) if let_go else None
        lags, began = [], now()
        async with asyncio.TaskGroup() as tasks:
            for due, number, tick in schedule(len(self.rooms), seconds):
                if number == 0:
                    frame = Motion(ROUND, next(self._clock), ((PIECE, pose(tick)),))
                    text = encode(frame)
                while (early := began + due - now()) > 0:  # noqa: ASYNC110
                    # The loop's timers count whole milliseconds, and would spin on less.
                    await asyncio.sleep(max(1, early) / 1000)
                if early < -_BEHIND_MS and len(lags) % _BURST == 0:
                    await asyncio.sleep(0)  # Catching up must not keep the watchers from reading.
                room = self.rooms[number]
                room.sent[text] = sent_at = now()
                lags.append(sent_at - began - due)
                await room.animate(frame)
                if gesture and (tick + number) % gesture == 0:
                    tasks.create_task(room.let_go(imagine.Arrange(ROUND, picture(tick), frame.at)))
        return lags
