"""Decides whether what was found in a line is rude in this room."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, TypeAlias

from seethrough.word_filter.entries import Entry
from seethrough.word_filter.letters import tidy
from seethrough.word_filter.search import Find, search

Level: TypeAlias = Literal["off", "moderate", "strict"]


@dataclass(frozen=True)
class WordFilter:
    level: Level
    languages: tuple[str, ...] = ()
    """The room's, the most spoken first. The first that knows a word says what it means."""
    allowed: tuple[str, ...] = ()
    """From `words_to_allow`."""

    def is_rude(self, text: str) -> bool:
        return self.level != "off" and any(map(self._stops, _found(text)))

    def __call__(self, text: str) -> bool:
        """For where a function is wanted. Unlike their methods, equal filters compare as equal."""
        return self.is_rude(text)

    def _stops(self, find: Find) -> bool:
        if find.entry.mild and self.level != "strict":
            return False
        return not self._is_everyday(find.entry) and find.words not in self.allowed

    def _is_everyday(self, entry: Entry) -> bool:
        knowing = (c for c in self.languages if c == entry.language or c in entry.everyday_in)
        return next(knowing, None) in entry.everyday_in


def words_to_allow(text: str) -> set[str]:
    """Those that a filter must be given in `allowed`, to let this text through at any level."""
    return {find.words for find in search(tidy(text))}


@lru_cache(maxsize=8192)
def _found(text: str) -> tuple[Find, ...]:
    return tuple(dict.fromkeys(search(tidy(text))))
