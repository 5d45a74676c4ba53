"""A simulated page, with an honest player who always finds the right token."""

import asyncio
import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from random import Random

import msgspec
from aiohttp import ClientWebSocketResponse, WSMsgType

from benchmarks.races.profiles import reaction_time
from benchmarks.timing import now, sleep_until
from seethrough.games.invisible.cards import Token, answer
from seethrough.games.invisible.moves import Move, StillLooking, TouchToken
from seethrough.games.invisible.view import FaceUp, PutBack, Taken, View
from seethrough.protocol import messages
from seethrough.room.events import MakeMove, Request
from seethrough.room.view import RoomView

read_from_server = msgspec.json.Decoder(messages.FromServer).decode


class SpoiltRunError(Exception):
    """Something happened that a fair measurement cannot leave out."""


@dataclass
class Card:
    """One round, as this page saw it. Times are in milliseconds."""

    shown_at: float
    reaction: float
    verdict_at: float = math.inf
    won: bool = False
    answered: bool = False

    @property
    def settled(self) -> bool:
        return self.verdict_at < math.inf


class Page:
    def __init__(
        self, socket: ClientWebSocketResponse, luck: Random, tasks: asyncio.TaskGroup
    ) -> None:
        self.cards: dict[int, Card] = {}
        self._socket = socket
        self._luck = luck
        self._tasks = tasks
        self._ids = count(1)
        self._view: RoomView | None = None
        self._updated = asyncio.Event()

    async def send(self, message: messages.FromPage) -> None:
        await self._socket.send_frame(messages.encode(message), WSMsgType.TEXT)

    async def ask(self, request: Request) -> None:
        await self.send(messages.Command(next(self._ids), request))

    async def sees(self, condition: Callable[[RoomView], object]) -> None:
        while self._view is None or not condition(self._view):
            self._updated.clear()
            await self._updated.wait()

    async def listen(self) -> None:
        """Plays until it is cancelled."""
        async for frame in self._socket:
            match read_from_server(frame.data):
                case messages.Ping(n):
                    await self.send(messages.Pong(n))
                case messages.Update(view=view):
                    self._view = view
                    self._updated.set()
                    if view.table:
                        self._show(view, view.table.game)
                case messages.Refused("too_late"):
                    pass
                case other:
                    raise SpoiltRunError(f"The server said {other}.")
        raise SpoiltRunError("The server closed a page's socket.")

    def _show(self, room: RoomView, game: View) -> None:
        (seat,), middle, card = room.you.seats, game.middle, self.cards.get(game.round)
        if isinstance(middle, FaceUp):
            if card is None:
                card = self.cards[game.round] = Card(now(), reaction_time(self._luck))
                token = answer(middle.face.showing)
                self._tasks.create_task(self._touch(room, game.round, token))
            if seat in middle.to_beat:
                self._tasks.create_task(self._answer(room, game.round, middle.to_beat[seat]))
        elif isinstance(middle, Taken | PutBack) and card and not card.settled:
            card.verdict_at = now()
            card.won = isinstance(middle, Taken) and seat in middle.takers

    async def _touch(self, room: RoomView, round_: int, token: Token) -> None:
        # Sent whatever the verdict, because arrival order needs an arrival from every player.
        card = self.cards[round_]
        await sleep_until(card.shown_at + card.reaction)
        await self._move(room, TouchToken(round_, token, round(card.reaction)))

    async def _answer(self, room: RoomView, round_: int, to_beat: int) -> None:
        card = self.cards[round_]
        await sleep_until(card.shown_at + to_beat)
        shown_for = max(to_beat, now() - card.shown_at)
        if shown_for < card.reaction and not card.answered and not card.settled:
            card.answered = True
            await self._move(room, StillLooking(round_, int(shown_for)))

    async def _move(self, room: RoomView, move: Move) -> None:
        await self.ask(MakeMove(room.game_number, room.you.seats[0], move))
