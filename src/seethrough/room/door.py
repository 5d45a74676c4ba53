"""The door of a classroom. Once it has closed, a newcomer sees nothing until the teacher says yes.

It closes when the first game starts, or when somebody is removed.
"""

from msgspec.structs import replace

from seethrough.kernel.contract import Refusal
from seethrough.room import claims, made_up_names, seating
from seethrough.room.events import AddPlayer, Admit, Join
from seethrough.room.names import checked_name, look_the_same
from seethrough.room.state import Classroom, DeviceId, Knock, Room, Seat

MOST_WAITING = seating.MAX_SEATS
# They are saved with every step.
_MOST_LET_IN = 4 * seating.MAX_SEATS


def enter(
    room: Room, classroom: Classroom, device: DeviceId, request: Join | AddPlayer
) -> Room | Refusal:
    if refusal := seating.objection(room, device, request):
        return refusal
    if not classroom.door_closed:
        return _sit(room, classroom, device, request.name)
    if classroom.made_up_names:
        return knock(room, classroom, device, "")
    # An absent pupil's name is allowed, since this may be that pupil on another phone.
    away = claims.claimable(room, device)
    name = checked_name(request.name, (seat.name for seat in room.seats if seat.id not in away))
    return name if isinstance(name, Refusal) else knock(room, classroom, device, name)


def knock(
    room: Room, classroom: Classroom, device: DeviceId, name: str | None = None
) -> Room | Refusal:
    others = tuple(each for each in classroom.waiting if each.device != device)
    if room.is_barred(device):
        return Refusal("removed")
    if room.locked:
        return Refusal("room_locked")
    if len(others) >= MOST_WAITING:
        return Refusal("busy")
    waiting = (*others, Knock(classroom.knocks + 1, device, name))
    return replace(room, classroom=replace(classroom, waiting=waiting, knocks=classroom.knocks + 1))


def own_seat(room: Room, asking: Knock) -> Seat | None:
    """That of the absent pupil whose name the newcomer has given."""
    free = claims.claimable(room, asking.device)
    away = (seat for seat in room.seats if seat.id in free)
    return next((s for s in away if asking.name and look_the_same(s.name, asking.name)), None)


def answer(room: Room, classroom: Classroom, reply: Admit) -> Room | Refusal:
    asking = next((each for each in classroom.waiting if each.number == reply.number), None)
    if asking is None:
        return Refusal("too_late")
    device = asking.device
    classroom = replace(classroom, waiting=tuple(k for k in classroom.waiting if k is not asking))
    if reply.allow and asking.name is None:
        classroom = replace(classroom, let_in={device: False} | classroom.let_in)
    room = replace(room, classroom=classroom)
    if not reply.allow or asking.name is None:
        return room
    seat = own_seat(room, asking) if reply.seat is None else room.seat(reply.seat)
    if seat is None and reply.seat is None:
        return seating.no_room_on(room, device) or _sit(room, classroom, device, asking.name)
    if seat is None or seat.id not in claims.claimable(room, device):
        return Refusal("seat_in_use")
    return claims.granted(room, device, seat)


def _sit(room: Room, classroom: Classroom, device: DeviceId, typed: str) -> Room | Refusal:
    unnamed = classroom.made_up_names or (classroom.door_closed and not typed)
    return seating.sit(room, made_up_names.unused(room) if unnamed else typed, device=device)


def tidy(before: Room, room: Room) -> Room:
    """Closes the door when it is due, and notes who is inside."""
    if (classroom := room.classroom) is None:
        return room
    seated = dict.fromkeys((seat.device for seat in room.seats if seat.device), True)
    # While it is open anyone may walk in, and only whoever is there when it closes stays.
    present = dict.fromkeys(filter(room.is_present, room.devices), False)
    known = (classroom.let_in if classroom.door_closed else present) | seated
    inside = [device for device in known if device in seated or not room.is_barred(device)]
    if len(inside) > _MOST_LET_IN:
        inside.sort(key=lambda device: (device in room.devices, known[device]))
    closes = room.games_started > before.games_started or room.removed != before.removed
    tidied = replace(
        classroom,
        door_closed=classroom.door_closed or closes,
        let_in={device: known[device] for device in inside[-_MOST_LET_IN:]},
        waiting=tuple(
            each
            for each in classroom.waiting
            if room.is_present(each.device) and not room.is_barred(each.device)
        ),
    )
    return replace(room, classroom=tidied)


def may_read_records(host: DeviceId, classroom: Classroom | None, device: DeviceId | None) -> bool:
    """A class's history, clips and album are for its teacher, and those who have had a seat."""
    return classroom is None or device == host or classroom.let_in.get(device or "", False)
