"""Splits a room into circles, and works out what each is offered and shown."""

from collections.abc import Container, Sequence
from math import ceil
from random import Random

from seethrough.games.imagine.at_once.state import Circle, Work
from seethrough.kernel.chance import shuffled
from seethrough.kernel.contract import Participants, SeatId
from seethrough.pictures.dealing import Line

ONE_CIRCLE = 8
LARGEST = 6
OFFERS = 3

Seats = tuple[SeatId, ...]


def draw(players: Participants, luck: Random) -> tuple[Seats, ...]:
    """Deals players out like cards, so that each circle gets its share of each team and of bots."""
    # Only those who can guess make a circle worth playing in. The rest are dealt in after them.
    able = _able(players)
    count = 1 if len(able) <= ONE_CIRCLE else ceil(len(able) / LARGEST)
    in_order = sorted(
        shuffled(players, luck), key=lambda p: (p.seat not in able, p.bot, p.team or 0)
    )
    return tuple(tuple(p.seat for p in in_order[first::count]) for first in range(count))


def _able(players: Participants) -> set[SeatId]:
    return {player.seat for player in players if player.present and not player.unadvised}


def with_newcomers(
    circles: Sequence[Seats], players: Participants, through: Container[Seats] = ()
) -> list[Seats]:
    """Each joins the smallest that is not through. A leaver stays, as their picture is shown."""
    grown, able = list(circles), _able(players)
    open_ = [n for n, seats in enumerate(circles) if seats not in through] or range(len(circles))
    for seat in sorted({player.seat for player in players}.difference(*circles)):
        smallest = min(open_, key=lambda n: len(able.intersection(grown[n])))
        grown[smallest] = (*grown[smallest], seat)
    return grown


def offers(circles: Sequence[Seats], lines: Sequence[Line]) -> dict[SeatId, tuple[Line, ...]]:
    """Shares lines out. With too few, they repeat across circles, and then there is less choice."""
    offered, dealt = {}, 0
    for seats in circles:
        each = max(1, min(OFFERS, len(lines) // max(1, len(seats))))
        for seat in seats if lines else ():
            offered[seat] = tuple(lines[(dealt + n) % len(lines)] for n in range(each))
            dealt += each
    return offered


def programmes(
    circles: Sequence[Seats], works: dict[SeatId, Work], built: Sequence[SeatId], luck: Random
) -> tuple[Circle, ...]:
    """A circle with fewer pictures than another borrows some, so that all guess as many."""
    own = [shuffled((seat for seat in seats if seat in built), luck) for seats in circles]
    most, found = max(map(len, own)), []
    for seats, makers in zip(circles, own, strict=True):
        # Nobody is shown an enigma that they were offered, or have just seen.
        mine = [works[seat] for seat in seats if seat in works]
        met = {line for work in mine for line in (work.line, *work.offers)}
        borrowed: list[SeatId] = []
        for maker in shuffled(built, luck):
            if len(makers) + len(borrowed) < most and works[maker].line not in met:
                borrowed.append(maker)
                met.add(works[maker].line)
        found.append(Circle(seats, (*makers, *borrowed)))
    return tuple(found)
