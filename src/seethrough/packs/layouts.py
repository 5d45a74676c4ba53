"""Tells what the parts of a row most likely are. The host is asked, and may say otherwise.

A row is one answer (`lines`), several (`cells`), an answer and what goes with it (`columns`),
an answer for each column's clue (`topics`), or a clue and its answers (`groups`).
"""

import re
from statistics import mean, mode

from seethrough.packs.columns import WIDEST, holds_categories, used_columns, variety
from seethrough.packs.entries import Row
from seethrough.packs.headings import is_category, title_words
from seethrough.packs.lists import is_marked
from seethrough.packs.separators import LIKELY, SAMPLE, Separator, is_punctuation, share

ITEMS = re.compile("[,;\\uff0c\\u3001\\u060c]")


def likely_layout(rows: list[Row]) -> str:
    distinct = list({tuple(row.cells): row for row in rows[:2000] if len(row.filled) > 1}.values())
    widest = max((len(row.filled) for row in distinct), default=0)
    a_row_a_section = len({row.heading for row in rows}) == len(rows)
    if a_row_a_section or (len(distinct) == 1 and widest > 3):
        return "cells"
    if len(rows) > 2 and _heads_topics(rows[0], rows[1]):
        return "topics"
    repeats = any(variety(distinct, n) <= 0.7 for n in used_columns(distinct)[:6])
    return "columns" if widest <= 3 or repeats else "cells"


def is_even(rows: list[Row]) -> bool:
    """Whether nearly all of several rows have as many parts, as a table's do."""
    widths = [len(row.filled) for row in rows[:SAMPLE]]
    return len(widths) > 2 and mode(widths) > 1 and widths.count(mode(widths)) >= 0.9 * len(widths)


def _heads_topics(top: Row, below: Row) -> bool:
    named = sum(map(_names_a_group, top.filled[:WIDEST])) > max(1, len(top.filled) / 2)
    capitals = all(cell[0].isupper() for cell in top.filled)
    return named and capitals and not any(map(_names_a_group, below.filled[:WIDEST]))


def _names_a_group(text: str) -> bool:
    return is_category(text) or bool(title_words().search(text))


def layout_of_pairs(rows: list[Row], separator: Separator | None) -> str:
    pairs = [row for row in rows[:SAMPLE] if len(row.filled) > 1] or rows
    if all(is_marked(row.at(1)) for row in pairs):
        return "cells"
    lists = [ITEMS.split(row.at(1)) for row in pairs]
    length = mean(map(len, lists))
    short = mean(len(item.split()) for items in lists for item in items) < 2.5
    named = mean(_names_a_group(row.at(0)) for row in pairs) >= 0.5
    colon = separator is not None and separator.mark.strip() in (":", "\uff1a")
    if (named and length > 1.5) or (short and length >= (2.6 if colon else 5)):
        return "groups"
    if separator is None:
        return "columns"
    told = not separator.joins_words or holds_categories(pairs, 1)
    return "columns" if told and separator.score > LIKELY else "lines"


def layout_of_cells(lines: list[Row], rows: list[Row], mark: str) -> str:
    split = [row for row in rows if len(row.filled) > 1]
    numbers = {row.number for row in split}
    prose = is_punctuation(mark, [line for line in lines if line.number in numbers])
    if prose and all(row.at(1).startswith(("-", "¨")) for row in split):
        return "lines"  # A dictionary's endings, as in "die Ampel, -n".
    long_lines = sum(len(row.filled) for row in split) > max(4 * len(split), len(rows))
    if long_lines or len(rows) == 1:
        return likely_layout(split)
    if share(rows) < (0.8 if prose else 0.3) and not (prose and share(rows[1:]) == 1):
        return "lines"
    if prose and all(line.cells[0].rstrip().endswith(mark) for line in lines[:-1]):
        return "cells"
    return likely_layout(rows)
