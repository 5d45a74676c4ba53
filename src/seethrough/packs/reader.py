"""Reads a file of any format. Its content tells which, since names often mislead."""

import re
import zipfile
from collections.abc import Mapping
from pathlib import PurePath

from msgspec import Struct
from msgspec.structs import replace

from seethrough.packs import anki, json, markdown, yaml
from seethrough.packs.archives import measured, refusing_damage
from seethrough.packs.documents import read_document
from seethrough.packs.encoding import decoded
from seethrough.packs.entries import Entry, enigmas_of, shortened, tidied
from seethrough.packs.language import checked_language, likely_language
from seethrough.packs.limits import MAX_BYTES, MAX_NAME, MAX_TEXT, past
from seethrough.packs.text import read_text
from seethrough.packs.trees import read_tree, title_of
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
_DOCUMENT = re.compile(rb"\s*(%PDF-|\{\\rtf|<!doctype html|<html|<\?xml|\x89PNG|\xff\xd8)", re.I)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_LINE_END = re.compile(r"\r\r?\n|[\r\x85\u2028\u2029\f]")
_FENCED = re.compile(r"\s*+```\w*+(\n[^`]*+)```")
"""As a chat shows a list."""
_SAMPLE = 20_000


class Reading(Struct, frozen=True):
    name: str
    enigmas: tuple[Enigma, ...]
    """A clue is empty where the file gave none."""
    warnings: tuple[ReadWarning, ...]
    questions: tuple[Question, ...]
    likely_language: str | None = None
    """Only a proposal, which a pack does not take unasked."""

    def pack(self, clue: str = "", language: str | None = None, *, exact: bool = False) -> Pack:
        """`clue` is for the enigmas that have none."""
        clue = shortened(tidied(clue), MAX_TEXT) or in_english("packs.default_clue")
        enigmas = tuple(e if e.clue else replace(e, clue=clue) for e in self.enigmas)
        name = self.name or in_english("packs.default_name")
        return Pack(name, enigmas, checked_language(language), exact)


def read(data: bytes, file_name: str = "", answers: Mapping[str, str] | None = None) -> Reading:
    """`answers` picks an option for questions, by their codes. Raises `UnreadableError`."""
    if len(data) > MAX_BYTES:
        raise past("pack_too_big")
    warnings = ReadWarnings(answers)
    try:
        title, entries = _entries(data, warnings)
    except RecursionError:
        raise UnreadableError("pack_not_a_list") from None
    enigmas = enigmas_of(entries, warnings)
    name = shortened(tidied(title or PurePath(file_name).stem.replace("_", " ")), MAX_NAME)
    questions = tuple(warnings.questions.values())
    return Reading(name, enigmas, warnings.gathered, questions, likely_language(enigmas))


def _entries(data: bytes, warnings: ReadWarnings) -> tuple[str, list[Entry]]:
    if data.startswith(_OLD_OFFICE):
        raise UnreadableError("pack_old_or_locked")
    if data.startswith(_ZIP):
        return _unpacked(data, warnings)
    text = _LINE_END.sub("\n", decoded(data, warnings)).replace("\ufeff", "")
    start = text[:_SAMPLE]
    if _DOCUMENT.match(data) or len(_CONTROL.findall(start)) > 2 + len(start) // 20:
        raise UnreadableError("pack_not_a_list")
    if fenced := _FENCED.fullmatch(text.rstrip()):
        text = fenced[1]
    if anki.is_export(text):
        return "", anki.read_export(text, warnings)
    if (tree := json.parsed(text)) is not None or (tree := yaml.parsed(text)) is not None:
        return title_of(tree), read_tree(tree, warnings)
    if markdown.is_meant(text, warnings):
        return read_document(markdown.blocks(text), warnings)
    return "", read_text(text, warnings)


def _unpacked(data: bytes, warnings: ReadWarnings) -> tuple[str, list[Entry]]:
    with refusing_damage():
        archive = measured(data)
    if any(name.startswith("word/") for name in zipfile.ZipFile(archive).namelist()):
        from seethrough.packs import word  # noqa: PLC0415 - slow to load

        return read_document(word.blocks(archive), warnings)
    from seethrough.packs.sheets import read_workbook  # noqa: PLC0415 - slow to load

    archive.seek(0)
    return "", read_workbook(archive, warnings)
