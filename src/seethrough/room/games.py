"""The games that a room can play. A new game needs one entry here."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Any, TypeAlias

from seethrough.games import imagine, invisible
from seethrough.kernel.contract import Game

AnyGame: TypeAlias = Game[Any, Any, Any, Any]

GAMES: dict[str, AnyGame] = {game.name: game for game in (invisible.GAME, imagine.GAME)}

# A room treats these as opaque. Only the decoder needs to know what they can be.
if TYPE_CHECKING:
    GameSettings: TypeAlias = Any
    GameState: TypeAlias = Any
    GameMove: TypeAlias = Any
    GameView: TypeAlias = Any
else:
    GameSettings = reduce(or_, (game.settings_type for game in GAMES.values()))
    GameState = reduce(or_, (game.state_type for game in GAMES.values()))
    GameMove = reduce(or_, (move for game in GAMES.values() for move in game.move_types))
    GameView = reduce(or_, (game.view_type for game in GAMES.values()))


def game_of(tagged: GameSettings | GameState) -> AnyGame:
    """The game that these settings, or this state, belong to."""
    return GAMES[tagged.__struct_config__.tag]
