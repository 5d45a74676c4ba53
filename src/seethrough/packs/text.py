"""Reads plain text, CSV and TSV, which nothing but their content tells apart."""

import re
from statistics import mean

from seethrough.packs.columns import holds_categories
from seethrough.packs.entries import Entry, Row
from seethrough.packs.headings import is_category, title_words
from seethrough.packs.limits import MAX_CELLS, MAX_LINES, past
from seethrough.packs.lists import in_sections, read_list
from seethrough.packs.separators import (
    DELIMITERS,
    SAMPLE,
    Separator,
    as_csv,
    likeliest,
    share,
    unfolded,
)
from seethrough.packs.tables import header_of, likely_layout, read_table, roles_in
from seethrough.packs.warnings import ReadWarnings

_LIKELY = 0.65
"""A separator that scores less is only asked about."""
_DECLARED = re.compile(r'"?sep=([^"\w])"?[,;\t]*', re.I)
_DECORATION = re.compile(r"```\w*|[-=_*|:+ ]{3,}|[,;\t ]*|(#+|//)( (?![|,;]).*)?")
_MAYBE_COMMENT = re.compile(r"(#+|//)[^\d,;\t|]")
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"')
_ITEMS = re.compile("[,;\\uff0c\\u3001\\u060c]")
_THOUSANDS = re.compile(r"\b\d{1,3}(,000)+\b")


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
    rows = [] if separator and separator.score > _LIKELY else _in_twos(lines)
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
        best = _layout_of_cells(lines, rows, separator.mark)
        options = ["lines", "cells", "columns", "topics"]
    else:
        best = _layout_of_pairs(rows, separator)
        listing = any(_ITEMS.search(row.at(1)) for row in rows)
        options = ["lines", "cells", "columns", *["groups"] * listing]
    example = next(line.cells[0] for line in lines if line.number == split.number)
    layout = warnings.ask("layout", best, dict.fromkeys(options, ""), example)
    if layout == "lines":
        return read_list(_whole(lines), warnings)
    if layout == "groups":
        return read_list(_grouped(rows), warnings)
    return read_table(rows, warnings, layout)


def _mark_in_the_header(lines: list[Row], delimiters: str) -> str | None:
    found = {}
    for mark in f"{delimiters}:":
        rows = as_csv(lines[:SAMPLE], mark, ReadWarnings())
        if (at := header_of(rows)) is not None and (mark != ":" or _is_regular(rows[at:])):
            found[mark] = (roles_in(rows[at]), -rows[at].number)
    return max(found, key=found.__getitem__, default=None)


def _is_regular(rows: list[Row]) -> bool:
    return share(rows) > 0.9 and not _ITEMS.search(rows[0].at(1))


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


def _grouped(rows: list[Row]) -> list[Row]:
    """A line without a name of its own carries on from the one above."""
    items, name = [], ""
    for row in rows:
        name = row.cells[0] if len(row.cells) > 1 else name
        listed = _ITEMS.split(", ".join(row.cells[1:] or row.cells).rstrip("."))
        items += [Row(row.number, [item.strip()], name) for item in listed if item.strip()]
    return items


def _layout_of_pairs(rows: list[Row], separator: Separator | None) -> str:
    pairs = [row for row in rows[:SAMPLE] if len(row.filled) > 1] or rows
    lists = [_ITEMS.split(row.at(1)) for row in pairs]
    length = mean(map(len, lists))
    short = mean(len(item.split()) for items in lists for item in items) < 2.5
    named = mean(is_category(r.at(0)) or bool(title_words().search(r.at(0))) for r in pairs) >= 0.5
    colon = separator is not None and ":" in separator.mark
    if (named and length > 1.5) or (short and length >= (2.6 if colon else 5)):
        return "groups"
    if separator is None:
        return "columns"
    told = not separator.joins_words or holds_categories(pairs, 1)
    return "columns" if told and separator.score > _LIKELY else "lines"


def _layout_of_cells(lines: list[Row], rows: list[Row], mark: str) -> str:
    split = [row for row in rows if len(row.filled) > 1]
    texts = {line.number: line.cells[0] for line in lines}
    prose = mark in ",;" and all(
        mark not in _THOUSANDS.sub("", texts[row.number]).replace(f"{mark} ", "").rstrip(f"{mark} ")
        for row in split
    )
    long_lines = sum(len(row.filled) for row in split) > max(4 * len(split), len(rows))
    if long_lines or len(rows) == 1:
        return likely_layout(split)
    if share(rows) < (0.8 if prose else 0.3) and not (prose and share(rows[1:]) == 1):
        return "lines"
    if prose and all(texts[row.number].rstrip().endswith(mark) for row in rows[:-1]):
        return "cells"
    return likely_layout(rows)
