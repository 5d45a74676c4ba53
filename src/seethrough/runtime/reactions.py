"""Passes reactions on, within limits. Like motion, they are never stepped and never saved."""

from collections.abc import Iterable

from seethrough.kernel.contract import SeatId
from seethrough.protocol.messages import Reaction, Refused, encode
from seethrough.room import reactions
from seethrough.room.state import Room
from seethrough.runtime.connection import Connection
from seethrough.runtime.limits import Allowance

A_SEAT = 5, 5
"""So many at once, which come back over so many seconds."""
A_ROOM = 30, 3


class ReactionRelay:
    __slots__ = ("_room", "_seats")

    def __init__(self) -> None:
        self._room = Allowance(*A_ROOM)
        self._seats: dict[SeatId, Allowance] = {}

    def relay(
        self, room: Room, sender: Connection, reaction: Reaction, connections: Iterable[Connection]
    ) -> None:
        """The sender is sent it too, and so sees that it has counted."""
        if objection := reactions.objection(room, sender.device, reaction.seat):
            sender.send(Refused(objection))
        elif not (self._allowance(room, reaction.seat).take() and self._room.take()):
            sender.send(Refused("too_fast"))
        else:
            links = [
                each.link for each in connections if each.reactions and room.is_inside(each.device)
            ]
            sender.link.share(encode(reaction), links)

    def _allowance(self, room: Room, seat: SeatId) -> Allowance:
        if seat not in self._seats:
            self._seats = {id_: kept for id_, kept in self._seats.items() if room.seat(id_)}
            self._seats[seat] = Allowance(*A_SEAT)
        return self._seats[seat]
