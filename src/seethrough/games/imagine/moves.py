"""What a player of Imagine can do. The giver has no move that carries words to a guesser."""

from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta, Struct

from seethrough.kernel.contract import SeatId
from seethrough.pictures.motion import SendersTime
from seethrough.pictures.picture import Picture

LINES = 8

LineNumber: TypeAlias = Annotated[int, Meta(ge=1, le=LINES)]
Proposal: TypeAlias = Literal["foul", "give_up"]


class _Move(Struct, frozen=True, forbid_unknown_fields=True):
    round: int


class Call(_Move, frozen=True, tag="imagine.call"):
    number: LineNumber


class Choose(_Move, frozen=True, tag="imagine.choose"):
    """The giver swaps to a neighbouring line or, if young, picks any."""

    number: LineNumber


class Announce(_Move, frozen=True, tag="imagine.announce"):
    pass


class Invent(_Move, frozen=True, tag="imagine.invent"):
    """In Unlimited Imagination: makes up an enigma and announces its clue."""

    answer: str
    clue: str


class Arrange(_Move, frozen=True, tag="imagine.arrange"):
    """The whole picture, as it lies when the giver lets go."""

    picture: Picture
    at: SendersTime = 0
    """On the same clock as the giver's motion frames."""


class Guess(_Move, frozen=True, tag="imagine.guess"):
    text: str


class Award(_Move, frozen=True, tag="imagine.award"):
    """The giver says who got it, aloud or with a typed guess that the judge did not take."""

    seats: Annotated[tuple[SeatId, ...], Meta(min_length=1, max_length=64)]


class Vote(_Move, frozen=True, tag="imagine.vote"):
    proposal: Proposal
    agree: bool = True


class GiveUp(_Move, frozen=True, tag="imagine.give_up"):
    """The giver gives up."""


Move: TypeAlias = Call | Choose | Announce | Invent | Arrange | Guess | Award | Vote | GiveUp
MOVES: tuple[type[Move], ...] = get_args(Move)


def shown_text(move: Move) -> tuple[str, ...]:
    return (move.answer, move.clue) if isinstance(move, Invent) else ()
