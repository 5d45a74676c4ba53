"""Three scripted players who keep their own books, and check every view against them.

A score is at least the highest that has been shown or acknowledged, and at most what the players
have asked for. The rules would refuse most repeated moves anyway, so in some rooms the host also
hands out bonuses, which only the command's id keeps from counting twice. A bonus is 100 points,
more than a game can give, so the two kinds can be told apart in one score.
"""

import asyncio
import sys
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from random import Random
from typing import Self

from aiohttp import ClientWebSocketResponse

from seethrough.api import Player, RefusedError, imagine, invisible
from seethrough.room.view import RoomView

_BONUS = 100
_CARDS = 32
_SETTINGS = {
    "invisible": invisible.Settings(seconds=None, cards=_CARDS),
    "imagine": imagine.Settings(laps=5),
}
_PICTURE = (imagine.Piece(1, "oval", imagine.Pose(900, 900)),)

Points = Counter[tuple[int, int, str]]
"""By game number, seat and kind."""


class _Witness(Player):
    """Reports every view, where the API would give only the newest."""

    room: "AuditedRoom | None" = None
    dead_socket: ClientWebSocketResponse | None = None

    async def _update(self, socket: ClientWebSocketResponse, room: RoomView) -> None:
        if self.room:
            self.room.audit(self, room)
        await super()._update(socket, room)

    def is_back(self) -> bool:
        return self._socket not in (None, self.dead_socket)


class AuditedRoom:
    def __init__(
        self, players: list[_Witness], game: str, luck: Random, counts: Counter[str]
    ) -> None:
        self._players, self._game, self._luck, self._counts = players, game, luck, counts
        self.code = players[0]._view.code
        self._asked: Points = Counter()
        self._acknowledged: Points = Counter()
        self._seen: Points = Counter()
        self._seen_by: dict[_Witness, Points] = {player: Counter() for player in players}
        self._faults: set[object] = set()

    @classmethod
    @asynccontextmanager
    async def playing(
        cls, server: str, game: str, seed: float, counts: Counter[str], *, bonuses: bool
    ) -> AsyncIterator[Self]:
        async with AsyncExitStack() as stack:
            host = await stack.enter_async_context(_Witness.host(server, game, "Ana"))
            players = [host]
            for name in ("Ben", "Cy"):
                players.append(await stack.enter_async_context(_Witness.join(host.link, name)))
            room = cls(players, game, Random(seed), counts)
            await host.start(_SETTINGS[game])
            scripts = [room._play(player) for player in players]
            scripts += [room._give_bonuses(host)] if bonuses else []
            for player in players:
                player.room = room
            async with asyncio.TaskGroup() as group:
                tasks = [group.create_task(script) for script in scripts]
                yield room
                for task in tasks:
                    task.cancel()
            for (_, _, kind), points in room._seen.items():
                counts["bonuses" if kind == "bonus" else f"{game}_points"] += points

    @property
    def has_a_command_open(self) -> bool:
        return any(player._pending for player in self._players)

    def after_a_kill(self, stored: RoomView) -> None:
        self._check(stored, at_least=self._seen | self._acknowledged)
        for player in self._players:
            player.dead_socket = player._socket

    async def all_back(self) -> None:
        for player in self._players:
            await player._until(player.is_back)

    def audit(self, player: _Witness, view: RoomView) -> None:
        # Another player's socket may be ahead of this one, so only its own past is a floor.
        points = self._check(view, at_least=self._seen_by[player])
        self._seen_by[player] |= points
        self._seen |= points
        self._counts["views"] += 1

    def _check(self, view: RoomView, at_least: Points) -> Points:
        points: Points = Counter()
        for side in view.table.scores.standings if view.table else ():
            key = view.game_number, side.seats[0]
            points[*key, "bonus"], points[*key, "play"] = divmod(side.score, _BONUS)
        for key in at_least - points:
            if key[0] >= view.game_number:
                self._fault("lost", key, at_least[key], points[key])
        for key in points - self._asked:
            self._fault("doubled", key, self._asked[key], points[key])
        # A touch in a race that is replayed is asked for and never given, which leaves slack above.
        if view.table and isinstance(game := view.table.game, invisible.View) and not game.play_off:
            won = sum(count for (_, _, kind), count in points.items() if kind == "play")
            if won != (gone := _CARDS - game.pile):
                self._fault("lost" if won < gone else "doubled", view.game_number, gone, won)
        return points

    def _fault(self, kind: str, where: object, expected: int, found: int) -> None:
        if (kind, where, expected - found) not in self._faults:
            self._faults.add((kind, where, expected - found))
            self._counts[kind] += 1
            print(f"{kind} in {self.code} {where}: {found}, not {expected}", file=sys.stderr)

    async def _play(self, player: _Witness) -> None:
        while True:
            room = player._view
            with suppress(RefusedError):
                if player.winners is not None:
                    await player.start()
                elif room.table and not room.table.paused:
                    await self._move(player, room.game_number, room.table.game)
            await player._until(lambda seen=room: player._view != seen)

    async def _move(self, player: _Witness, game: int, view: invisible.View | imagine.View) -> None:
        seat, round_ = player.seat, view.round
        match view.middle if isinstance(view, invisible.View) else view.scene:
            case invisible.FaceUp(face=face, may_touch=(_,)):
                self._asked[game, seat, "play"] += 1
                token = invisible.answer(face.showing)
                await player.move(invisible.TouchToken(round_, token, self._luck.randrange(900)))
            case invisible.FaceDown(why="dozing"):
                await player.move(invisible.Wake(round_))
            case imagine.Calling(caller=caller) if caller == seat:
                await player.move(imagine.Call(round_, self._luck.randint(1, 8)))
            case imagine.Choosing() if view.giver == seat:
                await player.move(imagine.Announce(round_))
            case imagine.Acting(open=False) if view.giver == seat:
                await player.move(imagine.Arrange(round_, _PICTURE))
            case imagine.Acting() if view.giver == seat:
                solver = self._luck.choice(view.guessers)
                scorers = (solver,) if seat in view.tied else (solver, seat)
                points = Counter((game, scorer, "play") for scorer in scorers)
                move = imagine.Award(round_, (solver,))
                await self._score(player, points, "move", game_number=game, seat=seat, move=move)

    async def _give_bonuses(self, host: _Witness) -> None:
        while True:
            await asyncio.sleep(self._luck.uniform(0, 0.2))
            game, seat = host._view.game_number, host.seat
            points = Counter({(game, seat, "bonus"): 1})
            with suppress(RefusedError):
                await self._score(host, points, "correct", game_number=game, seat=seat, by=_BONUS)

    async def _score(self, player: _Witness, points: Points, kind: str, **fields: object) -> None:
        self._asked += points
        try:
            await player.ask(kind, **fields)
        except RefusedError:
            self._asked -= points
            raise
        self._acknowledged += points
