"""One room's guessing bots: times their guesses, and has the picture looked at when one is due.

Nothing here is saved. After a restart a bot knows its earlier guesses from its own view.
"""

import asyncio
import contextlib
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from seethrough.bots import guessing
from seethrough.bots.guessing import Guesser
from seethrough.games.imagine.moves import Guess
from seethrough.kernel.chance import chance
from seethrough.kernel.contract import Millis, SeatId
from seethrough.pictures.enigmas import Enigma
from seethrough.pictures.picture import Picture
from seethrough.pictures.vision.client import VisionClient
from seethrough.room import gameplay
from seethrough.room.events import BotMoved, MakeMove
from seethrough.room.state import Room
from seethrough.runtime.pack_library import PackLibrary
from seethrough.store.contract import StoreError

# A giver may never stop moving cards, so a look that began this shortly before a guess will do.
_STILL_FRESH: Millis = 1500


@dataclass
class _Turn:
    """Its times are the game's, which stand still in a pause."""

    id: tuple[int, int] | None
    due: dict[SeatId, Millis] = field(default_factory=dict)
    said: dict[SeatId, list[str]] = field(default_factory=dict)
    looking: asyncio.Task[None] | None = None
    looked_at: Millis = 0
    picture: Picture | None = None
    answers: tuple[str, ...] = ()


class BotGuessers:
    def __init__(
        self, sight: VisionClient, library: PackLibrary, on_look: Callable[[], object]
    ) -> None:
        self._sight = sight
        self._library = library
        self._on_look = on_look
        self._turn = _Turn(None)
        self._pack: tuple[int, tuple[Enigma, ...]] | None = None

    def due(self, room: Room, now: Millis) -> Millis | None:
        """When to call `act`. Ask again whenever the room changes, and after `on_look`."""
        if room.chosen == "imagine" and any(seat.bot for seat in room.seats):
            self._sight.start()
        guessers = self._follow(room, now)
        if room.sitting is None or room.sitting.pause or self._turn.looking or not guessers:
            return None
        return room.sitting.origin + min(self._turn.due[guesser.seat] for guesser in guessers)

    def act(self, room: Room, now: Millis) -> BotMoved | None:
        """The next bot guesses, or first has the picture looked at."""
        due = self.due(room, now)
        if room.sitting is None or due is None or now < due:
            return None
        turn, game_time = self._turn, room.sitting.game_time(now)
        guessers = guessing.guessers(room)
        guesser = min(guessers, key=lambda guesser: turn.due[guesser.seat])
        fresh = turn.picture is not None and turn.looked_at >= turn.due[guesser.seat] - _STILL_FRESH
        if not fresh and turn.picture != guesser.scene.picture:
            turn.looking = asyncio.create_task(self._look(room, guessers, turn, game_time))
            return None
        said, luck = turn.said[guesser.seat], self._luck(room, guesser)
        text = guessing.choose(guesser, turn.answers, said, luck)
        turn.due[guesser.seat] = game_time + guessing.pause(guesser, luck)
        if text is None:
            return None
        said.append(text)
        return BotMoved(MakeMove(room.games_started, guesser.seat, Guess(guesser.round, text)))

    def close(self) -> None:
        if self._turn.looking:
            self._turn.looking.cancel()
        self._turn = _Turn(None)

    def _follow(self, room: Room, now: Millis) -> list[Guesser]:
        guessers = guessing.guessers(room)
        if room.sitting is None or not guessers:
            if gameplay.stage(room) is None:
                self.close()
            return []
        id_ = room.games_started, guessers[0].round
        if id_ != self._turn.id:
            self.close()
            self._turn = _Turn(id_)
        for guesser in guessers:
            if guesser.seat not in self._turn.due:
                self._turn.said[guesser.seat] = []
                pause = guessing.pause(guesser, self._luck(room, guesser, "first"))
                self._turn.due[guesser.seat] = room.sitting.game_time(now) + pause
        return guessers

    def _luck(self, room: Room, guesser: Guesser, occasion: str = "next") -> Random:
        said = len(self._turn.said[guesser.seat])
        return chance(room.seed, "guess", self._turn.id, guesser.seat, said, occasion)

    async def _look(self, room: Room, guessers: list[Guesser], turn: _Turn, now: Millis) -> None:
        seen = await self._sight.look(guessing.look(guessers, await self._whole_pack(room)))
        turn.looking = None
        if seen:
            turn.picture, turn.answers = guessers[0].scene.picture, seen.answers
            turn.looked_at = now
        else:
            for guesser in guessers:
                later = now + guessing.pause(guesser, self._luck(room, guesser))
                turn.due[guesser.seat] = max(later, turn.due[guesser.seat])
        self._on_look()

    async def _whole_pack(self, room: Room) -> tuple[Enigma, ...]:
        if self._pack and self._pack[0] == room.games_started:
            return self._pack[1]
        if chosen := gameplay.pack_in_use(room):
            with contextlib.suppress(StoreError):
                pack = await self._library.get(chosen.owner, chosen.id)
                self._pack = room.games_started, pack.enigmas if pack else ()
                return self._pack[1]
        return ()
