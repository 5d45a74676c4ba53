"""One room's dealings with the database. They wait for as long as it is out of reach."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Mapping
from typing import TypeVar

from seethrough.room.state import Room
from seethrough.runtime.metrics import METRICS
from seethrough.runtime.records import new_results
from seethrough.store.contract import Lease, Store, StoreError
from seethrough.store.format import Snapshot, record

log = logging.getLogger(__name__)

T = TypeVar("T")

_SLOW_SECONDS = 3
_RETRY_SECONDS = 1


class RoomSaver:
    __slots__ = ("_on_stall", "_store", "lease", "stalled")

    def __init__(self, store: Store, lease: Lease, on_stall: Callable[[], object]) -> None:
        """`on_stall` is called whenever `stalled` is set or cleared."""
        self.lease = lease
        self.stalled = False
        self._store = store
        self._on_stall = on_stall

    async def save(self, before: Room, snapshot: Snapshot, clips: Mapping[str, str | None]) -> None:
        saved, started = record(snapshot), time.perf_counter()
        results = await self.patiently(lambda: new_results(self._store, before, snapshot.room))
        keepsakes = {**clips, **results}
        self.lease = await self.patiently(lambda: self._store.save(self.lease, saved, keepsakes))
        METRICS.saves += 1
        METRICS.save_seconds += time.perf_counter() - started

    async def delete(self) -> None:
        await self.patiently(lambda: self._store.delete(self.lease))

    async def patiently(self, use_store: Callable[[], Awaitable[T]]) -> T:
        while True:
            # A database that hangs gives no error, or not for a long while.
            slow = asyncio.get_running_loop().call_later(_SLOW_SECONDS, self._stall, "It is slow.")
            try:
                result = await use_store()
                break
            except StoreError as error:
                METRICS.store_failures += 1
                self._stall(str(error))
            finally:
                slow.cancel()
            await asyncio.sleep(_RETRY_SECONDS)
        if self.stalled:
            self.stalled = False
            self._on_stall()
        return result

    def _stall(self, cause: str) -> None:
        if not self.stalled:
            code = self.lease.code
            log.warning("Room %s must wait for the database. %s", code, cause, extra={"room": code})
        self.stalled = True
        self._on_stall()
