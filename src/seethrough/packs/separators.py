"""Proposes every mark that might cut lines into cells, and scores how well each does.

Dialect sniffers assume a table, and so find separators in a list of single words. Here a mark
scores the share of the lines that it cuts, less a little if it is common inside an entry.
"""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import permutations
from typing import NamedTuple

from seethrough.packs.entries import Row
from seethrough.packs.headings import is_category
from seethrough.packs.lists import without_marks
from seethrough.packs.warnings import ReadWarnings

DELIMITERS = "\t;|,\uff0c\u3001\u060c"
"""These cut a line anywhere outside quotes, as in CSV. Other marks part a word from the rest."""
SAMPLE = 300
LIKELY = 0.65
"""A separator that scores less is only asked about."""

_DASH, _SPACES, _MIXED, _SCRIPT = " - ", "  ", "mixed", "script"
_BARE_COMMA, _BRACKETS = "bare comma", "brackets"
_PATTERNS = {
    _DASH: r"\s[-\u2013\u2014]{1,3}\s|[\u2013\u2014]",
    _SPACES: r"\s\s+",
    _MIXED: r"(?<!,)\s[-\u2013\u2014=→]{1,2}+>?(?!\d)|[-\u2013\u2014:]\s",
    _BARE_COMMA: r",(?![\s\d]|$)",
    _BRACKETS: r"\s\(([^()]++)\)$",
}
_DOUBTS = {_SPACES: 0.05, _MIXED: 0.05, _SCRIPT: 0.05, _BRACKETS: 0.4}
"""Taken off the score, since answers hold these too."""
_THOUSANDS = re.compile(r"\b\d{1,3}(,000)+\b")
_SIGNS = re.compile(r"(?:[-=:/\\~*#@_+<>^$%&→⇒•·\uff1a\uff1d]{1,12}|\.{3,12}) ?")
_LETTERS = re.compile(r"\[[^\[\]]*+\]|/[^/\s]++/|^[A-Z](?=\w)|(?P<letter>[^\W\d_])")
"""It passes over a pronunciation, which mixes scripts, and an initial, as in "Tシャツ"."""
_NOTATION = re.compile(r"(?:\s\[[^\[\]]*+\]|\s/[^/]++/|\s[a-z]{1,4}\.|[\s(\uff08])++$")
"""What a dictionary puts after a word, as in "cat [kat] n.", goes with the meaning."""
_MOST_SIGNS = 5
_LONGEST_LINE = 2000
_EAST_ASIAN = ("CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "IDEOGRAPHIC", "HALFWIDTH")


class Separator(NamedTuple):
    mark: str
    is_delimiter: bool = False
    score: float = 0

    @property
    def joins_words(self) -> bool:
        """As in "yo-yo", "sofa/couch" and "salt & pepper"."""
        return self.mark == "-" or self.mark.strip() in ("/", "&", "+", "_", "·", "...")

    def cut(self, lines: list[Row], warnings: ReadWarnings) -> list[Row]:
        if self.is_delimiter:
            rows = as_csv(lines, self.mark, warnings)
            # People press Tab until the second column lines up.
            padded = self.mark == "\t" and all(r.cells[0] and len(r.filled) <= 2 for r in rows)
            return [row._replace(cells=row.filled) for row in rows] if padded else rows
        texts = without_marks([line.cells[0].strip() for line in lines])
        if self.mark == _SCRIPT:
            parts = [_at_change_of_script(text) for text in texts]
        else:
            mark = re.escape(self.mark)
            pattern = re.compile(_PATTERNS.get(self.mark, rf"{mark}(?!(?<=\d.)\d)"))
            # A mark that comes as often in every line makes columns. Otherwise only the first cuts.
            counts = {len(pattern.findall(text)) for text in texts} - {0}
            most = min(counts) if len(counts) == 1 and len(texts) > 1 else 1
            parts = [pattern.split(text, most) for text in texts]
        cells = ([part.strip() for part in each] for each in parts)
        return [
            line._replace(cells=each if each[0] and any(each[1:]) else [text])
            for line, text, each in zip(lines, texts, cells, strict=True)
        ]


def likeliest(lines: list[Row], delimiters: str) -> Separator | None:
    sample = [line._replace(cells=[line.cells[0][:_LONGEST_LINE]]) for line in lines[:SAMPLE]]
    proposed = [Separator(_BARE_COMMA)] * _has_commas_of_two_kinds(sample)
    proposed += (Separator(mark, is_delimiter=True) for mark in delimiters)
    proposed += map(Separator, (*_marks(sample), *_DOUBTS))
    best = max((s._replace(score=_score(s, sample)) for s in proposed), key=lambda s: s.score)
    if best.score > 0:
        return best
    rare_comma = any("," in line.cells[0].strip(", ") for line in lines)
    return Separator(",", is_delimiter=True) if rare_comma else None


def _has_commas_of_two_kinds(lines: list[Row]) -> bool:
    """Quizlet writes one bare comma in each line, and does not quote those that were typed."""
    texts = [line.cells[0] for line in lines]
    once = all(len(re.findall(_PATTERNS[_BARE_COMMA], t)) == 1 and '"' not in t for t in texts)
    return once and len(texts) > 1 and any(", " in text.strip() for text in texts)


def is_punctuation(mark: str, lines: list[Row]) -> bool:
    """Whether it always has a space after it, as a person types it and no program does."""
    texts = (_THOUSANDS.sub("", line.cells[0]).rstrip(f"{mark} ") for line in lines)
    return mark in ",;" and not any(mark in text.replace(f"{mark} ", "") for text in texts)


def _marks(lines: list[Row]) -> Iterator[str]:
    signs = Counter(sign for line in lines for sign in _SIGNS.findall(line.cells[0].strip()[1:]))
    yield from (_DASH, *(sign for sign, _ in signs.most_common(_MOST_SIGNS)))


def _score(separator: Separator, lines: list[Row]) -> float:
    rows = separator.cut(lines, ReadWarnings())
    cut = [row for row in rows if len(row.filled) > 1]
    if not cut:
        return 0
    # Titles and headings stand after a gap, and say nothing against a mark.
    numbers = {row.number for row in rows}
    uncut = sum(len(row.filled) < 2 and row.number - 1 in numbers for row in rows)
    if separator.is_delimiter:
        bonus = 0.3 if separator.mark == "\t" else -0.1 * is_punctuation(separator.mark, lines)
        score = len(cut) / (len(cut) + uncut) * (1 + bonus)
    else:
        # What comes first is seldom a list, unless it always is, as in "go, went, gone - gehen".
        if not len(cut) == len(rows) > 2:
            cut = [row for row in cut if _delimiters_in(row.at(0)) < 2]
        enough = len(cut) > 1 or (len(cut) == len(rows) and _is_a_group(cut[0], separator))
        score = len(cut) / max(len(cut) + uncut, 0.6 * len(rows), 1)
        if not enough or score < 0.4:
            return 0
        score -= 0.2 * separator.joins_words + _DOUBTS.get(separator.mark, 0)
    # Of two marks that cut as many lines, the one that cuts earlier wins.
    return score * (1 + 0.01 / (1 + sum(len(row.cells[0]) for row in cut) / len(cut)))


def _delimiters_in(text: str) -> int:
    return sum(map(text.count, DELIMITERS))


def _is_a_group(row: Row, separator: Separator) -> bool:
    lists = _delimiters_in(row.at(0)) == 0 and _delimiters_in(row.at(1)) > 1
    return is_category(row.at(0)) or (lists and separator.mark == ": ")


def unfolded(lines: list[Row]) -> list[Row]:
    """A single line that takes turns between two marks, as `a:b;c:d`, holds a pair in each part."""
    if len(lines) != 1:
        return lines
    text = lines[0].cells[0].strip()
    marks = [mark for mark in (*DELIMITERS, *_marks(lines)) if mark in text]
    for outer, inner in permutations(marks, 2):
        sample = text.split(outer, SAMPLE)[:SAMPLE]
        counts = [part.strip().count(inner) for part in sample if part.strip()]
        enough = len(counts) > (1 if outer in DELIMITERS else 2) and counts[0] and counts[-1]
        regular = counts.count(0) < 0.1 * len(counts) and counts.count(1) > 0.6 * len(counts)
        if enough and regular and outer != ": " and not Separator(outer).joins_words:
            return [lines[0]._replace(cells=[part]) for part in text.split(outer) if part.strip()]
    return lines


def _at_change_of_script(text: str) -> list[str]:
    first = None
    for found in _LETTERS.finditer("" if text.isascii() else text):
        if not found["letter"]:
            continue
        script = unicodedata.name(found["letter"], "CJK").split()[0]
        script = "CJK" if script in _EAST_ASIAN else script
        if script != (first := first or script):
            notation = _NOTATION.search(text, max(0, found.start() - 80), found.start())
            at = notation.start() if notation else found.start()
            return [text[:at], text[at:]]
    return [text]


def as_csv(lines: list[Row], mark: str, warnings: ReadWarnings) -> list[Row]:
    texts = (f"{line.cells[0].rstrip(' ')}\n" for line in lines)
    reader = csv.reader(texts, delimiter=mark, skipinitialspace=True, strict=True)
    rows, taken = [], 0
    try:
        for cells in reader:
            rows.append(lines[taken]._replace(cells=[cell.strip() for cell in cells]))
            taken = reader.line_num
    except csv.Error:
        # A stray quote must not swallow the lines after it.
        rows += [line._replace(cells=_cells(line, mark, warnings)) for line in lines[taken:]]
    return [row for row in rows if any(row.cells)]


def _cells(row: Row, mark: str, warnings: ReadWarnings) -> list[str]:
    line = row.cells[0]
    cells = line.split(mark)
    if line.count('"') % 2:
        warnings.warn("stray_quote", line, row.number)
    else:
        with suppress(csv.Error):
            cells = next(csv.reader([line], delimiter=mark, skipinitialspace=True))
    return [cell.strip() for cell in cells]


def share(rows: list[Row]) -> float:
    return sum(len(row.filled) > 1 for row in rows) / max(1, len(rows))
