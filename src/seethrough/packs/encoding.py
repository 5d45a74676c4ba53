"""Turns a text file's bytes into text."""

import codecs
import re

from seethrough.packs.warnings import ReadWarnings, UnreadableError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WESTERN = "cp1252"
_LEGACY = (
    *(_WESTERN, "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "mac_roman"),
    *("cp932", "gb18030", "cp949"),
)
_SAMPLE = 20_000
_DOCUMENT = re.compile(rb"\s*(%PDF-|\{\\rtf|<!doctype html|<html|<\?xml|\x89PNG|\xff\xd8)", re.I)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\ufffd]")
_LINE_END = re.compile(r"\r\r?\n|[\r\x85\u2028\u2029\f]")
_BAD_BYTE = re.compile(r"[\udc80-\udcff]")
# What other alphabets look like when they are read as Windows-1252.
_GARBLED = re.compile(
    r"[À-ÿ]{4}|[a-zà-ÿ][¡-©«¬¯±³¶-¹¼-¿ƒ†‡‰ŠŽŸ][a-zà-ÿ]|[³¹][a-z]|[a-z][¹Ž]|\ufffd"
)
# Rare in the west, but what common Czech, Polish and Turkish letters turn into.
_SUSPECT = re.compile("[æðøþýì³¹¾]|[a-z]¿")


def decoded(data: bytes, doubts: ReadWarnings) -> str:
    """The text, with every kind of line end made a newline."""
    if _DOCUMENT.match(data):
        raise UnreadableError("pack_not_a_list")
    text = _text(data, doubts)
    start = text[:_SAMPLE]
    if len(_CONTROL.findall(start)) > 2 + len(start) // 20:
        raise UnreadableError("pack_not_a_list")
    return _LINE_END.sub("\n", text).replace("\ufeff", "")


def _text(data: bytes, doubts: ReadWarnings) -> str:
    if wide := _wide_encoding(data):
        return data.decode(wide, "replace")
    text = data.decode("utf-8", "surrogateescape")
    if not _BAD_BYTE.search(text):
        return text
    bad = _BAD_BYTE.subn("", text)[1]
    if len(text) - len(text.encode("ascii", "ignore")) >= 2 * bad:
        doubts.warn("mixed_encodings")
        return "".join(map(_either_way, data.splitlines(keepends=True)))
    return data.decode(_legacy_encoding(data, doubts), "replace")


def _wide_encoding(data: bytes) -> str | None:
    for mark, name in _MARKS:
        if data.startswith(mark):
            return name
    even, odd = data[:_SAMPLE:2].count(0), data[1:_SAMPLE:2].count(0)
    name = "utf-16-le" if odd > even else "utf-16-be"
    line_ends = data.count("\n".encode(name))
    mostly_latin = abs(odd - even) > max(1, min(len(data), _SAMPLE) / 4)
    whole_lines = line_ends > 1 and line_ends >= data.count(b"\n") * 0.9
    return name if len(data) % 2 == 0 and (mostly_latin or whole_lines) else None


def _either_way(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode(_WESTERN, "replace")


def _legacy_encoding(data: bytes, doubts: ReadWarnings) -> str:
    lines = [line[:500] for line in data.splitlines() if not line.isascii()][:200]
    sample = b"\n".join(lines)
    western = sample.decode(_WESTERN, "replace")
    odd = _GARBLED.search(western) or _SUSPECT.search(western)
    if not odd:
        return _WESTERN
    best = _WESTERN
    if len(_GARBLED.findall(western)) > len(lines) / 10:
        from charset_normalizer import from_bytes  # noqa: PLC0415 - slow to load, seldom needed

        match = from_bytes(sample, cp_isolation=list(_LEGACY)).best()
        best = match.encoding if match and match.encoding in _LEGACY else _WESTERN
    telling = b" ".join(lines[western.count("\n", 0, odd.start()) :][:3])
    readings: dict[str, str] = {}
    for name in (best, *_LEGACY):
        reading = telling.decode(name, "replace")
        if name == best or ("\ufffd" not in reading and reading not in readings.values()):
            readings[name] = reading
    return doubts.ask("encoding", best, readings)
