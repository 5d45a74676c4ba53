"""The ways to read an answer and a guess."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from seethrough.judge.dictionary import is_proper_name
from seethrough.judge.emoji_names import in_words
from seethrough.judge.forms import same_word
from seethrough.judge.grammar import Grammar, rewrite
from seethrough.judge.lexicon import first_names, surnames
from seethrough.judge.notation import meanings
from seethrough.judge.numbers import in_digits
from seethrough.judge.spelling import Words, as_written, without_articles, words_of
from seethrough.judge.talk import without_object, without_talk

_LONGEST_HALF = 2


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
        if name and (_is_full_name(words, text, grammar) or _is_person(words, meaning)):
            readings[words[1:]] = None
    return tuple(_phrase(words, text, grammar, name=name) for words in readings if words)


def read_guess(text: str, answer: Phrase, grammar: Grammar) -> tuple[Phrase, ...]:
    """As written and with its emoji named, and each of those without what is said round it."""
    readings = _read_guess(text, grammar, name=answer.is_name)
    if not readings or len(readings[0].said) == 1:
        return readings
    # The answer may itself start or end like talk: "I think it's When Harry Met Sally".
    spared = without_talk(
        readings[0].said,
        grammar,
        question="?" in text,
        name=answer.is_name,
        opens=lambda word: same_word(answer.words[0], word, grammar),
        closes=lambda word: same_word(answer.words[-1], word, grammar),
    )
    if not spared or any(spared == reading.said for reading in readings):
        return readings
    return (*readings, _phrase(spared, text, grammar))


@lru_cache(maxsize=512)
def _read_guess(text: str, grammar: Grammar, *, name: bool) -> tuple[Phrase, ...]:
    readings: dict[Words, None] = {}
    for each in (text, *in_words(text, grammar)):
        words = words_of(each, grammar)
        readings[words] = None
        if len(words) > 1:
            readings |= dict.fromkeys(_cores(words, text, grammar, name=name))
    return tuple(_phrase(words, text, grammar) for words in readings if words)


def _cores(words: Words, text: str, grammar: Grammar, *, name: bool) -> Iterator[Words]:
    core = without_talk(words, grammar, question="?" in text, name=name)
    yield core
    if len(core) > 1 and "," not in text:
        yield tuple(rewrite(" ".join(core), grammar.reorders).split())
        yield without_object(core, grammar)
        if name and _is_full_name(core, text, grammar):
            yield core[1:]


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
    last = words[1]
    is_surname = len(last) > 3 and last.isalpha()
    return is_surname and is_proper_name(as_written(text).get(last, last), grammar)


def _is_person(words: Words, text: str) -> bool:
    """A surname may be a common word too, so the capitals must agree: "Harry Potter"."""
    return (
        len(words) == 2 and text.istitle() and words[0] in first_names() and words[1] in surnames()
    )


@lru_cache(maxsize=1024)
def _phrase(words: Words, text: str, grammar: Grammar, *, name: bool = False) -> Phrase:
    bare, counted = without_articles(words, grammar), in_digits(words, grammar)
    joined = ("".join(rewrite(word, grammar.substitutes) for word in way) for way in (words, bare))
    return Phrase(
        words, bare, counted, frozenset({*joined, "".join(counted)}), as_written(text), name
    )
