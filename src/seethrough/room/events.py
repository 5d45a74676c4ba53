"""Everything that can happen to a room: what devices ask for, and what the server notices."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from seethrough.kernel.contract import Millis, SeatId
from seethrough.room.games import GameMove, GameSettings
from seethrough.room.state import BotLevel, DeviceId


class _Request(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Join(_Request, frozen=True, tag="join"):
    name: str


class Leave(_Request, frozen=True, tag="leave"):
    seat: SeatId


class AddBot(_Request, frozen=True, tag="add_bot"):
    level: BotLevel = "medium"


class SetBot(_Request, frozen=True, tag="set_bot"):
    seat: SeatId
    level: BotLevel


class Mark(_Request, frozen=True, tag="mark"):
    """Marks a seat as a young player's, who picks their enigmas freely."""

    seat: SeatId
    young: bool


class Remove(_Request, frozen=True, tag="remove"):
    seat: SeatId


class ChooseGame(_Request, frozen=True, tag="choose_game"):
    """Chooses a game, with the settings that it last had in this room."""

    game: str


class Configure(_Request, frozen=True, tag="configure"):
    """Chooses a game and its settings."""

    settings: GameSettings


class GameRequest(_Request, frozen=True):
    """Names the game that it was meant for, so that a late or doubled request does nothing."""

    game_number: int


class Start(GameRequest, frozen=True, tag="start"):
    """Starts a game, from the lobby or from the results."""


class ToLobby(GameRequest, frozen=True, tag="to_lobby"):
    pass


class MakeMove(GameRequest, frozen=True, tag="move"):
    seat: SeatId
    move: GameMove


class SetPaused(GameRequest, frozen=True, tag="pause"):
    paused: bool


class SkipRound(GameRequest, frozen=True, tag="skip"):
    round: int


class EndGame(GameRequest, frozen=True, tag="end"):
    pass


class CorrectScore(GameRequest, frozen=True, tag="correct"):
    seat: SeatId
    by: Annotated[int, Meta(ge=-100, le=100)]


SeatRequest: TypeAlias = Join | Leave | AddBot | SetBot | Mark | Remove
TableRequest: TypeAlias = (
    Start | ToLobby | MakeMove | SetPaused | SkipRound | EndGame | CorrectScore
)
Request: TypeAlias = SeatRequest | ChooseGame | Configure | TableRequest


class Asked(Struct, frozen=True):
    """A device asks for something. Its ids only go up, so a repeat is recognised."""

    device: DeviceId
    id: int
    request: Request


class BotMoved(Struct, frozen=True):
    request: MakeMove


class Connected(Struct, frozen=True):
    device: DeviceId
    hidden: bool = False


class Disconnected(Struct, frozen=True):
    device: DeviceId


class Measured(Struct, frozen=True):
    device: DeviceId
    round_trip: Millis


class Restarted(Struct, frozen=True):
    """The room has just been loaded, so nobody is connected to it."""


class TimePassed(Struct, frozen=True):
    pass


PresenceEvent: TypeAlias = Connected | Disconnected | Measured
RoomEvent: TypeAlias = Asked | BotMoved | PresenceEvent | Restarted | TimePassed
