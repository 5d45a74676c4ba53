"""Room codes that are easy to read out and safe to show a class."""

from pathlib import Path
from random import Random

# No vowels, so no words. No digits, and none of I, L, O, Q, U or V, which pass for other signs.
ALPHABET = "BCDFGHJKMNPRSTWXZ"
LENGTH = 5

_LINES = Path(__file__).with_name("rude-fragments.txt").read_text(encoding="utf-8").splitlines()
RUDE_FRAGMENTS = tuple(word for line in _LINES if not line.startswith("#") for word in line.split())


def new_code(luck: Random) -> str:
    while True:
        code = "".join(luck.choices(ALPHABET, k=LENGTH))
        if not any(fragment in code for fragment in RUDE_FRAGMENTS):
            return code


def read_code(typed: str) -> str | None:
    """The code that someone typed, in any case. None if no room could have it."""
    code = typed.upper()
    return code if len(code) == LENGTH and all(letter in ALPHABET for letter in code) else None
