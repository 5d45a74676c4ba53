"""Reads a live room's album from its records.

Every screen asks for it when a game ends, and for its likes whenever one changes. So what has been
read and built is kept, for as long as the room is in memory.
"""

import asyncio
from collections.abc import Iterable
from typing import NamedTuple

from seethrough.games.registry import MODES
from seethrough.i18n import DEFAULT_LANGUAGE
from seethrough.kernel.contract import Record, SeatId
from seethrough.kernel.records import Records
from seethrough.kernel.withheld import Withheld
from seethrough.pictures.album import Hangs, Hung
from seethrough.pictures.picture import has_a_card
from seethrough.records.album import Album, AlbumGame, album_game, best_guess, fans, without
from seethrough.records.results import GameResult
from seethrough.room.likes import ALBUM_LIKE, AlbumLike, place_of
from seethrough.room.moderation import withheld
from seethrough.room.state import Room
from seethrough.runtime.preload import preload_game
from seethrough.runtime.records import readable, results
from seethrough.store.contract import Store

MOST_PICTURES = 600
_MOST_GAMES_KEPT = 256


class _Wall(NamedTuple):
    """One game's part of the album, in one language, and what it was built from."""

    result: GameResult
    withheld: Withheld
    pictures: tuple[Hung, ...]
    shown: AlbumGame


class LiveAlbum:
    __slots__ = ("_code", "_later", "_read", "_reading", "_results", "_store", "_walls")

    def __init__(self, store: Store, code: str) -> None:
        self._store, self._code = store, code
        self._results: dict[int, GameResult] = {}
        self._later: dict[str, dict[SeatId, bool]] = {}
        self._walls: dict[tuple[int, str], _Wall] = {}
        self._read = False
        self._reading = asyncio.Lock()

    def follow(self, saved: Iterable[Record]) -> None:
        """Takes in what the room has just saved, so that the store is read only once."""
        if not self._read and not self._reading.locked():
            return
        for record in saved:
            if isinstance(body := record.body, GameResult):
                self._results[body.number] = body
            elif isinstance(body, AlbumLike):
                self._later.setdefault(body.picture, {})[body.seat] = body.on

    async def whole(self, room: Room, game: int | None, language: str) -> Album:
        """Of one finished game, or with None of the evening."""
        walls, full = await self._select(room, game, language)
        games = tuple(wall.shown for wall in walls)
        return Album(games, self._likes(walls), best_guess(games), full)

    async def likes(self, room: Room, game: int | None) -> dict[str, tuple[SeatId, ...]]:
        walls, _ = await self._select(room, game, DEFAULT_LANGUAGE)
        return self._likes(walls)

    async def maker(self, room: Room, picture: str) -> SeatId | None:
        game, number = place_of(picture)
        walls, _ = await self._select(room, game, DEFAULT_LANGUAGE)
        makers = (hung.maker for wall in walls for hung in wall.pictures if hung.number == number)
        return next(makers, None)

    async def _select(
        self, room: Room, game: int | None, language: str
    ) -> tuple[list[_Wall], bool]:
        """Only a finished game has a result, so nothing that is still secret can be selected."""
        walls: list[_Wall] = []
        count = 0
        async with self._reading:
            if not self._read:
                await self._catch_up()
            for number in sorted(self._results, reverse=True):
                if not (number >= room.evening_from if game is None else number == game):
                    continue
                wall = await self._wall(self._results[number], withheld(room, number), language)
                if wall and wall.pictures:
                    count += len(wall.pictures)
                    if walls and count > MOST_PICTURES:
                        return walls, True
                    walls.append(wall)
        return walls, False

    async def _catch_up(self) -> None:
        """Whatever is followed meanwhile is at least as new as what this reads."""
        self._results.clear()
        self._later.clear()
        for result in await results(self._store, self._code):
            self._results.setdefault(result.number, result)
        for like in readable(await self._store.records(self._code, ALBUM_LIKE), AlbumLike):
            self._later.setdefault(like.picture, {}).setdefault(like.seat, like.on)
        self._read = True

    async def _wall(self, result: GameResult, hidden: Withheld, language: str) -> _Wall | None:
        game = MODES.get(result.mode or result.game)
        if not game or not (hangs := game.offer(Hangs)) or not (records := game.offer(Records)):
            return None
        key = result.number, language
        if (wall := self._walls.get(key)) and (wall.result, wall.withheld) == (result, hidden):
            return wall
        await preload_game(game, {DEFAULT_LANGUAGE, language})
        bodies: dict[str, list[object]] = {
            kind: readable(await self._store.records(self._code, kind, result.number), body)
            for kind, body in records.types.items()
        }
        found = (hung for hung in hangs.pictures(bodies, language) if has_a_card(hung.picture))
        pictures = without(hidden, found)
        if key not in self._walls and len(self._walls) >= _MOST_GAMES_KEPT:
            del self._walls[next(iter(self._walls))]
        wall = self._walls[key] = _Wall(result, hidden, pictures, album_game(result, pictures))
        return wall

    def _likes(self, walls: list[_Wall]) -> dict[str, tuple[SeatId, ...]]:
        return {
            shown.id: seats
            for wall in walls
            for hung, shown in zip(wall.pictures, wall.shown.pictures, strict=True)
            if hung.likes or shown.id in self._later
            if (seats := fans(hung, self._later.get(shown.id, {})))
        }
