"""Gives out a finished game's awards. They are never saved, so a correction leaves none behind."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from seethrough.games.registry import game_of
from seethrough.kernel.awards import Feat, Feats
from seethrough.kernel.contract import Scoreboard, SeatId
from seethrough.kernel.standings import seats_of
from seethrough.room import comebacks
from seethrough.room.state import Sitting

TABLEFUL = 8
"""So many players get one each, and a crowd gets no more than that."""
_MOST_SHARING = 3


class Award(Struct, frozen=True):
    name: str
    seats: tuple[SeatId, ...]
    figure: int
    best: bool
    """Whether these seats, and no others, did best at it. Otherwise it compares nobody."""
    shared: bool = False


def awards(
    sitting: Sitting, board: Scoreboard, records: Sequence[object], *, in_class: bool = False
) -> tuple[Award, ...]:
    scored = seats_of(board.standings)
    players = tuple(dict.fromkeys((*scored, *board.playing)))
    offered = game_of(sitting.state).offer(Feats)
    feats = list(offered.of(sitting.state, records)) if offered else []
    feats.insert(1, comebacks.feat(sitting, board))
    feats = [feat for feat in feats if not (in_class and feat.of_misses)]

    bests = list(_superlatives(feats, players))
    given: list[Award] = []
    for award in sorted(bests, key=lambda award: len(award.seats)):
        if _without(given, [seat for seat in award.seats if seat in players]):
            given.append(award)
    if len(scored) <= TABLEFUL:
        for seat in _without(given, players):
            given.extend(_of_their_own(seat, feats, given, others=len(players) - 1))
    else:
        del given[TABLEFUL:]
    spare = [award for award in bests if award not in given]
    given += spare[: max(0, TABLEFUL - len(given))]
    return tuple(sorted(given, key=lambda award: not award.best))


def _without(given: Sequence[Award], seats: Sequence[SeatId]) -> list[SeatId]:
    return [seat for seat in seats if not any(seat in award.seats for award in given)]


def _superlatives(feats: Sequence[Feat], players: Sequence[SeatId]) -> Iterator[Award]:
    """Those who have left still count as rivals. What everybody shares sets nobody apart."""
    for name, figures, best, _ in feats:
        if best and figures:
            figure = best(figures.values())
            holders = tuple(sorted(seat for seat in figures if figures[seat] == figure))
            here = sum(seat in players for seat in holders)
            if 0 < here < len(players) and len(holders) <= _MOST_SHARING:
                yield Award(name, holders, figure, best=True, shared=len(holders) > 1)


def _of_their_own(
    seat: SeatId, feats: Sequence[Feat], given: Sequence[Award], others: int
) -> list[Award]:
    """Something true of this seat, and if possible something not yet said of another."""
    said = [award.name for award in given]
    done = [feat for feat in feats if seat in feat.figures]
    if feat := min(done, key=lambda feat: said.count(feat.name), default=None):
        return [Award(feat.name, (seat,), feat.figures[seat], best=False)]
    return [Award("award.company", (seat,), others, best=False)] if others else []
