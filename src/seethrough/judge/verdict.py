"""Right, close or wrong."""

from collections.abc import Iterable
from enum import Enum
from itertools import product

from seethrough.judge.grammar import Grammar, grammar_of
from seethrough.judge.nearness import contains, is_near
from seethrough.judge.phrases import (
    EVERY_PARDON,
    Pardons,
    matches,
    read_answer,
    read_guess,
    without_notes,
)
from seethrough.judge.spelling import without_articles, words_of

# Past this many characters a text is only searched, so that the work and the caches stay small.
_LONGEST = 200


class Verdict(Enum):
    RIGHT = "right"
    CLOSE = "close"
    """A near miss: the giver might accept it, and it would give the answer away if shown."""
    WRONG = "wrong"


def judge(answer: str, guess: str, *, also: Iterable[str] = (), language: str = "en") -> Verdict:
    """Compares a guess with the answer and with the other answers that a host would accept.

    >>> judge("The Three Little Pigs", "3 litle pigs")
    <Verdict.RIGHT: 'right'>
    >>> judge("horse", "house")
    <Verdict.CLOSE: 'close'>
    """
    grammar = grammar_of(language)
    best = Verdict.WRONG
    for accepted in (answer, *also):
        verdict = weigh(accepted, guess, grammar)
        if verdict is Verdict.RIGHT:
            return verdict
        if verdict is Verdict.CLOSE:
            best = verdict
    return best


def weigh(answer: str, guess: str, grammar: Grammar) -> Verdict:
    if is_right(answer, guess, grammar, EVERY_PARDON):
        return Verdict.RIGHT
    if _is_long(answer, guess):
        return _search(answer, guess, grammar)
    pairs = product(read_answer(answer, grammar), read_guess(guess, grammar))
    near = any(is_near(wanted, typed, grammar) for wanted, typed in pairs)
    return Verdict.CLOSE if near else Verdict.WRONG


def is_right(answer: str, guess: str, grammar: Grammar, pardons: Pardons) -> bool:
    """Quicker than `weigh`, which spends most of its time in telling close from wrong."""
    if _is_long(answer, guess):
        return _search(answer, guess, grammar) is Verdict.RIGHT
    pairs = product(read_answer(answer, grammar), read_guess(guess, grammar))
    return any(matches(wanted, typed, grammar, pardons) for wanted, typed in pairs)


def _is_long(answer: str, guess: str) -> bool:
    return max(len(answer), len(guess)) > _LONGEST


def _search(answer: str, guess: str, grammar: Grammar) -> Verdict:
    typed, *readings = (
        without_articles(words_of(text, grammar), grammar)
        for text in (guess, answer, without_notes(answer))
    )
    if typed and any("".join(wanted) == "".join(typed) for wanted in readings):
        return Verdict.RIGHT
    if any(wanted and contains(typed, wanted) for wanted in readings):
        return Verdict.CLOSE
    return Verdict.WRONG
