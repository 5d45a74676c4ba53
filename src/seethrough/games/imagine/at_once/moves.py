"""What a player can do in All at once. Each move names the `round` of that player's own view."""

from typing import TypeAlias, get_args

from msgspec import Struct

from seethrough.games.imagine.moves import Arrange, Choose, Guess, Invent
from seethrough.kernel.contract import SeatId


class _Move(Struct, frozen=True, forbid_unknown_fields=True):
    round: int


class Done(_Move, frozen=True, tag="imagine.done"):
    """The builder need not be waited for. They may still go on, or take it back."""

    done: bool = True


class Pass(_Move, frozen=True, tag="imagine.pass"):
    """The guesser need not be waited for. They may still guess."""


class Accept(_Move, frozen=True, tag="imagine.accept"):
    """The maker takes a typed guess that the judge did not."""

    seat: SeatId
    text: str


class Like(_Move, frozen=True, tag="imagine.like"):
    maker: SeatId


Move: TypeAlias = Choose | Invent | Arrange | Done | Guess | Pass | Accept | Like
MOVES: tuple[type[Move], ...] = get_args(Move)
