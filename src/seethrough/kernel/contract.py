"""The contract between a room and a game.

A game is a handful of pure functions over frozen states. It does no I/O, reads no clock and
draws all its chance from the seed that it starts with. Its time starts at 0 and stands still
while the room is paused or the server is down.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

from msgspec import Struct

from seethrough.pictures.enigmas import Enigma

Millis: TypeAlias = int
SeatId: TypeAlias = int

History: TypeAlias = dict[str, bool]
"""What a game has shown this room before, oldest first, and whether each was used up."""

SettingsT = TypeVar("SettingsT")
StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT")
OfferT = TypeVar("OfferT")


class Participant(Struct, frozen=True):
    """A seat, as a game sees it."""

    seat: SeatId
    team: int | None = None
    present: bool = True
    """Connected, or a bot."""
    watching: bool = True
    """Present, with the page in front."""
    round_trip: Millis = 0
    head_start: Millis = 0
    young: bool = False
    bot: bool = False
    blind: bool = False
    """A bot on a server that has no way to look at a picture."""
    language: str = "en"


Participants: TypeAlias = tuple[Participant, ...]


class Supplies(Struct, frozen=True):
    """What a room brings to a new game."""

    history: History = {}
    pack: tuple[Enigma, ...] = ()
    mixed: bool = True
    """Whether the game's own deck is played too, when there is a pack."""


class Viewer(Struct, frozen=True):
    """One screen. It may hold several seats, or none."""

    seats: tuple[SeatId, ...] = ()
    language: str = "en"


class Play(Struct, Generic[MoveT], frozen=True):
    """A player makes a move."""

    seat: SeatId
    move: MoveT


class Timeout(Struct, frozen=True):
    """The state's deadline has come."""


class PlayersChanged(Struct, frozen=True):
    """Someone came, went or changed. These are all the room's players, in seat order."""

    players: Participants


class Interrupted(Struct, frozen=True):
    """Play is breaking off, for a pause or a restart. Whatever needs all eyes must be redone."""

    restarted: bool = False
    """This state comes from the disk, and players may have seen unsaved steps beyond it."""


class Skip(Struct, frozen=True):
    """The host moves the game on by one step."""

    round: int


class End(Struct, frozen=True):
    """The host ends the game as it stands."""


class Correct(Struct, frozen=True):
    """The host corrects a score."""

    seat: SeatId
    by: int


Event: TypeAlias = Play[MoveT] | Timeout | PlayersChanged | Interrupted | Skip | End | Correct


class Step(Struct, Generic[StateT], frozen=True):
    """The state after an event. It reaches the disk before any screen, unless `save` is off."""

    state: StateT
    save: bool = True


class Refusal(Struct, frozen=True):
    """An event that changed nothing. The message catalogue explains it at `refused.<code>`."""

    code: str


class Standing(Struct, frozen=True):
    """The score of one side: a team, or a seat that plays for itself."""

    seats: tuple[SeatId, ...]
    team: int | None
    score: int


class Scoreboard(Struct, frozen=True):
    """What a room needs to know about any game."""

    round: int
    standings: tuple[Standing, ...]
    playing: tuple[SeatId, ...]
    """The seats that the game needs just now. The room pauses when too few of them are there."""
    winners: tuple[SeatId, ...] | None
    """None until the game is over."""
    together: bool = False
    """Whether all play as one, so that nobody beats anybody."""


class Stage(Struct, frozen=True):
    """Who may send motion frames just now."""

    seat: SeatId
    round: int
    resizable: frozenset[int] | None
    """The only pieces whose size may change. None is all of them."""
    picture: object
    """How the pieces lay when they were last let go, for the recording."""
    at: int
    """When that was, on the sender's clock."""


@dataclass(frozen=True, kw_only=True)
class Game(Generic[SettingsT, StateT, MoveT, ViewT]):
    """A game's types and functions. Its settings, state and view are tagged with its name."""

    name: str
    settings_type: type[SettingsT]
    state_type: type[StateT]
    move_types: tuple[type[MoveT], ...]
    view_type: type[ViewT]

    start: Callable[[SettingsT, Participants, int, Supplies], StateT | Refusal]
    step: Callable[[StateT, Event[MoveT], Millis], Step[StateT] | Refusal]
    view: Callable[[StateT, Viewer], ViewT]
    deadline: Callable[[StateT], Millis | None]
    scoreboard: Callable[[StateT], Scoreboard]

    moves_in_a_pause: tuple[type[MoveT], ...] = ()
    """Moves that only keep a player's work, and so are taken even while play stands still."""
    teams_above: int | None = None
    """More players than this form teams, unless the host says otherwise."""
    seats_a_screen: int | None = None
    """How many players can share one device, if the game has a limit."""
    takes_packs: bool = False

    figures: Callable[[StateT, SeatId], dict[str, int | None]] = lambda *_: {}
    """How a seat did, besides its score, for the room's records."""
    history: Callable[[StateT], History] = lambda _: {}
    """What the room should hand to this game's next start."""
    stage: Callable[[StateT], Stage | None] = lambda _: None
    warm: Callable[[str], None] = lambda _: None
    """Loads the data that a language needs, so that no step has to."""

    offers: tuple[object, ...] = ()
    """What else it can do, such as `Bots`. Each kind is defined by whoever makes use of it."""

    def offer(self, kind: type[OfferT]) -> OfferT | None:
        return next((offer for offer in self.offers if isinstance(offer, kind)), None)
