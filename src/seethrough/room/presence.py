"""Who is connected, and who has the host's powers while the host is not."""

from msgspec.structs import replace

from seethrough.i18n import DEFAULT_LANGUAGE, LANGUAGES
from seethrough.kernel.contract import Millis
from seethrough.room.events import Connected, Disconnected, Measured, PresenceEvent, Spoke
from seethrough.room.state import Device, DeviceId, Room

# Long enough for a reload, short enough that nobody wonders who can press Start.
HOST_GRACE: Millis = 5000
# A host without a seat is usually a teacher, whose brief absence should not put a pupil in charge.
SEATLESS_HOST_GRACE: Millis = 45_000


def notice(room: Room, event: PresenceEvent, now: Millis) -> Room:
    known = room.devices.get(event.device, Device(away_since=now))
    match event:
        case Connected(hidden=hidden):
            device = replace(known, away_since=None, hidden=hidden)
        case Disconnected():
            device = replace(known, away_since=now)
        case Spoke(language=language):
            device = replace(
                known, language=language if language in LANGUAGES else DEFAULT_LANGUAGE
            )
        case Measured(round_trip=round_trip):
            device = replace(known, round_trip=round_trip)
    return with_device(room, event.device, device)


def with_device(room: Room, device_id: DeviceId, device: Device) -> Room:
    return replace(room, devices=room.devices | {device_id: device})


def everyone_away(room: Room, now: Millis) -> Room:
    devices = {key: replace(device, away_since=now) for key, device in room.devices.items()}
    return replace(room, devices=devices)


def stand_in_due(room: Room) -> Millis | None:
    """When someone else takes over from an absent host."""
    away_since = room.devices[room.acting_host].away_since
    if away_since is None or room.classroom or _successor(room) is None:
        return None
    return away_since + (HOST_GRACE if room.seats_of(room.acting_host) else SEATLESS_HOST_GRACE)


def tidy(room: Room, now: Millis) -> Room:
    """Settles who is acting host, and forgets absent devices that have nothing to come back to."""
    if room.hosts_new_device and not room.seats_of(room.hosts_new_device):
        room = replace(room, hosts_new_device=None)
    due = stand_in_due(room)
    if room.hosts_new_device and room.is_present(room.hosts_new_device):
        room = replace(room, stand_in=room.hosts_new_device, deputy=None)
    elif room.is_present(room.host):
        room = replace(room, stand_in=None, deputy=None)
    elif room.deputy and room.is_present(room.deputy):
        room = replace(room, stand_in=room.deputy)
    elif due is not None and due <= now:
        room = replace(room, stand_in=_successor(room))
    needed = {
        room.host,
        room.stand_in,
        room.deputy,
        room.hosts_new_device,
        *(seat.device for seat in room.seats),
    }
    devices = {key: d for key, d in room.devices.items() if key in needed or d.away_since is None}
    return replace(room, devices=devices)


def unseated(room: Room, device: DeviceId) -> Room:
    """Someone who has lost their last seat has left, and takes no powers with them."""
    if room.seats_of(device):
        return room
    next_ = _successor(room) or next((seat.device for seat in room.seats if seat.device), None)
    if room.deputy == device:
        room = replace(room, deputy=None)
    if room.stand_in == device:
        room = replace(room, stand_in=next_)
    # With a new device in the room, the old one's leaving is not the host's.
    leaves = room.host == device and room.hosts_new_device is None
    return with_host(room, next_) if leaves and next_ else room


def with_host(room: Room, device: DeviceId) -> Room:
    """Gives the room away for good."""
    barred = tuple(each for each in room.barred if each.device != device)
    return replace(room, host=device, hosts_new_device=None, barred=barred)


def _successor(room: Room) -> DeviceId | None:
    present = (seat.device for seat in room.seats if seat.device and room.is_present(seat.device))
    # A shared tablet that has had a player removed comes last.
    return min(present, key=room.is_barred, default=None)
