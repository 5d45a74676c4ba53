"""Verdicts as a game gets them: with the real deck, and every language in the room."""

from types import SimpleNamespace

import pytest

from seethrough.i18n import LANGUAGES
from seethrough.judge import Verdict
from seethrough.pictures.dealing import Deck
from seethrough.pictures.enigmas import Enigma
from seethrough.pictures.verdicts import Umpire


@pytest.mark.parametrize("others", [(), LANGUAGES])
@pytest.mark.parametrize(
    ("language", "line", "guess", "verdict"),
    [
        ("en", "shark", "tiburón", Verdict.RIGHT),
        ("es", "shark", "tiburón", Verdict.RIGHT),
        ("es", "jaws", "tiburón", Verdict.RIGHT),
        ("en", "cat", "chat", Verdict.CLOSE),
        ("de", "hammer", "Hammerhai", Verdict.CLOSE),
        ("de", Enigma("Mutter", ""), "kutter", Verdict.CLOSE),
        ("fr", Enigma("soir", ""), "soie", Verdict.CLOSE),
        ("en", Enigma("polar bear", ""), "p o l a r", Verdict.CLOSE),
    ],
)
def test_no_other_language_or_enigma_changes_a_verdict(language, line, guess, verdict, others):
    codes = enumerate((language, *others))
    players = [SimpleNamespace(seat=seat, language=code) for seat, code in codes]
    assert Umpire(Deck(), players, 0).ruling(line, guess, language).verdict is verdict
