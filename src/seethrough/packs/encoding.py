"""Turns a text file's bytes into text, and lets the host choose another encoding."""

import re

from seethrough.packs.limits import MAX_BYTES
from seethrough.packs.warnings import ReadWarnings

_UNICODE = (
    *("ascii", "utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
# Only what people's programs save. Given every code page, chardet finds DOS in a short list.
_LEGACY = (
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256"),
    *("cp932", "gb18030", "cp949", "big5hkscs", "koi8-r"),
    *("iso8859-2", "iso8859-9"),
)
# Never guessed: few programs save these, and short lists from Windows often pass for them.
_RARE = ("mac_roman", "euc_jis_2004")
_WORD = re.compile(rb"[^\s,;]+")
_WORDS_COMPARED = 2000
_WORDS_SHOWN = 3


def decoded(data: bytes, warnings: ReadWarnings) -> str:
    """Only Unicode proves itself. Any other encoding is a guess, so the host is asked."""
    import chardet  # noqa: PLC0415 - slow to load, and every command imports the reader

    found = chardet.detect_all(
        data,
        ignore_threshold=True,
        max_bytes=MAX_BYTES,
        compat_names=False,
        include_encodings=_UNICODE + _LEGACY,
    )
    # It names none for a list that starts as a binary format does: "BMX" looks like a bitmap.
    best = found[0]["encoding"] or "utf-8"
    answer = warnings.answer_to("encoding")
    chosen = answer if answer in (*_UNICODE, *_LEGACY, *_RARE) else best
    text = data.decode(chosen, "replace")
    if best in _LEGACY or answer == chosen or "\ufffd" in text:
        likely = [id_ for each in found if (id_ := each["encoding"]) and id_ in _LEGACY]
        warnings.ask("encoding", best, _samples(data, best, chosen, likely))
    return text


def _samples(data: bytes, best: str, chosen: str, likely: list[str]) -> dict[str, str]:
    """For each encoding that reads the file differently, some words that show how."""
    words = [word for word in dict.fromkeys(_WORD.findall(data)) if not word.isascii()]
    readings: dict[str, list[str]] = {}
    for id_ in dict.fromkeys((best, chosen, "utf-8", *likely, *_LEGACY, *_RARE)):
        reading = [word.decode(id_, "replace") for word in words[:_WORDS_COMPARED]]
        damaged = 2 * sum("\ufffd" in word for word in reading) > len(reading)
        if id_ in (best, chosen) or not (damaged or reading in readings.values()):
            readings[id_] = reading
    as_best = set(readings[best])
    return {
        id_: " ".join(sorted(reading, key=as_best.__contains__)[:_WORDS_SHOWN]) or id_
        for id_, reading in readings.items()
    }
