"""Finds the headings, lists and tables of a Word file (DOCX)."""

import io
from collections.abc import Iterator
from itertools import count

import docx
from docx.exceptions import PythonDocxError
from docx.opc.exceptions import OpcError
from docx.oxml.exceptions import XmlchemyError
from docx.oxml.table import CT_Tbl

from seethrough.packs.archives import refusing_damage
from seethrough.packs.documents import Block
from seethrough.packs.entries import Row

_PARTS = "(. | w:sdt/w:sdtContent)/*[self::w:p or self::w:tbl]"
_ALL_BOLD = ".//w:t and not(.//w:r[w:t][not(w:rPr/w:b[not(@w:val='0' or @w:val='false')])])"


def blocks(archive: io.BytesIO) -> list[Block]:
    errors = (PythonDocxError, OpcError, XmlchemyError, AttributeError, SyntaxError, TypeError)
    with refusing_damage(*errors):
        return list(_blocks(archive))


def _blocks(archive: io.BytesIO) -> Iterator[Block]:
    """This walks the elements, since the library's wrappers repeat a merged cell without limit."""
    document, numbers = docx.Document(archive), count(1)
    styles = {style.style_id: (style.name or "").lower() for style in document.styles}
    body = document.element.body
    numbered, bold = set(body.xpath("w:p[w:pPr/w:numPr]")), set(body.xpath(f"w:p[{_ALL_BOLD}]"))
    if 2 * len(bold) > body.xpath("count(*[.//w:t])"):
        bold.clear()  # So many are not headings.
    for part in body.xpath(_PARTS):
        if isinstance(part, CT_Tbl):
            yield _table(part, numbers)
            continue
        style = styles.get(part.style, "")
        lines = [Row(next(numbers), [line.strip()]) for line in part.text.split("\n")]
        if style.startswith("list") or part in numbered:
            yield Block("item", lines)
        elif style.startswith(("heading", "title", "subtitle")) or part in bold:
            yield Block("heading", [line for line in lines if line.filled])
        else:
            yield Block("paragraph", lines)


def _table(table: CT_Tbl, numbers: Iterator[int]) -> Block:
    grid = [
        ["\n".join(p.text for p in tc.p_lst).strip() for tc in tr.tc_lst] for tr in table.tr_lst
    ]
    if len(grid) == 1:  # It only sets lists side by side.
        return Block("item", [Row(next(numbers), [t]) for c in grid[0] for t in c.split("\n")])
    marked = [tr.xpath(f"w:trPr/w:tblHeader or ({_ALL_BOLD})") for tr in table.tr_lst[:2]]
    rows = [Row(next(numbers), cells) for cells in grid]
    return Block("headed table" if marked == [True, False] else "table", rows)
