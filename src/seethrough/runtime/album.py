"""Reads a live room's album from its records.

Every screen asks for it when a game ends, and for its likes whenever one changes. So what has been
read is kept, for as long as the room is in memory.
"""

import asyncio
from collections import defaultdict

from seethrough.games.registry import MODES
from seethrough.i18n import DEFAULT_LANGUAGE
from seethrough.kernel.contract import SeatId
from seethrough.kernel.records import Records
from seethrough.pictures.album import Hangs, Hung
from seethrough.pictures.picture import has_a_card
from seethrough.records.album import Album, album_game, best_guess, fans
from seethrough.records.results import GameResult
from seethrough.room.likes import ALBUM_LIKE, AlbumLike, picture_id, place_of
from seethrough.room.state import Room
from seethrough.runtime.preload import preload_game
from seethrough.runtime.records import GAME, readable, results
from seethrough.store.contract import Store

MOST_PICTURES = 600
_MOST_GAMES_KEPT = 64

_Selection = list[tuple[GameResult, tuple[Hung, ...]]]


class LiveAlbum:
    __slots__ = ("_code", "_hung", "_later", "_later_as_of", "_reading", "_store")

    def __init__(self, store: Store, code: str) -> None:
        self._store, self._code = store, code
        self._hung: dict[tuple[int, str], tuple[Hung, ...]] = {}
        self._later: dict[str, dict[SeatId, bool]] = {}
        self._later_as_of = 0
        self._reading = asyncio.Lock()

    async def whole(self, room: Room, game: int | None, language: str) -> Album:
        """Of one finished game, or with None of the evening."""
        selection, full = await self._select(room, game, language)
        games = tuple(album_game(result, hung) for result, hung in selection)
        return Album(games, await self._likes(room, selection), best_guess(games), full)

    async def likes(self, room: Room, game: int | None) -> dict[str, tuple[SeatId, ...]]:
        selection, _ = await self._select(room, game, DEFAULT_LANGUAGE)
        return await self._likes(room, selection)

    async def maker(self, picture: str) -> SeatId | None:
        game, number = place_of(picture)
        for result in await self._finished(game):
            for hung in await self._pictures(result, DEFAULT_LANGUAGE):
                if hung.number == number:
                    return hung.maker
        return None

    async def _finished(self, game: int) -> list[GameResult]:
        return readable(await self._store.records(self._code, GAME, game), GameResult)

    async def _select(self, room: Room, game: int | None, language: str) -> tuple[_Selection, bool]:
        """Only a finished game has a result, so nothing that is still secret can be selected."""
        if game is None:
            played = await results(self._store, self._code)
            played = [result for result in played if result.number >= room.evening_from]
        else:
            played = await self._finished(game)
        selection: _Selection = []
        count = 0
        for result in reversed(played):
            if hung := await self._pictures(result, language):
                count += len(hung)
                if selection and count > MOST_PICTURES:
                    return selection, True
                selection.append((result, hung))
        return selection, False

    async def _pictures(self, result: GameResult, language: str) -> tuple[Hung, ...]:
        game = MODES.get(result.mode or result.game)
        if not game or not (hangs := game.offer(Hangs)) or not (records := game.offer(Records)):
            return ()
        key = result.number, language
        async with self._reading:
            if key not in self._hung:
                await preload_game(game, {DEFAULT_LANGUAGE, language})
                bodies: dict[str, list[object]] = {
                    kind: readable(await self._store.records(self._code, kind, result.number), body)
                    for kind, body in records.types.items()
                }
                if len(self._hung) >= _MOST_GAMES_KEPT:
                    del self._hung[next(iter(self._hung))]
                found = hangs.pictures(bodies, language)
                self._hung[key] = tuple(hung for hung in found if has_a_card(hung.picture))
            return self._hung[key]

    async def _likes(self, room: Room, selection: _Selection) -> dict[str, tuple[SeatId, ...]]:
        async with self._reading:
            if self._later_as_of < room.like_changes:
                later: defaultdict[str, dict[SeatId, bool]] = defaultdict(dict)
                for like in readable(await self._store.records(self._code, ALBUM_LIKE), AlbumLike):
                    later[like.picture][like.seat] = like.on
                self._later, self._later_as_of = later, room.like_changes
        likes = {}
        for result, pictures in selection:
            for hung in pictures:
                id_ = picture_id(result.number, hung.number)
                if seats := fans(hung, self._later.get(id_, {})):
                    likes[id_] = seats
        return likes
