"""Checks that enigmas can be printed, fits each to a line of a card, and deals the cards."""

import math
import random
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from seethrough.pictures.enigmas import Enigma
from seethrough.printing import Unprintable, lettering

LINES = 8
ROOM = 48.5
"""How wide a clue or an answer may be, in millimetres."""
CLUE_SIZE = 2.3

_SMALLEST_CLUE = 1.5
# Type sizes, and how many rows of each fit under a clue.
_FITS = ((3.8, 1), (3.4, 1), (3.0, 1), (2.7, 2), (2.4, 2), (2.1, 2), (1.8, 3), (1.6, 3))


class Line(NamedTuple):
    clue: str
    rows: tuple[str, ...]
    """The answer, broken to fit."""
    font: str
    size: float


class Proof(NamedTuple):
    lines: list[Line]
    without_emoji: int


def proofread(enigmas: Sequence[Enigma]) -> Proof | Unprintable:
    """Emoji only decorate, so they are left out. Any other loss would change the enigma."""
    lines, problems, without_emoji = [], [], 0
    for enigma in enigmas:
        typed = [lettering.tidied(text) for text in (enigma.answer, enigma.clue)]
        answer, clue = plain = [lettering.without_emoji(text) for text in typed]
        without_emoji += plain != typed
        line = _line(answer, clue) if answer else Unprintable("only_emoji", enigma.answer)
        if isinstance(line, Unprintable):
            problems.append(line)
        else:
            lines.append(line)
    return replace(problems[0], count=len(problems)) if problems else Proof(lines, without_emoji)


def _line(answer: str, clue: str) -> Line | Unprintable:
    for text, entry in ((answer, answer), (clue, f"{clue}: {answer}")):
        if letter := lettering.missing_letter(text):
            # A mark or an unassigned code shows as nothing, so its number says what to look for.
            shown = letter if unicodedata.category(letter)[0] in "LNPS" else f"U+{ord(letter):04X}"
            return Unprintable("letter", entry, shown)
    if lettering.width(clue, lettering.font_for(clue, bold=False), _SMALLEST_CLUE) > ROOM:
        return Unprintable("too_long", f"{clue}: {answer}")
    font = lettering.font_for(answer, bold=True)
    # Smaller type reads better than a word cut in two.
    for whole_words in (True, False):
        for size, most in _FITS:
            rows = lettering.wrapped(answer, font, size, ROOM)
            if len(rows) <= most and (" ".join(rows) == answer or not whole_words):
                return Line(clue, tuple(rows), font, size)
    return Unprintable("too_long", answer)


def deal(lines: Sequence[Line]) -> list[list[Line]]:
    """Full cards, with each clue spread evenly. A gap gets an enigma from another card."""
    chance = random.Random(0)
    pile = sorted(chance.sample(lines, len(lines)), key=lambda line: line.clue)
    count = math.ceil(len(pile) / LINES)
    cards = [pile[first::count] for first in range(count)]
    spares = chance.sample(pile, len(pile))
    for card in cards:
        while len(card) < LINES:
            spare = min(spares, key=lambda line: (card.count(line), _clues(card).count(line.clue)))
            card.append(spare)
            spares.remove(spare)
            spares.append(spare)
        chance.shuffle(card)
    return cards


def _clues(card: Sequence[Line]) -> list[str]:
    return [line.clue for line in card]
