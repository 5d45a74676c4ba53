"""What a player of Invisible can do. Each move names its round, so a late one does nothing."""

from typing import Annotated, TypeAlias, get_args

from msgspec import Meta, Struct

from seethrough.games.invisible.cards import Token

SinceShown: TypeAlias = Annotated[int, Meta(ge=0, le=86_400_000)]
"""Milliseconds since the frame that showed the card, by the page's own clock."""


class _Move(Struct, frozen=True, forbid_unknown_fields=True):
    round: int


class TouchToken(_Move, frozen=True, tag="invisible.touch"):
    token: Token
    after: SinceShown


class StillLooking(_Move, frozen=True, tag="invisible.looking"):
    """The page's answer to a time to beat: it has shown the card for so long, untouched."""

    after: SinceShown


class Shown(_Move, frozen=True, tag="invisible.shown"):
    """The page has shown the card, so a TV can give its player no free look."""


class Draw(_Move, frozen=True, tag="invisible.draw"):
    pass


class Wake(_Move, frozen=True, tag="invisible.wake"):
    """Goes on with a game that paused because nobody was touching."""


Move: TypeAlias = TouchToken | StillLooking | Shown | Draw | Wake
MOVES: tuple[type[Move], ...] = get_args(Move)
