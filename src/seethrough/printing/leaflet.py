"""The first two pages of either box: the rules, and how to make the set."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import NamedTuple

from seethrough.printing import lettering
from seethrough.printing.press import (
    CREAM,
    LILAC,
    PARCHMENT,
    PURPLE,
    SOFT_INK,
    Area,
    Press,
)
from seethrough.printing.sheets import Part

PAGES = 2

_MARGIN = 14
_BANNER = 27
_ILLUSTRATION = 56
_GUTTER = 8
_LEADING = 1.32
_INDENT = 7.5
_RULER = 100


class _Section(NamedTuple):
    heading: str
    paragraphs: list[str]


# The rule sheet's two columns.
_RULES = {
    "invisible": (("setup", "play"), ("end", "burning", "risk")),
    "imagine": (("setup", "play"), ("allowed", "forbidden", "end", "own")),
}


def rule_sheet(press: Press, illustrate: Callable[[Press, Area], None]) -> None:
    press.bookmark(press.say("paper.rules"))
    page = _frame(press, press.say("paper.rules"), press.say(f"paper.{press.game}.pitch"))
    illustrate(press, page.part(0, 0, page.width, _ILLUSTRATION))
    width, top = (page.width - _GUTTER) / 2, _ILLUSTRATION + 6
    columns = [
        [_section(press, f"paper.{press.game}.{name}") for name in names]
        for names in _RULES[press.game]
    ]
    # Languages differ in length and papers in height, and the rules must stay on one page.
    size = next(
        size
        for size in (4.2 - step / 20 for step in count())
        if all(_height(column, size, width) <= page.height - top for column in columns)
    )
    for n, column in enumerate(columns):
        _write(press, column, size, page.part(n * (width + _GUTTER), top, width, 0))


def making_sheet(press: Press, parts: Sequence[Part]) -> None:
    press.bookmark(press.say("paper.making"))
    page = _frame(press, press.say("paper.making"), press.say("paper.making.tools"))
    first = PAGES + 1
    for n, part in enumerate(parts):
        row = page.part(0, n * 33, page.width, 30)
        last = first + len(part.pages) - 1
        pages = press.say("paper.pages" if last > first else "paper.page", first=first, last=last)
        part.sample(row.part(5, 1, 28, 28))
        press.text(part.name, row.x + 42, row.y + 14, 5, bold=True, room=row.width - 82)
        press.text(part.material, row.x + 42, row.y + 20, 4, SOFT_INK, room=row.width - 42)
        press.text(pages, row.x + row.width, row.y + 14, 4.5, PURPLE, bold=True, anchor=1)
        press.line(row.x, row.y + 31.5, row.width, 0, LILAC)
        first = last + 1
    steps = _section(press, f"paper.{press.game}.making")
    _write(press, [steps], 4.2, page.part(0, len(parts) * 33 + 5, page.width, 0))
    _ruler(press, page.part(0, page.height - 24, page.width, 22))


def _frame(press: Press, title: str, subtitle: str) -> Area:
    """Draws the banner and the foot, and gives what is left between them."""
    page = press.sheet.inset(_MARGIN)
    press.panel(page.part(0, 0, page.width, _BANNER), PURPLE, 5)
    press.art(f"brand/title-{press.game}", page.part(6, 3.5, 72, 20))
    right, room = page.x + page.width - 7, page.width - 92
    press.text(title, right, page.y + 13, 7, CREAM, bold=True, anchor=1, room=room)
    press.text(subtitle, right, page.y + 20, 3.8, LILAC, anchor=1, room=room)
    foot = f"seethrough · {press.say('unofficial')}"
    press.text(foot, page.middle[0], page.y + page.height + 2, 2.6, SOFT_INK, anchor=0.5)
    return page.part(0, _BANNER + 6, page.width, page.height - _BANNER - 8)


def _section(press: Press, key: str) -> _Section:
    """A message's first line is its heading. Several more lines are numbered as steps."""
    heading, *paragraphs = press.say(key).split("\n")
    return _Section(heading, paragraphs)


def _rows(section: _Section, size: float, width: float) -> list[tuple[str, list[str]]]:
    """Each paragraph's font and lines."""
    room = width - (_INDENT if len(section.paragraphs) > 1 else 0)
    fonts = [lettering.font_for(text, bold=False) for text in section.paragraphs]
    return [
        (font, lettering.wrapped(text, font, size, room))
        for font, text in zip(fonts, section.paragraphs, strict=True)
    ]


def _height(sections: Sequence[_Section], size: float, width: float) -> float:
    return size * sum(
        2.6 + sum(len(rows) * _LEADING + 0.45 for _, rows in _rows(section, size, width))
        for section in sections
    )


def _write(press: Press, sections: Sequence[_Section], size: float, area: Area) -> None:
    y = area.y
    for section in sections:
        heading = size * 1.3
        press.text(
            section.heading, area.x, y + heading, heading, PURPLE, bold=True, room=area.width
        )
        y += size * 1.8
        steps = len(section.paragraphs) > 1
        for number, (font, rows) in enumerate(_rows(section, size, area.width), start=1):
            if steps:
                press.numbered(number, area.x + 2.6, y + size * 0.68, size * 0.62)
            for row in rows:
                press.text(row, area.x + (_INDENT if steps else 0), y + size, size, font=font)
                y += size * _LEADING
            y += size * 0.45
        y += size * 0.8


def _ruler(press: Press, area: Area) -> None:
    press.panel(area, PARCHMENT, 4)
    x, y = area.middle
    left = x - _RULER / 2
    press.line(left, y - 1, _RULER, 0)
    for millimetre in range(_RULER + 1):
        press.line(left + millimetre, y - 1, 0, -(1.5 if millimetre % 10 else 4))
    press.text(press.say("paper.ruler"), x, y + 6, 3.6, anchor=0.5, room=area.width - 10)
