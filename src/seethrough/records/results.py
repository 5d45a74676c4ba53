"""A finished game as a plain record, which can be read without the rules."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from seethrough.games.registry import game_of
from seethrough.kernel.contract import Scoreboard, SeatId, Standing
from seethrough.kernel.records import Records
from seethrough.room.state import Room, Sitting


class PlayerResult(Struct, frozen=True):
    id: SeatId | None
    """Their seat, which no other player of this room ever has. Format 1 did not keep it."""
    name: str
    bot: bool
    team: int | None
    score: int
    """The team's, in a team."""
    place: int
    won: bool
    left: bool
    """Whether they left, or were removed, before the end."""
    figures: dict[str, int | None]


class CastMember(Struct, frozen=True):
    id: SeatId
    name: str
    avatar: int
    bot: bool
    colour: int | None = None
    """None for the animal's own, which has its number."""


class GameResult(Struct, frozen=True):
    number: int
    game: str
    finished_at: str
    """ISO 8601, in UTC."""
    players: tuple[PlayerResult, ...]
    """Best first."""
    cast: tuple[CastMember, ...]
    """Everyone whom the game's other records may name, even a bot that had no score."""
    variant: str | None = None
    """The catalogue's key for the way in which it was played, unless that was the usual one."""
    pictures: bool = False
    """Whether it has a gallery."""
    mode: str | None = None
    """The tag of its rules."""


def result(room: Room, date: str) -> GameResult | None:
    """None unless the game on the table is over."""
    if (sitting := room.sitting) is None:
        return None
    game = game_of(sitting.state)
    board = game.scoreboard(sitting.state)
    if board.winners is None:
        return None
    seats = {seat.id: seat for seat in (*sitting.departed, *room.seats)}
    winners = board.winners if any(side.score for side in board.standings) else ()
    players = tuple(
        PlayerResult(
            id=seat,
            name=seats[seat].name,
            bot=seats[seat].bot is not None,
            team=side.team,
            score=side.score,
            place=place,
            won=seat in winners,
            left=seat in sitting.left_with,
            figures=game.figures(sitting.state, seat),
        )
        for place, side in _ranking(sitting, board, winners)
        for seat in side.seats
        if seat in seats
    )
    took_part = {*board.playing, *(player.id for player in players)}
    cast = tuple(
        CastMember(seat.id, seat.name, seat.avatar, seat.bot is not None, seat.colour)
        for id_, seat in sorted(seats.items())
        if id_ in took_part or (seat.bot and seat in sitting.departed)
    )
    variant, pictures = game.variant(sitting.state), game.offer(Records) is not None
    return GameResult(
        room.games_started, game.name, date, players, cast, variant, pictures, game.tag
    )


def _ranking(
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
