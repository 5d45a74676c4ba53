"""How long play waits for someone who has dropped out, or who is there and does nothing."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from seethrough.kernel.contract import Millis, Participants, SeatId

# Long enough for a reload, which should decide no vote, cost no turn and end no game.
GRACE: Millis = 10_000
IDLE_SHARE = 0.4
"""Of the time allowed. Someone who has touched nothing for so long is not waited for."""
WARNING: Millis = 10_000
"""The least that the clock then shows, so that they can still say otherwise with a touch."""

Excuses: TypeAlias = dict[SeatId, Millis]
"""When the absence of each player who has dropped out begins to count."""


def excuses(earlier: Excuses, before: Participants, after: Participants, now: Millis) -> Excuses:
    was_here = {player.seat for player in before if player.present}
    return {
        player.seat: now + GRACE if player.seat in was_here else earlier.get(player.seat, 0)
        for player in after
        if not player.present
    }


def patience(allowed: Millis) -> Millis:
    return round(allowed * IDLE_SHARE)


def idle_at(
    moved_at: Millis, allowed: Millis, others_done: Sequence[Millis], *, learning: bool
) -> Millis | None:
    """When play stops waiting for a player who makes no further move, if it ever does.

    `others_done` is when each person finished: until one has, nobody is kept waiting. Someone who
    is `learning` has made a start on their first task, and may take all its time.
    """
    if learning or not others_done:
        return None
    return max(moved_at + patience(allowed), max(others_done) + WARNING)


def waited_for(
    seats: Iterable[SeatId],
    players: Participants,
    excused: Excuses,
    at_most: Millis,
    idle: Mapping[SeatId, Millis | None],
) -> Millis:
    """Until when these seats hold play up. Those who are here do so until they count as `idle`."""
    here = {player.seat for player in players if player.present}
    waits = (
        (idle.get(seat) or at_most) if seat in here else excused.get(seat, 0) for seat in seats
    )
    return min(at_most, max(waits, default=0))
