"""Lists the rooms that a device can go back to, without loading any of them."""

from collections.abc import Iterable
from datetime import UTC, datetime

from msgspec import Struct

from seethrough.room.state import DeviceId
from seethrough.runtime import records
from seethrough.store.contract import HOST_STOCK, HostedRoom, Store
from seethrough.store.format import game_chosen_with

PAGE = 5


class OwnRoom(Struct, frozen=True):
    code: str
    game: str
    used_at: str | None = None
    """ISO 8601, in UTC. Only its host is told."""
    closed: bool = False
    """Whether it has expired, and left only its results and reports."""


class OwnRooms(Struct, frozen=True):
    hosted: list[OwnRoom]
    visited: list[OwnRoom]
    next: int | None
    """How many to skip for the next page of hosted rooms, if there is one."""


async def rooms_of(store: Store, device: DeviceId, visited: Iterable[str], skip: int) -> OwnRooms:
    found = await store.hosted(device, skip, PAGE + 1)
    hosted = [await _hosted(store, device, each) for each in found[:PAGE]]
    as_guest = [
        await _open(store, device, code)
        for code in dict.fromkeys(visited)
        if await store.stock(code, HOST_STOCK) != device
    ]
    onward = skip + PAGE if len(found) > PAGE else None
    return OwnRooms(list(filter(None, hosted)), list(filter(None, as_guest)), onward)


async def _hosted(store: Store, device: DeviceId, room: HostedRoom) -> OwnRoom | None:
    if room.saved_at is not None:
        used_at = datetime.fromtimestamp(room.saved_at, UTC).isoformat()
        return await _open(store, device, room.code, used_at)
    games = await records.results(store, room.code, device)
    return OwnRoom(room.code, games[-1].game, games[-1].finished_at, closed=True) if games else None


async def _open(
    store: Store, device: DeviceId, code: str, used_at: str | None = None
) -> OwnRoom | None:
    stored = await store.peek(code)
    game = game_chosen_with(stored, device) if stored else None
    return OwnRoom(code, game, used_at) if game else None
