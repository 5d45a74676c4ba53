"""What a player may be called."""

import unicodedata
from collections.abc import Iterable

from seethrough.kernel.contract import Refusal

MAX_NAME = 20

# Emoji and several scripts need these, although they print nothing themselves.
_JOINERS = dict.fromkeys(map(ord, "\u200c\u200d"))
# Unicode counts these as letters or symbols, but they are blank.
_BLANKS = frozenset("\u115f\u1160\u2800\u3164\uffa0")
_VARIATION_SELECTORS = dict.fromkeys((*range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0)))
_AS_SEEN = _JOINERS | _VARIATION_SELECTORS | dict.fromkeys(map(ord, _BLANKS), " ")


def checked_name(typed: str, taken: Iterable[str]) -> str | Refusal:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if not any(_has_ink(character) for character in name):
        return Refusal("name_empty")
    if len(name) > MAX_NAME:
        return Refusal("name_too_long")
    if not name.translate(_JOINERS).isprintable():
        return Refusal("name_unprintable")
    if _as_read(name) in map(_as_read, taken):
        return Refusal("name_taken")
    return name


def _has_ink(character: str) -> bool:
    return unicodedata.category(character)[0] in "LNPS" and character not in _BLANKS


def _as_read(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name.translate(_AS_SEEN)).casefold().split())
