"""Decides whether a typed guess is the answer."""

from collections.abc import Iterable

from seethrough.judge.exact import is_exact
from seethrough.judge.grammar import grammar_of
from seethrough.judge.verdict import Verdict, weigh

__all__ = ["Verdict", "judge"]


def judge(
    answer: str, guess: str, *, also: Iterable[str] = (), language: str = "en", exact: bool = False
) -> Verdict:
    """Compares a guess with the answer and with the other answers that a host would accept.

    >>> judge("The Three Little Pigs", "3 litle pigs")
    <Verdict.RIGHT: 'right'>
    >>> judge("horse", "house")
    <Verdict.CLOSE: 'close'>

    With `exact`, accents, spelling and the answer's article count.

    >>> judge("le poisson", "la poisson", language="fr", exact=True)
    <Verdict.CLOSE: 'close'>
    """
    grammar, answers = grammar_of(language), (answer, *also)
    if exact and is_exact(answers, guess, grammar):
        return Verdict.RIGHT
    verdict = weigh([(each, grammar) for each in answers], guess)
    return Verdict.CLOSE if exact and verdict is Verdict.RIGHT else verdict
