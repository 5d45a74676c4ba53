"""One room's dealings with the database. They wait for as long as it is out of reach."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from seethrough.games.registry import GameState, game_of
from seethrough.kernel.contract import Memory, Record, remembered
from seethrough.pictures.dealing import about_packs
from seethrough.room.gameplay import running
from seethrough.room.state import Room
from seethrough.runtime import records
from seethrough.runtime.metrics import METRICS
from seethrough.store.contract import Lease, Store, StoreError
from seethrough.store.format import Snapshot, as_json, memory_stock, to_store

log = logging.getLogger(__name__)

T = TypeVar("T")

_PACKS = "packs"
_SLOW_SECONDS = 3
_RETRY_SECONDS = 1


class RoomSaver:
    __slots__ = ("_on_stall", "_record_seconds", "_saved", "_store", "lease", "stalled")

    def __init__(
        self,
        store: Store,
        lease: Lease,
        saved: Room,
        record_days: int,
        on_stall: Callable[[], object],
    ) -> None:
        """`on_stall` is called whenever `stalled` is set or cleared."""
        self.lease = lease
        self.stalled = False
        self._store = store
        self._saved = saved
        self._record_seconds = record_days * 86_400
        self._on_stall = on_stall

    async def memory(self, game: str) -> Memory:
        """A pack's word that has been played in one game is played for the others too."""
        return remembered(await self._memory(game), await self._memory(_PACKS))

    async def _memory(self, game: str) -> Memory:
        stored = await self.patiently(
            lambda: self._store.stock(self.lease.code, memory_stock(game))
        )
        # A damaged memory costs only some repeats.
        with suppress(msgspec.DecodeError):
            return msgspec.json.decode(stored or "{}", type=Memory)
        return {}

    async def kept(self, room: Room) -> list[object]:
        return await self.patiently(lambda: records.finished_records(self._store, room))

    async def save(self, snapshot: Snapshot, finished: Sequence[Record]) -> Sequence[Record]:
        """Returns the records that it wrote: those given, and any new result."""
        before, room, started = self._saved, snapshot.room, time.perf_counter()
        stored = to_store(snapshot, before)
        if room.sitting and not running(room):
            result = await self.patiently(lambda: records.new_result(self._store, before, room))
            finished = (*finished, *result)
            if running(before):
                stored = replace(
                    stored, stocks=stored.stocks | await self._new_memory(room.sitting.state)
                )
        kept_until = int(time.time()) + self._record_seconds
        rows = [records.to_store(record, room, kept_until) for record in finished]
        self.lease = await self.patiently(lambda: self._store.save(self.lease, stored, rows))
        self._saved = room
        if room.games_started != before.games_started:
            oldest = room.games_started - records.GAMES_WITH_CLIPS + 1
            await self.patiently(lambda: self._store.forget(room.code, records.CLIP, oldest))
        METRICS.saves += 1
        METRICS.save_seconds += time.perf_counter() - started
        return finished

    async def delete(self) -> None:
        await self.patiently(lambda: self._store.delete(self.lease))

    async def _new_memory(self, state: GameState) -> dict[str, str]:
        game = game_of(state)
        latest = game.memory(state)
        shared = about_packs(latest)
        own = {id_: played for id_, played in latest.items() if id_ not in shared}
        return {
            memory_stock(name): as_json(remembered(await self._memory(name), news))
            for name, news in ((game.name, own), (_PACKS, shared))
            if news
        }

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
