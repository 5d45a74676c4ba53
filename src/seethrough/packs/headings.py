"""Knows a column, or a JSON key, by its heading."""

import re
import tomllib
from functools import cache, lru_cache
from importlib.resources import files

from anyascii import anyascii

EXPORTED = ("Answer", "Clue", "Other answers (a|b)")
"""Under these headings every cell is meant exactly as it stands."""


@cache
def names(role: str) -> tuple[str, ...]:
    table = tomllib.loads((files(__package__) / "headings.toml").read_text("utf-8"))
    return tuple(name.strip() for name in table[role].split(","))


@lru_cache(maxsize=1024)
def plain(heading: str) -> str:
    """Both `Other_Answers (optional):` and `otherAnswers 2` are `other answers`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", anyascii(heading[:60]))
    return " ".join(re.findall("[a-z]+", spaced.partition("(")[0].lower()))


def role_of(heading: str) -> str | None:
    roles = ("answer", "maybe_answer", "clue", "also", "other")
    return next((role for role in roles if plain(heading) in names(role)), None)


def headed(role: str, headings: list[str]) -> list[int]:
    """The columns that have this role, the likeliest first."""
    found = [n for n, heading in enumerate(headings) if plain(heading) in names(role)]
    return sorted(found, key=lambda n: names(role).index(plain(headings[n])))
