"""Reads a text as a phrase, and matches two phrases word by word."""

import re
from dataclasses import dataclass
from functools import lru_cache

from seethrough.judge.forms import is_word, same_word
from seethrough.judge.grammar import Grammar, rewrite
from seethrough.judge.numbers import in_digits
from seethrough.judge.spelling import Words, without_articles, words_of
from seethrough.judge.typos import is_typo, swaps_a_word

_NOTE = re.compile(r"[(\[{\uff08][^()\[\]{}\uff08\uff09]*[)\]}\uff09]")
# How many words of the answer may stand for how many of the guess.
_GROUPINGS = ((1, 1), (2, 1), (1, 2), (3, 1), (1, 3))
_SHORTEST_PART = 3
_MOST_TYPOS = 2


@dataclass(frozen=True)
class Phrase:
    words: Words
    """Without articles."""
    counted: Words
    """The same, with numbers in digits."""
    joined: frozenset[str]
    """Each way to write it with no spaces."""
    is_name: bool


class Pardons:
    """Has the last word on each difference that a language's rules would forgive."""

    def form(self, wanted: str, typed: str) -> bool:
        return True

    def typo(self, wanted: str, typed: str) -> bool:
        return True


EVERY_PARDON = Pardons()


@lru_cache(maxsize=512)
def read_answer(text: str, grammar: Grammar) -> tuple[Phrase, ...]:
    """As written, and without any notes in brackets."""
    texts = dict.fromkeys((text, without_notes(text)))
    readings = (words_of(each, grammar) for each in texts)
    return tuple(_phrase(words, grammar, name=text != text.lower()) for words in readings if words)


@lru_cache(maxsize=512)
def read_guess(text: str, grammar: Grammar) -> tuple[Phrase, ...]:
    """As written, and with each piece of chatter such as "is it" taken off in turn."""
    readings = [" ".join(words_of(text, grammar))]
    for chatter, nothing in grammar.chatter:
        readings.append(chatter.sub(nothing, readings[-1]))
    distinct = (tuple(each.split()) for each in dict.fromkeys(readings))
    return tuple(_phrase(words, grammar, name=False) for words in distinct if words)


def without_notes(text: str) -> str:
    return _NOTE.sub(" ", text)


def matches(
    answer: Phrase, guess: Phrase, grammar: Grammar, pardons: Pardons = EVERY_PARDON
) -> bool:
    if answer.joined & guess.joined:
        return True
    readings = {(answer.words, guess.words), (answer.counted, guess.counted)}
    return any(
        _align(wanted, typed, grammar, pardons, name=answer.is_name) for wanted, typed in readings
    )


def _phrase(words: Words, grammar: Grammar, *, name: bool) -> Phrase:
    bare, counted = without_articles(words, grammar), in_digits(words, grammar)
    joined = ("".join(rewrite(word, grammar.substitutes) for word in way) for way in (words, bare))
    return Phrase(bare, counted, frozenset({*joined, "".join(counted)}), name)


def _align(wanted: Words, typed: Words, grammar: Grammar, pardons: Pardons, *, name: bool) -> bool:
    """Searches for a way through both phrases, in order, that leaves no word over."""
    paths = [(0, 0, 0)]
    if len(wanted) > 1 and wanted[0] in grammar.verb_markers:
        paths.append((1, 0, 0))
    seen = set()
    while paths:
        here, there, typos = path = paths.pop()
        if path in seen or typos > max(_MOST_TYPOS, len(wanted) // 2):
            continue
        seen.add(path)
        if here == len(wanted) and there == len(typed):
            return True
        if 0 < here < len(wanted) - 1 and wanted[here] in grammar.links | grammar.possessives:
            paths.append((here + 1, there, typos))
        if 0 < there < len(typed) - 1 and typed[there] in grammar.possessives:
            paths.append((here, there + 1, typos))
        for ours, theirs in _GROUPINGS:
            if here + ours > len(wanted) or there + theirs > len(typed):
                continue
            meant, written = wanted[here : here + ours], typed[there : there + theirs]
            pair = "".join(meant), "".join(written)
            if pair[0] == pair[1] or (_is_form(meant, written, grammar) and pardons.form(*pair)):
                paths.append((here + ours, there + theirs, typos))
            elif _is_misspelt(meant, written, grammar, name=name) and pardons.typo(*pair):
                paths.append((here + ours, there + theirs, typos + 1))
    return False


def _is_form(meant: Words, written: Words, grammar: Grammar) -> bool:
    wanted, typed = "".join(meant), "".join(written)
    if len(meant) == len(written):
        return same_word(wanted, typed, grammar)
    # A short word must not pass for an ending: "Model S" is not the plural of "model".
    if min(map(len, (meant[-1], written[-1]))) < _SHORTEST_PART:
        return wanted == typed
    return wanted[0] == typed[0] and same_word(wanted, typed, grammar)


def _is_misspelt(meant: Words, written: Words, grammar: Grammar, *, name: bool) -> bool:
    wanted, typed = "".join(meant), "".join(written)
    if len(meant) == len(written):
        return is_typo(wanted, typed, grammar, name=name)
    # No whole word may go missing, or slip in, as a typo.
    shortest = min(map(len, meant + written))
    if shortest < _SHORTEST_PART - 1 or abs(len(wanted) - len(typed)) >= min(shortest, 3):
        return False
    return (
        is_typo(wanted, typed, grammar, name=name)
        and not all(is_word(word, grammar) for word in written)
        and not swaps_a_word(wanted, typed, grammar)
    )
