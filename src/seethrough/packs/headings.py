"""Knows a column, or a JSON key, by its heading."""

import re
import tomllib
from functools import cache, lru_cache
from importlib.resources import files

from anyascii import anyascii

EXPORTED = ("Answer", "Clue", "Other answers (a|b)")
"""Under these headings every cell is meant exactly as it stands."""


@cache
def _written() -> dict[str, str]:
    return tomllib.loads((files(__package__) / "headings.toml").read_text("utf-8"))


@cache
def title_words() -> re.Pattern[str]:
    """Finds a word that marks a row as the title of a list."""
    patterns = (word.strip() for word in _written()["title"].split(","))
    return re.compile(rf"\b({'|'.join(patterns)})\b", re.I)


@cache
def names(role: str) -> tuple[str, ...]:
    return tuple(simplified(name.strip()) for name in _written()[role].split(","))


@lru_cache(maxsize=1024)
def simplified(heading: str) -> str:
    """Both `Other_Answers (optional):` and `otherAnswers 2` are `other answers`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", anyascii(heading[:60]))
    return " ".join(re.findall("[a-z]+", spaced.partition("(")[0].lower()))


def role_of(heading: str) -> str | None:
    roles = ("answer", "maybe_answer", "clue", "also", "other")
    return next((role for role in roles if simplified(heading) in names(role)), None)


def headed(role: str, headings: list[str]) -> list[int]:
    """The columns that have this role, the likeliest first."""
    found = [n for n, heading in enumerate(headings) if simplified(heading) in names(role)]
    return sorted(found, key=lambda n: names(role).index(simplified(headings[n])))
