"""Reads a list of answers alone, and takes off what is not the answer: bullets and headings."""

import re
from itertools import pairwise

from seethrough.packs.entries import Entry, Row
from seethrough.packs.headings import is_category, role_of, title_words
from seethrough.packs.warnings import ReadWarnings

TOP = 30
"""A title or a header is looked for in this many rows."""

_BULLET = re.compile(r"(?:[-*+\u2013\u2014>]\s+(?:\[[ xX]\]\s+)?|[•◦▪▫‣·●○■□☐➢\uf0b7]\s*)(?=\S)")
_NUMBER = re.compile(r"[(#]?\d{1,5}(?:[.):]{1,2}(?:\s+|(?=[^\W\d]))|\s[-\u2013]\s+)(?=\S)")
_LETTER = re.compile(r"\(?[a-z][.)]\s+(?=\S)")
_BARE_NUMBER = re.compile(r"(\d{1,5})\s+(?=\S)")
_FRAMED = re.compile(r"(.+):|(?:\[|[-=*]{2,}+)([^\[\]=*]{1,80}?)(?:\]|[-=*]{2,})")
_REMARK = re.compile(r"^(?:\S++\s++){3}.*[.!?]$|___")
_QUOTED = re.compile(r"['`\u2018“„«].+['`\u2019”“»]")
_HEADLINE = re.compile(r"\s\d+$|\s\S+\s")


def read_list(rows: list[Row], warnings: ReadWarnings) -> list[Entry]:
    """Each row holds one cell."""
    rows = _below_the_top(in_sections(_without_remarks(rows, warnings), warnings), warnings)
    return unmarked([Entry(row.number, row.cells[0], row.heading) for row in rows])


def _without_remarks(rows: list[Row], warnings: ReadWarnings) -> list[Row]:
    """Sentences and blanks to fill in, above or below a list of words."""
    edges = {row.number: row.cells[0] for row in (*rows[:3], *rows[-2:])}
    remarks = {n: text for n, text in edges.items() if _REMARK.search(text) and not is_marked(text)}
    rest = [row for row in rows if row.number not in remarks]
    if not remarks or len(rest) <= len(remarks) or any(_REMARK.search(r.cells[0]) for r in rest):
        return rows
    longest = max(len(row.cells[0].split()) for row in rest[1:])
    best = all("___" in text or len(text.split()) > 3 * longest for text in remarks.values())
    return rest if warnings.skips("comments", next(iter(remarks.values())), best=best) else rows


def in_sections(rows: list[Row], warnings: ReadWarnings) -> list[Row]:
    """Takes out the rows that head others, and gives each of the others its heading."""
    headings: dict[int, str] = {}
    for n, (row, below) in enumerate(pairwise(rows)):
        if len(row.filled) == 1 and not row.heading:
            after_a_gap = n == 0 or row.number > rows[n - 1].number + 1
            if name := _as_heading(row.filled[0], below, after_a_gap=after_a_gap):
                headings[n] = name
    if not 2 <= len(headings) <= len(rows) // 2:
        return rows
    options = {"clues": "", "keep": ""}
    if warnings.ask("sections", "clues", options, next(iter(headings.values()))) == "keep":
        return rows
    heading, under = "", []
    for n, row in enumerate(rows):
        if n in headings:
            heading = headings[n]
        else:
            under.append(row._replace(heading=row.heading or heading))
    return under


def _as_heading(text: str, below: Row, *, after_a_gap: bool) -> str:
    if framed := _FRAMED.fullmatch(text):
        return without_marks([framed[1] or framed[2]])[0].strip()
    if not after_a_gap or is_marked(text):
        return ""
    unlike = len(below.filled) > 1 or is_marked(below.filled[0])
    named = is_category(text) and text[0].isupper()
    return text if (unlike or named) and "," not in text else ""


def _below_the_top(rows: list[Row], warnings: ReadWarnings) -> list[Row]:
    if len(rows) < 2:
        return rows
    texts = [row.cells[0] for row in rows]
    gaps = [n for n, (a, b) in enumerate(pairwise(rows), start=1) if b.number > a.number + 1]
    titled = texts[0].endswith(":") or bool(title_words().search(texts[0]))
    for n in (0, *(gap for gap in gaps[:2] if gap < 6), 1):
        follows_a_title = n == 0 or n in gaps or titled
        if follows_a_title and role_of(texts[n]) == "answer":
            skips = warnings.skips("header", " · ".join(texts[: n + 1]), best=True)
            return rows[n + 1 :] if skips else rows
    if rows[0].heading:
        return rows
    set_apart = len(gaps) == 1 and gaps[0] <= min(3, len(rows) // 2)
    top = gaps[0] if set_apart else 1
    score = _title_score(texts[0], texts[top:], set_apart=set_apart) + 2 * bool(rows[top].heading)
    skips = score > 0 and warnings.skips("title", " · ".join(texts[:top]), best=score > 1)
    return rows[top:] if skips else rows


def _title_score(text: str, below: list[str], *, set_apart: bool) -> int:
    """One sign is worth a question, and two make a title."""
    longer = len(text.split()) > 1 + max(len(other.split()) for other in below)
    signs = (
        2 * (text.endswith(":") or bool(_FRAMED.fullmatch(text) and text[0] != "[")),
        2 * (len(below) > 1 and not is_marked(text) and all(map(is_marked, below))),
        bool(title_words().search(text)) * (1 + text[0].isupper()),
        (is_category(text) and text[0].isupper()) * (1 + text.endswith("s")),
        role_of(text) in ("maybe_answer", "language") and text[0].isupper(),
        set_apart * (1 + bool(_HEADLINE.search(text))),
        len(below) > 2 and (longer or stands_out(text, below)),
    )
    return sum(signs)


def stands_out(text: str, below: list[str]) -> bool:
    """Whether it has capitals where those below it have none."""
    if text.isupper() and sum(map(str.isupper, text)) > 3:
        return not any(other.isupper() for other in below)
    return text[:1].isupper() and sum(other[:1].islower() for other in below) > 0.9 * len(below)


def is_marked(text: str) -> bool:
    return bool(_BULLET.match(text) or _NUMBER.match(text))


def unmarked(entries: list[Entry]) -> list[Entry]:
    answers = without_marks([entry.answer for entry in entries])
    if len(answers) > 1 and all(map(_QUOTED.fullmatch, answers)):
        answers = [answer[1:-1].strip() for answer in answers]
    return [
        entry if entry.answer == answer else entry._replace(answer=answer)
        for entry, answer in zip(entries, answers, strict=True)
    ]


def without_marks(texts: list[str]) -> list[str]:
    """A number goes only if the list is numbered, so "1. FC Köln" alone stays whole."""
    texts = [_without(_BULLET, text) for text in texts]
    for mark in _NUMBER, _LETTER:
        marked = sum(1 for text in texts if mark.match(text))
        if (marked > 2 or marked >= max(2, len(texts) / 2)) and marked > len(texts) / 5:
            texts = [_without(mark, text) for text in texts]
    bare = (_BARE_NUMBER.match(text) for text in texts)
    if len(texts) > 2 and all(m and int(m[1]) == n for n, m in enumerate(bare, start=1)):
        texts = [_without(_BARE_NUMBER, text) for text in texts]
    return texts


def _without(mark: re.Pattern[str], text: str) -> str:
    found = mark.match(text)
    return text[found.end() :] if found else text
