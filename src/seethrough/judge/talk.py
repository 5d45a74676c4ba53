"""Finds the guess among the words said round it: "ooh, is it a slice of pizza?".

Only words that a language lists as harmless come off. Any other might deny the answer, make a
different thing of it or be a second guess: "not a horse", "sea horse", "cow horse".
"""

import re
from collections.abc import Container
from functools import cache

from seethrough.judge.grammar import Grammar
from seethrough.judge.spelling import Words

_NOISE = re.compile(r"[aeou]+h+m*|h+m+|m{2,}|[eu]+m+|o{2,}|a?(?:[hj][aei]){2,}h?|lo+l|xd+")
_DRAWN_OUT = re.compile(r"([^m])\1{2,}")
_LONGEST_SAYING = 3
_LONGEST_OBJECT = 2


def without_talk(
    words: Words,
    grammar: Grammar,
    *,
    question: bool,
    name: bool,
    opens: Container[str] = (),
    closes: Container[str] = (),
) -> Words:
    """Takes talk off both ends, but stops at a word that opens or closes the answer."""
    before, after = _talk(grammar, question=question, name=name)
    plain = _DRAWN_OUT.sub(r"\1", " ".join(words)).split()
    start, end = 0, len(words)
    while start < end and words[start] not in opens and (size := _saying(plain[start:], before)):
        start += size
    while start < end and words[end - 1] not in closes:
        if not (size := _saying(plain[start:end][::-1], after)):
            break
        end -= size
    return words[start:end]


def without_object(words: Words, grammar: Grammar) -> Words:
    """An action is the same whatever it is done to: "ironing a shirt", "swimming in the sea"."""
    leads = grammar.articles | grammar.possessives | grammar.prepositions
    if len(words) < 3 or words[1] not in leads or not grammar.actions.search(words[0]):
        return words
    things = [word for word in words[2:] if word not in leads]
    plain = len(things) <= _LONGEST_OBJECT and words[-len(things) :] == tuple(things)
    return words[:1] if plain and grammar.objections.isdisjoint(things) else words


@cache
def _talk(grammar: Grammar, *, question: bool, name: bool) -> tuple[set[Words], set[Words]]:
    """What may come before a guess, and what may follow it. The second is written backwards."""
    either = grammar.talk | grammar.kinds if name else grammar.talk
    before = either | grammar.talk_before | grammar.articles | grammar.possessives
    after = either | grammar.talk_after
    if name:
        before |= grammar.titles
    if question:
        after |= grammar.question_tags
    return (
        {tuple(saying.split("_")) for saying in before},
        {tuple(reversed(saying.split("_"))) for saying in after},
    )


def _saying(words: list[str], sayings: set[Words]) -> int:
    """How many of the first words make the longest saying."""
    for size in range(min(_LONGEST_SAYING, len(words)), 0, -1):
        if tuple(words[:size]) in sayings:
            return size
    return 1 if _NOISE.fullmatch(words[0]) else 0
