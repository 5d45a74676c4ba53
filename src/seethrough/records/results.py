"""A finished game as a plain record, which can be read without the rules."""

from msgspec import Struct

from seethrough.games.registry import game_of
from seethrough.room.state import Room


class PlayerResult(Struct, frozen=True):
    name: str
    bot: bool
    team: int | None
    score: int
    """The team's, in a team."""
    place: int
    won: bool
    figures: dict[str, int | None]


class GameResult(Struct, frozen=True):
    number: int
    game: str
    finished_at: str
    """ISO 8601, in UTC."""
    players: tuple[PlayerResult, ...]
    """Best first."""


def result(room: Room, date: str) -> GameResult | None:
    """None unless the game on the table is over."""
    if room.sitting is None:
        return None
    state, game = room.sitting.state, game_of(room.sitting.state)
    board = game.scoreboard(state)
    if board.winners is None:
        return None
    seats = {seat.id: seat for seat in (*room.sitting.departed, *room.seats)}
    players = tuple(
        PlayerResult(
            name=seats[seat].name,
            bot=seats[seat].bot is not None,
            team=side.team,
            score=side.score,
            place=1 + sum(other.score > side.score for other in board.standings),
            won=seat in board.winners,
            figures=game.figures(state, seat),
        )
        for side in sorted(board.standings, key=lambda side: -side.score)
        for seat in side.seats
        if seat in seats
    )
    return GameResult(room.games_started, game.name, date, players)
