"""Answers beyond the deck, so that a guessing bot does not simply know what can come up."""

import tomllib
from functools import cache

from seethrough.i18n import DEFAULT_LANGUAGE, catalogue
from seethrough.pictures import DATA
from seethrough.pictures.enigmas import Enigma


@cache
def further_answers() -> tuple[Enigma, ...]:
    by_clue = tomllib.loads((DATA / "further-answers.toml").read_text(encoding="utf-8"))
    return tuple(
        Enigma(answer, str(catalogue(DEFAULT_LANGUAGE)[f"pictures.clue.{clue}"]))
        for clue, answers in by_clue.items()
        for answer in answers
    )
