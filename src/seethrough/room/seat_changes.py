"""What the host can do to a seat."""

from typing import assert_never

from msgspec.structs import replace

from seethrough.kernel.contract import Refusal, SeatId
from seethrough.room import events, presence, seating
from seethrough.room.names import checked_name
from seethrough.room.state import Barred, DeviceId, Room, Seat

_MOST_BARRED = 2 * seating.MAX_SEATS
_MOST_REMOVED = 20 * seating.MAX_SEATS


def change(room: Room, host: DeviceId, request: events.AnySeatChange) -> Room | Refusal:
    seat = room.seat(request.seat)
    if seat is None:
        return Refusal("no_such_seat")
    others = [other for other in room.seats if other is not seat]
    match request:
        case events.SetBot(level=level):
            return room.with_seat(replace(seat, bot=level)) if seat.bot else Refusal("no_such_seat")
        case events.SetYoung(young=young):
            return room.with_seat(replace(seat, young=young))
        case events.GiveHeadStart(millis=millis):
            return room.with_seat(replace(seat, head_start=millis))
        case events.Rename(name=typed):
            name = checked_name(typed, (other.name for other in others))
            return name if isinstance(name, Refusal) else room.with_seat(replace(seat, name=name))
        case events.MoveSeat(place=place):
            return replace(room, seats=(*others[:place], seat, *others[place:]))
        case events.SetTeam(team=team):
            if room.sitting or team >= room.teams:
                return Refusal("not_in_lobby" if room.sitting else "not_now")
            return replace(room.with_seat(replace(seat, team=team)), teams_chosen=True)
        case events.HandOver():
            return _hand_over(room, host, seat)
        case events.Remove():
            return _remove(room, host, seat)
        case _:
            assert_never(request)


def _hand_over(room: Room, giver: DeviceId, seat: Seat) -> Room | Refusal:
    if seat.device is None or not room.is_present(seat.device):
        return Refusal("player_away")
    # A stand-in can pass on only what they were lent.
    if giver != room.host:
        return replace(
            room,
            deputy=seat.device,
            hosts_new_device=None if giver == room.hosts_new_device else room.hosts_new_device,
        )
    return presence.with_host(room, seat.device)


def _remove(room: Room, remover: DeviceId, seat: Seat) -> Room:
    room = seating.without_seat(room, seat)
    # A stand-in may clear the absent host's seat away, but does not inherit the room by it.
    if seat.device is None or seat.device == room.host != remover:
        return room
    room = replace(room, removed=(*room.removed, seat.id)[-_MOST_REMOVED:])
    if seat.device != remover and not room.is_the_hosts(seat.device):
        barred = Barred(seat.device, seat.id, seat.name, by_stand_in=not room.is_the_hosts(remover))
        room = replace(room, barred=(*room.barred, barred)[-_MOST_BARRED:])
    return presence.unseated(room, seat.device)


def let_back(room: Room, host: DeviceId, seat: SeatId) -> Room | Refusal:
    barred = next((each for each in room.barred if each.seat == seat), None)
    if barred is None:
        return Refusal("too_late")
    by_the_host = any(b.device == barred.device and not b.by_stand_in for b in room.barred)
    if by_the_host and not room.is_the_hosts(host):
        return Refusal("not_for_a_stand_in")
    return replace(room, barred=tuple(b for b in room.barred if b.device != barred.device))
