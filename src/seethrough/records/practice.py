"""The words that a player is given to practise when a game ends."""

from collections.abc import Iterable

from msgspec import Struct

from seethrough.kernel.contract import SeatId
from seethrough.pictures.report import Row
from seethrough.records.report import word_key


class PracticeWord(Struct, frozen=True):
    answer: str
    meaning: str
    misspelt: str | None
    """Their own last near miss."""


class Practice(Struct, frozen=True):
    seat: SeatId
    met: int
    """How many pictures they had to guess."""
    words: tuple[PracticeWord, ...]


def practice(seat: SeatId, rows: Iterable[Row]) -> Practice:
    """What they missed, then what they misspelt, and then what they had no time for."""
    met = [row for row in rows if row.seat == seat and not row.gave and not row.word.passed_on]
    shaky = (row for row in met if not row.solved or row.misspellings)
    words: dict[object, PracticeWord] = {}
    for row in sorted(shaky, key=lambda row: (row.outcome != "missed", not row.misspellings)):
        enigma, misspelt = row.word.enigma, next(reversed(row.misspellings), None)
        words.setdefault(word_key(row.word), PracticeWord(enigma.answer, enigma.meaning, misspelt))
    return Practice(seat, len(met), tuple(words.values()))
