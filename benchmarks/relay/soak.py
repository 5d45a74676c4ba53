"""Watches the server's memory while whole games are played, and players and rooms come and go."""

import asyncio
import sys
from collections import Counter
from contextlib import AsyncExitStack
from itertools import count
from random import Random

from benchmarks.relay import load, ours, process
from benchmarks.relay.figures import slope
from benchmarks.timing import now
from seethrough.api import Player, RefusedError, imagine

_SAMPLES = 120
_GAMES_A_ROOM = 2
_GESTURE_SECONDS = 2
# The longest fills a recording, so that it has to be thinned.
_GESTURES_A_TURN = {2: 20, 6: 10, 55: 1}
_GLANCE_SECONDS = 0.25


class _Party:
    """One room, from its opening until everyone has left."""

    def __init__(self, host: Player, luck: Random, done: Counter[str]) -> None:
        self._host, self._luck, self._done = host, luck, done
        self._guests: dict[Player, AsyncExitStack] = {}
        self._names = (f"Guest {number}" for number in count())

    async def play(self) -> None:
        try:
            for _ in range(load.WATCHERS):
                await self._welcome()
            for _ in range(_GAMES_A_ROOM):
                await self._host.start(imagine.Settings(laps=1))
                while self._host.winners is None:
                    try:
                        await self._take_part(self._host.view)
                    except RefusedError as refusal:
                        self._done[f"refused_{refusal.code}"] += 1
                    await asyncio.sleep(_GLANCE_SECONDS)
                self._done["games"] += 1
                await self._replace_a_guest()
        finally:
            for stay in self._guests.values():
                await stay.aclose()

    async def _welcome(self, secret: str | None = None) -> None:
        stay = AsyncExitStack()
        joining = Player.join(self._host.link, next(self._names), secret=secret)
        self._guests[await stay.enter_async_context(joining)] = stay
        self._done["arrivals"] += 1

    async def _replace_a_guest(self) -> None:
        guest = self._luck.choice(list(self._guests))
        await guest.ask("leave", seat=guest.seat)
        await self._guests.pop(guest).aclose()
        await self._welcome()

    async def _reload_a_page(self) -> None:
        guest = self._luck.choice(list(self._guests))
        await self._guests.pop(guest).aclose()
        await self._welcome(guest.secret)

    async def _take_part(self, view: imagine.View) -> None:
        players = {player.seat: player for player in (self._host, *self._guests)}
        match view.scene:
            case imagine.Calling(caller=caller):
                await players[caller].move(imagine.Call(view.round, self._luck.randint(1, 8)))
            case imagine.Choosing():
                await players[view.giver].move(imagine.Announce(view.round))
            case imagine.Acting():
                await self._act(view.round, players[view.giver], [*map(players.get, view.guessers)])
                self._done["turns"] += 1
                await self._reload_a_page()

    async def _act(self, round_: int, giver: Player, guessers: list[Player]) -> None:
        (gestures,) = self._luck.choices(list(_GESTURES_A_TURN), list(_GESTURES_A_TURN.values()))
        ticks = count()
        for _ in range(gestures):
            await giver.move(imagine.Arrange(round_, load.picture(next(ticks))))
            for _ in range(_GESTURE_SECONDS * load.FRAMES_A_SECOND):
                await giver.animate({load.PIECE: load.pose(next(ticks))})
                self._done["frames"] += 1
                await asyncio.sleep(1 / load.FRAMES_A_SECOND)
            nonsense = "".join(self._luck.choices("bcdfgklmnprst", k=8))
            await self._luck.choice(guessers).move(imagine.Guess(round_, nonsense))
        await giver.move(imagine.Award(round_, (self._luck.choice(guessers).seat,)))


async def _hold_parties(url: str, luck: Random, done: Counter[str]) -> None:
    await asyncio.sleep(luck.uniform(0, 10))
    while True:
        async with Player.host(url, "imagine", "Host") as host:
            done["rooms_opened"] += 1
            await _Party(host, luck, done).play()


async def soak(*, rooms: int, minutes: float) -> dict[str, object]:
    done: Counter[str] = Counter()
    samples, began = [], now()
    # An abandoned room stays in memory for a minute, beside the one that replaces it.
    with ours.server(rooms * 4) as server:
        async with asyncio.TaskGroup() as tasks:
            parties = [
                tasks.create_task(_hold_parties(server.url, Random(seed), done))
                for seed in range(rooms)
            ]
            for _ in range(_SAMPLES):
                await asyncio.sleep(minutes * 60 / _SAMPLES)
                minute, kib = (now() - began) / 60_000, process.resident_kib(server.process.pid)
                samples.append((minute, kib))
                print(f"{minute:5.1f} min {kib / 1024:6.1f} MiB", dict(done), file=sys.stderr)
            for party in parties:
                party.cancel()
    mib = [round(kib / 1024, 1) for _, kib in samples]
    return {
        "late_growth_kib_a_minute": slope(samples[_SAMPLES // 2 :]),
        "peak_mib": max(mib),
        "mib_at_each_tenth": mib[_SAMPLES // 10 - 1 :: _SAMPLES // 10],
        **done,
    }
