"""Taking and giving up seats."""

from itertools import count
from typing import assert_never

from msgspec.structs import replace

from seethrough.games.registry import game_of
from seethrough.kernel.bots import BotLevel
from seethrough.kernel.contract import Refusal
from seethrough.room import faces, presence
from seethrough.room.events import AddBot, AddPlayer, Join, Leave, SeatRequest
from seethrough.room.names import checked_name
from seethrough.room.state import DeviceId, Room, Seat, Sitting

MAX_SEATS = 48
SEATS_A_DEVICE = 8
# Someone who comes and goes without end must not swell every save.
_MOST_DEPARTED = 4 * MAX_SEATS

_BOT_NAMES = ("Bolt", "Pixel", "Gizmo", "Sprocket", "Widget", "Chip", "Ziggy", "Cog")


def objection(room: Room, device: DeviceId, request: Join | AddPlayer) -> Refusal | None:
    if room.is_barred(device):
        return Refusal("removed")
    if room.locked and not room.may_run(device):
        return Refusal("room_locked")
    if isinstance(request, Join) and room.seats_of(device):
        return Refusal("already_seated")
    return no_room_on(room, device)


def no_room_on(room: Room, device: DeviceId) -> Refusal | None:
    full = len(room.seats_of(device)) >= (room.game.seats_a_screen or SEATS_A_DEVICE)
    return Refusal("screen_full") if full else None


def reseat(room: Room, device: DeviceId, request: SeatRequest) -> Room | Refusal:
    match request:
        case Join(name) | AddPlayer(name):
            return objection(room, device, request) or sit(room, name, device=device)
        case AddBot(level):
            return sit(room, _bot_name(room), bot=level)
        case Leave(seat_id, keep_hosting):
            seat = room.seat(seat_id)
            if seat is None or seat.device != device:
                return Refusal("not_your_seat")
            room = without_seat(room, seat)
            return room if keep_hosting else presence.unseated(room, device)
        case _:
            assert_never(request)


def sit(
    room: Room, typed: str, *, device: DeviceId | None = None, bot: BotLevel | None = None
) -> Room | Refusal:
    if len(room.seats) >= MAX_SEATS:
        return Refusal("room_full")
    name = checked_name(typed, (seat.name for seat in room.seats))
    if isinstance(name, Refusal):
        return name
    avatar, colour = faces.newcomers(room)
    seat = Seat(
        id=room.seats_made + 1,
        name=name,
        avatar=avatar,
        chosen_colour=colour,
        device=device,
        bot=bot,
    )
    return replace(room, seats=(*room.seats, seat), seats_made=seat.id)


def _bot_name(room: Room) -> str:
    taken = [seat.name for seat in room.seats]
    names = (f"{name} {n}" if n > 1 else name for n in count(1) for name in _BOT_NAMES)
    return next(name for name in names if checked_name(name, taken) == name)


def without_seat(room: Room, gone: Seat) -> Room:
    room = replace(room, seats=tuple(seat for seat in room.seats if seat.id != gone.id))
    if room.sitting is None:
        return room
    return replace(room, sitting=_departed(room.sitting, gone))


def _departed(sitting: Sitting, gone: Seat) -> Sitting:
    departed = (*sitting.departed, replace(gone, device=None))[-_MOST_DEPARTED:]
    scores = {s.id: sitting.left_with[s.id] for s in departed if s.id in sitting.left_with}
    board = game_of(sitting.state).scoreboard(sitting.state)
    if board.winners is None:
        scores |= ((gone.id, side.score) for side in board.standings if gone.id in side.seats)
    return replace(sitting, departed=departed, left_with=scores)
