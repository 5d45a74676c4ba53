"""Which font shows a text, which letters none can, and how a text breaks into lines."""

import re
import unicodedata
from functools import cache

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from seethrough.printing import FONTS

_REGULAR = ("Fredoka_400Regular", "NotoSans_400Regular")
_BOLD = ("Fredoka_600SemiBold", "NotoSans_600SemiBold")
_SYMBOL = re.compile("[\u2190-\u2bff\u3030\u303d\u3297\u3299\U0001f000-\U0001faff]")
_EMOJI_GLUE = re.compile("[\u20e3\ufe00-\ufe0f]")
# Hebrew to the scripts of South-East Asia. The fonts have some of these letters, but they run from
# the right, join or change places, and set one by one they would be wrong.
_NEEDS_SHAPING = re.compile("[\u0590-\u109f\u1780-\u1cff\ua8e0-\ua8ff\ufb1d-\ufdff\ufe70-\ufefc]")


@cache
def _font(name: str) -> TTFont:
    font = TTFont(name, str(FONTS / f"{name}.ttf"))
    registerFont(font)
    return font


@cache
def _letters(name: str) -> frozenset[str]:
    glyphs = _font(name).face.charToGlyph
    return frozenset(chr(code) for code, glyph in glyphs.items() if glyph)


def font_for(text: str, *, bold: bool) -> str:
    """The screen's font if it has every letter. One font a text, so that no word is patchwork."""
    rounded, wide = _BOLD if bold else _REGULAR
    return _font(rounded if _letters(rounded).issuperset(text) else wide).fontName


def _is_in_a_font(letter: str) -> bool:
    return letter in _letters(_BOLD[0]) or letter in _letters(_BOLD[1])


def tidied(text: str) -> str:
    """Accents joined to their letters, plain spaces, and nothing invisible."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(letter for letter in text if unicodedata.category(letter) not in ("Cc", "Cf"))


def without_emoji(text: str) -> str:
    text = _SYMBOL.sub(lambda found: found[0] if _is_in_a_font(found[0]) else " ", text)
    return " ".join(_EMOJI_GLUE.sub("", text).split())


def missing_letter(text: str) -> str | None:
    letters = _letters(font_for(text, bold=True))
    return next((each for each in text if each not in letters or _NEEDS_SHAPING.match(each)), None)


def width(text: str, font: str, size: float) -> float:
    return _font(font).stringWidth(text, size)


def wrapped(text: str, font: str, size: float, room: float) -> list[str]:
    """Breaks at spaces, and inside a word only when it is wider than a line."""
    lines: list[str] = []
    for word in text.split(" "):
        if lines and width(f"{lines[-1]} {word}", font, size) <= room:
            lines[-1] += f" {word}"
        elif width(word, font, size) <= room:
            lines.append(word)
        else:
            lines.append("")
            for letter in word:
                if width(lines[-1] + letter, font, size) > room:
                    lines.append("")
                lines[-1] += letter
    return lines
