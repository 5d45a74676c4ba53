"""One room in memory. It takes events in order, saves, and only then shows the result.

An event is stamped when it arrives, so waiting for the disk costs nobody a race. The room keeps
no task of its own while its inbox is empty, and it never waits for a socket.
"""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from typing import NamedTuple, TypeVar, assert_never

from msgspec.structs import replace

from seethrough import bots
from seethrough.kernel.contract import Millis, Refusal
from seethrough.kernel.motion import Motion
from seethrough.protocol import messages
from seethrough.room import events, rules
from seethrough.room.state import DeviceId, Room
from seethrough.room.view import views
from seethrough.runtime.clock import Clock
from seethrough.runtime.keepsakes import new_results, outdated_clips
from seethrough.runtime.relay import Relay
from seethrough.runtime.shelf import Shelf
from seethrough.runtime.visitor import Visitor
from seethrough.runtime.warmth import warm_up
from seethrough.store.contract import Lease, LeaseLostError, Store, StoreError
from seethrough.store.format import Snapshot, record

log = logging.getLogger(__name__)

T = TypeVar("T")

_HEARTBEAT_SECONDS = 2
_RETRY_SECONDS = 1
_EMPTY_SECONDS = 60
_TABLEFUL = 10
_PACE_SECONDS_EACH = 0.007
_MAX_INBOX = 1000
_ROUND_TRIP_NOISE: Millis = 10


class _Arrival(NamedTuple):
    event: events.RoomEvent
    at: Millis
    sender: Visitor | None


class LiveRoom:
    def __init__(
        self,
        snapshot: Snapshot,
        lease: Lease,
        store: Store,
        shelf: Shelf,
        on_close: Callable[[], object],
    ) -> None:
        self._room = snapshot.room
        self._clock = Clock(snapshot.clock)
        self._lease = lease
        self._store = store
        self._shelf = shelf
        self._on_close = on_close
        self._loop = asyncio.get_running_loop()
        self._visitors: dict[DeviceId, Visitor] = {}
        self._relay = Relay()
        self._inbox: deque[_Arrival] = deque()
        self._worker: asyncio.Task[None] | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._heartbeat = self._loop.call_later(_HEARTBEAT_SECONDS, self._beat)
        self._occupied_at = time.monotonic()
        self._refused_bot_moves: list[events.MakeMove] = []
        self._pacer: asyncio.TimerHandle | None = None
        self._published_at = 0.0
        self._urgent = False
        self._closed = False
        self._submit(events.Restarted())

    def is_host(self, device: DeviceId) -> bool:
        return device == self._room.host

    def admit(self, visitor: Visitor, hello: messages.Hello) -> None:
        if self._closed:
            visitor.link.close()
            return
        if earlier := self._visitors.get(visitor.device):
            earlier.dismiss("opened_elsewhere")
        self._visitors[visitor.device] = visitor
        visitor.ping()
        self._submit(events.Connected(visitor.device, hello.hidden))
        self._submit(events.Spoke(visitor.device, hello.language))

    def release(self, visitor: Visitor) -> None:
        if self._visitors.get(visitor.device) is visitor:
            del self._visitors[visitor.device]
            self._submit(events.Disconnected(visitor.device))

    def receive(self, visitor: Visitor, message: messages.FromPage) -> None:
        if self._visitors.get(visitor.device) is not visitor:
            return
        visitor.heard_at = time.monotonic()
        match message:
            case Motion():
                self._relay.relay(visitor, message, self._visitors.values())
            case messages.Command(id_) if len(self._inbox) >= _MAX_INBOX:
                visitor.send(messages.Refused("busy", id_))
            case messages.Command(id_, request):
                self._submit(events.Asked(visitor.device, id_, request), visitor)
            case messages.Visibility(hidden):
                self._submit(events.Connected(visitor.device, hidden))
            case messages.Speak(language):
                self._submit(events.Spoke(visitor.device, language))
            case messages.Pong(n):
                self._measure(visitor, n)
            case messages.Hello():
                visitor.send(messages.Refused("repeated"))
            case _:
                assert_never(message)

    def close(self) -> None:
        """Leaves memory. Pages reconnect, and find the room as it was last saved."""
        if self._closed:
            return
        self._closed = True
        for pending in (self._alarm, self._heartbeat, self._pacer, self._worker):
            if pending:
                pending.cancel()
        for visitor in self._visitors.values():
            visitor.link.close()
        self._visitors.clear()
        self._on_close()

    def _measure(self, visitor: Visitor, ping: int) -> None:
        round_trip, known = visitor.pong(ping), self._room.devices.get(visitor.device)
        if round_trip is None:
            return
        if known is None or abs(round_trip - known.round_trip) > _ROUND_TRIP_NOISE:
            self._submit(events.Measured(visitor.device, round_trip))

    def _beat(self) -> None:
        self._heartbeat = self._loop.call_later(_HEARTBEAT_SECONDS, self._beat)
        for visitor in list(self._visitors.values()):
            if visitor.is_silent():
                visitor.link.close()
                self.release(visitor)
            else:
                visitor.ping()
        if self._visitors or self._worker:
            self._occupied_at = time.monotonic()
        elif time.monotonic() - self._occupied_at > _EMPTY_SECONDS:
            self.close()

    def _submit(self, event: events.RoomEvent, sender: Visitor | None = None) -> None:
        if self._closed:
            return
        self._inbox.append(_Arrival(event, self._clock.now(), sender))
        if self._worker is None:
            self._worker = self._loop.create_task(self._work())

    async def _work(self) -> None:
        try:
            while self._inbox:
                await self._step(self._inbox.popleft())
            self._publish_soon()
            self._set_alarm()
            warm_up(self._room)
        except LeaseLostError:
            log.warning("Room %s has been claimed by another server.", self._lease.code)
            self.close()
        except Exception:
            log.exception("Room %s failed, and will reload from its last save.", self._lease.code)
            self.close()
        finally:
            self._worker = None

    async def _step(self, arrival: _Arrival) -> None:
        event = arrival.event
        if isinstance(event, events.Asked) and (needed := rules.pack_needed(self._room, event)):
            event = replace(event, pack=await self._patiently(lambda: self._shelf.get(*needed)))
        result = rules.step(self._room, event, arrival.at)
        if isinstance(result, Refusal):
            if arrival.sender and isinstance(event, events.Asked):
                # The view goes first, or a repeat of a command that worked would read as a failure.
                self._publish([arrival.sender.device])
                arrival.sender.send(messages.Refused(result.code, event.id))
            elif isinstance(event, events.BotMoved):
                self._refused_bot_moves.append(event.request)
            return
        self._refused_bot_moves.clear()
        if result.state.deleted:
            await self._delete()
            return
        if result.save:
            self._publish_soon()
            await self._save(result.state, arrival.at)
        self._room = result.state
        # A card that turns up late would eat into each player's allowance.
        self._urgent |= isinstance(event, events.TimePassed)
        self._relay.follow(self._room)

    async def _save(self, room: Room, at: Millis) -> None:
        saved = record(Snapshot(room, at))
        results = await self._patiently(lambda: new_results(self._store, self._room, room))
        keepsakes = outdated_clips(self._room, room) | self._relay.finished_clip(room) | results
        self._lease = await self._patiently(lambda: self._store.save(self._lease, saved, keepsakes))

    async def _delete(self) -> None:
        await self._patiently(lambda: self._store.delete(self._lease))
        self._inbox.clear()
        for visitor in self._visitors.values():
            visitor.dismiss("room_deleted")
        self.close()

    async def _patiently(self, use_store: Callable[[], Awaitable[T]]) -> T:
        """Holds the game still for as long as the database is out of reach."""
        while True:
            try:
                result = await use_store()
            except StoreError as error:
                log.warning("Cannot save room %s, and will try again. %s", self._lease.code, error)
                self._clock.stop()
                for visitor in self._visitors.values():
                    visitor.last_view = None
                    visitor.send(messages.Stalled())
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                self._clock.go()
                return result

    def _publish_soon(self) -> None:
        """In a crowd, forty touches would each send forty views. So they share their updates."""
        crowd = len(self._visitors) - _TABLEFUL
        wait = self._published_at + crowd * _PACE_SECONDS_EACH - self._loop.time()
        if wait <= 0 or self._urgent:
            self._publish_to_all()
        elif self._pacer is None:
            self._pacer = self._loop.call_later(wait, self._publish_to_all)

    def _publish_to_all(self) -> None:
        if self._pacer:
            self._pacer.cancel()
        self._pacer, self._published_at, self._urgent = None, self._loop.time(), False
        self._publish(self._visitors)

    def _publish(self, devices: Iterable[DeviceId]) -> None:
        room = self._room
        now = room.sitting.game_time(self._clock.now()) if room.sitting else 0
        admitted = [d for d in devices if d in self._visitors and room.is_present(d)]
        for device, view in zip(admitted, views(room, admitted), strict=True):
            visitor = self._visitors[device]
            if view != visitor.last_view:
                visitor.last_view = view
                visitor.send(messages.Update(now, view))

    def _set_alarm(self) -> None:
        """Arms the room's only timer, for its deadline or a bot's next move."""
        if self._alarm:
            self._alarm.cancel()
        if self._closed:
            return
        coming: list[tuple[Millis, events.RoomEvent]] = [
            (plan.at, events.BotMoved(plan.request))
            for plan in bots.plans(self._room)
            if plan.request not in self._refused_bot_moves
        ]
        if (due := rules.deadline(self._room)) is not None:
            coming.append((due, events.TimePassed()))
        if coming:
            at, event = min(coming, key=lambda entry: entry[0])
            # A timer may fire a little early, so aim just past the millisecond.
            seconds = max(0, at + 1 - self._clock.now()) / 1000
            self._alarm = self._loop.call_later(seconds, self._submit, event)
