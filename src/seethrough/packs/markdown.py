"""Finds the headings, lists and tables of Markdown."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from seethrough.packs.documents import Block
from seethrough.packs.entries import Row
from seethrough.packs.limits import MAX_LINES, past
from seethrough.packs.warnings import ReadWarnings

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

_ITEM = r"(?:[-*+]|\d{1,5}[.)])\ "
_SIGNS = re.compile(
    rf"""^\#\#++\ \w.*+\n++(?!\#)                     # a subheading over something
    | ^\#\ .*+\n(?:.*+\n){{0,9}}?{_ITEM}              # a heading over a list
    | ^{_ITEM}.*+\n[\ \t]++{_ITEM}                    # a list in a list
    | \A\w++(?:\ \w++)*+\n(?:===++|---++)$             # an underlined title
    | ^(?=.*\|)(?=.*-)[-:|\ ]{{5,}}+$                 # the rule under a table's header
    | ^(?:{_ITEM})?(?:\*\*\w[^*\n]*+\*\*|\[[^\]\n]++\]\()  # a line that starts in bold, or a link
    | ^{_ITEM}([*_`])\w[^*_`\n]*+\1                   # an item in italics, or as code
    """,
    re.M | re.X,
)
_HEADING = re.compile(r"^# (.++)\n++(?!#).", re.M)
_FRONT_MATTER = re.compile(r"\A---\n(?:\w++:.*+\n(?:[ -] .*+\n)*+)++---\n")
_MARKUP = re.compile(r"[*_`\[<&\\~]")
_BOLD = re.compile(r"\*\*[^*]+\*\*:?")
_CHECKBOX = re.compile(r"^\[[ xX]\] ")
_LONGEST_MARKUP = 2000


def is_meant(text: str, warnings: ReadWarnings) -> bool:
    """Where `# ` lines are the only sign, they may as well be comments."""
    if _SIGNS.search(text) or _FRONT_MATTER.match(text):
        return True
    headings = _HEADING.findall(text)
    options = {"skip": "", "clues": ""}
    return len(headings) > 1 and warnings.ask("sections", "skip", options, headings[0]) == "clues"


def blocks(text: str) -> Iterator[Block]:
    from markdown_it.tree import SyntaxTreeNode  # noqa: PLC0415 - slow to load

    if text.count("\n") + text.count("|") // 2 > MAX_LINES:
        raise past("pack_too_many")
    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
    return _blocks(SyntaxTreeNode(_parser(inline=False).parse(text)))


@cache
def _parser(*, inline: bool) -> "MarkdownIt":
    """The inline rules are slow, so they are kept for the lines that need them."""
    from markdown_it import MarkdownIt  # noqa: PLC0415 - slow to load

    parser = MarkdownIt().enable(["table", "strikethrough"])
    return parser if inline else parser.disable(["inline", "code", "html_block"])


def _blocks(parent: "SyntaxTreeNode") -> Iterator[Block]:
    for n, node in enumerate(parent.children):
        if node.type == "table":
            rows = [_row(row) for part in node.children for row in part.children]
            yield Block("headed table" if rows[0].filled else "table", rows)
        elif node.type == "fence":
            texts = enumerate(node.content.splitlines(), start=_number(node) + 1)
            yield Block("item", [Row(number, [text]) for number, text in texts])
        elif node.type in ("heading", "paragraph"):
            texts = enumerate(node.children[0].content.split("\n"), start=_number(node))
            *lines, last = [Row(number, [_plain(text)]) for number, text in texts]
            in_item = parent.type == "list_item" and n == 0
            heads = (
                node.type == "heading"
                or (in_item and parent.children[-1].type.endswith("_list"))
                or (in_item and lines and last.cells[0].endswith(":"))
                or (not in_item and _introduces(node))
            )
            yield Block("item" if in_item else "paragraph", lines if heads else [*lines, last])
            yield Block("heading", [last] if heads else [])
        else:
            yield from _blocks(node)


def _introduces(paragraph: "SyntaxTreeNode") -> bool:
    """Whether it is a few words in bold or with a colon, above a list or a table."""
    text = paragraph.children[0].content.rpartition("\n")[2]
    if len(text.split()) > 4 or not (_BOLD.fullmatch(text) or text.endswith(":")):
        return False
    below = paragraph.next_sibling
    return below is not None and below.type.endswith(("_list", "table"))


def _row(row: "SyntaxTreeNode") -> Row:
    return Row(_number(row), [_plain(cell.children[0].content) for cell in row.children])


def _number(node: "SyntaxTreeNode") -> int:
    return node.map[0] + 1 if node.map else 0


def _plain(text: str) -> str:
    text = _CHECKBOX.sub("", text)
    if _MARKUP.search(text):
        start, rest = text[:_LONGEST_MARKUP], text[_LONGEST_MARKUP:]
        shown = (
            token.content
            if token.type in ("text", "code_inline")
            else " " * ("<br" in token.content)
            for line in _parser(inline=True).parseInline(start)
            for token in line.children or ()
        )
        text = "".join(shown) + rest
    return text.strip()
