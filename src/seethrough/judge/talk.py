"""Finds the guess among the words said round it: "ooh, is it a slice of pizza?".

A word comes off if its language lists it as harmless, or if its place in the sentence shows that
it is. Any other might deny the answer, make a different thing of it or be a second guess: "not a
horse", "sea horse", "cow horse".
"""

import re
from collections.abc import Container
from functools import cache
from typing import NamedTuple

from seethrough.judge.dictionary import lemmas
from seethrough.judge.grammar import Grammar
from seethrough.judge.lexicon import lexicon_of
from seethrough.judge.spelling import Words

_NOISE = re.compile(r"[aeou]+h+m*|h+m+|m{2,}|[eu]+m+|o{2,}|a?(?:[hj][aei]){2,}h?|lo+l|xd+")
_DRAWN_OUT = re.compile(r"([^m])\1{2,}")
_LONGEST_SAYING = 4
_LONGEST_OBJECT = 2


class Setting(NamedTuple):
    """What decides which words are only talk."""

    question: bool = False
    """The guess has a question mark."""
    name: bool = False
    """The answer is a name."""
    action: bool = False
    """The answer is an action."""


def without_talk(
    words: Words,
    grammar: Grammar,
    setting: Setting,
    *,
    opens: Container[str] = (),
    closes: Container[str] = (),
) -> Words:
    """Takes talk off both ends, but stops at a word that opens or closes the answer."""
    before, after = _talk(grammar, setting)
    plain = tuple(_DRAWN_OUT.sub(r"\1", " ".join(words)).split())
    stop = next((place for place, word in enumerate(words) if word in opens), len(words))
    start, end = 0, len(words)
    while start < stop:
        size = _saying(plain[start:], before) or _lead_in(plain[:stop], start, grammar, before)
        if not size or (size == 1 and _is_one_thing(plain[start:], grammar)):
            break
        start += size
    while start < end and words[end - 1] not in closes:
        if "_".join(plain[start:end]) in grammar.set_phrases:
            break
        if not (size := _saying(plain[start:end][::-1], after)):
            break
        end -= size
    return words[start:end]


def without_object(words: Words, grammar: Grammar) -> Words:
    """An action is the same whatever it is done to: "ironing a shirt", "Hemden bügeln"."""
    if not grammar.objections.isdisjoint(words) or "_".join(words) in grammar.set_phrases:
        return words
    if grammar.object_first:
        return words[1:] if len(words) == 2 and _is_a_thing(words[0], grammar) else words
    leads = grammar.articles | grammar.possessives | grammar.prepositions
    if len(words) < 3 or words[1] not in leads or not grammar.actions.search(words[0]):
        return words
    things = [word for word in words[2:] if word not in leads]
    plain = len(things) <= _LONGEST_OBJECT and words[-len(things) :] == tuple(things)
    return words[:1] if plain else words


def without_whereabouts(words: Words, grammar: Grammar) -> Words:
    """A name of several words is the same wherever it is: "Big Ben in London"."""
    placed = len(words) > 3 and words[-2] in grammar.whereabouts
    return words[:-2] if placed and words[-1] not in grammar.objections else words


def _is_a_thing(word: str, grammar: Grammar) -> bool:
    """An adverb might be a denial, and a verb a second guess."""
    headwords = lemmas(word, grammar)
    return bool(headwords) and not all(map(grammar.actions.search, headwords))


def _is_one_thing(words: Words, grammar: Grammar) -> bool:
    """Whether a word that could be talk is half of a compound here: "big apple", "green house"."""
    if len(words) < 2 or words[0] in _small_words(grammar):
        return False
    return "_".join(words[:2]) in grammar.set_phrases or "".join(words[:2]) in lexicon_of(grammar)


def _lead_in(words: Words, start: int, grammar: Grammar, sayings: set[Words]) -> int:
    """How many unlisted words from `start` the sentence shows to be talk.

    They are the verb after "I", or all that comes before "it's". Only what follows them can win,
    so a second guess among them gains nothing.
    """
    pointers = _sayings(grammar.pointers)
    for place in range(start + 1, len(words) + 1):
        if words[place - 1] in grammar.objections:
            return 0
        if words[place:] and _saying(words[place:], pointers, noise=False):
            return place - start
    follows_speaker = start > 0 and words[start - 1] in grammar.speakers
    return int(
        follows_speaker and start + 1 < len(words) and _saying(words[start + 1 :], sayings) > 0
    )


@cache
def _small_words(grammar: Grammar) -> frozenset[str]:
    """These make words only by chance: "its elf" is not "itself"."""
    return grammar.talk.union(
        grammar.articles, grammar.links, grammar.possessives, grammar.prepositions
    )


@cache
def _talk(grammar: Grammar, setting: Setting) -> tuple[set[Words], set[Words]]:
    """What may come before a guess, and what may follow it. The second is written backwards."""
    either = grammar.talk | grammar.kinds if setting.name else grammar.talk
    before = either.union(
        grammar.talk_before, grammar.pointers, grammar.articles, grammar.possessives
    )
    after = either | grammar.talk_after
    if setting.name:
        before |= grammar.titles
    if setting.action:
        before |= grammar.doers
    if setting.question:
        after |= grammar.question_tags
    return _sayings(before), {saying[::-1] for saying in _sayings(after)}


@cache
def _sayings(listed: frozenset[str]) -> set[Words]:
    return {tuple(saying.split("_")) for saying in listed}


def _saying(words: Words, sayings: set[Words], *, noise: bool = True) -> int:
    """How many of the first words make the longest saying."""
    for size in range(min(_LONGEST_SAYING, len(words)), 0, -1):
        if words[:size] in sayings:
            return size
    return 1 if noise and _NOISE.fullmatch(words[0]) else 0
