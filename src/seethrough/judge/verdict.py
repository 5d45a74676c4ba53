"""Right, close or wrong."""

from collections.abc import Iterable
from enum import Enum

from rapidfuzz.distance import OSA

from seethrough.judge.spelling import key


class Verdict(Enum):
    RIGHT = "right"
    CLOSE = "close"
    WRONG = "wrong"


def judge(answer: str, guess: str, *, also: Iterable[str] = (), language: str = "en") -> Verdict:
    """Compares a guess with the answer and with the other answers that a host would accept."""
    typed = key(guess, language)
    wanted = [key(text, language) for text in (answer, *also)]
    if typed and typed in wanted:
        return Verdict.RIGHT
    if any(text in typed or OSA.distance(text, typed) <= 1 for text in wanted):
        return Verdict.CLOSE
    return Verdict.WRONG
