"""Writes numbers as digits, whether they came as words or as Roman numerals."""

import re
from functools import cache

from text_to_num import alpha2digit  # type: ignore[import-untyped]

from seethrough.judge.grammar import Grammar, rewrite
from seethrough.judge.spelling import Words, without_articles

_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
# Higher numerals are rare in titles, and many are words: mix, div, mi.
ROMAN = {"x" * (number // 10) + _UNITS[number % 10]: str(number) for number in range(1, 40)}
_DIGITS_OR_NOT = re.compile(r"\d+|[^\d\s]+")


def in_digits(words: Words, grammar: Grammar) -> Words:
    """The words without their articles, and with each number as a word of digits."""
    if _has_number_words(grammar.code):
        # "Une" is part of "mille et une" but an article when alone, so lone ones go second.
        text = rewrite(" ".join(words), grammar.number_accents)
        text = alpha2digit(text, grammar.code, 2) if len(words) > 1 else text
        text = " ".join(without_articles(tuple(text.split()), grammar))
        text = alpha2digit(text, grammar.code, 0)
        # "Henry the eighth" is Henry 8, but "second" alone is not "two".
        words = tuple((rewrite(text, grammar.ordinals) if " " in text else text).split())
    else:
        words = without_articles(words, grammar)
    last = len(words) - 1
    # A numeral follows a name, and a lone letter in the middle is a word: "may I go".
    text = " ".join(
        ROMAN.get(word, word) if place and (len(word) > 1 or place == last) else word
        for place, word in enumerate(words)
    )
    return tuple(_DIGITS_OR_NOT.findall(text))


@cache
def _has_number_words(code: str) -> bool:
    """text2num has no list of its languages, but refuses one that it lacks."""
    try:
        alpha2digit("", code)
    except ValueError:
        return False
    return True
