"""Imagine's box: 61 cards for transparency film, the enigma cards, and 35 tokens."""

from collections.abc import Sequence
from functools import partial

import msgspec

from seethrough.games.registry import folder_of
from seethrough.pictures import cards as picture_cards
from seethrough.printing.enigma_cards import CLUE_SIZE, ROOM, Line
from seethrough.printing.press import GOLD, MIST, PURPLE, SOFT_INK, Area, Press
from seethrough.printing.sheets import Grid, Part, one_sided

FILM = Grid(4, 4, 47.5, 63)
ENIGMA_CARDS = Grid(3, 3, 63, 85)
TOKEN_SHEET = Grid(5, 7, 32, 32)
TOKENS = 35

_LINE_HEIGHT = 9.1
_TABLE = 2400
_CARD_ON_TABLE = 1000


class _Pose(msgspec.Struct):
    card: str
    x: float
    y: float
    turn: float
    size: float


def parts(press: Press, cards: Sequence[Sequence[Line]]) -> list[Part]:
    film = [partial(_picture, press, card) for card in picture_cards.cards()]
    enigmas = [partial(_enigma_card, press, n, card) for n, card in enumerate(cards, start=1)]
    tokens = [partial(_token, press)] * TOKENS
    film_name, token_name = press.say("paper.imagine.film"), press.say("paper.imagine.tokens")
    name = press.say("paper.imagine.enigmas", cards=len(cards))
    on_card = press.say("paper.on_card")
    return [
        Part(
            film_name,
            press.say("paper.on_film"),
            one_sided(press, film_name, FILM, film),
            partial(_stack, press),
        ),
        Part(name, on_card, one_sided(press, name, ENIGMA_CARDS, enigmas), partial(_blank, press)),
        Part(token_name, on_card, one_sided(press, token_name, TOKEN_SHEET, tokens), tokens[0]),
    ]


def illustrate(press: Press, area: Area) -> None:
    """The home page's picture, beside the cards that it is made of."""
    poses = msgspec.json.decode(
        (folder_of("imagine") / "art" / "cover.json").read_bytes(), type=list[_Pose]
    )
    side = area.height
    table = area.part(area.width - side, 0, side, side)
    press.panel(table, MIST, 3)
    with press.clipped(table, 3), press.placed(table.x, table.y, side / _TABLE):
        for pose in poses:
            size = _CARD_ON_TABLE * pose.size / 100
            with press.placed(pose.x, pose.y, turn=pose.turn):
                press.art(f"imagine/{pose.card}", Area(-size / 2, -size / 2, size, size))
    columns, rows = 6, 3
    width, height = (area.width - side - 12) / columns, (side + 2) / rows
    for n, pose in enumerate(poses[: columns * rows]):
        card = area.part(n % columns * width, n // columns * height, width - 2, height - 2)
        press.panel(card, MIST, 1.5)
        press.art(f"imagine/{pose.card}", card.inset(1.5))
    press.art("imagine/arrow", area.part(area.width - side - 12, side / 2 - 5, 10, 10))


def _picture(press: Press, card: str, area: Area) -> None:
    press.art(f"imagine/{card}", area.inset(1.5))


def _enigma_card(press: Press, number: int, lines: Sequence[Line], area: Area) -> None:
    press.panel(area.part(2.5, 2.5, area.width - 5, 6.6), PURPLE, 2)
    press.art("brand/title-imagine", area.part(4, 2.9, 21, 5.8))
    press.text(str(number), area.x + area.width - 5, area.y + 6.9, 3, GOLD, bold=True, anchor=1)
    for n, line in enumerate(lines):
        row = area.part(2.5, 9.7 + n * _LINE_HEIGHT, area.width - 5, _LINE_HEIGHT)
        if n % 2:
            press.panel(row, MIST, 2)
        press.numbered(n + 1, row.x + 4, row.middle[1], 2.7)
        x, crowded = row.x + 8.3, len(line.rows) > 1
        press.text(line.clue, x, row.y + (2.5 if crowded else 3.2), CLUE_SIZE, SOFT_INK, room=ROOM)
        first = 2.9 + line.size * 0.95 if crowded else 7.1
        for k, words in enumerate(line.rows):
            press.text(words, x, row.y + first + k * line.size * 1.03, line.size, font=line.font)


def _token(press: Press, area: Area) -> None:
    press.disc(*area.middle, area.width * 0.46, GOLD)
    press.disc(*area.middle, area.width * 0.4, PURPLE)
    press.art("brand/mark", area.inset(area.width * 0.21))


def _stack(press: Press, area: Area) -> None:
    x, y = area.middle
    card = Area(-9, -12, 18, 24)
    for shift, turn, name in ((-6, -10, "cloud"), (6, 8, "tree")):
        with press.placed(x + shift, y, turn=turn):
            press.panel(card, MIST, 1.5)
            press.art(f"imagine/{name}", card.inset(1))


def _blank(press: Press, area: Area) -> None:
    """An enigma card that gives nothing away."""
    card = area.part(area.width / 2 - 10, area.height / 2 - 13, 20, 26)
    press.panel(card, MIST, 1.5)
    press.panel(card.part(1, 1, 18, 3), PURPLE, 1)
    for n, length in enumerate((9, 12, 7, 11, 13, 8, 10, 6)):
        press.disc(card.x + 2.6, card.y + 6 + n * 2.55, 0.9, GOLD)
        press.panel(card.part(4.6, 5.6 + n * 2.55, length, 0.8), SOFT_INK, 0.4)
