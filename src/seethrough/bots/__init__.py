"""Bots. They see the same views as people, and send the same moves."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from msgspec import Struct

from seethrough.bots import invisible
from seethrough.kernel.chance import chance
from seethrough.kernel.contract import Millis, SeatId, Viewer
from seethrough.room.events import MakeMove
from seethrough.room.games import GameMove, GameView, game_of
from seethrough.room.state import BotLevel, Room

Mind: TypeAlias = Callable[[GameView, SeatId, BotLevel, Random], tuple[Millis, GameMove] | None]
"""Chooses a bot's next move, and the game time for it. Its luck is the same all through a round."""

_MINDS: dict[str, Mind] = {"invisible": invisible.plan}


class Plan(Struct, frozen=True):
    at: Millis
    request: MakeMove


def plans(room: Room) -> list[Plan]:
    """What each bot in the room means to do next, on the room's clock."""
    sitting = room.sitting
    if sitting is None or sitting.pause:
        return []
    game = game_of(sitting.state)
    mind = _MINDS.get(game.name)
    round_ = game.scoreboard(sitting.state).round
    found = []
    for seat in room.seats:
        if mind is None or seat.bot is None:
            continue
        view = game.view(sitting.state, Viewer((seat.id,)))
        luck = chance(room.seed, "bot", room.games_started, round_, seat.id)
        if intent := mind(view, seat.id, seat.bot, luck):
            at, move = intent
            found.append(Plan(sitting.origin + at, MakeMove(room.games_started, seat.id, move)))
    return found
