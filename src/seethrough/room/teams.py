"""Forms teams, and keeps everyone in one while there are any."""

from math import ceil

from msgspec.structs import replace

from seethrough.kernel.chance import chance, shuffled
from seethrough.kernel.contract import Refusal
from seethrough.room.state import Room


def form(room: Room, count: int) -> Room | Refusal:
    if room.sitting:
        return Refusal("not_in_lobby")
    if count == 1 or count > len(room.seats):
        return Refusal("too_few_for_teams")
    return replace(_dealt(room, count), teams_chosen=True)


def tidy(room: Room) -> Room:
    """Follows the crowd until the host has chosen, and puts a newcomer in the smallest team."""
    if not (room.sitting or room.teams_chosen) and room.teams != _usual_count(room):
        return _dealt(room, _usual_count(room))
    for seat in room.seats:
        if room.teams and seat.team is None:
            members = [other.team for other in room.seats]
            room = room.with_seat(replace(seat, team=min(range(room.teams), key=members.count)))
    return room


def _usual_count(room: Room) -> int:
    people, usual = sum(seat.bot is None for seat in room.seats), room.game.usual_teams
    if usual is None or people <= usual.above:
        return 0
    return min(usual.most, max(usual.fewest, ceil(people / usual.size)))


def _dealt(room: Room, count: int) -> Room:
    # The teams as they stand go into the shuffle, so that dealing again gives others.
    luck = chance(room.seed, "teams", room.games_started, str([seat.team for seat in room.seats]))
    order = sorted(shuffled(room.seats, luck), key=lambda seat: seat.bot is not None)
    seats = (replace(s, team=order.index(s) % count if count else None) for s in room.seats)
    return replace(room, seats=tuple(seats), teams=count)
