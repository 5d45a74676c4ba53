"""Lays pieces out on sheets, edge to edge so that one cut serves two, with cut marks round them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from seethrough.printing.press import LILAC, SOFT_INK, Area, Press

Piece: TypeAlias = Callable[[Area], None]
Page: TypeAlias = Callable[[], None]

BLEED = 2
_MARK_GAP = 2.5
_MARK_LENGTH = 4


class Part(NamedTuple):
    """One kind of piece in the box."""

    name: str
    material: str
    pages: Sequence[Page]
    sample: Piece


class Grid(NamedTuple):
    """At most 190 by 255 mm, which both papers can hold, so that pieces from either match."""

    columns: int
    rows: int
    width: float
    height: float

    def block(self, press: Press) -> Area:
        """Centred, so that a sheet turned on its long edge lands on itself."""
        x, y = press.sheet.middle
        width, height = self.columns * self.width, self.rows * self.height
        return Area(x - width / 2, y - height / 2, width, height)

    def cells(self, press: Press, *, from_behind: bool = False) -> list[Area]:
        columns = range(self.columns)[:: -1 if from_behind else 1]
        block = self.block(press)
        return [
            block.part(column * self.width, row * self.height, self.width, self.height)
            for row in range(self.rows)
            for column in columns
        ]

    def sheetfuls(self, pieces: Sequence[Piece]) -> list[Sequence[Piece]]:
        each = self.columns * self.rows
        return [pieces[first : first + each] for first in range(0, len(pieces), each)]


def one_sided(press: Press, name: str, grid: Grid, pieces: Sequence[Piece]) -> list[Page]:
    return [partial(front, press, name, grid, each) for each in grid.sheetfuls(pieces)]


def front(press: Press, name: str, grid: Grid, pieces: Sequence[Piece]) -> None:
    cells = grid.cells(press)[: len(pieces)]
    for piece, cell in zip(pieces, cells, strict=True):
        piece(cell)
    for x, y, width, height in cells:
        # For scissors, which cannot follow marks across a sheet as a ruler does.
        for edge in (0, 1):
            press.line(x, y + edge * height, width, 0, LILAC)
            press.line(x + edge * width, y, 0, height, LILAC)
    _cut_marks(press, grid)
    block = grid.block(press)
    label = f"{press.page} · {name}"
    press.text(label, block.x + 2, block.y - 3.5, 2.4, SOFT_INK, room=grid.width - 4)


def _cut_marks(press: Press, grid: Grid) -> None:
    left, top, width, height = grid.block(press)
    for column in range(grid.columns + 1):
        x = left + column * grid.width
        press.line(x, top - _MARK_GAP, 0, -_MARK_LENGTH)
        press.line(x, top + height + _MARK_GAP, 0, _MARK_LENGTH)
    for row in range(grid.rows + 1):
        y = top + row * grid.height
        press.line(left - _MARK_GAP, y, -_MARK_LENGTH, 0)
        press.line(left + width + _MARK_GAP, y, _MARK_LENGTH, 0)
