"""Tells which columns hold the answers, clues, meanings and other answers."""

import re
from typing import NamedTuple

from seethrough.kernel.spreadsheet_text import unguarded
from seethrough.packs.entries import Entry, Row
from seethrough.packs.headings import headed, is_category, role_of
from seethrough.packs.lists import TOP, unmarked
from seethrough.packs.warnings import ReadWarnings, UnreadableError, excerpt

WIDEST = 60
"""Columns beyond this many are not examined for a role."""
_MOST_OPTIONS = 8
_COMMA = re.compile(r",(?!\d{3}\b)|\s/\s")


class Columns(NamedTuple):
    answer: int
    clue: int | None
    meaning: int | None
    also: list[int]


def filled_columns(rows: list[Row]) -> list[int]:
    return sorted({n for row in rows for n, cell in enumerate(row.cells) if cell})[:WIDEST]


def used_columns(rows: list[Row]) -> list[int]:
    """Those with something in them, but for a column that only counts the rows."""
    used = filled_columns(rows)
    if len(used) > 1 and len(rows) > 1:
        marks = [row.at(used[0]).rstrip(".)") for row in rows if len(row.filled) > 1]
        counts = (all(m == str(n) for n, m in enumerate(marks, first)) for first in (0, 1))
        numbers_are_the_answers = all(variety(rows, n) < 0.5 for n in used[1:])
        if marks and ((any(counts) and not numbers_are_the_answers) or set(marks) <= set("•-*·")):
            return used[1:]
    return used


def variety(rows: list[Row], column: int) -> float:
    cells = [cell for row in rows if (cell := row.at(column))]
    return len(set(cells)) / max(1, len(cells))


def holds_categories(rows: list[Row], column: int) -> bool:
    """Categories repeat or have well-known names. Translations and definitions do neither."""
    cells = [cell for row in rows if (cell := row.at(column))]
    repeats = len(set(cells)) <= min(0.8 * len(cells), max(10, len(cells) / 2))
    return repeats or 2 * sum(map(is_category, cells[:TOP])) > len(cells[:TOP])


def by_headings(header: Row, rows: list[Row], warnings: ReadWarnings) -> Columns:
    headings, shown = header.cells, [header, *rows[:TOP]]
    unknown = [n for n, text in enumerate(headings) if text and role_of(text) in (None, "language")]
    answers = headed("answer", headings) or headed("maybe_answer", headings)
    answers = answers or _likely_answers(rows, unknown)
    if not answers:
        raise UnreadableError("pack_no_answers", line=header.number)
    answer = int(warnings.ask("answer_column", str(answers[0] + 1), _samples(shown, answers))) - 1
    if rows and not any(row.at(answer) for row in rows):
        raise UnreadableError("pack_empty_column", text=excerpt(headings[answer]))
    meanings = headed("meaning", headings)
    rest = meanings + [n for n in unknown if n != answer]
    clue = next(iter(headed("clue", headings)), None)
    if clue is None:
        named = [n for n in rest if rows and is_category(rows[0].at(n))]
        likely = [n for n in named if holds_categories(rows, n)]
        clue = _pick("clue_column", likely, rest, shown, warnings)
    rest = [n for n in rest if n != clue]
    if rest and rest[0] in meanings:
        meaning: int | None = rest[0]
    else:
        likely = [n for n in _wordy(rows, rest) if not holds_categories(rows, n)]
        meaning = _pick("meaning_column", likely, rest, shown, warnings)
    return Columns(answer, clue, meaning, headed("also", headings))


def by_content(rows: list[Row], used: list[int], warnings: ReadWarnings) -> Columns:
    answers = _likely_answers(rows, used)
    best, options = str(answers[0] + 1), _samples(rows, answers)
    answer = int(warnings.ask("answer_column", best, options, sure=answers[0] == used[0])) - 1
    return beside(answer, rows, used, warnings)


def beside(answer: int, rows: list[Row], used: list[int], warnings: ReadWarnings) -> Columns:
    """The roles of the other columns, once the answers' is known."""
    rest = [n for n in used if n != answer]
    categories = [n for n in _wordy(rows, rest) if holds_categories(rows, n)]
    clue = _pick("clue_column", categories, rest, rows, warnings)
    rest = [n for n in rest if n != clue]
    # A column such as "easy, hard, easy" must not win turns.
    varied = [n for n in _wordy(rows, rest) if n not in categories]
    in_our_order = clue is not None and answer < clue and varied[:1] == [clue + 1]
    meaning = _pick("meaning_column", [] if in_our_order else varied, rest, rows, warnings)
    rest = [n for n in rest if n != meaning]
    likely = [n for n in varied[:1] if in_our_order and n in rest]
    also = _pick("also_column", likely, rest, rows, warnings)
    return Columns(answer, clue, meaning, [] if also is None else [also])


def _wordy(rows: list[Row], columns: list[int]) -> list[int]:
    return [n for n in columns if any(c.isalpha() for row in rows[:TOP] for c in row.at(n))]


def _likely_answers(rows: list[Row], columns: list[int]) -> list[int]:
    """From the left, but for those that repeat as clues do, or that number the rows."""
    distinct = {n: len({row.at(n) for row in rows} - {""}) for n in columns[:_MOST_OPTIONS]}
    wordy, most = _wordy(rows, columns), max(distinct.values(), default=0)
    return sorted(
        distinct,
        key=lambda n: (distinct[n] < 0.7 * most, n not in wordy, holds_categories(rows, n)),
    )


def _pick(
    code: str, likely: list[int], columns: list[int], rows: list[Row], warnings: ReadWarnings
) -> int | None:
    options = _samples(rows, list(dict.fromkeys(likely[:1] + columns))) | {"none": ""}
    # Nothing but a heading tells other answers from meanings, and they win turns.
    sure = len(likely) <= (0 if code == "also_column" else 1)
    picked = warnings.ask(code, str(likely[0] + 1) if likely else "none", options, sure=sure)
    return None if picked == "none" else int(picked) - 1


def _samples(rows: list[Row], columns: list[int]) -> dict[str, str]:
    def sample(column: int) -> str:
        cells = dict.fromkeys(cell for row in rows[:TOP] if (cell := row.at(column)))
        return ", ".join(list(cells)[:3]) or "…"

    return {str(column + 1): sample(column) for column in columns[:_MOST_OPTIONS]}


def entries_in(rows: list[Row], columns: Columns, warnings: ReadWarnings) -> list[Entry]:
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
                unguarded(row.at(columns.clue)) or row.heading,
                tuple(part for n in columns.also for part in between.split(row.at(n))),
                unguarded(row.at(columns.meaning)),
            )
            for row in rows
        ]
    )
