"""Finds the entries that a line spells, however it disguises them.

The line is read once, from left to right, while keeping every place in the trees that its latest
characters could have led to. A repeated letter may stay where it is, a space is stepped over, and
a digit is both a letter and a gap. There is no going back, so the cost grows only with the length.
"""

from collections.abc import Iterator
from typing import NamedTuple

from seethrough.word_filter.entries import WORD, Entry, Node, entries
from seethrough.word_filter.letters import ANY_LETTER, SIGNS, letters

# A line of signs could be read in any number of ways. These bound the work on it.
_MOST_READINGS = 16
_MOST_STARS = 6
_STARRED = "aeiouchs"
_APOSTROPHES = "'\u2019"


class Find(NamedTuple):
    entry: Entry
    words: str
    """Those of the line that it was found in, in lower case."""


def search(line: str) -> Iterator[Find]:
    """The line must be tidy."""
    read = [letters(character) for character in line]
    matches = list(_matches(line, read))
    innocent = list(_innocent_stretches(line)) if matches else []
    for start, end, broken, entry in matches:
        if any(first <= start and end <= last for first, last in innocent):
            continue
        if not broken or _reads_as_one(line, start, end, entry):
            yield Find(entry, _whole_words(line, read, start, end).lower())


def _whole_words(line: str, read: list[str], start: int, end: int) -> str:
    while start and read[start - 1]:
        start -= 1
    while end < len(line) and read[end]:
        end += 1
    return line[start:end]


def _matches(line: str, read: list[str]) -> Iterator[tuple[int, int, bool, Entry]]:
    """Each entry once for each place where it starts."""
    seen = set()
    for start, end, broken, node in _walk(line, read):
        whole = _is_edge(line, read, end)
        if broken and not (whole and _is_edge(line, read, start)):
            continue
        for entry in node.ending:
            new = (whole or entry.open_ended) and (start, broken, entry) not in seen
            if new and not _is_a_figure(line[start:end], read[start:end], broken=broken):
                seen.add((start, broken, entry))
                yield start, end, broken, entry


def _walk(line: str, read: list[str]) -> Iterator[tuple[int, int, bool, Node]]:
    """Where entries start and end, and whether a gap breaks them."""
    lists, stars = entries(), 0
    # For each place in the trees: whether its reading has crossed a gap, and where it started.
    readings: dict[Node, tuple[bool, int]] = {}
    for place, character in enumerate(line):
        options = read[place] or SIGNS.get(character, "")
        if starred := options == ANY_LETTER:
            stars += 1
            options = _STARRED if stars <= _MOST_STARS else ""
        elif options:
            options += character if character.isdigit() else ""
            readings[lists.anywhere] = (False, place)
            if _is_edge(line, read, place):
                readings[lists.starts] = (False, place)
        following: dict[Node, tuple[bool, int]] = {}
        for letter in options:
            for node, reading in readings.items():
                if letter in node.next:
                    following[node.next[letter]] = reading
                if letter == node.letter and not starred:
                    following.setdefault(node, reading)
        for node, (broken, start) in following.items():
            if node.ending:
                yield start, place + 1, broken, node
        if not read[place]:
            for node, (_, start) in readings.items():
                if node.letter and node not in following:
                    following[node] = (True, start)
        if len(following) > _MOST_READINGS:
            kept = sorted(following, key=following.__getitem__)[:_MOST_READINGS]
            following = {node: following[node] for node in kept}
        readings = following


def _is_edge(line: str, read: list[str], place: int) -> bool:
    """Whether a word may start or end just before this place, as one does in "BigWord"."""
    if place in (0, len(line)) or not (read[place - 1] and read[place]):
        return True
    return line[place - 1].islower() and line[place : place + 2].istitle()


def _is_a_figure(text: str, read: list[str], *, broken: bool) -> bool:
    """Such as "455" or "7.175 s"."""
    return len(read) - read.count("") < (2 if broken else 1) and any(map(str.isdigit, text))


def _reads_as_one(line: str, start: int, end: int, entry: Entry) -> bool:
    """Whether the pieces are a word pulled apart, and not neighbours by chance, like "pen is"."""
    pieces = WORD.findall(line[start:end].lower())
    if entry.phrase or len(pieces) < 2 or sum(len(piece) == 1 for piece in pieces) >= 3:
        return True
    if entry.slang or any(c in _APOSTROPHES for c in line[max(0, start - 1) : end + 1]):
        return False
    words = [piece for piece in pieces if not piece.isdigit()]
    return not any(common.issuperset(words) for common in entries().common)


def _innocent_stretches(line: str) -> Iterator[tuple[int, int]]:
    innocent = entries().innocent
    found = list(WORD.finditer(line))
    words = [word[0].lower() for word in found]
    for place, word in enumerate(words):
        for phrase in innocent.get(word, ()):
            if words[place : place + len(phrase)] == phrase:
                yield found[place].start(), found[place + len(phrase) - 1].end()
