"""Reads Anki's notes in plain text: a few `#key:value` lines, then fields that may hold HTML."""

import re
from html.parser import HTMLParser
from itertools import takewhile

from seethrough.packs.entries import Entry, Row
from seethrough.packs.separators import as_csv
from seethrough.packs.tables import read_table
from seethrough.packs.text import lines_of
from seethrough.packs.warnings import ReadWarnings

_SETTING = re.compile(r"#(separator|html|columns|tags|deck|notetype|if matches|\w+ column):(.*)")
_MARKUP = re.compile(r"\[sound:|&nbsp;|<br ?/?>|</(?:div|span|b|i)>|<img ")
_SOUND = re.compile(r"\[(?:sound|anki):[^\[\]]*\]", re.I)
_CLOZE = re.compile(r"\{\{c\d+::([^{}:]*)[^{}]*+\}\}")
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_LONGEST_FIELD = 20_000


def is_export(text: str) -> bool:
    """Older versions write no settings, and show only by their tabs and markup."""
    return bool(_SETTING.match(text.lstrip()) or ("\t" in text and _MARKUP.search(text)))


def read_export(text: str, warnings: ReadWarnings) -> list[Entry]:
    lines = lines_of(text)
    top = list(takewhile(lambda line: line.cells[0].startswith("#"), lines))
    found = (_SETTING.match(line.cells[0]) for line in top)
    settings = {each[1]: each[2].strip(" \t,;") for each in found if each}
    notes = lines[len(top) :]
    named = _SEPARATORS.get(settings.get("separator", "").lower(), "\t")
    # A spreadsheet may have saved it again with another mark.
    marks = (named, *"\t;|,")
    mark = next((m for m in marks if all(m in note.cells[0] for note in notes[:3])), named)
    # The columns of ids, decks, note types and tags, which are counted from 1.
    aside = {value: key for key, value in settings.items() if key.endswith(" column")}
    header = [Row(1, [settings["columns"]])] if "columns" in settings else []
    html = settings.get("html") != "false"
    rows = []
    for row in as_csv(header + notes, mark, warnings):
        roles = [(aside.get(str(n)), cell) for n, cell in enumerate(row.cells, start=1)]
        fields = [_plain(cell, html=html) for role, cell in roles if role is None]
        deck = dict(roles).get("deck column", "").rpartition("::")[2]
        # An example or a pronunciation often stands under the word.
        if fields and fields[0][1:] and warnings.skips("comments", fields[0][1], best=True):
            del fields[0][1:]
        rows += [Row(row.number, list(map(" ".join, fields)), deck)] if any(fields) else []
    return read_table(rows, warnings, "columns", has_header=bool(header) if top else None)


def _plain(field: str, *, html: bool) -> list[str]:
    """The lines that it shows."""
    field = _CLOZE.sub(r"\1", _SOUND.sub("", field[:_LONGEST_FIELD]))
    if html and ("<" in field or "&" in field):
        reader = _Text()
        reader.feed(field.replace("<![", "<!"))  # The parser fails on unknown marked sections.
        reader.close()
        field = "".join(reader.parts)
    return [" ".join(line.split()) for line in field.split("\n") if line.strip()]


class _Text(HTMLParser):
    """Gathers what a card shows as its words."""

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._hidden = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._hidden = tag in ("style", "script", "rt", "rp")
        if tag in ("br", "div", "p", "li", "td", "hr"):
            self.parts.append("\n")

    def handle_endtag(self, tag: str) -> None:
        self.handle_starttag(tag, ())
        self._hidden = False

    def handle_data(self, data: str) -> None:
        if not self._hidden:
            self.parts.append(data)
