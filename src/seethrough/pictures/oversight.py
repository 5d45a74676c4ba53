"""What a game offers so that a teacher can follow it from a console, and step in."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from seethrough.judge.exact import Slip
from seethrough.kernel.contract import Millis, Refusal, SeatId, Step
from seethrough.kernel.withheld import Withheld
from seethrough.pictures.picture import Picture

Stage: TypeAlias = Literal["choosing", "building", "built", "guessing", "over"]


class Said(Struct, frozen=True):
    seat: SeatId
    text: str
    close: bool = False
    withheld: bool = False
    """Whether the other screens are kept from it. The room fills this in."""
    slip: Slip | None = None
    """The kind of near miss, where a pack is judged exactly."""


class Desk(Struct, frozen=True, kw_only=True):
    """One picture that is being built or guessed, with all its secrets."""

    stage: Stage
    maker: SeatId
    work: int
    """Tells it from its maker's other pictures in this game."""
    round: int
    since: Millis | None = None
    """When its maker last moved or, once it is being guessed, when that began."""
    picture: Picture = ()
    answer: str = ""
    meaning: str = ""
    guessers: tuple[SeatId, ...] = ()
    solvers: tuple[SeatId, ...] = ()
    passed: tuple[SeatId, ...] = ()
    said: tuple[Said, ...] = ()
    """What has been typed about it, other than right guesses, oldest first."""
    withheld: bool = False
    """Likewise filled in by the room."""


@dataclass(frozen=True)
class Oversight:
    """Each function takes the state first."""

    desks: Callable[[Any, str], Iterable[Desk]]
    """Takes the teacher's language."""
    add_time: Callable[[Any, Millis], Step[Any] | Refusal]
    """Puts off the end of whatever the players are doing, by so much."""
    accept: Callable[[Any, int, Said, Millis], Step[Any] | Refusal] | None = None
    """Takes a guess of this round as right. The last argument is the time."""
    withdraw: Callable[[Any, Withheld, Millis], Step[Any]] | None = None
    """Moves on from any picture that is now withheld, so that nobody guesses at a blank."""
