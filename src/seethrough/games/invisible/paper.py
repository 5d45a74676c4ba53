"""Invisible's box: 64 cards and 6 guide cards with their backs, and 16 tokens."""

import random
from pathlib import Path

from msgspec import Struct

from seethrough.games.invisible import cards
from seethrough.games.invisible.cards import CHARACTERS, THINGS, TOKENS, Card, Character, Thing
from seethrough.kernel.paper import Box, Grid, Paper, Part, Typesetter

_CARDS = Grid(3, 3, 52.6, 85)
_TOKENS = Grid(4, 4, 46, 46)
_GUIDES = 3
_ON_A_GUIDE = len(THINGS) // _GUIDES


class _Face(Struct, frozen=True, tag="face"):
    character: Character
    showing: tuple[Thing, ...]
    places: dict[Thing, int]
    """Which of the room's places each loose thing has."""


class _Guide(Struct, frozen=True, tag="guide"):
    character: Character
    number: str
    things: tuple[Thing, ...]


def _box(typesetter: Typesetter, _: None) -> Box:
    say = typesetter.say
    faces = [_face(card) for character in CHARACTERS for card in cards.deck(character)]
    guides = [
        _Guide(character, f"{n + 1}/{_GUIDES}", THINGS[n * _ON_A_GUIDE :][:_ON_A_GUIDE])
        for character in CHARACTERS
        for n in range(_GUIDES)
    ]
    name, both_sides = say("paper.invisible.cards"), say("paper.on_card.both_sides")
    return Box(
        [
            Part("cards", name, both_sides, _CARDS, [*faces, *guides], has_backs=True),
            Part("tokens", say("paper.invisible.tokens"), say("paper.on_card"), _TOKENS, TOKENS),
        ]
    )


def _face(card: Card) -> _Face:
    # Each card has its own arrangement, as on screen, and the same one in every printing.
    chance = random.Random(f"{card.character} {card.dressed} {card.odd_one}")
    places = chance.sample(range(cards.PLACES), len(cards.LOOSE_THINGS))
    return _Face(
        card.character, cards.showing(card), dict(zip(cards.LOOSE_THINGS, places, strict=True))
    )


PAPER: Paper[None] = Paper(Path(__file__).with_suffix(".typ"), _box)
