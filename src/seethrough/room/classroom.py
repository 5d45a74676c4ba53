"""A room that is a class: its teacher does not play, and nobody else ever runs it."""

from functools import reduce
from typing import assert_never

from msgspec.structs import replace

from seethrough.kernel.contract import Refusal
from seethrough.room import door, events, gameplay, made_up_names, moderation, seating
from seethrough.room.state import Classroom, DeviceId, Room


def ask(room: Room, device: DeviceId, request: events.ClassRequest) -> Room | Refusal:
    if isinstance(request, events.SetClassroom):
        return _switch(room, device, on=request.on)
    if room.classroom is None:
        return Refusal("not_a_classroom")
    match request:
        case events.MakeUpNames(on):
            switched = replace(room, classroom=replace(room.classroom, made_up_names=on))
            anew = on and not room.classroom.made_up_names
            return made_up_names.for_everybody(switched) if anew else switched
        case events.AskToWatch():
            return room if room.is_inside(device) else door.knock(room, room.classroom, device)
        case events.Admit():
            return door.answer(room, room.classroom, request)
        case events.Mute() | events.HideWords() | events.HidePicture():
            return moderation.moderate(room, request)
        case _:
            assert_never(request)


def _switch(room: Room, device: DeviceId, *, on: bool) -> Room | Refusal:
    if device != room.host:
        return Refusal("not_for_a_stand_in")
    if on == (room.classroom is not None):
        return room
    if gameplay.running(room):
        return Refusal("not_in_lobby")
    if not on:
        return replace(room, classroom=None, reactions=True)
    own = (seat for seat in room.seats if room.is_the_hosts(seat.device))
    room = reduce(seating.without_seat, own, room)
    room = replace(room, stand_in=None, deputy=None, hosts_new_device=None)
    return replace(room, classroom=Classroom(), reactions=False)


def objection(room: Room, device: DeviceId, request: events.Request) -> Refusal | None:
    """What a classroom refuses that another room would allow."""
    if room.classroom is None:
        return None
    if isinstance(request, events.Join | events.AddPlayer | events.Claim) and device == room.host:
        return Refusal("teacher_does_not_play")
    return Refusal("teacher_stays") if isinstance(request, events.HandOver) else None
