"""Names that a teacher can hand out, in their own language, so that pupils type none."""

from pathlib import Path

from msgspec.structs import replace

from seethrough.i18n import DEFAULT_LANGUAGE
from seethrough.kernel.chance import chance, shuffled
from seethrough.room.names import checked_name
from seethrough.room.state import Room

NAMES = {
    file.stem: file.read_text(encoding="utf-8").split()
    for file in Path(__file__).with_name("made-up-names").glob("*.txt")
}
"""Each language has more of them than a room has seats."""


def unused(room: Room) -> str:
    names = NAMES.get(room.devices[room.host].language, NAMES[DEFAULT_LANGUAGE])
    taken = [seat.name for seat in room.seats]
    # Starting further on each time keeps a leaver's name from the next to come.
    order, first = shuffled(names, chance(room.seed, "names")), room.seats_made % len(names)
    free = (name for name in (*order[first:], *order[:first]) if name not in taken)
    return next(name for name in free if checked_name(name, taken) == name)


def for_everybody(room: Room) -> Room:
    for seat in room.seats:
        room = room if seat.bot else room.with_seat(replace(seat, name=unused(room)))
    return room
