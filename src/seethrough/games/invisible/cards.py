"""What is in the box: two characters, 15 things, 16 tokens and 64 cards."""

from typing import Literal, TypeAlias, get_args

from msgspec import Struct

Character: TypeAlias = Literal["wizard", "witch"]
WornThing: TypeAlias = Literal["hat", "glasses", "scarf", "boots", "key", "wand", "broom"]
LooseThing: TypeAlias = Literal[
    "owl", "cat", "frog", "cauldron", "potion", "book", "ball", "candle"
]
Thing: TypeAlias = Literal[WornThing, LooseThing]
Token: TypeAlias = Literal[Thing, "eye"]

CHARACTERS: tuple[Character, ...] = get_args(Character)
LOOSE_THINGS: tuple[Thing, ...] = get_args(LooseThing)
THINGS: tuple[Thing, ...] = get_args(Thing)
TOKENS: tuple[Token, ...] = get_args(Token)
EYE: Token = "eye"

# One more place than there are loose things, so a full card has a gap too and a gap names nothing.
PLACES = len(LOOSE_THINGS) + 1


class Card(Struct, frozen=True, array_like=True):
    """A character with all their things or none of them, except perhaps for one."""

    character: Character
    dressed: bool
    odd_one: Thing | None


def deck(character: Character) -> tuple[Card, ...]:
    return tuple(
        Card(character, dressed, odd_one)
        for dressed in (True, False)
        for odd_one in (*THINGS, None)
    )


def showing(card: Card) -> tuple[Thing, ...]:
    return tuple(thing for thing in THINGS if card.dressed != (thing == card.odd_one))


def answer(things: tuple[Thing, ...]) -> Token:
    """The token to touch when these things show: the odd one out, or the eye when there is none."""
    missing = [thing for thing in THINGS if thing not in things]
    if len(missing) == 1:
        return missing[0]
    if len(things) == 1:
        return things[0]
    return EYE
