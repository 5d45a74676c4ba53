"""All of a server's rooms: opens new ones, and loads stored ones when someone asks for them."""

import asyncio
import logging
import secrets

from seethrough.kernel.contract import Refusal
from seethrough.protocol.messages import NewRoom
from seethrough.room.codes import new_code, read_code
from seethrough.room.rules import open_room
from seethrough.runtime.live_room import LiveRoom
from seethrough.runtime.shelf import Shelf
from seethrough.runtime.visitor import device_id
from seethrough.store.contract import Store
from seethrough.store.format import Snapshot, UnreadableRoomError, record, restore

log = logging.getLogger(__name__)


class Rooms:
    def __init__(self, store: Store, shelf: Shelf) -> None:
        self._shelf = shelf
        self._store = store
        self._live: dict[str, LiveRoom] = {}
        self._loading: dict[str, asyncio.Task[LiveRoom | Refusal]] = {}

    async def open(self, wish: NewRoom) -> str | Refusal:
        """Stores a new room and returns its code."""
        while True:
            code = new_code(secrets.SystemRandom())
            room = open_room(
                code, secrets.randbits(63), wish.game, device_id(wish.secret), wish.name
            )
            if isinstance(room, Refusal):
                return room
            if await self._store.create(code, record(Snapshot(room, clock=0))):
                return code

    async def find(self, typed: str) -> LiveRoom | Refusal:
        code = read_code(typed)
        if code is None:
            return Refusal("no_such_room")
        if code in self._live:
            return self._live[code]
        # After a restart a room's pages all come back at once, and must share one claim.
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def _load(self, code: str) -> LiveRoom | Refusal:
        try:
            claimed = await self._store.claim(code)
            if claimed is None:
                return Refusal("no_such_room")
            lease, stored = claimed
            room = LiveRoom(
                restore(stored), lease, self._store, self._shelf, lambda: self._live.pop(code)
            )
        except UnreadableRoomError as error:
            log.warning("Room %s cannot be read, and is left as it is: %s", code, error)
            return Refusal("room_unreadable")
        finally:
            del self._loading[code]
        self._live[code] = room
        return room

    def close(self) -> None:
        for loading in self._loading.values():
            loading.cancel()
        for room in list(self._live.values()):
            room.close()
