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
from seethrough.pictures.motion import Motion
from seethrough.pictures.vision.client import VisionClient
from seethrough.protocol import messages
from seethrough.room import events, rules
from seethrough.room.state import DeviceId
from seethrough.runtime.bot_guessers import BotGuessers
from seethrough.runtime.clock import Clock
from seethrough.runtime.connection import Connection
from seethrough.runtime.limits import Limits
from seethrough.runtime.metrics import METRICS
from seethrough.runtime.pack_library import PackLibrary
from seethrough.runtime.preload import warm_up
from seethrough.runtime.publisher import ViewPublisher
from seethrough.runtime.records import outdated_clips
from seethrough.runtime.relay import Relay
from seethrough.runtime.saver import RoomSaver
from seethrough.store.contract import Lease, LeaseLostError, Store
from seethrough.store.format import Snapshot

log = logging.getLogger(__name__)

_HEARTBEAT_SECONDS = 2
_MAX_INBOX = 1000
_ROUND_TRIP_NOISE: Millis = 10


class _Arrival(NamedTuple):
    event: events.RoomEvent
    at: Millis
    sender: Connection | None


class LiveRoom:
    def __init__(
        self,
        snapshot: Snapshot,
        lease: Lease,
        store: Store,
        library: PackLibrary,
        sight: VisionClient,
        limits: Limits,
        on_close: Callable[[], object],
    ) -> None:
        self.saver = RoomSaver(store, lease, self._mind_the_stall)
        self._room = snapshot.room
        self._clock = Clock(snapshot.clock)
        self._library = library
        self._sight = sight
        self._guessers = BotGuessers(sight, library, self._let_bots_guess)
        self._limits = limits
        self._on_close = on_close
        self._loop = asyncio.get_running_loop()
        self._publisher = ViewPublisher(lambda: (self._room, self._clock.now()))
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
        self._mind_the_sight()
        sight.on_loss.add(self._mind_the_sight)

    @property
    def connections(self) -> int:
        return len(self._publisher.connections)

    def knows(self, device: DeviceId) -> bool:
        return device in self._room.devices

    def is_host(self, device: DeviceId) -> bool:
        return device == self._room.host

    def admit(self, connection: Connection, hello: messages.Hello) -> None:
        if self._closed:
            connection.link.close()
            return
        if earlier := self._publisher.connections.get(connection.device):
            earlier.dismiss("opened_elsewhere")
        self._publisher.connections[connection.device] = connection
        connection.ping()
        if self.saver.stalled:
            connection.send(messages.Stalled())
        self._submit(events.Connected(connection.device, hello.hidden))
        self._submit(events.Spoke(connection.device, hello.language))

    def release(self, connection: Connection) -> None:
        if self._publisher.has(connection):
            del self._publisher.connections[connection.device]
            self._submit(events.Disconnected(connection.device))

    def relay(self, connection: Connection, frame: Motion) -> None:
        """The short way in for a frame, which is nearly every message."""
        connections = self._publisher.connections
        if connections.get(connection.device) is connection:
            connection.unanswered = 0
            self._relay.relay(connection, frame, connections.values())

    def receive(self, connection: Connection, message: messages.FromPage) -> None:
        if not self._publisher.has(connection):
            return
        connection.unanswered = 0
        match message:
            case Motion():
                self.relay(connection, message)
            case messages.Pong(n):
                self._measure(connection, n)
            case _ if len(self._inbox) >= _MAX_INBOX:
                connection.send(messages.Refused("busy", getattr(message, "id", None)))
            case messages.Command(id_, request):
                METRICS.commands += 1
                self._submit(events.Asked(connection.device, id_, request), connection)
            case messages.Visibility(hidden):
                self._submit(events.Connected(connection.device, hidden))
            case messages.Speak(language):
                self._submit(events.Spoke(connection.device, language))
            case messages.Hello():
                connection.send(messages.Refused("repeated"))
            case _:
                assert_never(message)

    def give_up(self) -> None:
        """Another server has the room now, or it is gone."""
        if not self._closed:
            self._log(logging.WARNING, "has been claimed by another server.")
            METRICS.rooms_lost += 1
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
        self._guessers.close()
        self._sight.on_loss.discard(self._mind_the_sight)
        self._publisher.disperse(why)
        self._on_close()

    def _log(self, level: int, news: str) -> None:
        code, failed = self._room.code, level >= logging.ERROR
        log.log(level, "Room %s %s", code, news, exc_info=failed, extra={"room": code})

    def _mind_the_stall(self) -> None:
        if self.saver.stalled:
            self._clock.stop()
            self._publisher.announce_stall()
        else:
            self._clock.go()

    def _mind_the_sight(self) -> None:
        self._submit(events.SightChanged(self._sight.works))

    def _measure(self, connection: Connection, ping: int) -> None:
        round_trip, known = connection.pong(ping), self._room.devices.get(connection.device)
        if round_trip is None or self.saver.stalled:
            return
        if known is None or abs(round_trip - known.round_trip) > _ROUND_TRIP_NOISE:
            self._submit(events.Measured(connection.device, round_trip))

    def _beat(self) -> None:
        self._heartbeat = self._loop.call_later(_HEARTBEAT_SECONDS, self._beat)
        for connection in list(self._publisher.connections.values()):
            if connection.is_silent():
                connection.link.close()
                self.release(connection)
            else:
                connection.ping()
        if self.connections or self._worker:
            self._occupied_at = time.monotonic()
        elif time.monotonic() - self._occupied_at > self._limits.empty_seconds:
            self.close()

    def _submit(self, event: events.RoomEvent, sender: Connection | None = None) -> None:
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
                self._publisher.publish_soon()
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
            pack = await self.saver.patiently(lambda: self._library.get(*needed))
            event = replace(event, pack=pack)
        result = rules.step(self._room, event, arrival.at)
        if isinstance(result, Refusal):
            self._refuse(arrival, result)
            return
        self._refused_bot_moves.clear()
        room = result.state
        if room.deleted:
            await self.saver.delete()
            self.close("room_deleted")
            return
        if result.save:
            self._publisher.publish_soon()
            clips = outdated_clips(self._room, room) | self._relay.finished_clip(room)
            await self.saver.save(self._room, Snapshot(room, arrival.at), clips)
        self._room = room
        self._relay.follow(room)
        if isinstance(event, events.TimePassed):
            # A card that turned up late would eat into each player's allowance.
            self._publisher.publish()

    def _refuse(self, arrival: _Arrival, refusal: Refusal) -> None:
        event, sender = arrival.event, arrival.sender
        if sender and isinstance(event, events.Asked):
            # The view goes first, or a repeat of a command that worked would read as a failure.
            self._publisher.publish_to([sender])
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
        guess = self._guessers.due(self._room, now)
        if guess is not None and all(guess < other[0] for other in (event, frame) if other):
            self._alarm = self._loop.call_later(_seconds(guess - now), self._let_bots_guess)
        elif frame and (event is None or frame[0] < event[0]):
            self._alarm = self._loop.call_later(_seconds(frame[0] - now), self._animate, frame[1])
        elif event:
            self._alarm = self._loop.call_later(_seconds(event[0] - now), self._submit, event[1])

    def _animate(self, frame: Motion) -> None:
        # A room that is at work sets its alarm again when it has finished.
        if self._worker is None:
            self._relay.show(
                frame, [connection.link for connection in self._publisher.connections.values()]
            )
            self._set_alarm()

    def _let_bots_guess(self) -> None:
        if self._worker is None:
            if guess := self._guessers.act(self._room, self._clock.now()):
                self._submit(guess)
            else:
                self._set_alarm()


def _seconds(wait: Millis) -> float:
    # A timer may fire a little early, so aim just past the millisecond.
    return max(0, wait + 1) / 1000
