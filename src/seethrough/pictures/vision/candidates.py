"""The answers that a look chooses among, and how each is put to the model."""

from functools import cache
from typing import NamedTuple

from seethrough.i18n import DEFAULT_LANGUAGE, LANGUAGES
from seethrough.judge.spelling import key
from seethrough.pictures.enigmas import built_in
from seethrough.pictures.vision.further_answers import further_answers
from seethrough.pictures.vision.messages import Look


class Candidate(NamedTuple):
    answer: str
    """In the room's language."""
    clue: str
    caption: str
    """What the model compares with the picture."""


def _caption(answer: str, clue: str) -> str:
    return f"a simple drawing of {answer}, {clue}".lower()


@cache
def known(language: str = DEFAULT_LANGUAGE) -> tuple[Candidate, ...]:
    """Clues and captions are in English. So are the further answers, which others go without."""
    english = built_in()
    worded = [(enigma.answer, english[id_]) for id_, enigma in built_in(language).items()]
    if language == DEFAULT_LANGUAGE:
        worded += [(enigma.answer, enigma) for enigma in further_answers()]
    found = (Candidate(said, e.clue, _caption(e.answer, e.clue)) for said, e in worded)
    # Sorted, so that not even a tie favours the deck.
    return tuple(sorted(found, key=lambda candidate: (candidate.clue, candidate.caption)))


@cache
def _english_clues() -> dict[str, str]:
    return {
        enigma.clue.casefold(): built_in()[id_].clue
        for language in LANGUAGES
        for id_, enigma in built_in(language).items()
    }


def candidates(look: Look) -> list[Candidate]:
    """Those under the clue. A clue that the players made up rules nothing out."""
    clue = _english_clues().get(look.clue.casefold())
    own = [candidate for candidate in known(look.language) if clue in (None, candidate.clue)]
    fitting = [enigma for enigma in look.pack if enigma.clue.casefold() == look.clue.casefold()]
    brought = [
        Candidate(enigma.answer, enigma.clue, _caption(enigma.answer, clue or enigma.clue))
        for enigma in (fitting if fitting or clue else look.pack)
    ]
    left = {key(candidate.answer, look.language): candidate for candidate in (*brought, *own)}
    for guess in look.wrong:
        left.pop(key(guess, look.language), None)
    return list(left.values())
