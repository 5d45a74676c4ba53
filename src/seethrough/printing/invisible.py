"""Invisible's box: 64 cards and 6 guide cards with their backs, and 16 tokens."""

import random
from collections.abc import Sequence
from functools import cache, partial

import msgspec

from seethrough.games.invisible import cards
from seethrough.games.invisible.cards import CHARACTERS, THINGS, TOKENS, Card, Character, Token
from seethrough.games.registry import folder_of
from seethrough.printing import sheets
from seethrough.printing.press import CREAM, INK, MINT, PARCHMENT, PURPLE, Area, Press
from seethrough.printing.sheets import BLEED, Grid, Part, Piece

CARDS = Grid(3, 3, 52.6, 85)
TOKEN_SHEET = Grid(4, 4, 46, 46)

_BORDER = 2
"""Things stand close to a face's edge, where a cut that strays would clip them."""
_GUIDES = 3
_ON_A_GUIDE = len(THINGS) // _GUIDES
_FACE = Area(0, 0, 300, 500)
_BACK_COLOUR = "#0B5F6E"


class _Layout(msgspec.Struct):
    loose_size: float
    places: list[tuple[float, float]]
    worn: list[str]


@cache
def _layout() -> _Layout:
    return msgspec.json.decode(
        (folder_of("invisible") / "art" / "layout.json").read_bytes(), type=_Layout
    )


def parts(press: Press) -> list[Part]:
    faces: list[Piece] = [
        partial(_card, press, card) for character in CHARACTERS for card in cards.deck(character)
    ]
    guides = [partial(_guide, press, who, n) for who in CHARACTERS for n in range(_GUIDES)]
    name = press.say("paper.invisible.cards")
    pages: list[sheets.Page] = []
    for sheetful in CARDS.sheetfuls([*faces, *guides]):
        pages.append(partial(sheets.front, press, name, CARDS, sheetful))
        pages.append(partial(_backs, press, [piece in guides for piece in sheetful]))
    tokens = [partial(_token, press, token) for token in TOKENS]
    token_name = press.say("paper.invisible.tokens")
    token_pages = sheets.one_sided(press, token_name, TOKEN_SHEET, tokens)
    return [
        Part(name, press.say("paper.on_card.both_sides"), pages, partial(_fan, press)),
        Part(token_name, press.say("paper.on_card"), token_pages, tokens[-1]),
    ]


def illustrate(press: Press, area: Area) -> None:
    """The three kinds of card, each with the token that wins it."""
    examples = [
        Card("wizard", dressed=True, odd_one="hat"),
        Card("witch", dressed=False, odd_one="cat"),
        Card("witch", dressed=True, odd_one=None),
    ]
    step = area.width / len(examples)
    height = area.height - 6
    for n, (card, caption) in enumerate(zip(examples, ("missing", "showing", "eye"), strict=True)):
        face = area.part((n + 0.5) * step - height * 0.3 - 6, 0, height * 0.6, height)
        with press.clipped(face, 2):
            _face(press, card, face)
        token = cards.answer(cards.showing(card))
        press.art(f"invisible/tokens/{token}", face.part(face.width - 2, height / 2 - 9, 18, 18))
        words = press.say(f"paper.invisible.example.{caption}")
        x, y = area.x + (n + 0.5) * step, area.y + area.height - 1
        press.text(words, x, y, 3.3, PURPLE, bold=True, anchor=0.5, room=step - 3)


def _card(press: Press, card: Card, area: Area) -> None:
    with press.clipped(area.inset(_BORDER), 2.5):
        _face(press, card, area.inset(_BORDER))


def _face(press: Press, card: Card, area: Area) -> None:
    """Layered as in client/games/invisible/Card.tsx."""
    layout, showing = _layout(), cards.showing(card)
    who = f"invisible/{card.character}"
    # Each card has its own arrangement, as on screen, and the same one in every printing.
    chance = random.Random(f"{card.character} {card.dressed} {card.odd_one}")
    places = chance.sample(layout.places, len(cards.LOOSE_THINGS))
    with press.placed(area.x, area.y, area.width / _FACE.width):
        press.art(f"{who}/room", _FACE)
        press.art(f"{who}/body-{'happy' if len(showing) > 1 else 'startled'}", _FACE)
        for thing, (x, y) in zip(cards.LOOSE_THINGS, places, strict=True):
            if thing in showing:
                size = layout.loose_size
                press.art(f"invisible/things/{thing}", Area(x, y, size, size))
        for worn in layout.worn:
            if worn in showing:
                press.art(f"invisible/things/{worn}", _FACE)
        for held in ("wand", "broom"):
            press.art(f"{who}/{held}-hand-{'holding' if held in showing else 'open'}", _FACE)


def _guide(press: Press, character: Character, number: int, area: Area) -> None:
    press.panel(area, PARCHMENT if character == "wizard" else MINT)
    press.panel(area.part(3, 3, area.width - 6, 8), PURPLE, 2.5)
    title = f"{press.say(f'invisible.characters.{character}')} {number + 1}/{_GUIDES}"
    press.text(title, area.middle[0], area.y + 8.4, 4, CREAM, bold=True, anchor=0.5)
    for row, thing in enumerate(THINGS[number * _ON_A_GUIDE :][:_ON_A_GUIDE]):
        picture = area.part(3, 12.3 + row * 13.9, 14.5, 14.5)
        press.art(f"invisible/tokens/{thing}", picture)
        name = press.say(f"invisible.token.{thing}")
        press.text(name, area.x + 19, picture.y + 8.2, 4.2, INK, bold=True, room=area.width - 22)


def _backs(press: Press, are_guides: Sequence[bool]) -> None:
    """Printers miss by a millimetre, so the cuts follow the front, and the colour bleeds."""
    cells = CARDS.cells(press, from_behind=True)[: len(are_guides)]
    for cell in cells:
        press.panel(cell.inset(-BLEED), _BACK_COLOUR)
    for cell, is_guide in zip(cells, are_guides, strict=True):
        if is_guide:
            # Unlike a playing card's, so that a guide is never shuffled in by mistake.
            press.panel(cell.inset(4), PURPLE, 3)
            press.art("brand/title-invisible", cell.part(7, 28, cell.width - 14, 16))
            x, y = cell.middle
            press.text(press.say("paper.guide"), x, y + 8, 4.5, CREAM, bold=True, anchor=0.5)
        else:
            with press.clipped(cell.inset(_BORDER), 2.5):
                press.art("invisible/back", cell.inset(_BORDER))


def _token(press: Press, token: Token, area: Area) -> None:
    """On screen a token has an edge and a shadow below it. On paper it is a plain disc."""
    disc = area.inset(area.width * 0.04)
    unit = disc.width / 59
    with press.clipped(disc, disc.width / 2):
        press.art(
            f"invisible/tokens/{token}", disc.part(-6.5 * unit, -4.5 * unit, 72 * unit, 72 * unit)
        )


def _fan(press: Press, area: Area) -> None:
    card = Area(-area.height * 0.27, -area.height * 0.45, area.height * 0.54, area.height * 0.9)
    x, y = area.middle
    with press.placed(x - 5, y, turn=-10), press.clipped(card, 1.2):
        press.art("invisible/back", card)
    with press.placed(x + 5, y, turn=8), press.clipped(card, 1.2):
        _face(press, Card("wizard", dressed=True, odd_one=None), card)
