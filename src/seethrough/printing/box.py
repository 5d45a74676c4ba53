"""Binds a game's PDF: the rule sheet, how to make the set, and then the pieces."""

import io
import math
from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace
from pypdf import PdfWriter
from pypdf.generic import NameObject, TextStringObject

from seethrough.games.registry import GAMES
from seethrough.kernel.paper import Paper, Part, Unprintable
from seethrough.printing import Order, Printed
from seethrough.printing.press import Press

# Typst keeps a whole document in memory and says nothing until it is done. So it is given a few
# pages at a time, which bounds the memory and lets progress be told.
_BATCHES = 12
_MOST_PAGES_AT_ONCE = 3


class _Page(Struct, frozen=True):
    side: str
    """`rules`, `making`, `front` or `back`."""
    part: int | None = None
    pieces: Sequence[object] = ()
    number: int = 0


class _Listed(Struct, frozen=True):
    """A part without its pieces, and the pages that it takes."""

    part: Part
    first: int
    last: int


def print_box(order: Order, progress: Callable[[float], None]) -> Printed | Unprintable:
    paper = GAMES[order.game].offer(Paper)
    if paper is None:
        raise ValueError(f"{order.game} offers no paper")
    press = Press(order, paper.template, progress)
    box = paper.box(press, order.pack)
    if isinstance(box, Unprintable):
        return box

    pages, contents = [_Page("rules"), _Page("making")], []
    for index, part in enumerate(box.parts):
        first = len(pages) + 1
        pages.extend(_sheets(index, part))
        contents.append(_Listed(replace(part, pieces=()), first, len(pages)))
    pages = [replace(page, number=number) for number, page in enumerate(pages, start=1)]

    book = PdfWriter()
    at_once = min(math.ceil(len(pages) / _BATCHES), _MOST_PAGES_AT_ONCE)
    for batch in press.batches(pages, at_once, share=1):
        book.append(io.BytesIO(press.set_pages(contents, batch)))
    _describe(book, press, order, contents)
    pdf = io.BytesIO()
    book.write(pdf)
    return Printed(pdf.getvalue(), len(pages), box.without_emoji)


def _sheets(index: int, part: Part) -> Iterator[_Page]:
    each = part.grid.columns * part.grid.rows
    for first in range(0, len(part.pieces), each):
        for side in ("front", "back") if part.has_backs else ("front",):
            yield _Page(side, index, part.pieces[first : first + each])


def _describe(book: PdfWriter, press: Press, order: Order, contents: Sequence[_Listed]) -> None:
    """Gives the PDF its title and bookmarks, and tells a print dialog how to begin."""
    book.pdf_header = "%PDF-1.7"
    book.root_object[NameObject("/Lang")] = TextStringObject(order.language)
    book.metadata = {
        "/Title": f"{press.say(f'{order.game}.name')}: {press.say('print.title')}",
        "/Author": "seethrough",
        "/Subject": press.say("unofficial"),
    }
    book.add_outline_item(title=press.say("paper.rules"), page_number=0)
    book.add_outline_item(title=press.say("paper.making"), page_number=1)
    for listed in contents:
        book.add_outline_item(title=listed.part.name, page_number=listed.first - 1)
    dialog = book.create_viewer_preferences()
    dialog[NameObject("/PrintScaling")] = NameObject("/None")
    both_sides = any(listed.part.has_backs for listed in contents)
    dialog[NameObject("/Duplex")] = NameObject("/DuplexFlipLongEdge" if both_sides else "/Simplex")
