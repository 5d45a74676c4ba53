"""Forgives a reload: someone who has only just dropped out is still waited for."""

from collections.abc import Iterable
from typing import TypeAlias

from seethrough.kernel.contract import Millis, Participants, SeatId

# Long enough for a reload, which should decide no vote, cost no turn and end no game.
GRACE: Millis = 10_000

Excuses: TypeAlias = dict[SeatId, Millis]
"""When the absence of each player who has dropped out begins to count."""


def excuses(earlier: Excuses, before: Participants, after: Participants, now: Millis) -> Excuses:
    was_here = {player.seat for player in before if player.present}
    return {
        player.seat: now + GRACE if player.seat in was_here else earlier.get(player.seat, 0)
        for player in after
        if not player.present
    }


def waited_for(
    seats: Iterable[SeatId], players: Participants, excused: Excuses, at_most: Millis
) -> Millis:
    """Until when these seats hold play up. Those who are here do so for the whole time allowed."""
    here = {player.seat for player in players if player.present}
    waits = (at_most if seat in here else excused.get(seat, 0) for seat in seats)
    return min(at_most, max(waits, default=0))
