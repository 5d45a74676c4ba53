"""Turns a room into a stored record and back.

A record is the whole state, defaults included, rather than a log of commands: rules change, and
an old log would replay differently. Any change to a saved type needs a new FORMAT, a migration
in `restore`, and a fixture of the old format in the tests.
"""

import msgspec
from msgspec import Struct

from seethrough.kernel.contract import Millis
from seethrough.room.state import Room
from seethrough.store.contract import Record

FORMAT = 1


class Snapshot(Struct, frozen=True):
    room: Room
    clock: Millis
    """The room's time when it was saved. It goes on from here, so downtime costs no game time."""


class UnreadableRoomError(Exception):
    """A stored room is damaged, or comes from a newer version."""


_decoder = msgspec.json.Decoder(Snapshot)


def record(snapshot: Snapshot) -> Record:
    return Record(FORMAT, msgspec.json.encode(snapshot).decode())


def restore(stored: Record) -> Snapshot:
    if stored.format != FORMAT:
        raise UnreadableRoomError(f"it has format {stored.format}; this version reads {FORMAT}")
    try:
        return _decoder.decode(stored.body)
    except (msgspec.DecodeError, RecursionError) as error:
        raise UnreadableRoomError(str(error)) from error
