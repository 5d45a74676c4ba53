"""Measures a spreadsheet or a Word file before it is opened.

Calamine holds a sheet as a full grid and copies text into every cell that uses it, so a tiny
file with one far-away cell, or one long text used often, could ask for all the memory there is.
"""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from xml.parsers import expat

from seethrough.packs.limits import MAX_CELLS, MAX_LINES, MAX_UNPACKED, past
from seethrough.packs.warnings import UnreadableError

_ADDRESS = re.compile(r"([A-Z]{1,7})(\d{1,12})")
_ODS_CELLS = ("table-cell", "covered-table-cell")
_DAMAGE = (
    *(expat.ExpatError, zipfile.BadZipFile, zlib.error),
    *(EOFError, LookupError, OSError, OverflowError, RuntimeError, ValueError),
)


@contextmanager
def refusing_damage(*errors: type[Exception]) -> Iterator[None]:
    """`errors` are the library's own, beside those that any broken archive may raise."""
    damage: tuple[type[Exception], ...] = (*_DAMAGE, *errors)
    try:
        yield
    except damage as error:
        raise UnreadableError("pack_damaged") from error


def measured(data: bytes) -> io.BytesIO:
    """The archive again, holding only what was measured, since a zip can lie about its sizes."""
    copy, survey = io.BytesIO(), _Survey()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(copy, "w") as checked:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
            raise past("pack_unpacks_too_big")
        members = {member.filename: member for member in archive.infolist()}
        if not any(name == "content.xml" or name.startswith(("xl/", "word/")) for name in members):
            raise UnreadableError("pack_not_a_list")
        for name in sorted(members, key=lambda name: "sharedstrings" not in name.lower()):
            if not name.endswith((".xml", ".rels", "mimetype")):
                checked.writestr(name, b"")  # A Word file must have every part that it names.
                continue
            if members[name].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise UnreadableError("pack_damaged")
            with archive.open(name) as file:
                body = file.read(members[name].file_size)
            if body and name != "mimetype":
                survey.read(body)
            checked.writestr(name, body)
    copy.seek(0)
    return copy


class _Survey:
    """Adds up the grids and the text of every sheet, in XLSX or ODS."""

    def __init__(self) -> None:
        self._shared: list[int] = []
        self._cells = self._letters = self._tags = self._paragraphs = 0
        self._row = self._column = self._height = self._width = 0
        self._rows = self._columns = 1
        self._inside = ""
        self._index = ""

    def read(self, xml: bytes) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        parser.Parse(xml, True)  # noqa: FBT003

    def _start(self, tag: str, given: dict[str, str]) -> None:
        self._tags += 1
        self._paragraphs += tag == "w:p"
        # A Word file is held as a whole tree, at a cost for each tag.
        if self._paragraphs > MAX_LINES or self._tags > 4 * MAX_CELLS:
            raise past("pack_too_many_cells")
        match tag.rpartition(":")[2]:
            case "sheetData" | "table":
                self._cells += self._height * self._width
                self._row = self._height = self._width = 0
                self._rows = 1
            case "row":
                self._row, self._column = int(given.get("r", self._row + 1)), 0
            case "c":
                self._column += 1
                if address := _ADDRESS.fullmatch(given.get("r", "").upper()):
                    self._row, self._column = int(address[2]), _column_number(address[1])
                self._inside = "shared cell" if given.get("t") == "s" else "cell"
            case "si":
                self._shared.append(0)
                self._inside = "shared text"
            case "table-row":
                self._rows = _times(given, "table:number-rows-repeated")
                self._row, self._column = self._row + self._rows, 0
            case name if name in _ODS_CELLS:
                self._columns = _times(given, "table:number-columns-repeated")
                self._column += self._columns
                self._inside = "cell"
                if values := [v for k, v in given.items() if "value" in k or "formula" in k]:
                    self._fill(sum(map(len, values)))
            case "s" if self._inside == "cell":
                self._fill(_times(given, "text:c"))
            case "v" | "is":
                self._fill(0)

    def _text(self, text: str) -> None:
        if self._inside == "shared text":
            self._shared[-1] += len(text)
        elif self._inside == "shared cell":
            self._index += text
        elif self._inside == "cell":
            self._fill(len(text))

    def _end(self, tag: str) -> None:
        if tag.rpartition(":")[2] in ("c", "si", *_ODS_CELLS):
            if self._index.strip():
                self._fill(self._shared[int(self._index)])
            self._inside = self._index = ""

    def _fill(self, letters: int) -> None:
        self._height, self._width = max(self._height, self._row), max(self._width, self._column)
        self._letters += letters * self._rows * self._columns
        if self._cells + self._height * self._width > MAX_CELLS:
            raise past("pack_too_many_cells")
        if self._letters > MAX_UNPACKED:
            raise past("pack_unpacks_too_big")


def _times(given: dict[str, str], name: str) -> int:
    return max(1, int(given.get(name, 1)))


def _column_number(letters: str) -> int:
    number = 0
    for letter in letters:
        number = number * 26 + ord(letter) - ord("A") + 1
    return number
