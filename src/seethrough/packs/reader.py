"""Reads a file of any format. Its content tells which, since names often mislead."""

from collections.abc import Mapping
from pathlib import PurePath

from msgspec import Struct
from msgspec.structs import replace

from seethrough.packs.encoding import decoded
from seethrough.packs.entries import Entry, enigmas_of, shortened, tidied
from seethrough.packs.json import parsed, read_tree, title_of
from seethrough.packs.limits import MAX_BYTES, MAX_NAME, MAX_TEXT, past
from seethrough.packs.text import read_text
from seethrough.packs.warnings import (
    Question,
    ReadWarning,
    ReadWarnings,
    UnreadableError,
    in_english,
)
from seethrough.pictures.enigmas import Enigma, Pack

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


class Reading(Struct, frozen=True):
    name: str
    enigmas: tuple[Enigma, ...]
    """A clue is empty where the file gave none."""
    warnings: tuple[ReadWarning, ...]
    questions: tuple[Question, ...]

    def pack(self, clue: str = "") -> Pack:
        """`clue` is for the enigmas that have none."""
        clue = shortened(tidied(clue), MAX_TEXT) or in_english("packs.default_clue")
        enigmas = tuple(e if e.clue else replace(e, clue=clue) for e in self.enigmas)
        return Pack(self.name or in_english("packs.default_name"), enigmas)


def read(data: bytes, file_name: str = "", answers: Mapping[str, str] | None = None) -> Reading:
    """`answers` picks an option for questions, by their codes. Raises `UnreadableError`."""
    if len(data) > MAX_BYTES:
        raise past("pack_too_big")
    doubts = ReadWarnings(answers)
    try:
        title, entries = _entries(data, doubts)
    except RecursionError:
        raise UnreadableError("pack_not_a_list") from None
    enigmas = enigmas_of(entries, doubts)
    name = shortened(tidied(title or PurePath(file_name).stem.replace("_", " ")), MAX_NAME)
    return Reading(name, enigmas, doubts.warnings, tuple(doubts.questions.values()))


def _entries(data: bytes, doubts: ReadWarnings) -> tuple[str, list[Entry]]:
    if data.startswith(_OLD_OFFICE):
        raise UnreadableError("pack_old_or_locked")
    if data.startswith(_ZIP):
        from seethrough.packs.sheets import read_workbook  # noqa: PLC0415 - slow to load

        return "", read_workbook(data, doubts)
    text = decoded(data, doubts)
    if (tree := parsed(text)) is not None:
        return title_of(tree), read_tree(tree, doubts)
    return "", read_text(text, doubts)
