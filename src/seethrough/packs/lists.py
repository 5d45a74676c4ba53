"""Reads a list of answers alone, and takes off what is not the answer: bullets and titles."""

import re
from itertools import pairwise

from seethrough.packs.entries import Entry, Row
from seethrough.packs.headings import role_of, title_words
from seethrough.packs.warnings import ReadWarnings

TOP = 30
"""A title or a header is looked for in this many rows."""

_BULLET = re.compile(r"(?:[-*+\u2013\u2014>]\s+(?:\[[ xX]\]\s+)?|[•◦▪▫‣·●○■□☐➢\uf0b7]\s*)(?=\S)")
_NUMBER = re.compile(r"[(#]?\d{1,5}(?:[.):]{1,2}(?:\s+|(?=[^\W\d]))|\s[-\u2013]\s+)(?=\S)")
_LETTER = re.compile(r"\(?[a-z][.)]\s+(?=\S)")
_BARE_NUMBER = re.compile(r"(\d{1,5})\s+(?=\S)")
_HEADLINE = re.compile(r"\s\d+$|\s\S+\s")


def read_list(rows: list[Row], warnings: ReadWarnings) -> list[Entry]:
    """Each row holds one cell."""
    rows = _below_the_top(rows, warnings)
    entries = unmarked([Entry(row.number, row.cells[0]) for row in rows])
    if sum(entry.answer.endswith(":") for entry in entries) not in range(2, len(entries) // 2 + 1):
        return entries
    clue, under = "", []
    for entry in entries:
        if entry.answer.endswith(":"):
            clue = entry.answer[:-1]
            warnings.warn("sections", clue, entry.row_number)
        else:
            under.append(entry._replace(clue=clue))
    return under


def _below_the_top(rows: list[Row], warnings: ReadWarnings) -> list[Row]:
    if len(rows) < 2:
        return rows
    texts = [row.cells[0] for row in rows]
    titled = texts[0].endswith(":") or bool(title_words().search(texts[0]))
    gaps = [n for n, (a, b) in enumerate(pairwise(rows), start=1) if b.number > a.number + 1]
    for n in (0, *(gap for gap in gaps[:2] if gap < 6), 1):
        follows_a_title = n == 0 or n in gaps or titled
        if follows_a_title and role_of(texts[n]) == "answer":
            skips = warnings.skips("header", " · ".join(texts[: n + 1]), best=True)
            return rows[n + 1 :] if skips else rows
    if sum(text.endswith(":") for text in texts) > 1:
        return rows
    set_apart = len(gaps) == 1 and gaps[0] <= min(3, len(rows) // 2)
    top = gaps[0] if set_apart else 1
    marks = [bool(_BULLET.match(text) or _NUMBER.match(text)) for text in texts]
    sure = texts[0].endswith(":") or (len(rows) > 2 and not marks[0] and all(marks[top:]))
    if not (sure or set_apart):
        return rows
    best = sure or titled or bool(_HEADLINE.search(texts[0]))
    return rows[top:] if warnings.skips("title", " · ".join(texts[:top]), best=best) else rows


def unmarked(entries: list[Entry]) -> list[Entry]:
    """A number goes only if the list is numbered, so "1. FC Köln" alone stays whole."""
    answers = [_without(_BULLET, entry.answer) for entry in entries]
    for mark in _NUMBER, _LETTER:
        marked = sum(1 for answer in answers if mark.match(answer))
        if marked > 2 or marked > max(1, len(answers) / 2):
            answers = [_without(mark, a) for a in answers] if marked > len(answers) / 5 else answers
    bare = (_BARE_NUMBER.match(answer) for answer in answers)
    if len(answers) > 2 and all(m and int(m[1]) == n for n, m in enumerate(bare, start=1)):
        answers = [_without(_BARE_NUMBER, answer) for answer in answers]
    return [
        entry if entry.answer == answer else entry._replace(answer=answer)
        for entry, answer in zip(entries, answers, strict=True)
    ]


def _without(mark: re.Pattern[str], text: str) -> str:
    found = mark.match(text)
    return text[found.end() :] if found else text
