"""The one list of games. A new game is a folder beside this file, and a line in `_FOLDERS`."""

from functools import reduce
from importlib import import_module
from operator import or_
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from seethrough.kernel.contract import Game

_FOLDERS = (
    "invisible",
    "imagine",
)

AnyGame: TypeAlias = Game[Any, Any, Any, Any]

GAMES: dict[str, AnyGame] = {name: import_module(f"{__package__}.{name}").GAME for name in _FOLDERS}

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


def folder_of(name: str) -> Path:
    return Path(__file__).with_name(name)
