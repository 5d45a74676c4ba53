"""Bots. They see the same views as people, and send the same moves."""

from collections.abc import Callable, Container
from random import Random
from typing import TypeAlias

from msgspec import Struct

from seethrough.bots import imagine, invisible
from seethrough.games.registry import GameMove, GameView, game_of
from seethrough.kernel.chance import chance
from seethrough.kernel.contract import Millis, SeatId, Viewer
from seethrough.pictures.motion import Motion
from seethrough.room import gameplay, rules
from seethrough.room.events import BotMoved, MakeMove, RoomEvent, TimePassed
from seethrough.room.state import BotLevel, Room

Mind: TypeAlias = Callable[[GameView, SeatId, BotLevel, Random], tuple[Millis, GameMove] | None]
"""Chooses a bot's next move, and the game time for it. Its luck is the same all through a round."""

Animator: TypeAlias = Callable[[GameView, Millis], tuple[Millis, Motion] | None]
"""Gives the next frame of the bot that has the stage, and the game time for it."""

_MINDS: dict[str, Mind] = {"invisible": invisible.plan, "imagine": imagine.plan}
_ANIMATORS: dict[str, Animator] = {"imagine": imagine.next_frame}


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


def next_event(room: Room, refused: Container[MakeMove] = ()) -> tuple[Millis, RoomEvent] | None:
    """What happens next if no person does anything: a bot's move, or the room's deadline."""
    coming: list[tuple[Millis, RoomEvent]] = [
        (plan.at, BotMoved(plan.request)) for plan in plans(room) if plan.request not in refused
    ]
    if (due := rules.deadline(room)) is not None:
        coming.append((due, TimePassed()))
    return min(coming, key=lambda entry: entry[0], default=None)


def next_frame(room: Room, now: Millis) -> tuple[Millis, Motion] | None:
    sitting, stage = room.sitting, gameplay.stage(room)
    seat = room.seat(stage.seat) if stage else None
    if sitting is None or sitting.pause or seat is None or seat.bot is None:
        return None
    game = game_of(sitting.state)
    view = game.view(sitting.state, Viewer((seat.id,)))
    frame = _ANIMATORS[game.name](view, sitting.game_time(now))
    return frame and (sitting.origin + frame[0], frame[1])
