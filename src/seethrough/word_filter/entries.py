"""The lists that `tools/build_word_lists.py` has made, as trees to be walked letter by letter."""

import re
from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple

import msgspec

from seethrough.word_filter.letters import letters, look_alikes, tidy

WORD = re.compile(r"[^\W_]+")


class Entry(NamedTuple):
    language: str
    mild: bool
    """Stopped only at the strict level."""
    slang: bool
    """From the wide list, which runs innocent phrases together too, such as "lovegun"."""
    phrase: bool
    open_ended: bool
    """More letters may follow it."""
    everyday_in: frozenset[str]


class Node:
    """The entries that begin with the letters on the way here."""

    __slots__ = ("ending", "letter", "next")

    def __init__(self, letter: str = "") -> None:
        self.letter = letter
        self.next: dict[str, Node] = {}
        self.ending: tuple[Entry, ...] = ()

    def add(self, spelling: str, entry: Entry) -> None:
        node = self
        for letter in spelling:
            node = node.next.get(letter) or node.next.setdefault(letter, Node(letter))
        node.ending += (entry,)


class Entries(NamedTuple):
    starts: Node
    """Those that count only at the start of a word."""
    anywhere: Node
    innocent: dict[str, list[list[str]]]
    """Words and phrases as they are written, by their first word."""
    common: tuple[frozenset[str], ...]
    """The commonest words of each language."""


class _Language(msgspec.Struct):
    rude: dict[str, tuple[Literal["moderate", "strict"], bool]]
    everyday: frozenset[str]
    common: str


class _Lists(msgspec.Struct):
    languages: dict[str, _Language]
    innocent: list[str]


def preload() -> None:
    """After this, filtering reads no file. Safe in any thread."""
    entries()


@cache
def entries() -> Entries:
    look_alikes()
    built = files("seethrough.word_filter") / "lists" / "words.json"
    lists = msgspec.json.decode(built.read_bytes(), type=_Lists)
    starts, anywhere = Node(), Node()
    for code, language in lists.languages.items():
        for text, (level, slang) in language.rude.items():
            homes = frozenset(c for c, other in lists.languages.items() if text in other.everyday)
            entry = Entry(code, level == "strict", slang, " " in text, text.endswith("*"), homes)
            for spelling in _spellings(text.strip("*")):
                (anywhere if text.startswith("*") else starts).add(spelling, entry)
    innocent: dict[str, list[list[str]]] = {}
    for words in map(WORD.findall, lists.innocent):
        innocent.setdefault(words[0], []).append(words)
    common = tuple(frozenset(language.common.split()) for language in lists.languages.values())
    return Entries(starts, anywhere, innocent, common)


def _spellings(text: str) -> set[str]:
    """Without its accents, and as a keyboard without umlauts writes it."""
    if text.isascii() and text.isalpha():
        return {text}
    without_umlauts = text.replace("ä", "ae").replace("ö", "oe").replace("ü", "ue")
    return {
        "".join(c if c.isdigit() else letters(c)[:1] for c in tidy(form))
        for form in (text, without_umlauts)
    }
