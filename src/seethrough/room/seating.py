"""Taking, changing and giving up seats."""

from itertools import count
from typing import assert_never

from msgspec.structs import replace

from seethrough.kernel.contract import Refusal, SeatId
from seethrough.room import presence
from seethrough.room.events import AddBot, Join, Leave, Mark, Remove, SeatRequest, SetBot
from seethrough.room.names import checked_name
from seethrough.room.state import BotLevel, DeviceId, Room, Seat

MAX_SEATS = 8
AVATARS = 16

_BOT_NAMES = ("Bolt", "Pixel", "Gizmo", "Sprocket", "Widget", "Chip", "Ziggy", "Cog")


def reseat(room: Room, device: DeviceId, request: SeatRequest) -> Room | Refusal:
    match request:
        case Join(name):
            if room.seats_of(device):
                return Refusal("already_seated")
            return _sit(room, name, device=device)
        case AddBot(level):
            return _sit(room, _bot_name(room), bot=level)
        case SetBot(seat_id, level):
            seat = room.seat(seat_id)
            if seat is None or seat.bot is None:
                return Refusal("no_such_seat")
            return _with_seat(room, replace(seat, bot=level))
        case Mark(seat_id, young):
            seat = room.seat(seat_id)
            return _with_seat(room, replace(seat, young=young)) if seat else Refusal("no_such_seat")
        case Leave(seat_id):
            if seat_id not in room.seats_of(device):
                return Refusal("not_your_seat")
            return _without_seat(room, seat_id)
        case Remove(seat_id):
            return _without_seat(room, seat_id) if room.seat(seat_id) else Refusal("no_such_seat")
        case _:
            assert_never(request)


def _sit(
    room: Room, typed: str, *, device: DeviceId | None = None, bot: BotLevel | None = None
) -> Room | Refusal:
    if len(room.seats) >= MAX_SEATS:
        return Refusal("room_full")
    name = checked_name(typed, (seat.name for seat in room.seats))
    if isinstance(name, Refusal):
        return name
    worn = [seat.avatar for seat in room.seats if seat.bot is None]
    avatar = min(range(AVATARS), key=worn.count)
    seat = Seat(id=room.seats_made + 1, name=name, avatar=avatar, device=device, bot=bot)
    return replace(room, seats=(*room.seats, seat), seats_made=seat.id)


def _bot_name(room: Room) -> str:
    taken = [seat.name for seat in room.seats]
    names = (f"{name} {n}" if n > 1 else name for n in count(1) for name in _BOT_NAMES)
    return next(name for name in names if checked_name(name, taken) == name)


def _with_seat(room: Room, changed: Seat) -> Room:
    return replace(room, seats=tuple(changed if s.id == changed.id else s for s in room.seats))


def _without_seat(room: Room, seat_id: SeatId) -> Room:
    (gone,) = (seat for seat in room.seats if seat.id == seat_id)
    room = replace(room, seats=tuple(seat for seat in room.seats if seat is not gone))
    if sitting := room.sitting:
        departed = (*sitting.departed, replace(gone, device=None))[-MAX_SEATS:]
        room = replace(room, sitting=replace(sitting, departed=departed))
    return room if gone.device is None else presence.unseated(room, gone.device)
