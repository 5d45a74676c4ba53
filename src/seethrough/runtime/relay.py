"""Passes the giver's motion frames on to everyone else. They never touch the state or the disk."""

from collections.abc import Iterable

from seethrough.kernel.contract import Stage
from seethrough.kernel.motion import Motion, keeps_sizes
from seethrough.protocol.messages import Refused, encode
from seethrough.room import table
from seethrough.room.state import DeviceId, Room
from seethrough.runtime.visitor import Visitor


class Relay:
    __slots__ = ("_performer", "_stage")

    def __init__(self) -> None:
        self._stage: Stage | None = None
        self._performer: DeviceId | None = None

    def follow(self, room: Room) -> None:
        """Works out who may send once for each state, rather than once for each frame."""
        self._stage = table.stage(room)
        seat = room.seat(self._stage.seat) if self._stage else None
        self._performer = seat.device if seat else None

    def relay(self, sender: Visitor, frame: Motion, audience: Iterable[Visitor]) -> None:
        stage = self._stage
        if stage is None or frame.round != stage.round:
            sender.send(Refused("too_late"))
        elif sender.device != self._performer:
            sender.send(Refused("not_your_turn"))
        elif not keeps_sizes(stage, frame):
            sender.send(Refused("one_size"))
        else:
            # Encoded afresh, so that nothing but poses can ride along.
            text = encode(frame)
            for visitor in audience:
                if visitor is not sender:
                    visitor.link.offer(text)
