"""Reads JSON: a list of words or of records, alone, in a pack or by category."""

import io
import json
import re
from collections.abc import Iterator
from itertools import count, islice

import pyjson5

from seethrough.packs.entries import Entry, Row
from seethrough.packs.headings import headed, names, simplified
from seethrough.packs.limits import MAX_CELLS, past
from seethrough.packs.tables import read_table
from seethrough.packs.warnings import ReadWarnings, UnreadableError

_NOT_JSON = re.compile(r"^(?:#|```).*", re.M)
"""Lines that a script or a chat puts round it."""
_GAP = re.compile(r"(?:\s|//.*|/\*(?s:.*?)\*/)*+")
_SURELY = re.compile(rf'\{{{_GAP.pattern}"|\[{_GAP.pattern}["{{\[]')
_decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)


def parsed(text: str) -> object | None:
    """None if the text is not meant as JSON. JSON5 and JSON Lines are allowed."""
    text = _NOT_JSON.sub("", text)
    start = _after_gap(text, 0)
    if not text.startswith(("[", "{"), start):
        return None
    if text.count(",") > MAX_CELLS:
        raise past("pack_too_many_cells")
    stream = io.StringIO(text)
    try:
        values = _strict(text) or _loose(text, stream)
    except pyjson5.Json5NestingTooDeep:
        raise UnreadableError("pack_not_a_list") from None
    except pyjson5.Json5DecoderException:
        if _SURELY.match(text, start):
            line_number = text.count("\n", 0, stream.tell() - 1) + 1
            raise UnreadableError("pack_bad_json", line=line_number) from None
        return None
    return values[0] if len(values) == 1 else values


def _after_gap(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def _strict(text: str) -> list[object] | None:
    """The standard parser can keep a number as it is written: 3.10 stays "3.10"."""
    values, at = [], 0
    try:
        while (at := _after_gap(text, at)) < len(text):
            value, at = _decoder.raw_decode(text, at)
            values.append(value)
    except json.JSONDecodeError:
        return None
    return values


def _loose(text: str, stream: io.StringIO) -> list[object]:
    """After an error, the stream stands where the JSON breaks."""
    values = []
    while _after_gap(text, stream.tell()) < len(text):
        values.append(pyjson5.decode_io(stream, some=True))
    as_json = json.dumps(values)  # So that numbers become text, as in strict JSON.
    return list(_decoder.decode(as_json))


def title_of(document: object) -> str:
    if not isinstance(document, dict) or not _branches(document):
        return ""
    return _text(document, "clue", "category") or _text(document, "name", "title")


def read_json(document: object, warnings: ReadWarnings) -> list[Entry]:
    """An entry's row number is its place in the list."""
    entries = list(islice(_walk(document, "", warnings), MAX_CELLS + 1))
    if len(entries) > MAX_CELLS:
        raise past("pack_too_many_cells")
    return [Entry(n, *entry[1:]) for n, entry in zip(count(1), entries)]


def _text(record: dict[str, object], *keys: str) -> str:
    texts = {simplified(key): value for key, value in record.items() if isinstance(value, str)}
    return next((texts[key] for key in keys if texts.get(key)), "")


def _branches(record: dict[str, object]) -> dict[str, object]:
    aside = names("aside") + names("also")
    return {
        k: v for k, v in record.items() if isinstance(v, list | dict) and simplified(k) not in aside
    }


def _walk(node: object, clue: str, warnings: ReadWarnings) -> Iterator[Entry]:
    if isinstance(node, str):
        yield Entry(0, node, clue)
    elif isinstance(node, dict):
        yield from _record(node, clue, warnings)
    elif isinstance(node, list) and node and all(map(_is_row, node)):
        rows = [Row(n, [(cell or "").strip() for cell in row]) for n, row in enumerate(node, 1)]
        for entry in read_table([row for row in rows if row.filled], warnings):
            yield entry._replace(clue=entry.clue or clue)
    elif isinstance(node, list):
        for item in node:
            yield from _walk(item, clue, warnings)


def _is_row(node: object) -> bool:
    return isinstance(node, list) and all(isinstance(cell, str | None) for cell in node)


def _record(record: dict[str, object], clue: str, warnings: ReadWarnings) -> Iterator[Entry]:
    keys, values, branches = list(record), list(record.values()), _branches(record)

    def texts(role: str) -> list[str]:
        return [text for n in headed(role, keys) if isinstance(text := values[n], str)]

    answers, clues = texts("answer"), texts("clue")
    if branches and not answers:
        clue = title_of(record) or clue
        for key, branch in branches.items():
            nameless = simplified(key) in names("list") + names("answer")
            yield from _walk(branch, clue if nameless else key, warnings)
    elif len(keys) <= 30 and (answers or clues or texts("maybe_answer")):
        others = [e.answer for n in headed("also", keys) for e in _walk(values[n], "", warnings)]
        answer = next(iter(answers or texts("maybe_answer")), "")
        yield Entry(0, answer, next(filter(None, clues), clue), tuple(others))
    elif pairs := [(key, text) for key, text in record.items() if isinstance(text, str)]:
        best = "values" if pairs[0][0].isdigit() else "keys"
        options = {"keys": pairs[0][0] or "…", "values": pairs[0][1] or "…"}
        by_key = warnings.ask("answer_side", best, options) == "keys"
        for key, text in pairs:
            yield Entry(0, key, text) if by_key else Entry(0, text, clue)
