"""A pack's language: checking its tag, and telling the likeliest for a vocabulary list."""

import re
from collections.abc import Sequence

from seethrough.i18n import LANGUAGES
from seethrough.judge.alphabets import CODES, articles_of, letters_of
from seethrough.judge.spelling import key
from seethrough.packs.warnings import UnreadableError, excerpt
from seethrough.pictures.dealing import ids_by_key
from seethrough.pictures.enigmas import Enigma

_TAG = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}")
_OPENING = re.compile(r"(\w+)[\s'\u2019]+\w")
_SAMPLE = 100


def checked_language(tag: str | None) -> str | None:
    if tag is not None and not _TAG.fullmatch(tag):
        raise UnreadableError("pack_bad_language", text=excerpt(tag))
    return tag


def likely_language(enigmas: Sequence[Enigma]) -> str | None:
    """None unless most have a meaning, as words to learn do, and one language stands out."""
    sample = enigmas[:_SAMPLE]
    if 2 * sum(bool(enigma.meaning) for enigma in sample) <= len(sample):
        return None
    answers = [enigma.answer.lower() for enigma in sample]
    signs = {code: sum(_signs(answer, code) for answer in answers) for code in CODES}
    most = max(signs.values())
    best = [code for code in CODES if signs[code] == most]
    # Italian has every article of a short French list, and is the less likely.
    best = [code for code in best if code in LANGUAGES] or best
    return best[0] if len(best) == 1 and most >= max(2, len(answers) / 5) else None


def _signs(answer: str, code: str) -> int:
    """Its article, its accents, and whether the built-in deck has it."""
    opening = _OPENING.match(answer)
    accented = {letter for letter in answer if letter.isalpha() and not letter.isascii()}
    if not accented <= set(letters_of(code)):
        return -1
    in_the_deck = code in LANGUAGES and key(answer, code) in ids_by_key(code)
    return bool(opening and opening[1] in articles_of(code)) + bool(accented) + in_the_deck
