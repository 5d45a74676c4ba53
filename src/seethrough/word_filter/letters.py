"""Which letters a character may be read as."""

import re
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files

import msgspec

ANY_LETTER = "*"

# A sign may also be what it seems, and then parts two words.
SIGNS = {
    "0": "o",
    "1": "il",
    "2": "z",
    "3": "e",
    "4": "a",
    "5": "s",
    "6": "gb",
    "7": "t",
    "8": "b",
    "9": "g",
    "@": "ao",
    "$": "s",
    "!": "il",
    "|": "il",
    "+": "t",
    "(": "c",
    "<": "c",
    "€": "e",
    "¢": "c",
    "£": "le",
    "¡": "i",
    "§": "s",
    "*": ANY_LETTER,
    "#": ANY_LETTER,
}
_LOOK_ALIKE = {"I": "il", "v": "vu", "V": "vu"}
_SPELT_OUT = {"ß": "ss", "ẞ": "SS", "œ": "oe", "Œ": "OE", "æ": "ae", "Æ": "AE"}
_NAMED_LETTER = re.compile(r"(?:LATIN|REGIONAL INDICATOR) .*? ([A-Z])(?: WITH .*)?$")


class _LookAlike(msgspec.Struct, gc=False):
    text: str = msgspec.field(name="c")


@cache
def look_alikes() -> dict[str, str]:
    """The letters of other scripts that Unicode says can be taken for one of ours."""
    table = (files("confusable_homoglyphs") / "confusables.json").read_bytes()
    alike = msgspec.json.decode(table, type=dict[str, tuple[_LookAlike, ...]])
    return {
        other.text: letter.lower()
        for letter in map(chr, range(128))
        if letter.isalpha()
        for other in alike.get(letter, ())
    }


def tidy(text: str) -> str:
    """With one character for each letter that shows, and none for what does not show."""
    if text.isascii():
        return text
    return "".join(map(_tidied, unicodedata.normalize("NFC", text)))


@lru_cache(maxsize=4096)
def _tidied(character: str) -> str:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return ""
    usual = unicodedata.normalize("NFKC", character)
    # A few characters stand for a whole sentence.
    return _SPELT_OUT.get(character) or (usual if len(usual) <= 3 else character)


@lru_cache(maxsize=4096)
def letters(character: str) -> str:
    """The likeliest comes first. Empty for a space, a digit or a sign."""
    if character.isascii():
        return _LOOK_ALIKE.get(character, character.lower()) if character.isalpha() else ""
    if character in SIGNS:
        return ""
    if named := _NAMED_LETTER.search(unicodedata.name(character, "")):
        return named[1].lower()
    if not character.isalpha():
        return character if character == "🖕" else ""
    bare = unicodedata.normalize("NFD", character)[0]
    alike = "".join(look_alikes().get(form, "") for form in (bare, bare.upper()))
    return "".join(dict.fromkeys(alike.replace("l", "li"))) or character
