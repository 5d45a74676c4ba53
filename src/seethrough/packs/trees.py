"""Finds the entries in what JSON or YAML holds: words, pairs, records or rows, at any depth."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, islice
from typing import TypeAlias

from seethrough.packs.columns import WIDEST, beside, by_headings, entries_in
from seethrough.packs.entries import Entry, Row
from seethrough.packs.headings import is_category, names, role_of, simplified
from seethrough.packs.limits import MAX_CELLS, past
from seethrough.packs.tables import read_table
from seethrough.packs.warnings import ReadWarnings

Record: TypeAlias = dict[str, object]

_MOST_FIELDS = 30
_MOST_HINTS = 8
"""A key with a list no longer than this may be an answer with its hints."""


def title_of(tree: object) -> str:
    if not isinstance(tree, dict) or not _branches(tree):
        return ""
    texts = {simplified(key): value for key, value in tree.items() if isinstance(value, str)}
    return next(filter(None, map(texts.get, ("clue", "category", "name", "title"))), "")


def read_tree(tree: object, warnings: ReadWarnings) -> list[Entry]:
    """An entry's row number is its place in the list."""
    found = _walk([tree], "", warnings)
    # A glossary may well define "word" or "name", and is no record for that.
    if isinstance(tree, dict) and not _branches(tree) and list(map(role_of, tree)).count(None) > 2:
        found = _pairs([tree], "", warnings)
    entries = list(islice(found, MAX_CELLS + 1))
    if len(entries) > MAX_CELLS:
        raise past("pack_too_many_cells")
    return [Entry(n, *entry[1:]) for n, entry in enumerate(entries, start=1)]


def read_pairs(pairs: list[Row], warnings: ReadWarnings) -> list[Entry]:
    """Each row holds a key and its value."""
    key, value = pairs[0].cells
    options = {"keys": key or "…", "values": value or "…"}
    if warnings.ask("answer_side", "values" if key.isdigit() else "keys", options) == "values":
        return [Entry(row.number, row.cells[1], row.heading) for row in pairs]
    return entries_in(pairs, beside(0, pairs, [0, 1], warnings), warnings)


def _walk(items: list[object], clue: str, warnings: ReadWarnings) -> Iterator[Entry]:
    """Neighbours of one kind are read together, as the rows of a table are."""
    items = list(map(_flattened, items))
    shared = _shared_keys(items)
    for kind, run in groupby(items, key=lambda item: _kind(item, shared)):
        alike = list(run)
        maps = [item for item in alike if isinstance(item, dict)]
        lists = [item for item in alike if isinstance(item, list)]
        if kind == "text":
            yield from (Entry(0, item, clue) for item in alike if isinstance(item, str))
        elif kind == "row" and len(lists) > 1:
            rows = [Row(n, list(map(_cell, row)), clue) for n, row in enumerate(lists, start=1)]
            yield from read_table([row for row in rows if row.filled], warnings)
        elif lists:
            yield from (entry for inner in lists for entry in _walk(inner, clue, warnings))
        elif kind == "branches":
            yield from (entry for each in maps for entry in _branched(each, clue, warnings))
        elif kind == "pairs":
            yield from _pairs(maps, clue, warnings)
        else:
            yield from _records(maps, clue, warnings)


def _pairs(maps: list[Record], clue: str, warnings: ReadWarnings) -> Iterator[Entry]:
    texts = ([k, _cell(v)] for each in maps for k, v in each.items() if _is_plain(v))
    if pairs := [Row(0, cells, clue) for cells in texts]:
        yield from read_pairs(pairs, warnings)


def _is_plain(value: object) -> bool:
    return not isinstance(value, list | dict)


def _flattened(item: object) -> object:
    """`{"word": {"en": "cat", "fr": "chat"}}` is a record with a field for each language."""
    if not isinstance(item, dict):
        return item
    for key, value in item.items():
        heads = isinstance(value, dict) and role_of(key) in ("answer", "maybe_answer")
        if heads and all(role_of(k) == "language" and _is_plain(v) for k, v in value.items()):
            return {**value, **{k: v for k, v in item.items() if k != key}}
    return item


def _shared_keys(items: list[object]) -> set[str]:
    keys = Counter(key for item in items if isinstance(item, dict) for key in item)
    return {key for key, count in keys.items() if count > max(1, len(items) / 2)}


def _kind(item: object, shared: set[str]) -> str:
    if isinstance(item, list):
        return "row" if all(isinstance(cell, str | None) for cell in item) else "list"
    if not isinstance(item, dict):
        return "text"
    fields = {key: role_of(key) for key, value in item.items() if isinstance(value, str)}
    answer = next((key for key, role in fields.items() if role == "answer"), None)
    if (branches := _branches(item)) and (not answer or answer in branches):
        return "branches"
    known = answer or {"maybe_answer", "clue", "meaning"} & set(fields.values())
    is_record = len(item) <= _MOST_FIELDS and (known or shared & fields.keys())
    return f"record of {answer}" if is_record else "pairs"


def _branches(record: Record) -> Record:
    return {
        key: value.split(",") if isinstance(value, str) else value
        for key, value in record.items()
        if (isinstance(value, list | dict) or _is_list_in_one_text(key, value))
        and simplified(key) not in names("aside")
        and role_of(key) not in ("also", "meaning")
    }


def _is_list_in_one_text(key: str, value: object) -> bool:
    return isinstance(value, str) and value.count(",") > 1 and simplified(key).endswith("words")


def _branched(node: Record, clue: str, warnings: ReadWarnings) -> Iterator[Entry]:
    """A key may name a category, be an answer itself, or say nothing, as "words" does."""
    clue, branches = title_of(node) or clue, _branches(node)
    nameless = names("list") + names("answer")
    named = {k: v for k, v in branches.items() if simplified(k) not in ("", *nameless)}
    if len(named) > 1 and (best := _likely_side(named)):
        first = next(iter(named))
        options = {"keys": first, "values": _cell(named[first]) or "…"}
        if warnings.ask("answer_side", best, options) == "keys":
            fields = ((k, v if isinstance(v, dict) else {}) for k, v in branches.items())
            yield from _records([{**v, "Answer": k} for k, v in fields], clue, warnings)
            return
    for key, branch in branches.items():
        yield from _walk([branch], key if key in named else clue, warnings)


def _likely_side(named: Record) -> str | None:
    """Whether the keys or the values are the answers. None if only the values can be."""
    values = list(named.values())
    shared = _shared_keys(values)
    kinds = {_kind(value, shared) for value in values}
    if kinds == {"record of None"}:
        return "values" if any(role_of(key) == "maybe_answer" for key in shared) else "keys"
    if kinds == {"pairs"} and all(_only_asides(value) for value in values):
        return "keys"
    lengths = [len(value) for value in values if isinstance(value, list)]
    if kinds != {"row"} or max(lengths) > _MOST_HINTS or all(map(is_category, named)):
        return None
    many = len(named) > 2 * max(lengths) and 2 * sum(map(is_category, named)) < len(named)
    return "keys" if many else "values"


def _only_asides(value: object) -> bool:
    return isinstance(value, dict) and not any(map(_is_plain, value.values()))


def _records(records: list[Record], clue: str, warnings: ReadWarnings) -> list[Entry]:
    texts = (
        key
        for record in records
        for key, value in record.items()
        if isinstance(value, str) or role_of(key) in ("also", "meaning")
    )
    keys = list(dict.fromkeys(texts))[:WIDEST]
    if len(keys) * len(records) > MAX_CELLS:
        raise past("pack_too_many_cells")
    if all(role_of(key) in ("clue", "meaning", "also", "other") for key in keys):
        return [Entry(0, "", _cell(record)) for record in records]
    # A bar after each of the other answers tells that commas do not part them.
    between = ["|" if role_of(key) == "also" else ", " for key in keys]
    rows = [Row(0, list(map(_cell, map(each.get, keys), between)), clue) for each in records]
    return entries_in(rows, by_headings(Row(1, keys), rows, warnings), warnings)


def _cell(value: object, between: str = ", ") -> str:
    if isinstance(value, list | dict):
        parts = value.values() if isinstance(value, dict) else value
        return "".join(f"{part}{between}" for part in parts if isinstance(part, str)).rstrip(", ")
    return value.strip() if isinstance(value, str) else ""
