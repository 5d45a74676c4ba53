"""Gives a player whose phone has died their seat back on another, if the host agrees."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from seethrough.kernel.chance import chance
from seethrough.kernel.contract import Refusal, SeatId
from seethrough.room import presence
from seethrough.room.events import AnswerClaim
from seethrough.room.state import DeviceId, Room

_TICKETS = tuple(map(str, range(100, 1000)))


class OpenClaim(Struct, frozen=True):
    seat: SeatId
    ticket: str
    """Shows on both screens, so that the host knows whose phone is asking."""


def claim(room: Room, device: DeviceId, seat: SeatId | None) -> Room | Refusal:
    room = _without_claim(room, device)
    if seat is None:
        return room
    if room.seats_of(device):
        return Refusal("already_seated")
    if not _is_vacant(room, seat):
        return Refusal("seat_in_use")
    # Two phones with one number would let the host's yes go to the wrong one.
    taken = {open_.ticket for _, open_ in open_claims(room)}
    free = [ticket for ticket in _TICKETS if ticket not in taken]
    if not free:
        return Refusal("busy")
    ticket = chance(room.seed, "ticket", device).choice(free)
    asking = replace(room.devices[device], claim=seat, ticket=ticket)
    return presence.with_device(room, device, asking)


def answer(room: Room, reply: AnswerClaim) -> Room | Refusal:
    asked = OpenClaim(reply.seat, reply.ticket)
    device = next((device for device, open_ in open_claims(room) if open_ == asked), None)
    seat = room.seat(reply.seat)
    if device is None or seat is None:
        return Refusal("too_late")
    room = _without_claim(room, device)
    if not reply.allow:
        return room
    if device == room.stand_in:
        return Refusal("not_host")
    # Only a stand-in can have vouched for the host's new phone, so it gets no more than they had.
    if room.seats_of(room.host)[:1] == (seat.id,) and room.deputy is None:
        room = replace(room, deputy=device)
    room = room.with_seat(replace(seat, device=device))
    if room.deputy and room.deputy == seat.device and not room.seats_of(room.deputy):
        room = replace(room, deputy=device)
    return room


def open_claims(room: Room) -> Iterator[tuple[DeviceId, OpenClaim]]:
    for device, known in room.devices.items():
        if known.claim is not None:
            yield device, OpenClaim(known.claim, known.ticket)


def tidy(room: Room) -> Room:
    """Drops a claim once its seat's owner is back, or the claimant has sat down elsewhere."""
    for device, open_ in list(open_claims(room)):
        if room.seats_of(device) or not _is_vacant(room, open_.seat):
            room = _without_claim(room, device)
    return room


def _is_vacant(room: Room, seat_id: SeatId) -> bool:
    seat = room.seat(seat_id)
    return seat is not None and seat.device is not None and not room.is_present(seat.device)


def _without_claim(room: Room, device: DeviceId) -> Room:
    return presence.with_device(room, device, replace(room.devices[device], claim=None, ticket=""))
