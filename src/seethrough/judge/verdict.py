"""Right, close or wrong."""

from collections.abc import Iterable
from enum import Enum

from seethrough.judge.grammar import Grammar, grammar_of
from seethrough.judge.nearness import contains, is_near
from seethrough.judge.phrases import matches, read_answer, read_guess, without_notes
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
        compare = _search if max(len(accepted), len(guess)) > _LONGEST else _weigh
        verdict = compare(accepted, guess, grammar)
        if verdict is Verdict.RIGHT:
            return verdict
        if verdict is Verdict.CLOSE:
            best = verdict
    return best


def _weigh(answer: str, guess: str, grammar: Grammar) -> Verdict:
    pairs = [(a, g) for a in read_answer(answer, grammar) for g in read_guess(guess, grammar)]
    if any(matches(wanted, typed, grammar) for wanted, typed in pairs):
        return Verdict.RIGHT
    if any(is_near(wanted, typed, grammar) for wanted, typed in pairs):
        return Verdict.CLOSE
    return Verdict.WRONG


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
