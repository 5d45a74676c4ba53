"""What a player may be called."""

import unicodedata
from collections.abc import Iterable

from seethrough.kernel.contract import Refusal
from seethrough.kernel.typed_text import BLANKS, JOINERS, checked_text

MAX_NAME = 20

_VARIATION_SELECTORS = dict.fromkeys((*range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0)))
_AS_SEEN = JOINERS | _VARIATION_SELECTORS | dict.fromkeys(map(ord, BLANKS), " ")


def checked_name(typed: str, taken: Iterable[str]) -> str | Refusal:
    name = checked_text(typed, "name", MAX_NAME)
    if isinstance(name, str) and _as_read(name) in map(_as_read, taken):
        return Refusal("name_taken")
    return name


def _as_read(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name.translate(_AS_SEEN)).casefold().split())
