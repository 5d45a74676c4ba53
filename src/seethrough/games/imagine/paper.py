"""Imagine's box: 61 cards for transparency film, the enigma cards, and 35 tokens."""

import math
import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from seethrough.kernel.paper import Box, Grid, Lettering, Paper, Part, Typesetter, Unprintable
from seethrough.pictures.cards import cards as picture_cards
from seethrough.pictures.enigmas import Enigma, Pack, built_in

LINES = 8
"""A card's numbered lines. An enigma too long for one takes several, and has all their numbers."""

_FILM = Grid(4, 4, 47.5, 63)
_ENIGMA_CARDS = Grid(3, 3, 63, 85)
_TOKEN_SHEET = Grid(5, 7, 32, 32)
_TOKENS = 35
_SPARES_TRIED = 64


class _Fit(Struct, frozen=True):
    """What the template's `fit` says of an enigma."""

    lines: int
    size: float
    """Of the answer's type, in mm."""
    clue: str
    answer: str
    """Both with places to break, in any word that is wider than the card."""


class Entry(Struct, frozen=True, gc=False):
    """An enigma as it stands on a card."""

    clue: Lettering
    answer: Lettering
    lines: int
    size: float


def _box(typesetter: Typesetter, pack: Pack | None) -> Box | Unprintable:
    enigmas = pack.enigmas if pack else tuple(built_in(typesetter.language).values())
    entries = _proofread(typesetter, enigmas)
    if isinstance(entries, Unprintable):
        return entries
    cards = list(enumerate(deal(entries), start=1))
    say = typesetter.say
    on_card, name = say("paper.on_card"), say("paper.imagine.enigmas", cards=len(cards))
    return Box(
        [
            Part(
                "film", say("paper.imagine.film"), say("paper.on_film"), _FILM, [*picture_cards()]
            ),
            Part("enigmas", name, on_card, _ENIGMA_CARDS, cards),
            Part("tokens", say("paper.imagine.tokens"), on_card, _TOKEN_SHEET, [None] * _TOKENS),
        ],
        without_emoji=sum(entry.clue.had_emoji or entry.answer.had_emoji for entry in entries),
    )


def _proofread(typesetter: Typesetter, enigmas: Sequence[Enigma]) -> list[Entry] | Unprintable:
    """Emoji only decorate, so they are left out. Any other loss would change the enigma."""
    lettered = typesetter.letter(text for each in enigmas for text in (each.clue, each.answer))
    pairs = [(lettered[each.clue], lettered[each.answer]) for each in enigmas]
    entries = [
        Entry(replace(clue, text=fit.clue), replace(answer, text=fit.answer), fit.lines, fit.size)
        for (clue, answer), fit in zip(pairs, typesetter.measure("fit", pairs, _Fit), strict=True)
    ]
    problems = [
        problem
        for enigma, pair, entry in zip(enigmas, pairs, entries, strict=True)
        if (problem := _problem(enigma, *pair, entry.lines))
    ]
    return replace(problems[0], count=len(problems)) if problems else entries


def _problem(typed: Enigma, clue: Lettering, answer: Lettering, lines: int) -> Unprintable | None:
    if not answer.text:
        return Unprintable("only_emoji", typed.answer)
    if answer.missing_letter:
        return Unprintable("letter", answer.text, answer.missing_letter)
    if clue.missing_letter:
        return Unprintable("letter", f"{clue.text}: {answer.text}", clue.missing_letter)
    if lines > LINES:
        long_clue = len(clue.text) > len(answer.text)
        return Unprintable("too_long", f"{clue.text}: {answer.text}" if long_clue else answer.text)
    return None


def deal(entries: Sequence[Entry]) -> list[list[Entry]]:
    """Full cards, with each clue and the long enigmas spread evenly."""
    chance = random.Random(0)
    pile = chance.sample(entries, len(entries))
    spares = pile.copy()
    pile.sort(key=lambda entry: (-entry.lines, entry.clue.text))
    cards: list[list[Entry]] = []
    # They go round the cards in turn. What finds no room goes to further cards.
    while pile:
        dealt: list[list[Entry]] = [[] for _ in range(math.ceil(_lines(pile) / LINES))]
        left_over: list[Entry] = []
        for n, entry in enumerate(pile):
            card = dealt[n % len(dealt)]
            (card if _lines(card) + entry.lines <= LINES else left_over).append(entry)
        cards += dealt
        pile = left_over
    for card in cards:
        _fill(card, chance.sample(spares, min(len(spares), _SPARES_TRIED)))
        chance.shuffle(card)
    return cards


def _fill(card: list[Entry], spares: Sequence[Entry]) -> None:
    """A gap gets an enigma from another card. If none is short enough, its neighbour spreads."""
    while gap := LINES - _lines(card):
        clues = Counter(entry.clue for entry in card)
        if fitting := [spare for spare in spares if spare.lines <= gap]:
            card.append(min(fitting, key=lambda spare: (card.count(spare), clues[spare.clue])))
        else:
            shortest = min(range(len(card)), key=lambda n: card[n].lines)
            card[shortest] = replace(card[shortest], lines=card[shortest].lines + 1)


def _lines(entries: Sequence[Entry]) -> int:
    return sum(entry.lines for entry in entries)


PAPER: Paper[Pack] = Paper(Path(__file__).with_suffix(".typ"), _box)
