"""Reads plain text, CSV and TSV, which nothing but their content tells apart.

Dialect sniffers assume a table, and so find separators in a list of single words. Here a header
decides, or else the share of the lines that a separator splits.
"""

import csv
import re
from contextlib import suppress
from typing import TypeAlias

from seethrough.packs.entries import Entry, Row
from seethrough.packs.limits import MAX_CELLS, MAX_ENTRIES, past
from seethrough.packs.lists import read_list
from seethrough.packs.tables import header_of, likely_layout, read_table, roles_in
from seethrough.packs.warnings import ReadWarnings

NumberedLines: TypeAlias = list[tuple[int, str]]

_SEPARATORS = "\t;|,\uff0c\u3001\u060c"
_SPACED = (" - ", " \u2013 ", " \u2014 ", " = ", ": ")
_SAMPLE = 500
_DECLARED = re.compile(r'"?sep=([^"\w])"?[,;\t]*', re.I)
_DECORATION = re.compile(r"```\w*|[-=_*|:+ ]{3,}|[,;\t ]*|(#+|//)(\s.*)?")
_MAYBE_COMMENT = re.compile(r"(#+|//)[^\d,;\t|]")
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"')
_THOUSANDS = re.compile(r"\b\d{1,3}(,000)+\b")


def read_text(text: str, warnings: ReadWarnings) -> list[Entry]:
    lines = _lines(text, warnings)
    if not lines:
        return []
    separators = _SEPARATORS
    if declared := _DECLARED.fullmatch(lines[0][1].strip(" ")):
        separators, lines = declared[1], lines[1:]
    trials = {mark: _rows(lines[:_SAMPLE], mark, ReadWarnings()) for mark in f"{separators}:"}
    if mark := _mark_in_the_header(trials):
        return read_table(_rows(lines, mark, warnings), warnings, "columns")
    mark = max(separators, key=lambda mark: _share(trials[mark]))
    share = _share(trials[mark])
    if share < 0.5 and (pairs := _pairs(lines, warnings)):
        return read_table(pairs, warnings, "columns")
    if share == 0:
        mark = ","
        if not any(mark in line.strip(", ") for _, line in lines[_SAMPLE:]):
            return read_list(_whole(lines), warnings)
    rows = _rows(lines, mark, warnings)
    layout = _layout(lines, rows, mark, warnings)
    return (
        read_list(_whole(lines), warnings)
        if layout == "lines"
        else read_table(rows, warnings, layout)
    )


def _mark_in_the_header(trials: dict[str, list[Row]]) -> str | None:
    found = {}
    for mark, rows in trials.items():
        if (at := header_of(rows)) is not None and (mark != ":" or _share(rows[at:]) > 0.9):
            found[mark] = (roles_in(rows[at]), -rows[at].number)
    return max(found, key=found.__getitem__, default=None)


def _lines(text: str, warnings: ReadWarnings) -> NumberedLines:
    """Those that say something, with their numbers."""
    if max(text.count("\n"), *map(text.count, _SEPARATORS)) > MAX_CELLS:
        raise past("pack_too_many_cells")
    every = text.split("\n")
    # Far too many for repeats and comments to explain, so the work is spared.
    if len(set(every)) > 5 * MAX_ENTRIES:
        raise past("pack_too_many")
    lines, skips = [], None
    for number, line in enumerate(every, start=1):
        bare = line.strip()
        if _DECORATION.fullmatch(bare):
            continue
        if _MAYBE_COMMENT.match(bare):
            skips = warnings.skips("comments", bare, best=True) if skips is None else skips
            if skips:
                continue
        lines.append((number, line))
    return lines


def _rows(lines: NumberedLines, mark: str, warnings: ReadWarnings) -> list[Row]:
    texts = (f"{line.rstrip(' ')}\n" for _, line in lines)
    reader = csv.reader(texts, delimiter=mark, skipinitialspace=True, strict=True)
    rows, taken = [], 0
    try:
        for cells in reader:
            rows.append(Row(lines[taken][0], [cell.strip() for cell in cells]))
            taken = reader.line_num
    except csv.Error:
        # A stray quote must not swallow the lines after it.
        rows += [Row(n, _cells(n, line, mark, warnings)) for n, line in lines[taken:]]
    return [row for row in rows if any(row.cells)]


def _cells(number: int, line: str, mark: str, warnings: ReadWarnings) -> list[str]:
    cells = line.split(mark)
    if line.count('"') % 2:
        warnings.warn("stray_quote", line, number)
    else:
        with suppress(csv.Error):
            cells = next(csv.reader([line], delimiter=mark, skipinitialspace=True))
    return [cell.strip() for cell in cells]


def _share(rows: list[Row]) -> float:
    return sum(len(row.filled) > 1 for row in rows) / max(1, len(rows))


def _whole(lines: NumberedLines) -> list[Row]:
    rows = []
    for number, line in lines:
        bare = line.strip().strip(",;\t ")
        quoted = _QUOTED.fullmatch(bare)
        rows.append(Row(number, [quoted[1].replace('""', '"') if quoted else bare]))
    return rows


def _pairs(lines: NumberedLines, warnings: ReadWarnings) -> list[Row] | None:
    """Vocabulary is often typed as "word - meaning"."""
    for mark in _SPACED:
        paired = [line for _, line in lines if mark in line.strip().lstrip("0123456789")[1:]]
        if len(paired) > max(1, 0.8 * len(lines)):
            best = "lines" if mark == ": " else "columns"
            if warnings.ask("layout", best, {"lines": "", "columns": ""}, paired[0]) == "columns":
                return [Row(n, [cell.strip() for cell in line.split(mark, 1)]) for n, line in lines]
    return None


def _layout(lines: NumberedLines, rows: list[Row], mark: str, warnings: ReadWarnings) -> str:
    split = [row for row in rows if len(row.filled) > 1]
    if not split:
        return "lines"
    if len(rows) == 1 and len(split[0].filled) > 2:
        return "cells"
    texts = dict(lines)
    prose = mark in ",;" and all(
        mark not in _THOUSANDS.sub("", texts[row.number]).replace(f"{mark} ", "").rstrip(f"{mark} ")
        for row in split
    )
    long_lines = sum(len(row.filled) for row in split) > max(4 * len(split), len(rows))
    if long_lines or len(rows) == 1:
        best = likely_layout(split)
    elif _share(rows) < (0.8 if prose else 0.3) and not (prose and _share(rows[1:]) == 1):
        best = "lines"
    elif prose and all(texts[row.number].rstrip().endswith(mark) for row in rows[:-1]):
        best = "cells"
    else:
        best = likely_layout(rows)
    options = dict.fromkeys(("lines", "cells", "columns", "topics"), "")
    return warnings.ask("layout", best, options, texts[split[0].number])
