"""Places the sides of a finished game."""

from collections.abc import Iterator

from msgspec.structs import replace

from seethrough.kernel.contract import Scoreboard, SeatId, Standing
from seethrough.room.state import Sitting


def ranking(
    sitting: Sitting, board: Scoreboard, winners: tuple[SeatId, ...]
) -> Iterator[tuple[int, Standing]]:
    """Each side with its place. One who left is placed with their team, or else after the rest."""
    stayed, gone = list(board.standings), list[Standing]()
    for seat in (seat for seat in sitting.departed if seat.id in sitting.left_with):
        score = sitting.left_with[seat.id]
        if seat.team is not None and (team := _take(stayed, seat.team)):
            stayed.append(replace(team, seats=(*team.seats, seat.id)))
        else:
            earlier = _take(gone, seat.team) if seat.team is not None else None
            gone.append(Standing((*(earlier.seats if earlier else ()), seat.id), seat.team, score))
    # A game may have a winner who has not the highest score.
    won = [side for side in stayed if any(seat in winners for seat in side.seats)]
    beaten = [side for side in stayed if side.contends and side not in won]
    above = 0
    for sides in won, beaten, [side for side in stayed if not side.contends], gone:
        for side in sorted(sides, key=lambda side: -side.score):
            yield 1 + above + sum(other.score > side.score for other in sides), side
        above += len(sides)


def _take(sides: list[Standing], team: int) -> Standing | None:
    index = next((i for i, side in enumerate(sides) if side.team == team), None)
    return None if index is None else sides.pop(index)
