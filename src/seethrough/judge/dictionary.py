"""Looks up a word as it was written, with its accents, in simplemma's dictionaries.

They know many words and forms that the word lists lack. A look-up is far slower than in a word
list, so they are asked last.
"""

from collections.abc import Mapping
from functools import cache, lru_cache

from seethrough.judge.grammar import Grammar


@lru_cache(maxsize=2048)
def lemmas(written: str, grammar: Grammar) -> frozenset[str]:
    """The headwords that a word is a form of, all in lower case. Empty if it is no word."""
    spellings = (written, written.capitalize()) if grammar.capitalises_nouns else (written,)
    return frozenset(map(str.lower, filter(None, map(dictionary_of(grammar).get, spellings))))


@cache
def dictionary_of(grammar: Grammar) -> Mapping[str, str]:
    """Empty for a language that has only the general rules, or that simplemma lacks."""
    # Imported only now, because the server's start should not wait for it.
    from simplemma.strategies.dictionaries import StreamDictionaryFactory  # noqa: PLC0415

    try:
        # This kind stays packed in memory, at a tenth of the size.
        return StreamDictionaryFactory().get_dictionary(grammar.code)
    except ValueError:
        return {}
