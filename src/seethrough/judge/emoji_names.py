"""Puts emoji into words, by the names that Unicode's CLDR gives them."""

import re
from functools import cache, lru_cache
from itertools import groupby

from seethrough.judge.grammar import Grammar, rewrite
from seethrough.judge.spelling import fold

# Skin tones, and the marks that choose between a drawing and a plain symbol.
_STYLES = re.compile("[\U0001f3fb-\U0001f3ff\ufe0e\ufe0f]")
# A flag, or symbols that are joined into one.
_EMOJI = re.compile("([\U0001f1e6-\U0001f1ff]{2}|[^\\w\\s -\u206f](?:\u200d.)*)")


@lru_cache(maxsize=512)
def in_words(text: str, grammar: Grammar) -> tuple[str, ...]:
    """The text with each emoji named, in full and then in short. Nothing if it has no emoji."""
    if text.isascii() or len(pieces := _EMOJI.split(_STYLES.sub("", text))) == 1:
        return ()
    names = names_in(grammar)
    if not any(piece in names for piece in pieces):
        return ()
    # Three sharks in a row are one guess.
    once = [piece for piece, _ in groupby(filter(str.strip, pieces))]
    ways = zip(*(names.get(piece, (piece,) * 3) for piece in once), strict=True)
    return tuple(dict.fromkeys(map(" ".join, ways)))


@cache
def names_in(grammar: Grammar) -> dict[str, tuple[str, str, str]]:
    """Each emoji's name, the same without words such as "face", and its English short code."""
    # Imported only now, because the server's start should not wait for it.
    import emoji  # noqa: PLC0415

    if grammar.code not in emoji.LANGUAGES:
        return {}
    emoji.config.load_language(grammar.code)
    names = {}
    for symbol, data in emoji.EMOJI_DATA.items():
        if grammar.code in data and (plain := _STYLES.sub("", symbol)) not in names:
            name = " ".join(fold(data[grammar.code]).split())
            codes = data.get("alias", ()) if grammar.code == "en" else ()
            names[plain] = (name, rewrite(name, grammar.emoji_trims), next(iter(codes), name))
    return names
