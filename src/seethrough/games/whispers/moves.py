"""What a player of Whispers can do. Only a like names a chain: the rest go to one's own."""

from typing import Annotated, TypeAlias, get_args

from msgspec import Meta, Struct

from seethrough.pictures.picture import Picture

_Index: TypeAlias = Annotated[int, Meta(ge=0)]


class _Move(Struct, frozen=True, forbid_unknown_fields=True):
    round: int


class Choose(_Move, frozen=True, tag="whispers.choose"):
    """Takes one of the enigmas on offer, counting from 0."""

    index: _Index


class Write(_Move, frozen=True, tag="whispers.write"):
    """Takes words of one's own to build, in place of those on offer."""

    text: str


class Arrange(_Move, frozen=True, tag="whispers.arrange"):
    """The whole picture, as it lies when its builder lets go."""

    picture: Picture


class Name(_Move, frozen=True, tag="whispers.name"):
    """Says what the picture is, and so is done. Another takes its place while the step lasts."""

    text: str


class Done(_Move, frozen=True, tag="whispers.done"):
    """Lets the step end, or takes that back. With nothing made, the step is left out."""

    done: bool = True


class Like(_Move, frozen=True, tag="whispers.like"):
    chain: _Index
    link: _Index
    on: bool = True


Move: TypeAlias = Choose | Write | Arrange | Name | Done | Like
MOVES: tuple[type[Move], ...] = get_args(Move)


def shown_text(move: Move) -> tuple[str, ...]:
    return (move.text,) if isinstance(move, Write | Name) else ()
