"""A finished game as a plain record, which can be read without the rules."""

from msgspec import Struct

from seethrough.games.registry import game_of
from seethrough.kernel.contract import SeatId
from seethrough.kernel.records import Records
from seethrough.pictures.enigmas import Marking
from seethrough.room.ranking import ranking
from seethrough.room.state import Room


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
    evening: int = 1
    """The number of its evening's first game."""
    marking: Marking = Marking()
    """That of its pack."""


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
        for place, side in ranking(sitting, board, winners)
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
    number, evening = room.games_started, room.evening_from
    return GameResult(
        number,
        game.name,
        date,
        players,
        cast,
        variant,
        pictures,
        game.tag,
        evening,
        sitting.marking,
    )
