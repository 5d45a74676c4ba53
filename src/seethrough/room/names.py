"""What a player may be called. No two names in a room may look the same.

Names are compared as RFC 8266 compares nicknames, and by their *skeletons* (Unicode's UTS #39), in
which characters that look alike are all written as one of them.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from importlib.resources import files
from operator import eq

import msgspec
from precis_i18n import get_profile
from precis_i18n.context import context_rule_error

from seethrough.kernel.contract import Refusal
from seethrough.kernel.typed_text import JOINERS, UNICODE, checked_text, prints_nothing

MAX_NAME = 20


class _LookAlike(msgspec.Struct, gc=False):
    text: str = msgspec.field(name="c")


# The library's own loader takes several times as long, and the server's start waits for this.
_CONFUSABLES = msgspec.json.decode(
    (files("confusable_homoglyphs") / "confusables.json").read_bytes().replace(b"\\u200e", b""),
    type=dict[str, tuple[_LookAlike, ...]],
)
_NICKNAME = get_profile("NicknameCaseMapped")
# Tags show only in the flags of England, Scotland and Wales, where they spell the country's code.
_FLAGS = "|".join(
    "\U0001f3f4" + "".join(chr(0xE0000 + ord(letter)) for letter in f"gb{country}\x7f")
    for country in ("eng", "sct", "wls")
)
_FLAG_OR_CHARACTER = re.compile(f"{_FLAGS}|.", re.DOTALL)
_DOT_ON_A_DOT = re.compile("(?<=[ij])\u0307")


def checked_name(typed: str, taken: Iterable[str]) -> str | Refusal:
    name = checked_text(typed, "name", MAX_NAME)
    if isinstance(name, str) and any(look_the_same(name, other) for other in taken):
        return Refusal("name_taken")
    return name


def look_the_same(one: str, other: str) -> bool:
    spaced = not (_has_a_blank(one) or _has_a_blank(other))
    return any(map(eq, _readings(one, spaced=spaced), _readings(other, spaced=spaced)))


@lru_cache(maxsize=4096)
def _has_a_blank(name: str) -> bool:
    """An empty letter or symbol is a gap in one font, and nothing at all in another."""
    return any(prints_nothing(c) and unicodedata.category(c)[0] in "LS" for c in name)


@lru_cache(maxsize=4096)
def _readings(name: str, *, spaced: bool) -> tuple[str, str, str]:
    """Case and shape are set aside separately, or "Ian" would be "lan" and therefore "Lan"."""
    shown = (" " if spaced else "").join(_what_shows(name).split())
    in_ascii = "".join(c if c.isascii() else _skeleton(c) for c in shown)
    return _nickname(shown), _skeleton(shown), _nickname(in_ascii)


def _what_shows(name: str) -> str:
    pieces = _FLAG_OR_CHARACTER.finditer(name)
    return "".join(piece[0] for piece in pieces if _shows(name, piece.start()))


def _shows(name: str, place: int) -> bool:
    if name[place] in JOINERS:
        # It does where it changes the shape of the letters beside it, as in Persian or Hindi.
        return not context_rule_error(name, place, UNICODE)
    return not prints_nothing(name[place])


def _nickname(text: str) -> str:
    # The profile's `enforce` would also refuse every emoji that has a joiner or is new.
    return _NICKNAME.apply_five_rules(_NICKNAME.apply_five_rules(text))


def _skeleton(text: str) -> str:
    # Twice, since a character's compatible form may have a look-alike of its own, and the reverse.
    for form in ("NFD", "NFKD"):
        text = "".join(map(_prototype, unicodedata.normalize(form, text)))
    return _DOT_ON_A_DOT.sub("", unicodedata.normalize("NFD", text))


def _prototype(character: str) -> str:
    """What stands for all the characters that look like this one."""
    alike = _CONFUSABLES.get(character, ())
    # The table goes both ways: a prototype lists all of its kind, and each of those lists only it.
    if len(alike) != 1:
        return character
    other = alike[0].text
    if len(other) > 1:
        # Unicode has "m" as "rn", but a reader tells Mamie from Marnie.
        return character if character.isascii() else other.replace("rn", "m")
    return other if len(_CONFUSABLES[other]) > 1 else min(character, other)
