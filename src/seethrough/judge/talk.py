"""Finds the guess among the words said round it: "ooh, is it a slice of pizza?".

Only words that a language lists as harmless come off. Any other might deny the answer, make a
different thing of it or be a second guess, so "not a horse", "sea horse" and "cow horse" stay whole.
"""

import re
from collections.abc import Callable

from seethrough.judge.grammar import Grammar
from seethrough.judge.spelling import Words

_NOISE = re.compile(r"[aeou]+h+m*|h+m+|m{2,}|[eu]+m+|o{2,}|a?(?:[hj][aei]){2,}h?|lo+l|xd+")
_DRAWN_OUT = re.compile(r"(.)\1{2,}")
_LONGEST_SAYING = 3
_LONGEST_OBJECT = 2


def without_talk(
    words: Words,
    grammar: Grammar,
    *,
    question: bool,
    name: bool,
    opens: Callable[[str], bool] = lambda _: False,
    closes: Callable[[str], bool] = lambda _: False,
) -> Words:
    """Takes talk off both ends, but stops at a word that opens or closes the answer."""
    either = [grammar.talk, grammar.kinds] if name else [grammar.talk]
    before = [*either, grammar.talk_before, grammar.articles, grammar.possessives]
    after = [*either, grammar.talk_after, *([grammar.question_tags] if question else [])]
    if name:
        before.append(grammar.titles)
    while words and (size := _talk_at(words, before, end=False)) and not opens(words[0]):
        words = words[size:]
    while words and (size := _talk_at(words, after, end=True)) and not closes(words[-1]):
        words = words[:-size]
    return words


def without_object(words: Words, grammar: Grammar) -> Words:
    """An action is the same whatever it is done to: "ironing a shirt", "swimming in the sea"."""
    leads = grammar.articles | grammar.possessives | grammar.prepositions
    if len(words) < 3 or words[1] not in leads or not grammar.actions.search(words[0]):
        return words
    things = [word for word in words[2:] if word not in leads]
    plain = len(things) <= _LONGEST_OBJECT and words[-len(things) :] == tuple(things)
    return words[:1] if plain and grammar.objections.isdisjoint(things) else words


def _talk_at(words: Words, lists: list[frozenset[str]], *, end: bool) -> int:
    """How many words at one end make the longest listed saying."""
    for size in range(min(_LONGEST_SAYING, len(words)), 0, -1):
        said = _DRAWN_OUT.sub(r"\1", "_".join(words[-size:] if end else words[:size]))
        if any(said in each for each in lists):
            return size
    return 1 if _NOISE.fullmatch(words[-1 if end else 0]) else 0
