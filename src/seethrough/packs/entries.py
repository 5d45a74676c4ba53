"""Makes enigmas of entries: tidy, short enough to type, and each only once."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from seethrough.kernel.typed_text import checked_text
from seethrough.packs.limits import MAX_ALSO, MAX_ENTRIES, MAX_MEANING, MAX_TEXT, past
from seethrough.packs.warnings import ReadWarnings, UnreadableError
from seethrough.pictures.enigmas import Enigma

_UNSEEN = re.compile(
    r"\x1b\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u200b\u200e\u200f"
    r"\u202a-\u202e\u2060-\u2069\ud800-\udfff\ufeff]"
)


class Row(NamedTuple):
    number: int
    """Where it starts in the file, counted from 1."""
    cells: list[str]
    heading: str = ""
    """Of the section that it is in."""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Entry(NamedTuple):
    row_number: int
    answer: str
    clue: str = ""
    also: tuple[str, ...] = ()
    meaning: str = ""


def tidied(text: str) -> str:
    # Normalising is quadratic in a run of accents, and so long a text is no answer anyway.
    text = " ".join(_UNSEEN.sub("", text).split())[: MAX_TEXT * (MAX_ALSO + 5)]
    return unicodedata.normalize("NFC", text).strip()


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1].rstrip()}…"


@lru_cache(maxsize=1024)
def _playable(text: str, limit: int = MAX_TEXT) -> bool:
    return isinstance(checked_text(text, "enigma", limit), str)


def enigmas_of(entries: Iterable[Entry], warnings: ReadWarnings) -> tuple[Enigma, ...]:
    """An entry without a clue stays without."""
    kept: dict[str, Enigma] = {}
    for entry in entries:
        answer = tidied(entry.answer)
        if len(answer) > MAX_TEXT:
            warnings.warn("too_long", answer, entry.row_number)
        elif not _playable(answer):
            if said := answer or tidied(entry.clue):
                warnings.warn("no_answer", said, entry.row_number)
        else:
            enigma = _enigma(answer, entry, warnings)
            if earlier := kept.get(answer.lower()):
                enigma = _merged(earlier, enigma, entry.row_number, warnings)
            elif "\ufffd" in answer:
                warnings.warn("garbled", answer, entry.row_number)
            kept[answer.lower()] = enigma
            if len(kept) > MAX_ENTRIES:
                raise past("pack_too_many")
    if not kept:
        raise UnreadableError("pack_empty")
    return tuple(kept.values())


def _enigma(answer: str, entry: Entry, warnings: ReadWarnings) -> Enigma:
    clue, meaning = tidied(entry.clue), tidied(entry.meaning)
    if len(clue) > MAX_TEXT:
        warnings.warn("clue_cut", clue, entry.row_number)
    if len(meaning) > MAX_MEANING:
        warnings.warn("meaning_cut", meaning, entry.row_number)
    also = _also(entry, answer, warnings)
    return Enigma(answer, _within(clue, MAX_TEXT), also, _within(meaning, MAX_MEANING))


def _within(text: str, limit: int) -> str:
    text = shortened(text, limit)
    return text if _playable(text, limit) else ""


def _also(entry: Entry, answer: str, warnings: ReadWarnings) -> tuple[str, ...]:
    others: dict[str, None] = {}
    for other in (tidied(part) for text in entry.also for part in text.split("|")):
        if not other or other == answer or other in others:
            continue
        if len(others) < MAX_ALSO and _playable(other):
            others[other] = None
        else:
            warnings.warn("also_dropped", other, entry.row_number)
    return tuple(others)


def _merged(first: Enigma, again: Enigma, row_number: int, warnings: ReadWarnings) -> Enigma:
    differs = first.clue and again.clue and first.clue.lower() != again.clue.lower()
    warnings.warn("two_clues" if differs else "repeated", again.answer, row_number)
    also = [other for other in dict.fromkeys(first.also + again.also) if other != first.answer]
    clue, meaning = first.clue or again.clue, first.meaning or again.meaning
    return Enigma(first.answer, clue, tuple(also[:MAX_ALSO]), meaning)
