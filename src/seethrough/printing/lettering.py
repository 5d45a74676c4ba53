"""Makes players' texts ready to set: emoji are left out, and each text gets a font."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import IntEnum

from seethrough.kernel.paper import Lettering

_SYMBOL = re.compile("[\u2190-\u2bff\u3030\u303d\u3297\u3299\U0001f000-\U0001faff]")
_JOINERS = "\u200c\u200d"
# Between letters a joiner changes their shapes. After a space it is what an emoji has left behind.
_EMOJI_GLUE = re.compile(f"(?<!\\S)[\u20e3\ufe00-\ufe0f{_JOINERS}]+|[\u20e3\ufe00-\ufe0f]")


class Source(IntEnum):
    """The first font that has a letter. `templates/fonts.typ` answers with these numbers."""

    FREDOKA = 0
    NOTO_SANS = 1
    SYSTEM = 2
    NONE = 3


def prepare(
    texts: Iterable[str],
    find_sources: Callable[[Sequence[str]], Sequence[Source]],
    find_families: Callable[[Sequence[str]], Sequence[str]],
) -> dict[str, Lettering]:
    tidy = {text: _tidied(text) for text in set(texts)}
    sources: dict[str, Source] = {}

    def look_up(letters: Iterable[str]) -> None:
        new = sorted(set(letters) - sources.keys())
        sources.update(zip(new, find_sources(new), strict=True))

    look_up(symbol for text in tidy.values() for symbol in _SYMBOL.findall(text))
    plain = {text: _without_emoji(tidy[text], sources) for text in tidy}
    look_up(letter for text in plain.values() for letter in _letters(text))
    pointed = sorted({_all_of(_pointed(_letters(text))) for text in plain.values()} - {""})
    families = dict(zip(pointed, find_families(pointed), strict=True))
    return {
        text: _lettering(plain[text], sources, families, had_emoji=plain[text] != tidy[text])
        for text in tidy
    }


def _tidied(text: str) -> str:
    """Accents joined to their letters, plain spaces, and no inkless characters but joiners."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    kept = (c for c in text if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf"))
    return " ".join("".join(kept).split())


def _without_emoji(text: str, sources: Mapping[str, Source]) -> str:
    """A system's emoji are often bitmaps, so a symbol stays only if our own fonts have it."""
    text = _SYMBOL.sub(lambda found: found[0] if sources[found[0]] < Source.SYSTEM else " ", text)
    return " ".join(_EMOJI_GLUE.sub("", text).split())


def _letters(text: str) -> list[str]:
    """Each with its marks, since one font must have them all."""
    if text.isascii():
        return list(text.replace(" ", ""))
    letters: list[str] = []
    for character in text:
        if letters and unicodedata.category(character)[0] == "M":
            letters[-1] += character
        elif character not in _JOINERS:
            letters.append(character)
    return [letter for letter in letters if letter != " "]


def _pointed(letters: Sequence[str]) -> list[str]:
    """Right-to-left letters with marks, such as vowel points.

    Typst draws empty boxes, or fails, when a font has such a letter but not its mark. So a text
    with any is set in one family that has them all.
    """
    return [each for each in letters if len(each) > 1 and _is_right_to_left(each)]


def _all_of(letters: Sequence[str]) -> str:
    return "".join(sorted(set("".join(letters))))


def _is_right_to_left(text: str) -> bool:
    directions = map(unicodedata.bidirectional, text)
    return next((each for each in directions if each in ("L", "R", "AL")), "L") != "L"


def _lettering(
    text: str, sources: Mapping[str, Source], families: Mapping[str, str], *, had_emoji: bool
) -> Lettering:
    letters = _letters(text)
    missing = next((letter for letter in letters if sources[letter] is Source.NONE), "")
    # The screen's font only if it has every letter, so that no word is patchwork.
    font = "Fredoka" if all(_suits_fredoka(each, sources) for each in letters) else "Noto Sans"
    if pointed := _pointed(letters):
        if family := families[_all_of(pointed)]:
            font = family
        else:
            missing = missing or max(pointed, key=sources.__getitem__)
    return Lettering(
        text, font, _is_right_to_left(text), had_emoji, "".join(map(_visible, missing))
    )


def _suits_fredoka(letter: str, sources: Mapping[str, Source]) -> bool:
    """Past Latin-1 it builds accented letters from parts, and some PDF readers copy those twice."""
    is_built = letter[0] > "\xff" and not unicodedata.is_normalized("NFD", letter)
    return sources[letter] is Source.FREDOKA and not is_built


def _visible(character: str) -> str:
    """A mark or an unassigned code shows as nothing, so its number says what to look for."""
    return character if unicodedata.category(character)[0] in "LNPS" else f"U+{ord(character):04X}"
