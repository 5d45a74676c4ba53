"""Finds the shape of a table: its header, its title and which way its entries run."""

from itertools import groupby, pairwise

from seethrough.kernel.spreadsheet_text import unguarded
from seethrough.packs.columns import (
    WIDEST,
    by_content,
    by_headings,
    entries_in,
    filled_columns,
    used_columns,
)
from seethrough.packs.entries import Entry, Row
from seethrough.packs.headings import EXPORTED, role_of, simplified, title_words
from seethrough.packs.layouts import is_even, likely_layout
from seethrough.packs.lists import TOP, in_sections, read_list, stands_out, unmarked
from seethrough.packs.warnings import ReadWarnings


def header_of(rows: list[Row]) -> int | None:
    """Which row names the columns: of those that could, the one that names the most."""
    if rows and tuple(rows[0].cells[:3]) == EXPORTED:
        return 0
    best, most = None, 0
    for n, row in enumerate(rows[:TOP]):
        roles = [role_of(cell) for cell in row.filled[:WIDEST]]
        known = set(roles) - {None}
        below = rows[n + 1 : n + TOP]
        telling = known - {"other", "maybe_answer", "language"} or (below and _mostly_known(row))
        if len(roles) < 2 or not telling:
            continue
        if not below and (n > 0 or None in roles):
            continue
        # One such word may be an entry, so it must also sit where a header would.
        on_top = all(len(above.filled) < len(roles) for above in rows[:n])
        covers = all(len(under.filled) <= len(row.cells) for under in below)
        once = not any(set(row.filled) & set(under.cells) for under in below)
        sure = len(known) > 1 and ("answer" in known or None not in roles)
        if (sure or (on_top and covers and once)) and len(known) > most:
            best, most = n, len(known)
    return best


def _mostly_known(row: Row) -> bool:
    roles = [role_of(cell) for cell in row.filled[:WIDEST]]
    return 4 * roles.count(None) <= len(roles)


def roles_in(header: Row) -> int:
    return len({role_of(cell) for cell in header.filled[:WIDEST]} - {None})


def read_table(
    rows: list[Row],
    warnings: ReadWarnings,
    layout: str | None = None,
    *,
    has_header: bool | None = None,
) -> list[Entry]:
    """`layout` is how to take rows that have no known header, if the caller has worked that out.

    `has_header` is whether the first row is one, if the format tells.
    """
    tables = _side_by_side(rows, warnings)
    layout = "columns" if len(tables) > 1 else layout
    return [entry for table in tables for entry in _read(table, warnings, layout, has_header)]


def _side_by_side(rows: list[Row], warnings: ReadWarnings) -> list[list[Row]]:
    """A table ends where headings or numbers start again, or between blocks of one width."""
    used = filled_columns(rows)
    runs = [list(run) for _, run in groupby(enumerate(used), key=lambda at: at[1] - at[0])]
    starts = [run[0][1] for run in runs] if {len(run) for run in runs} in ({2}, {3}, {4}) else []
    counting = [n for n in used if _counts(rows, n)]
    if len(counting) > 1 and counting == used[:: used.index(counting[1])] != used:
        starts = counting
    if (at := header_of(rows)) is not None:
        headings = [simplified(rows[at].at(n)) for n in used]
        again = [n for n, heading in enumerate(headings) if heading == headings[0]]
        if len(again) > 1 and headings == headings[: again[1]] * len(again):
            starts = [used[n] for n in again]
        elif len({role_of(rows[at].at(n)) for n in starts}) > 1:
            starts = []
    if len(starts) < 2 or warnings.ask("tables", "split", {"split": "", "whole": ""}) == "whole":
        return [rows]
    blocks = (
        [row._replace(cells=row.cells[start:end]) for row in rows if any(row.cells[start:end])]
        for start, end in pairwise([*starts, used[-1] + 1])
    )
    return list(blocks)


def _counts(rows: list[Row], column: int) -> bool:
    cells = [cell for row in rows[1:TOP] if (cell := row.at(column).rstrip(".)"))]
    numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 6]
    return len(numbers) == len(cells) > 1 and all(b == a + 1 for a, b in pairwise(numbers))


def _read(
    rows: list[Row],
    warnings: ReadWarnings,
    layout: str | None,
    has_header: bool | None,  # noqa: FBT001
) -> list[Entry]:
    if (at := header_of(rows)) is not None:
        if _is_a_header(rows[at], rows[at + 1 :], warnings):
            return _under(rows[at], rows[at + 1 :], rows[:at], warnings)
        layout = None
    used = used_columns(rows)
    if len(used) < 2:
        lines = [row._replace(cells=[row.at(n)]) for n in used for row in rows if row.at(n)]
        if has_header and lines and warnings.skips("header", lines[0].cells[0], best=True):
            lines = lines[1:]
        return read_list(lines, warnings)
    if layout is None:
        options = dict.fromkeys(("columns", "cells", "topics"), "")
        likely = likely_layout(rows)
        likely = "columns" if has_header and likely == "cells" else likely
        sure = likely == "columns" and is_even(rows)
        layout = warnings.ask("layout", likely, options, " · ".join(rows[0].filled), sure=sure)
    rows = _without_title(in_sections(rows, warnings), warnings)
    if layout == "cells":
        return unmarked([Entry(row.number, c, row.heading) for row in rows for c in row.filled])
    if layout == "topics":
        cells = ((row.number, n, cell) for row in rows[1:] for n, cell in enumerate(row.cells))
        return unmarked([Entry(at, cell, rows[0].at(n)) for at, n, cell in cells if cell])
    best = has_header or _unlike_the_rest(rows)
    may_have_one = len(rows) > 1 and has_header is not False
    top = " · ".join(rows[0].filled) if rows else ""
    if may_have_one and warnings.skips("header", top, best=best, sure=not best):
        rows = rows[1:]
    return entries_in(rows, by_content(rows, used_columns(rows), warnings), warnings)


def _unlike_the_rest(rows: list[Row]) -> bool:
    """Whether the top row has words over numbers, capitals over none, or the words of a title."""
    columns = [[row.at(n) for row in rows[:TOP]] for n in filled_columns(rows[:1])]
    counted = any(not top.isdigit() and all(map(str.isdigit, rest)) for top, *rest in columns)
    first, *others = columns[0]
    titled = " " in first and first[0].isupper() and title_words().search(first)
    if titled and not any(map(title_words().search, others)):
        return len(rows) > 2
    return len(rows) > 2 and (counted or all(stands_out(top, rest) for top, *rest in columns))


def _is_a_header(row: Row, below: list[Row], warnings: ReadWarnings) -> bool:
    """A row of answers may well hold "word", "type" or "French"."""
    roles = {role_of(cell) for cell in row.filled[:WIDEST]}
    if roles & {"answer", "clue", "also"} and len(row.filled) <= max(3, 2 * roles_in(row)):
        return True
    if "meaning" in roles and None not in roles:
        return True
    best = role_of(row.filled[0]) == "answer" or likely_layout(below) == "columns"
    return warnings.skips("header", " · ".join(row.filled), best=best or _mostly_known(row))


def _without_title(rows: list[Row], warnings: ReadWarnings) -> list[Row]:
    top = next((n for n, row in enumerate(rows[:4]) if len(row.filled) > 1), 0)
    if top and all(len(row.filled) > 1 for row in rows[top : top + TOP]):
        title = " · ".join(row.filled[0] for row in rows[:top])
        return rows[top:] if warnings.skips("title", title, best=True) else rows
    return rows


def _under(header: Row, rows: list[Row], above: list[Row], warnings: ReadWarnings) -> list[Entry]:
    if tuple(header.cells[:3]) == EXPORTED:
        exact = ((row.number, [unguarded(row.at(n)) for n in range(4)]) for row in rows)
        return [
            Entry(at, text, clue, (also,), meaning) for at, (text, clue, also, meaning) in exact
        ]
    headings = header.cells[:WIDEST]
    rows = [row for row in rows if row.cells != header.cells]
    columns = by_headings(header._replace(cells=headings), rows, warnings)
    for row in above:
        warnings.warn("above_header", " ".join(row.filled), row.number)
    for n, heading in enumerate(headings):
        if heading and n not in (*columns[:3], *columns.also):
            warnings.warn("unused_column", heading)
    for row in rows:
        if any(row.cells[len(header.cells) :]):
            warnings.warn("extra_cells", ", ".join(row.filled), row.number)
    return entries_in(rows, columns, warnings)
