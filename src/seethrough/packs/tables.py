"""Finds the answers, clues and other answers in a table."""

import re
from typing import NamedTuple

from seethrough.kernel.spreadsheet_text import unguarded
from seethrough.packs.entries import Entry, Row
from seethrough.packs.headings import EXPORTED, headed, role_of
from seethrough.packs.lists import TOP, read_list, unmarked
from seethrough.packs.warnings import ReadWarnings, UnreadableError, excerpt

_WIDEST = 60
"""Columns beyond this many are not examined for a role."""
_MOST_OPTIONS = 8
_COMMA = re.compile(r",(?!\d{3}\b)|\s/\s")


class Columns(NamedTuple):
    answer: int
    clue: int | None
    also: list[int]


def header_of(rows: list[Row]) -> int | None:
    """Which row names the columns: of those that could, the one that names the most."""
    if rows and tuple(rows[0].cells[:3]) == EXPORTED:
        return 0
    best, most = None, 0
    for n, row in enumerate(rows[:TOP]):
        roles = [role_of(cell) for cell in row.filled[:_WIDEST]]
        known = set(roles) - {None}
        below = rows[n + 1 : n + TOP]
        if len(roles) < 2 or not known - {"other", "maybe_answer"}:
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


def roles_in(header: Row) -> int:
    return len({role_of(cell) for cell in header.filled[:_WIDEST]} - {None})


def read_table(rows: list[Row], warnings: ReadWarnings, layout: str | None = None) -> list[Entry]:
    """`layout` is how to take rows that have no header. Without it, that is worked out here."""
    if (at := header_of(rows)) is not None:
        if _is_a_header(rows[at], rows[at + 1 :], warnings):
            return _under(rows[at], rows[at + 1 :], rows[:at], warnings)
        layout = None
    used = _used_columns(rows)
    if len(used) < 2:
        return (
            read_list([Row(row.number, [row.at(used[0])]) for row in rows], warnings)
            if used
            else []
        )
    if layout is None:
        options = dict.fromkeys(("columns", "cells", "topics"), "")
        layout = warnings.ask("layout", likely_layout(rows), options, " · ".join(rows[0].filled))
    rows = _without_title(rows, warnings)
    if layout == "cells":
        return unmarked([Entry(row.number, cell) for row in rows for cell in row.filled])
    if layout == "topics":
        cells = ((row.number, n, cell) for row in rows[1:] for n, cell in enumerate(row.cells))
        return unmarked([Entry(at, cell, rows[0].at(n)) for at, n, cell in cells if cell])
    if len(rows) > 1 and warnings.skips("header", " · ".join(rows[0].filled), best=False):
        rows = rows[1:]
    return _entries(rows, _guessed_columns(rows, _used_columns(rows), warnings), warnings)


def _is_a_header(row: Row, below: list[Row], warnings: ReadWarnings) -> bool:
    """A long row of answers may well hold "word" or "type"."""
    if len(row.filled) <= max(3, 2 * roles_in(row)):
        return True
    best = role_of(row.filled[0]) == "answer" or likely_layout(below) == "columns"
    return warnings.skips("header", " · ".join(row.filled), best=best)


def likely_layout(rows: list[Row]) -> str:
    distinct = list({tuple(row.cells): row for row in rows[:2000] if len(row.filled) > 1}.values())
    widest = max((len(row.filled) for row in distinct), default=0)
    if len(rows) == 1 or (len(distinct) == 1 and widest > 3):
        return "cells"
    repeats = any(_variety(distinct, n) <= 0.7 for n in _used_columns(distinct)[:3])
    return "columns" if widest <= 3 or repeats else "cells"


def _used_columns(rows: list[Row]) -> list[int]:
    """Those with something in them, but for a column that only counts the rows."""
    used = sorted({n for row in rows for n, cell in enumerate(row.cells) if cell})[:_WIDEST]
    if len(used) > 1 and len(rows) > 1:
        marks = [row.at(used[0]).rstrip(".)") for row in rows if len(row.filled) > 1]
        counts = (all(m == str(n) for n, m in enumerate(marks, first)) for first in (0, 1))
        numbers_are_the_answers = all(_variety(rows, n) < 0.5 for n in used[1:])
        if marks and ((any(counts) and not numbers_are_the_answers) or set(marks) <= set("•-*·")):
            return used[1:]
    return used


def _variety(rows: list[Row], column: int) -> float:
    cells = [cell for row in rows if (cell := row.at(column))]
    return len(set(cells)) / max(1, len(cells))


def _without_title(rows: list[Row], warnings: ReadWarnings) -> list[Row]:
    top = next((n for n, row in enumerate(rows[:4]) if len(row.filled) > 1), 0)
    if top and all(len(row.filled) > 1 for row in rows[top : top + TOP]):
        title = " · ".join(row.filled[0] for row in rows[:top])
        return rows[top:] if warnings.skips("title", title, best=True) else rows
    return rows


def _samples(rows: list[Row], columns: list[int]) -> dict[str, str]:
    def sample(column: int) -> str:
        cells = dict.fromkeys(cell for row in rows[:TOP] if (cell := row.at(column)))
        return ", ".join(list(cells)[:3]) or "…"

    return {str(column + 1): sample(column) for column in columns[:_MOST_OPTIONS]}


def _ask_column(code: str, rows: list[Row], columns: list[int], warnings: ReadWarnings) -> int:
    return int(warnings.ask(code, str(columns[0] + 1), _samples(rows, columns))) - 1


def _guessed_columns(rows: list[Row], used: list[int], warnings: ReadWarnings) -> Columns:
    # Clues repeat and answers do not.
    distinct = {n: len({row.at(n) for row in rows} - {""}) for n in used[:_MOST_OPTIONS]}
    likeliest = sorted(distinct, key=lambda n: distinct[n] < 0.7 * max(distinct.values()))
    answer = _ask_column("answer_column", rows, likeliest, warnings)
    rest = [column for column in used if column != answer]
    if not rest:
        return Columns(answer, None, [])
    picked = warnings.ask("clue_column", str(rest[0] + 1), _samples(rows, rest) | {"none": ""})
    clue = None if picked == "none" else int(picked) - 1
    rest = [column for column in rest if column != clue]
    # A column such as "easy, hard, easy" must not win turns.
    wordy = [n for n in rest if _variety(rows, n) > 0.9 and not rows[0].at(n).isdigit()]
    best = str(wordy[0] + 1) if wordy and wordy[0] == rest[0] else "none"
    picked = warnings.ask("also_column", best, _samples(rows, rest) | {"none": ""})
    return Columns(answer, clue, [] if picked == "none" else [int(picked) - 1])


def _under(header: Row, rows: list[Row], above: list[Row], warnings: ReadWarnings) -> list[Entry]:
    if tuple(header.cells[:3]) == EXPORTED:
        exact = ((row.number, [unguarded(row.at(n)) for n in range(4)]) for row in rows)
        return [
            Entry(at, text, clue, (also,), meaning) for at, (text, clue, also, meaning) in exact
        ]
    headings = header.cells[:_WIDEST]
    unknown = [n for n, heading in enumerate(headings) if heading and not role_of(heading)]
    answers = headed("answer", headings) or headed("maybe_answer", headings) or unknown
    if not answers:
        raise UnreadableError("pack_no_answers", line=header.number)
    answer = _ask_column("answer_column", [header, *rows], answers, warnings)
    if rows and not any(row.at(answer) for row in rows):
        raise UnreadableError("pack_empty_column", text=excerpt(headings[answer]))
    clue = next(iter(headed("clue", headings)), None)
    if clue is None and (rest := [n for n in unknown if n != answer]):
        options = {"none": ""} | _samples([header, *rows], rest)
        picked = warnings.ask("clue_column", "none", options)
        clue = None if picked == "none" else int(picked) - 1
    columns = Columns(answer, clue, headed("also", headings))
    for row in above:
        warnings.warn("above_header", " ".join(row.filled), row.number)
    for n, heading in enumerate(headings):
        if heading and n not in (answer, clue, *columns.also):
            warnings.warn("unused_column", heading)
    for row in rows:
        if any(row.cells[len(header.cells) :]):
            warnings.warn("extra_cells", ", ".join(row.filled), row.number)
    return _entries([row for row in rows if row.cells != header.cells], columns, warnings)


def _entries(rows: list[Row], columns: Columns, warnings: ReadWarnings) -> list[Entry]:
    cells = [cell for row in rows for n in columns.also if (cell := row.at(n))]
    between = re.compile(r"\|" if any("|" in cell for cell in cells) else r"[;\n]")
    doubtful = next((cell for cell in cells if _COMMA.search(cell)), None)
    if doubtful:
        best = "whole" if any(between.search(cell) for cell in cells) else "split"
        if warnings.ask("also_commas", best, {"split": "", "whole": ""}, doubtful) == "split":
            between = re.compile(f"{between.pattern}|{_COMMA.pattern}")
    return unmarked(
        [
            Entry(
                row.number,
                unguarded(row.at(columns.answer)),
                unguarded(row.at(columns.clue)),
                tuple(part for n in columns.also for part in between.split(row.at(n))),
            )
            for row in rows
        ]
    )
