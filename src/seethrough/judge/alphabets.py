"""The accented letters and the articles of many more languages than the judge has rules for."""

import tomllib
from importlib.resources import files

from seethrough.judge.grammar import code_of, grammar_of

_KNOWN: dict[str, dict[str, str]] = tomllib.loads(
    (files("seethrough.judge") / "alphabets.toml").read_text("utf-8")
)
CODES = tuple(_KNOWN)


def letters_of(language: str) -> str:
    return _KNOWN.get(code_of(language), {}).get("letters", "")


def articles_of(language: str) -> frozenset[str]:
    listed = _KNOWN.get(code_of(language), {}).get("articles", "")
    return grammar_of(language).articles or frozenset(listed.split())
