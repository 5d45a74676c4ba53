"""Reads JSON: a list of words or of records, alone, in a pack or by category."""

import json
import re
from collections.abc import Iterator
from itertools import count, islice

from seethrough.packs.entries import Entry, Row
from seethrough.packs.headings import headed, names, plain
from seethrough.packs.limits import MAX_CELLS, past
from seethrough.packs.tables import tabled
from seethrough.packs.warnings import ReadWarnings, UnreadableError

_STRING = r'("(?:[^"\\\n]|\\.)*+"?)'
_COMMENT = re.compile(rf"{_STRING}|//.*|^#.*|^```.*|/\*(?s:.*?)(?:\*/|\Z)", re.M)
_LAST_COMMA = re.compile(rf"{_STRING}|,(?=\s*+[\]}}])")
_SURELY = re.compile(r'\{\s*+"|\[\s*+["{\[]')
_SPACE = re.compile(r"\s*")
_decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)


def parsed(text: str) -> object | None:
    """None if the text is not meant as JSON. Comments, last commas and JSON Lines are allowed."""
    if not _COMMENT.sub(r"\1", text[:5000]).lstrip().startswith(("[", "{")):
        return None
    if text.count(",") > MAX_CELLS:
        raise past("pack_too_many_cells")
    text = _LAST_COMMA.sub(r"\1", _COMMENT.sub(r"\1", text)).rstrip()
    values, at = [], 0
    try:
        while (space := _SPACE.match(text, at)) and space.end() < len(text):
            value, at = _decoder.raw_decode(text, space.end())
            values.append(value)
    except json.JSONDecodeError as error:
        if _SURELY.match(text.lstrip()):
            raise UnreadableError("pack_bad_json", line=error.lineno) from None
        return None
    return values[0] if len(values) == 1 else values


def title_of(tree: object) -> str:
    if not isinstance(tree, dict) or not _branches(tree):
        return ""
    return _text(tree, "clue", "category") or _text(tree, "name", "title")


def read_tree(tree: object, doubts: ReadWarnings) -> list[Entry]:
    """An entry's line is its place in the list."""
    entries = list(islice(_walk(tree, "", doubts), MAX_CELLS + 1))
    if len(entries) > MAX_CELLS:
        raise past("pack_too_many_cells")
    return [Entry(n, *entry[1:]) for n, entry in zip(count(1), entries)]


def _text(record: dict[str, object], *keys: str) -> str:
    texts = {plain(key): value for key, value in record.items() if isinstance(value, str)}
    return next((texts[key] for key in keys if texts.get(key)), "")


def _branches(record: dict[str, object]) -> dict[str, object]:
    aside = names("aside") + names("also")
    return {k: v for k, v in record.items() if isinstance(v, list | dict) and plain(k) not in aside}


def _walk(node: object, clue: str, doubts: ReadWarnings) -> Iterator[Entry]:
    if isinstance(node, str):
        yield Entry(0, node, clue)
    elif isinstance(node, dict):
        yield from _record(node, clue, doubts)
    elif isinstance(node, list) and node and all(map(_is_row, node)):
        rows = [Row(n, [(cell or "").strip() for cell in row]) for n, row in enumerate(node, 1)]
        for entry in tabled([row for row in rows if row.filled], doubts):
            yield entry._replace(clue=entry.clue or clue)
    elif isinstance(node, list):
        for item in node:
            yield from _walk(item, clue, doubts)


def _is_row(node: object) -> bool:
    return isinstance(node, list) and all(isinstance(cell, str | None) for cell in node)


def _record(record: dict[str, object], clue: str, doubts: ReadWarnings) -> Iterator[Entry]:
    keys, values, branches = list(record), list(record.values()), _branches(record)

    def texts(role: str) -> list[str]:
        return [text for n in headed(role, keys) if isinstance(text := values[n], str)]

    answers, clues = texts("answer"), texts("clue")
    if branches and not answers:
        clue = title_of(record) or clue
        for key, branch in branches.items():
            nameless = plain(key) in names("list") + names("answer")
            yield from _walk(branch, clue if nameless else key, doubts)
    elif len(keys) <= 30 and (answers or clues or texts("maybe_answer")):
        others = [e.answer for n in headed("also", keys) for e in _walk(values[n], "", doubts)]
        answer = next(iter(answers or texts("maybe_answer")), "")
        yield Entry(0, answer, next(filter(None, clues), clue), tuple(others))
    elif pairs := [(key, text) for key, text in record.items() if isinstance(text, str)]:
        best = "values" if pairs[0][0].isdigit() else "keys"
        options = {"keys": pairs[0][0] or "…", "values": pairs[0][1] or "…"}
        by_key = doubts.ask("answer_side", best, options) == "keys"
        for key, text in pairs:
            yield Entry(0, key, text) if by_key else Entry(0, text, clue)
