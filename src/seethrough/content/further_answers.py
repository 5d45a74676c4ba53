"""Answers beyond the deck, so that a guessing bot does not simply know what can come up."""

import tomllib
from functools import cache

from seethrough.content import FOLDER
from seethrough.content.enigmas import Enigma
from seethrough.content.words import DEFAULT_LANGUAGE, catalogue


@cache
def further_answers() -> tuple[Enigma, ...]:
    by_clue = tomllib.loads((FOLDER / "further-answers.toml").read_text(encoding="utf-8"))
    return tuple(
        Enigma(answer, str(catalogue(DEFAULT_LANGUAGE)[f"imagine.clue.{clue}"]))
        for clue, answers in by_clue.items()
        for answer in answers
    )
