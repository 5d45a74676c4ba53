"""Passes the giver's motion frames on to everyone else. They never touch the state."""

from collections.abc import Iterable

from seethrough.kernel.contract import Stage
from seethrough.pictures.clips import Recording
from seethrough.pictures.motion import Motion, keeps_sizes
from seethrough.protocol.messages import Refused, encode
from seethrough.room import gameplay
from seethrough.room.state import DeviceId, Room
from seethrough.runtime.connection import Connection, Link
from seethrough.runtime.metrics import METRICS
from seethrough.runtime.records import clip_name


class Relay:
    __slots__ = ("_performer", "_recording", "_stage")

    def __init__(self) -> None:
        self._stage: Stage | None = None
        self._performer: DeviceId | None = None
        self._recording: Recording | None = None

    def finished_clip(self, room: Room) -> dict[str, str]:
        """The keepsake to save with this state, if it ends the turn that is being recorded."""
        stage, recording = gameplay.stage(room), self._recording
        if recording is None or (stage and stage.round == recording.round):
            return {}
        return {clip_name(recording.round): recording.clip()}

    def follow(self, room: Room) -> None:
        """Works out who may send once for each state, rather than once for each frame."""
        stage = gameplay.stage(room)
        if stage and self._recording and self._recording.round == stage.round:
            self._recording.follow(stage)
        else:
            self._recording = Recording(stage) if stage else None
        self._stage = None if room.sitting and room.sitting.pause else stage
        seat = room.seat(stage.seat) if stage else None
        self._performer = seat.device if seat else None

    def relay(self, sender: Connection, frame: Motion, audience: Iterable[Connection]) -> None:
        stage = self._stage
        if stage is None or frame.round != stage.round:
            sender.send(Refused("too_late"))
        elif sender.device != self._performer:
            sender.send(Refused("not_your_turn"))
        elif not keeps_sizes(stage, frame):
            sender.send(Refused("one_size"))
        else:
            self.show(
                frame, [connection.link for connection in audience if connection is not sender]
            )

    def show(self, frame: Motion, links: list[Link]) -> None:
        # Encoded afresh, so that nothing but poses can ride along.
        text = encode(frame)
        if links:
            links[0].share(text, links)
        if self._recording:
            self._recording.add(text)
        METRICS.frames += 1
