"""Tells whether a line is rude, in English, Spanish, French and German at once."""

from seethrough.word_filter.entries import preload
from seethrough.word_filter.verdict import Level, WordFilter, words_to_allow

__all__ = ["Level", "WordFilter", "preload", "words_to_allow"]
