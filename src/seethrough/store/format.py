"""Turns a room into its stored form and back.

What is stored is the whole state, defaults included, rather than a log of commands: rules change,
and an old log would replay differently. Any change to a saved type needs a new FORMAT, a step in
`migrations.py`, and a fixture of the old format in the tests.
"""

from contextlib import suppress

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from seethrough.games.registry import MODES, game_of
from seethrough.kernel.contract import Millis
from seethrough.room import door
from seethrough.room.state import Classroom, DeviceId, Room
from seethrough.store.contract import HOST_STOCK, StoredRoom

FORMAT = 2

GAME_STOCK = "game"
"""Names the part of a game's state that is saved only when it has changed."""


class Snapshot(Struct, frozen=True):
    room: Room
    clock: Millis
    """The room's time when it was saved. It goes on from here, so downtime costs no game time."""


class UnreadableRoomError(Exception):
    """A stored room is damaged, or comes from a newer version."""


DAMAGE = (msgspec.DecodeError, RecursionError, LookupError, TypeError, AttributeError, ValueError)
"""What comes of handling JSON that has not the expected shape."""

_decoder = msgspec.json.Decoder(Snapshot)


def memory_stock(game: str) -> str:
    """Names what a game has shown a room in its finished games."""
    return f"memory/{game}"


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def to_store(snapshot: Snapshot, last_saved: Room | None = None) -> StoredRoom:
    room, stock = _without_stock(snapshot.room)
    unchanged = last_saved is not None and _without_stock(last_saved)[1] is stock
    stocks = {} if unchanged else {GAME_STOCK: as_json(stock)}
    if last_saved is None or last_saved.host != room.host:
        stocks[HOST_STOCK] = room.host
    return StoredRoom(FORMAT, as_json(Snapshot(room, snapshot.clock)), stocks)


def restore(stored: StoredRoom) -> Snapshot:
    if stored.format != FORMAT:
        raise UnreadableRoomError(f"it has format {stored.format}; this version reads {FORMAT}")
    try:
        whole = msgspec.json.decode(stored.body)
        sitting = whole["room"]["sitting"]
        if sitting and (field := MODES[sitting["state"]["game"]].stock):
            sitting["state"][field] = msgspec.json.decode(stored.stocks[GAME_STOCK])
        return _decoder.decode(msgspec.json.encode(whole))
    except DAMAGE as error:
        raise UnreadableRoomError(repr(error)) from error


def may_read_records(stored: StoredRoom, device: DeviceId | None) -> bool:
    """It needs little of the room, so that a damaged one's history can still be read."""
    try:
        room = msgspec.json.decode(stored.body)["room"]
        classroom = msgspec.convert(room.get("classroom"), Classroom | None)
        return door.may_read_records(room["host"], classroom, device)
    except DAMAGE:
        return '"classroom":{' not in stored.body


def game_chosen_with(stored: StoredRoom, device: str) -> str | None:
    """The name of the room's game, if the room knows this device."""
    with suppress(*DAMAGE):
        room = msgspec.json.decode(stored.body)["room"]
        known = device == room["host"] or device in room["devices"]
        return str(room["chosen"]) if known and not room.get("deleted") else None
    return None


def _without_stock(room: Room) -> tuple[Room, object]:
    sitting = room.sitting
    if sitting is None or (field := game_of(sitting.state).stock) is None:
        return room, None
    state = replace(sitting.state, **{field: None})
    return replace(room, sitting=replace(sitting, state=state)), getattr(sitting.state, field)
