"""The 61 see-through cards, and the colours that they come in."""

from functools import cache

import msgspec
from msgspec import Struct

from seethrough.pictures import ART


class Colour(Struct, frozen=True):
    fill: str
    stroke: str


class PictureCard(Struct, frozen=True):
    id: str
    kind: str
    colour: str


class _Box(Struct, frozen=True):
    colours: dict[str, Colour]
    cards: tuple[PictureCard, ...]


@cache
def _box() -> _Box:
    return msgspec.json.decode((ART / "cards.json").read_bytes(), type=_Box)


@cache
def cards() -> dict[str, PictureCard]:
    return {card.id: card for card in _box().cards}


def colours() -> dict[str, Colour]:
    return _box().colours
