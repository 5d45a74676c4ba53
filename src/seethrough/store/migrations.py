"""Brings a room that an earlier release stored up to the present format.

A room is migrated by the server that claims it, in one ordinary save. So a kill leaves it wholly
old or wholly new, and a server starts at once however many rooms it has.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress

import msgspec

from seethrough.games.registry import GAMES
from seethrough.kernel.migrations import Json, Migrations
from seethrough.store.contract import HOST_STOCK, Lease, Store, StoredRecord, StoredRoom
from seethrough.store.format import (
    DAMAGE,
    GAME_STOCK,
    UnreadableRoomError,
    as_json,
    memory_stock,
    restore,
)


async def migrate(store: Store, lease: Lease, stored: StoredRoom) -> tuple[Lease, StoredRoom]:
    """Takes a room as it was claimed. One that cannot be migrated stays as it is."""
    if stored.format != 1:
        return lease, stored
    extras = await store.format_1_extras(lease.code)
    try:
        room, records = _room_from_format_1(stored.body, extras)
        restore(room)
    except (*DAMAGE, UnreadableRoomError) as error:
        # Its finished games can still be read.
        if results := list(_results_from_format_1(extras, {})):
            await store.save(lease, stored, results)
        raise UnreadableRoomError(f"it cannot be migrated: {error!r}") from error
    lease = await store.save(lease, room, records)
    await store.drop_format_1_extras(lease.code)
    return lease, room


def _room_from_format_1(
    body: str, extras: Mapping[str, str]
) -> tuple[StoredRoom, list[StoredRecord]]:
    whole: Json = msgspec.json.decode(body)
    room = whole["room"]
    room["advised"] = room.pop("bots_see")
    stocks = {memory_stock(game): memory for game, memory in room.pop("histories").items()}
    number, records, still_known = room["games_started"], [], {}
    if sitting := room["sitting"]:
        game = GAMES[sitting["state"]["game"]]
        migrated = (game.offer(Migrations) or Migrations({})).steps[1](sitting["state"])
        sitting["state"] = migrated.state
        gone = {seat["id"] for seat in sitting["departed"]} & migrated.left_with.keys()
        sitting["left_with"] = {seat: migrated.left_with[seat] for seat in sorted(gone)}
        stocks[memory_stock(game.name)] = migrated.memory
        if game.stock:
            stocks[GAME_STOCK], migrated.state[game.stock] = migrated.state[game.stock], None
        records = [
            StoredRecord(number, each.kind, each.round, each.number, 2, as_json(each.body))
            for each in migrated.records
        ]
        cast = [
            {
                "id": seat["id"],
                "name": seat["name"],
                "avatar": seat["avatar"],
                "bot": bool(seat["bot"]),
            }
            for seat in (*room["seats"], *sitting["departed"])
        ]
        still_known = {number: {"cast": cast, "pictures": bool(records)}}
    records += _results_from_format_1(extras, still_known)
    records += [
        StoredRecord(number, "clip", int(name.removeprefix("clip/")), 0, 2, clip)
        for name, clip in extras.items()
        if name.startswith("clip/")
    ]
    written = {name: as_json(part) for name, part in stocks.items()}
    return StoredRoom(2, as_json(whole), written | {HOST_STOCK: str(room["host"])}), records


def _results_from_format_1(
    extras: Mapping[str, str], still_known: Mapping[int, Json]
) -> Iterator[StoredRecord]:
    """Like all that format 1 stored, they have no lifetime of their own, and go with the room.

    More is known of the game that is still on the table.
    """
    for name, body in extras.items():
        if name.startswith("game/"):
            number = int(name.removeprefix("game/"))
            yield StoredRecord(number, "game", 0, 0, 2, _result(body, still_known.get(number, {})))


def _result(body: str, more: Json) -> str:
    with suppress(*DAMAGE):
        game = msgspec.json.decode(body)
        anyone_scored = any(player["score"] for player in game["players"])
        for player in game["players"]:
            player |= {"id": None, "left": False, "won": player["won"] and anyone_scored}
        return as_json(game | {"cast": []} | more)
    return body
