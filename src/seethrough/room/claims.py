"""Gives a player whose phone has died their seat back on another, if the host agrees."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from seethrough.kernel.chance import chance
from seethrough.kernel.contract import Refusal, SeatId
from seethrough.room import presence
from seethrough.room.events import AnswerClaim
from seethrough.room.state import DeviceId, Room


class OpenClaim(Struct, frozen=True):
    seat: SeatId
    ticket: str
    """Shows on both screens, so that the host knows whose phone is asking."""


def claim(room: Room, device: DeviceId, seat: SeatId | None) -> Room | Refusal:
    if seat is not None and room.seats_of(device):
        return Refusal("already_seated")
    if seat is not None and not _is_vacant(room, seat):
        return Refusal("seat_in_use")
    return _with_claim(room, device, seat)


def answer(room: Room, reply: AnswerClaim) -> Room | Refusal:
    asked = OpenClaim(reply.seat, reply.ticket)
    device = next((device for device, open_ in open_claims(room) if open_ == asked), None)
    seat = room.seat(reply.seat)
    if device is None or seat is None:
        return Refusal("too_late")
    room = _with_claim(room, device, None)
    if not reply.allow:
        return room
    room = room.with_seat(replace(seat, device=device))
    return replace(room, host=device) if room.host == seat.device else room


def open_claims(room: Room) -> Iterator[tuple[DeviceId, OpenClaim]]:
    for device, known in room.devices.items():
        if known.claim is not None:
            ticket = chance(room.seed, "ticket", device).randint(100, 999)
            yield device, OpenClaim(known.claim, str(ticket))


def tidy(room: Room) -> Room:
    """Drops a claim once its seat's owner is back, or the claimant has sat down elsewhere."""
    for device, open_ in list(open_claims(room)):
        if room.seats_of(device) or not _is_vacant(room, open_.seat):
            room = _with_claim(room, device, None)
    return room


def _is_vacant(room: Room, seat_id: SeatId) -> bool:
    seat = room.seat(seat_id)
    return seat is not None and seat.device is not None and not room.is_present(seat.device)


def _with_claim(room: Room, device: DeviceId, seat: SeatId | None) -> Room:
    return presence.with_device(room, device, replace(room.devices[device], claim=seat))
