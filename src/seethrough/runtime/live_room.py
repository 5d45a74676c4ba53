"""One room in memory. It takes events in order, saves, and only then shows the result.

An event is stamped when it arrives, so waiting for the disk costs nobody a race. The room keeps
no task of its own while its inbox is empty, and it never waits for a socket.
"""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable
from typing import NamedTuple, assert_never

from msgspec.structs import replace

from seethrough import bots
from seethrough.kernel.contract import Millis, Refusal
from seethrough.kernel.motion import Motion
from seethrough.protocol import messages
from seethrough.room import events, rules
from seethrough.room.state import DeviceId
from seethrough.runtime.audience import Audience
from seethrough.runtime.clock import Clock
from seethrough.runtime.counts import COUNTS
from seethrough.runtime.keepsakes import outdated_clips
from seethrough.runtime.ledger import Ledger
from seethrough.runtime.limits import Limits
from seethrough.runtime.relay import Relay
from seethrough.runtime.shelf import Shelf
from seethrough.runtime.visitor import Visitor
from seethrough.runtime.warmth import warm_up
from seethrough.store.contract import Lease, LeaseLostError, Store
from seethrough.store.format import Snapshot

log = logging.getLogger(__name__)

_HEARTBEAT_SECONDS = 2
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
        limits: Limits,
        on_close: Callable[[], object],
    ) -> None:
        self.ledger = Ledger(store, lease, self._mind_the_stall)
        self._room = snapshot.room
        self._clock = Clock(snapshot.clock)
        self._shelf = shelf
        self._limits = limits
        self._on_close = on_close
        self._loop = asyncio.get_running_loop()
        self._audience = Audience(lambda: (self._room, self._clock.now()))
        self._relay = Relay()
        self._inbox: deque[_Arrival] = deque()
        self._worker: asyncio.Task[None] | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._heartbeat = self._loop.call_later(_HEARTBEAT_SECONDS, self._beat)
        self._occupied_at = time.monotonic()
        self._refused_bot_moves: list[events.MakeMove] = []
        self._closed = False
        self._log(logging.INFO, "is in memory.")
        self._submit(events.Restarted())

    @property
    def visitors(self) -> int:
        return len(self._audience.visitors)

    def knows(self, device: DeviceId) -> bool:
        return device in self._room.devices

    def is_host(self, device: DeviceId) -> bool:
        return device == self._room.host

    def admit(self, visitor: Visitor, hello: messages.Hello) -> None:
        if self._closed:
            visitor.link.close()
            return
        if earlier := self._audience.visitors.get(visitor.device):
            earlier.dismiss("opened_elsewhere")
        self._audience.visitors[visitor.device] = visitor
        visitor.ping()
        if self.ledger.stalled:
            visitor.send(messages.Stalled())
        self._submit(events.Connected(visitor.device, hello.hidden))
        self._submit(events.Spoke(visitor.device, hello.language))

    def release(self, visitor: Visitor) -> None:
        if self._audience.has(visitor):
            del self._audience.visitors[visitor.device]
            self._submit(events.Disconnected(visitor.device))

    def relay(self, visitor: Visitor, frame: Motion) -> None:
        """The short way in for a frame, which is nearly every message."""
        visitors = self._audience.visitors
        if visitors.get(visitor.device) is visitor:
            visitor.unanswered = 0
            self._relay.relay(visitor, frame, visitors.values())

    def receive(self, visitor: Visitor, message: messages.FromPage) -> None:
        if not self._audience.has(visitor):
            return
        visitor.unanswered = 0
        match message:
            case Motion():
                self.relay(visitor, message)
            case messages.Pong(n):
                self._measure(visitor, n)
            case _ if len(self._inbox) >= _MAX_INBOX:
                visitor.send(messages.Refused("busy", getattr(message, "id", None)))
            case messages.Command(id_, request):
                COUNTS.commands += 1
                self._submit(events.Asked(visitor.device, id_, request), visitor)
            case messages.Visibility(hidden):
                self._submit(events.Connected(visitor.device, hidden))
            case messages.Speak(language):
                self._submit(events.Spoke(visitor.device, language))
            case messages.Hello():
                visitor.send(messages.Refused("repeated"))
            case _:
                assert_never(message)

    def give_up(self) -> None:
        """Another server has the room now, or it is gone."""
        if not self._closed:
            self._log(logging.WARNING, "has been claimed by another server.")
            COUNTS.rooms_lost += 1
            self.close()

    def close(self, why: str | None = None) -> None:
        """Leaves memory. Pages reconnect, and find the room as it was last saved."""
        if self._closed:
            return
        self._closed = True
        self._inbox.clear()
        for pending in (self._alarm, self._heartbeat, self._worker):
            if pending:
                pending.cancel()
        self._audience.disperse(why)
        self._on_close()

    def _log(self, level: int, news: str) -> None:
        code, failed = self._room.code, level >= logging.ERROR
        log.log(level, "Room %s %s", code, news, exc_info=failed, extra={"room": code})

    def _mind_the_stall(self) -> None:
        if self.ledger.stalled:
            self._clock.stop()
            self._audience.announce_stall()
        else:
            self._clock.go()

    def _measure(self, visitor: Visitor, ping: int) -> None:
        round_trip, known = visitor.pong(ping), self._room.devices.get(visitor.device)
        if round_trip is None or self.ledger.stalled:
            return
        if known is None or abs(round_trip - known.round_trip) > _ROUND_TRIP_NOISE:
            self._submit(events.Measured(visitor.device, round_trip))

    def _beat(self) -> None:
        self._heartbeat = self._loop.call_later(_HEARTBEAT_SECONDS, self._beat)
        for visitor in list(self._audience.visitors.values()):
            if visitor.is_silent():
                visitor.link.close()
                self.release(visitor)
            else:
                visitor.ping()
        if self.visitors or self._worker:
            self._occupied_at = time.monotonic()
        elif time.monotonic() - self._occupied_at > self._limits.empty_seconds:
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
            if not self._closed:
                self._audience.publish_soon()
                self._set_alarm()
                warm_up(self._room)
        except LeaseLostError:
            self.give_up()
        except Exception:
            self._log(logging.ERROR, "failed, and will reload from its last save.")
            self.close()
        finally:
            self._worker = None

    async def _step(self, arrival: _Arrival) -> None:
        event = arrival.event
        if isinstance(event, events.Asked) and (needed := rules.pack_needed(self._room, event)):
            pack = await self.ledger.patiently(lambda: self._shelf.get(*needed))
            event = replace(event, pack=pack)
        result = rules.step(self._room, event, arrival.at)
        if isinstance(result, Refusal):
            self._refuse(arrival, result)
            return
        self._refused_bot_moves.clear()
        room = result.state
        if room.deleted:
            await self.ledger.delete()
            self.close("room_deleted")
            return
        if result.save:
            self._audience.publish_soon()
            clips = outdated_clips(self._room, room) | self._relay.finished_clip(room)
            await self.ledger.save(self._room, Snapshot(room, arrival.at), clips)
        self._room = room
        self._relay.follow(room)
        if isinstance(event, events.TimePassed):
            # A card that turned up late would eat into each player's allowance.
            self._audience.publish()

    def _refuse(self, arrival: _Arrival, refusal: Refusal) -> None:
        event, sender = arrival.event, arrival.sender
        if sender and isinstance(event, events.Asked):
            # The view goes first, or a repeat of a command that worked would read as a failure.
            self._audience.publish_to([sender])
            sender.send(messages.Refused(refusal.code, event.id))
        elif isinstance(event, events.BotMoved):
            self._refused_bot_moves.append(event.request)

    def _set_alarm(self) -> None:
        """Arms the room's only timer, for its deadline or a bot's next move."""
        if self._alarm:
            self._alarm.cancel()
        now = self._clock.now()
        event, frame = (
            bots.next_event(self._room, self._refused_bot_moves),
            bots.next_frame(self._room, now),
        )
        if frame and (event is None or frame[0] < event[0]):
            self._alarm = self._loop.call_later(_seconds(frame[0] - now), self._animate, frame[1])
        elif event:
            self._alarm = self._loop.call_later(_seconds(event[0] - now), self._submit, event[1])

    def _animate(self, frame: Motion) -> None:
        # A room that is at work sets its alarm again when it has finished.
        if self._worker is None:
            self._relay.show(frame, [visitor.link for visitor in self._audience.visitors.values()])
            self._set_alarm()


def _seconds(wait: Millis) -> float:
    # A timer may fire a little early, so aim just past the millisecond.
    return max(0, wait + 1) / 1000
