"""The message catalogues. Any package can add to them, with files at `text/<language>/*.json`.

A file whose name is like `tv.later.json` or `tv.podium.later.json` stays out of the page's first
load, and is fetched with the part of the page that is called `tv`.
"""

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


@cache
def later_parts() -> dict[str, str]:
    """The part of the page that each key is fetched with, unless it is in the first load."""
    return {
        key: file.name.partition(".")[0]
        for file in catalogue_files(DEFAULT_LANGUAGE)
        if file.name.endswith(".later.json")
        for key in msgspec.json.decode(file.read_bytes(), type=Catalogue)
    }


def for_a_part(language: str, part: str | None) -> Catalogue:
    """With None, for the first load."""
    messages = for_the_page(language).items()
    return {key: message for key, message in messages if later_parts().get(key) == part}


def for_the_page(language: str) -> Catalogue:
    """With English where the language has a gap, and without what only a printed box says."""
    messages = catalogue(DEFAULT_LANGUAGE) | catalogue(language)
    return {key: message for key, message in messages.items() if not key.startswith("paper.")}
