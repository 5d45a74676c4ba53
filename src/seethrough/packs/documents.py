"""Reads a document, from Markdown or Word: lists and tables under headings, with prose between."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from seethrough.packs.entries import Entry, Row
from seethrough.packs.headings import is_category
from seethrough.packs.tables import read_table
from seethrough.packs.text import read_lines
from seethrough.packs.trees import read_pairs
from seethrough.packs.warnings import ReadWarnings


class Block(NamedTuple):
    kind: Literal["heading", "item", "paragraph", "table", "headed table"]
    rows: list[Row]
    """Outside a table, each is a line."""


def read_document(blocks: Iterable[Block], warnings: ReadWarnings) -> tuple[str, list[Entry]]:
    """A heading is the clue for what it heads, unless it heads everything: then it is the title."""
    title, heading, placed = "", "", []
    for kind, rows in blocks:
        if kind == "heading" and rows:
            heading = " ".join(rows[0].filled).strip().removesuffix(":")
            title = title or heading
        elif filled := [row._replace(heading=heading) for row in rows if row.filled]:
            placed.append(Block(kind, filled))
    entries = _entries(_without_prose(placed, warnings), warnings)
    headings = {block.rows[0].heading for block in placed} & {entry.clue for entry in entries}
    if len(headings - {""}) > 1:
        first = next(entry for entry in entries if entry.clue in headings - {""})
        warnings.warn("sections", first.clue, first.row_number)
        return "" if title in headings else title, entries
    return title, [e._replace(clue="") if e.clue in headings else e for e in entries]


def _without_prose(blocks: list[Block], warnings: ReadWarnings) -> list[Block]:
    prose = [row for block in blocks if block.kind == "paragraph" for row in block.rows]
    listed = [block for block in blocks if block.kind != "paragraph"]
    if not (prose and listed):
        return blocks
    best = len(prose) <= sum(len(block.rows) for block in listed)
    return listed if warnings.skips("comments", prose[0].cells[0], best=best) else blocks


def _entries(blocks: list[Block], warnings: ReadWarnings) -> list[Entry]:
    lines = [row for kind, rows in blocks if "table" not in kind for row in rows]
    headings = {line.heading for line in lines if not is_category(line.heading)}
    if len(headings) == len(lines) > 2 and all(line.cells[0].count(",") < 3 for line in lines):
        # A heading for every line makes a glossary.
        entries = read_pairs([Row(r.number, [r.heading, r.cells[0]]) for r in lines], warnings)
    else:
        entries = read_lines(lines, warnings)
    for kind, rows in blocks:
        if "table" in kind:
            entries += read_table(rows, warnings, has_header=kind == "headed table" or None)
    return sorted(entries, key=lambda entry: entry.row_number) if lines else entries
