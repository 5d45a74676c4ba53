"""Knows a column, or a key of JSON or YAML, by its heading."""

import re
import tomllib
from functools import cache, lru_cache
from importlib.resources import files

from anyascii import anyascii

EXPORTED = ("Answer", "Clue", "Other answers (a|b)")
"""Under these headings every cell is meant exactly as it stands."""

_ROLES = ("answer", "maybe_answer", "clue", "meaning", "also", "other", "language")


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
    words = re.findall("[a-z]+", spaced.partition("(")[0].lower())
    return "number" if heading == "#" else " ".join(words)


@lru_cache(maxsize=1024)
def _known(heading: str) -> tuple[str | None, int]:
    """Its role, and its rank in that role. "Spelling word" comes after every plain name."""
    name = simplified(heading)
    bare = " ".join(w for w in name.split() if w not in names("qualifier") + names("language"))
    for text, handicap in (name, 0), (bare, 1000):
        for role in _ROLES:
            if text in names(role) and not (handicap and role == "maybe_answer"):
                return role, names(role).index(text) + handicap
    # Notes are notes whoever made them, as in "Teacher's notes".
    return ("other", 1000) if name.rpartition(" ")[2] in names("remarks") else (None, 0)


def role_of(heading: str) -> str | None:
    return _known(heading)[0]


def headed(role: str, headings: list[str]) -> list[int]:
    """The columns that have this role, the likeliest first."""
    found = [n for n, heading in enumerate(headings) if role_of(heading) == role]
    return sorted(found, key=lambda n: _known(headings[n])[1])


def is_category(text: str) -> bool:
    """Whether people often sort words under this name, in the singular or the plural."""
    name = simplified(text)
    return any(name.removesuffix(end) in names("category") for end in ("", "s", "es", "e", "n"))
