"""Reads plain text, CSV and TSV, which nothing but their content tells apart."""

import re
from itertools import pairwise

from seethrough.packs.entries import Entry, Row
from seethrough.packs.layouts import ITEMS, is_even, layout_of_cells, layout_of_pairs
from seethrough.packs.limits import MAX_CELLS, MAX_LINES, MAX_MEANING, past
from seethrough.packs.lists import in_sections, read_list
from seethrough.packs.separators import (
    DELIMITERS,
    LIKELY,
    SAMPLE,
    as_csv,
    likeliest,
    share,
    unfolded,
)
from seethrough.packs.tables import header_of, read_table, roles_in
from seethrough.packs.warnings import ReadWarnings

_DECLARED = re.compile(r'"?sep=([^"\w])"?[,;\t]*', re.I)
_DECORATION = re.compile(r"```\w*|[-=_*|:+ ]{3,}|[,;\t ]*|(#+|//)( (?![|,;]).*)?")
_MAYBE_COMMENT = re.compile(r"(#+|//)[^\d,;\t|]")
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"')


def read_text(text: str, warnings: ReadWarnings) -> list[Entry]:
    return read_lines(_without_comments(lines_of(text), warnings), warnings)


def lines_of(text: str) -> list[Row]:
    """Those that are not blank."""
    if max(map(text.count, f"\n{DELIMITERS}")) > MAX_CELLS:
        raise past("pack_too_many_cells")
    every = text.split("\n")
    if len(set(every)) > MAX_LINES:
        raise past("pack_too_many")
    return [Row(number, [line]) for number, line in enumerate(every, start=1) if line.strip()]


def read_lines(lines: list[Row], warnings: ReadWarnings) -> list[Entry]:
    delimiters = DELIMITERS
    if lines and (declared := _DECLARED.fullmatch(lines[0].cells[0].strip(" "))):
        delimiters, lines = declared[1], lines[1:]
    if not lines:
        return []
    if mark := _mark_in_the_header(lines, delimiters):
        return read_table(as_csv(lines, mark, warnings), warnings, "columns")
    lines = in_sections(unfolded(lines), warnings)
    separator = likeliest(lines, delimiters)
    rows = [] if separator and separator.score > LIKELY else _in_twos(lines)
    if rows:
        separator = None
    elif separator:
        rows = separator.cut(lines, warnings)
    split = next((row for row in rows if len(row.filled) > 1), None)
    if split is None:
        return read_list(_whole(lines), warnings)
    if separator and separator.is_delimiter:
        if len(rows) == 1 and len(split.filled) > 2:
            return read_table(rows, warnings, "cells")
        best = layout_of_cells(lines, rows, separator.mark)
        options = ["lines", "cells", "columns", "topics"]
    else:
        best = layout_of_pairs(rows, separator)
        listing = any(ITEMS.search(row.at(1)) for row in rows)
        options = ["lines", "cells", "columns", *["groups"] * listing]
    example = next(line.cells[0] for line in lines if line.number == split.number)
    sure = best == "columns" and is_even(rows)
    layout = warnings.ask("layout", best, dict.fromkeys(options, ""), example, sure=sure)
    if layout == "lines":
        return read_list(_whole(lines), warnings)
    if layout == "groups":
        return read_list(_grouped(rows), warnings)
    if layout == "columns":
        rows = _unwrapped(rows, lines, warnings)
    return read_table(rows, warnings, layout)


def _mark_in_the_header(lines: list[Row], delimiters: str) -> str | None:
    found = {}
    for mark in f"{delimiters}:":
        rows = as_csv(lines[:SAMPLE], mark, ReadWarnings())
        if (at := header_of(rows)) is not None and (mark != ":" or _is_regular(rows[at:])):
            found[mark] = (roles_in(rows[at]), -rows[at].number)
    return max(found, key=found.__getitem__, default=None)


def _is_regular(rows: list[Row]) -> bool:
    return share(rows) > 0.9 and not ITEMS.search(rows[0].at(1))


def _without_comments(lines: list[Row], warnings: ReadWarnings) -> list[Row]:
    kept, skips = [], None
    for line in lines:
        bare = line.cells[0].strip()
        if _DECORATION.fullmatch(bare):
            continue
        if _MAYBE_COMMENT.match(bare):
            skips = warnings.skips("comments", bare, best=True) if skips is None else skips
            if skips:
                continue
        kept.append(line)
    return kept


def _whole(lines: list[Row]) -> list[Row]:
    rows = []
    for line in lines:
        bare = line.cells[0].strip().strip(",;\t ")
        quoted = _QUOTED.fullmatch(bare)
        rows.append(line._replace(cells=[quoted[1].replace('""', '"') if quoted else bare]))
    return [row for row in rows if row.filled]


def _in_twos(lines: list[Row]) -> list[Row]:
    """Cards of two lines with a gap after each, if the whole list is like that."""
    fronts, backs = lines[::2], lines[1::2]
    cards = list(zip(fronts, backs, strict=False))
    together = all(back.number == front.number + 1 for front, back in cards)
    apart = all(f.number > b.number + 1 for b, f in zip(backs, fronts[1:], strict=False))
    if len(fronts) == len(backs) > 2 and together and apart and not lines[0].heading:
        return [Row(a.number, [a.cells[0].strip(), b.cells[0].strip()]) for a, b in cards]
    return []


def _unwrapped(rows: list[Row], lines: list[Row], warnings: ReadWarnings) -> list[Row]:
    """A lone cell right under a pair may be the rest of its definition."""
    indents = {line.number: len(line.cells[0]) - len(line.cells[0].lstrip()) for line in lines}
    loose = [
        (above, row)
        for above, row in pairwise(rows)
        if len(row.cells) == 1 < len(above.filled) and row.number == above.number + 1
    ]
    if not loose:
        return rows
    sure = all(
        indents[row.number] > indents[above.number] or above.cells[-1].endswith(",")
        for above, row in loose
    )
    options = {"join": "", "keep": ""}
    if warnings.ask("wrapped", "join" if sure else "keep", options, loose[0][1].at(0)) == "keep":
        return rows
    joined = rows[:1]
    for above, row in pairwise(rows):
        *start, end = joined[-1].cells
        if start and len(row.cells) == 1 and row.number == above.number + 1:
            joined[-1] = joined[-1]._replace(cells=[*start, f"{end[:MAX_MEANING]} {row.at(0)}"])
        else:
            joined.append(row)
    return joined


def _grouped(rows: list[Row]) -> list[Row]:
    """A line without a name of its own carries on from the one above."""
    items, name = [], ""
    for row in rows:
        name = row.cells[0] if len(row.cells) > 1 else name
        listed = ITEMS.split(", ".join(row.cells[1:] or row.cells).rstrip("."))
        items += [Row(row.number, [item.strip()], name) for item in listed if item.strip()]
    return items
