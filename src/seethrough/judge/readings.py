"""The ways to read an answer and a guess."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from seethrough.judge.dictionary import lemmas
from seethrough.judge.emoji_names import in_words
from seethrough.judge.forms import same_word
from seethrough.judge.grammar import Grammar, grammar_of, rewrite
from seethrough.judge.lexicon import first_names, is_borrowed, usual_names
from seethrough.judge.notation import meanings
from seethrough.judge.numbers import in_digits
from seethrough.judge.spelling import Words, as_written, without_articles, words_of
from seethrough.judge.talk import Setting, without_object, without_talk, without_whereabouts

_LONGEST_HALF = 2
_SHORTEST_SURNAME = 4


class Phrase(NamedTuple):
    said: Words
    words: Words
    """Without articles."""
    counted: Words
    """The same, with numbers in digits."""
    joined: frozenset[str]
    """Each way to write it with no spaces."""
    written: Mapping[str, str]
    """Its words that had accents, with them."""
    is_name: bool = False

    def spelling(self, word: str) -> str:
        return self.written.get(word, word)


def pairs(answer: str, guess: str, grammar: Grammar) -> Iterator[tuple[Phrase, Phrase]]:
    """Each reading of the answer, with each reading of the guess that might be it."""
    for wanted in read_answer(answer, grammar):
        for typed in read_guess(guess, wanted, grammar):
            yield wanted, typed


@lru_cache(maxsize=512)
def read_answer(text: str, grammar: Grammar) -> tuple[Phrase, ...]:
    readings: dict[Words, None] = {}
    name = text != text.lower()
    for meaning in meanings(text, grammar):
        words = words_of(meaning, grammar)
        readings |= dict.fromkeys((words, _swapped(words, grammar)))
        if name and _is_full_name(words, text, grammar):
            readings[words[1:]] = None
    return tuple(_phrase(words, text, grammar, name=name) for words in readings if words)


def read_guess(text: str, answer: Phrase, grammar: Grammar) -> tuple[Phrase, ...]:
    """As written and with its emoji named, and each of those without what is said round it."""
    is_noun = answer.is_name and grammar.capitalises_nouns
    action = not is_noun and bool(grammar.actions.search(answer.words[-1]))
    setting = Setting("?" in text, answer.is_name, action)
    readings = _read_guess(text, grammar, setting)
    said = readings[0].said if readings and len(readings[0].said) > 1 else ()
    opening = [word for word in said if _is_like(answer.words[0], word, grammar)]
    closing = [word for word in said if _is_like(answer.words[-1], word, grammar)]
    if not (opening or closing):
        return readings
    # The answer may itself start or end like talk: "I think it's When Harry Met Sally".
    spared = without_talk(said, grammar, setting, opens=opening, closes=closing)
    details = _without_details(spared, grammar, setting) if "," not in text else ()
    ways = dict.fromkeys((spared, *details))
    known = {(), *(reading.said for reading in readings)}
    return (*readings, *(_phrase(way, text, grammar) for way in ways if way not in known))


@lru_cache(maxsize=512)
def _read_guess(text: str, grammar: Grammar, setting: Setting) -> tuple[Phrase, ...]:
    readings: dict[Words, None] = {}
    for each in (text, *in_words(text, grammar)):
        words = words_of(each, grammar)
        readings[words] = None
        if len(words) > 1:
            readings |= dict.fromkeys(_cores(words, text, grammar, setting))
    return tuple(_phrase(words, text, grammar) for words in readings if words)


def _cores(words: Words, text: str, grammar: Grammar, setting: Setting) -> Iterator[Words]:
    core = without_talk(words, grammar, setting)
    yield core
    if len(core) > 1 and "," not in text:
        yield tuple(rewrite(" ".join(core), grammar.reorders).split())
        yield from _without_details(core, grammar, setting)
        if setting.name and _is_full_name(core, text, grammar):
            yield core[1:]


def _without_details(words: Words, grammar: Grammar, setting: Setting) -> Iterator[Words]:
    if setting.action:
        yield without_object(words, grammar)
    if setting.name:
        yield without_whereabouts(words, grammar)


def _is_like(wanted: str, typed: str, grammar: Grammar) -> bool:
    return wanted == typed or (wanted[:2] == typed[:2] and same_word(wanted, typed, grammar))


def _swapped(words: Words, grammar: Grammar) -> Words:
    """A pair is the same either way round: "pepper and salt"."""
    if grammar.ampersand not in words:
        return words
    middle = words.index(grammar.ampersand)
    first, second = words[:middle], words[middle + 1 :]
    is_pair = all(0 < len(half) <= _LONGEST_HALF for half in (first, second))
    return (*second, grammar.ampersand, *first) if is_pair else words


def _is_full_name(words: Words, text: str, grammar: Grammar) -> bool:
    """Whether it is two words, of which the second says enough: "Abraham Lincoln", "Mount Fuji"."""
    if len(words) != 2 or not (words[0] in grammar.titles or words[0] in first_names()):
        return False
    last = as_written(text).get(words[1], words[1])
    if len(last) < _SHORTEST_SURNAME or not last.isalpha():
        return False
    # With a usual first name, a surname may be a word too: "Harry Potter", but not "Luna Park".
    if all(word in names for word, names in zip(words, usual_names(), strict=True)):
        return True
    # German gives every noun a capital, so English is asked about the famous.
    is_famous = is_borrowed(last, grammar)
    return not lemmas(last, grammar_of("en")) and (is_famous or not lemmas(last, grammar))


@lru_cache(maxsize=1024)
def _phrase(words: Words, text: str, grammar: Grammar, *, name: bool = False) -> Phrase:
    bare, counted = without_articles(words, grammar), in_digits(words, grammar)
    joined = ("".join(rewrite(word, grammar.substitutes) for word in way) for way in (words, bare))
    return Phrase(
        words, bare, counted, frozenset({*joined, "".join(counted)}), as_written(text), name
    )
