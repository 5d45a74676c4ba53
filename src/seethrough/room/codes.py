"""Room codes that are easy to read out and safe to show a class."""

from random import Random

from seethrough.content.words import rude_fragments

# No vowels, so no words. No digits, and none of I, L, O, Q, U or V, which pass for other signs.
ALPHABET = "BCDFGHJKMNPRSTWXZ"
LENGTH = 5


def new_code(luck: Random) -> str:
    while True:
        code = "".join(luck.choices(ALPHABET, k=LENGTH))
        if not any(fragment in code for fragment in rude_fragments()):
            return code


def read_code(typed: str) -> str | None:
    """The code that someone typed, in any case. None if no room could have it."""
    code = typed.upper()
    return code if len(code) == LENGTH and all(letter in ALPHABET for letter in code) else None
