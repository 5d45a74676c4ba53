"""Checks a line that a player has typed: a name, a guess, an enigma."""

import unicodedata

from seethrough.kernel.contract import Refusal

# Emoji and several scripts need these, although they print nothing themselves.
JOINERS = dict.fromkeys(map(ord, "\u200c\u200d"))
# Unicode counts these as letters or symbols, but they are blank.
BLANKS = frozenset("\u115f\u1160\u2800\u3164\uffa0")
# Phones slip these into pasted text. They are dropped rather than refused.
_STRAYS = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))


def checked_text(typed: str, what: str, limit: int) -> str | Refusal:
    """The line, tidied. A refusal is `<what>_empty`, `_too_long` or `_unprintable`."""
    text = " ".join(unicodedata.normalize("NFC", typed.translate(_STRAYS)).split())
    if not any(map(_has_ink, text)):
        return Refusal(f"{what}_empty")
    if len(text) > limit:
        return Refusal(f"{what}_too_long")
    if not all(map(_is_printable, text.translate(JOINERS))):
        return Refusal(f"{what}_unprintable")
    return text


def _has_ink(character: str) -> bool:
    return character not in BLANKS and (
        unicodedata.category(character)[0] in "LNPS" or _is_new_emoji(character)
    )


def _is_printable(character: str) -> bool:
    return character.isprintable() or _is_new_emoji(character) or _is_flag_tag(character)


def _is_new_emoji(character: str) -> bool:
    """Phones know emoji that this Python's Unicode tables do not."""
    return "\U0001f000" <= character <= "\U0001faff"


def _is_flag_tag(character: str) -> bool:
    return "\U000e0020" <= character <= "\U000e007f"
