"""Notes when cards, touches and verdicts pass the server's end of one player's link."""

import asyncio

from benchmarks.frames import Frames
from benchmarks.races.page import read_from_server
from benchmarks.timing import now
from seethrough.games.invisible.moves import TouchToken
from seethrough.games.invisible.view import FaceUp, PutBack, Taken
from seethrough.protocol import messages
from seethrough.room.events import MakeMove


class Wiretap:
    """Each table gives an instant for each round."""

    def __init__(self) -> None:
        self.card_left: dict[int, float] = {}
        self.touch_arrived: dict[int, float] = {}
        self.verdict_left: dict[int, float] = {}
        self._up, self._down = Frames(), Frames()
        self._touched = asyncio.Event()

    def to_server(self, chunk: bytes) -> None:
        at = now()
        for text in self._up.feed(chunk):
            match messages.read_message(text):
                case messages.Command(request=MakeMove(move=TouchToken(round=round_))):
                    self.touch_arrived[round_] = at
                    self._touched.set()

    def from_server(self, chunk: bytes) -> None:
        at = now()
        for text in self._down.feed(chunk):
            message = read_from_server(text)
            if isinstance(message, messages.Update) and message.view.table:
                game = message.view.table.game
                if isinstance(game.middle, FaceUp):
                    self.card_left.setdefault(game.round, at)
                elif isinstance(game.middle, Taken | PutBack):
                    self.verdict_left.setdefault(game.round, at)

    async def hears_touch(self, round_: int) -> None:
        while round_ not in self.touch_arrived:
            self._touched.clear()
            await self._touched.wait()
