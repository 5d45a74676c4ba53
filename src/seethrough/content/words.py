"""The message catalogues, one folder a language, and the letters that a room code avoids."""

from functools import cache
from typing import TypeAlias

import msgspec

from seethrough.content import FOLDER

Catalogue: TypeAlias = dict[str, str | dict[str, str]]
"""Each message by its key: a text, or a text for each plural form."""

DEFAULT_LANGUAGE = "en"


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(folder.name for folder in (FOLDER / "text").iterdir() if folder.is_dir()))


@cache
def catalogue(language: str) -> Catalogue:
    messages: Catalogue = {}
    for file in sorted((FOLDER / "text" / language).glob("*.json")):
        messages |= msgspec.json.decode(file.read_bytes(), type=Catalogue)
    return messages


def for_the_page(language: str) -> Catalogue:
    """With English where the language has a gap, and without what only a printed box says."""
    messages = catalogue(DEFAULT_LANGUAGE) | catalogue(language)
    return {key: message for key, message in messages.items() if not key.startswith("paper.")}


@cache
def rude_fragments() -> tuple[str, ...]:
    lines = (FOLDER / "rude-fragments.txt").read_text(encoding="utf-8").splitlines()
    return tuple(word for line in lines if not line.startswith("#") for word in line.split())
