"""The message catalogues. Any package can add to them, with files at `text/<language>/*.json`."""

from functools import cache
from pathlib import Path
from typing import TypeAlias

import msgspec

Catalogue: TypeAlias = dict[str, str | dict[str, str]]
"""Each message by its key: a text, or a text for each plural form."""

_FOLDER = Path(__file__).parent

DEFAULT_LANGUAGE = "en"
LANGUAGES = tuple(sorted(each.name for each in (_FOLDER / "text").iterdir() if each.is_dir()))


def catalogue_files(language: str) -> list[Path]:
    places = (f"*/text/{language}/*.json", f"games/*/text/{language}/*.json")
    return sorted(file for place in places for file in _FOLDER.parent.glob(place))


@cache
def catalogue(language: str) -> Catalogue:
    messages: Catalogue = {}
    for file in catalogue_files(language):
        messages |= msgspec.json.decode(file.read_bytes(), type=Catalogue)
    return messages


def for_the_page(language: str) -> Catalogue:
    """With English where the language has a gap, and without what only a printed box says."""
    messages = catalogue(DEFAULT_LANGUAGE) | catalogue(language)
    return {key: message for key, message in messages.items() if not key.startswith("paper.")}
