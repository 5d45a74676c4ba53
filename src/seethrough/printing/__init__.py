"""Print and play: a game's whole box as a vector PDF, drawn from the same art as the screen."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal, TypeAlias

from msgspec import Struct

from seethrough.i18n import DEFAULT_LANGUAGE
from seethrough.kernel.paper import Unprintable
from seethrough.pictures.enigmas import Pack

FONTS = Path(__file__).parent / "fonts"
"""Filled when the page is built."""

PaperSize: TypeAlias = Literal["a4", "letter"]


class Order(Struct, frozen=True):
    game: str
    """The name of a game that offers `Paper`."""
    paper: PaperSize = "a4"
    language: str = DEFAULT_LANGUAGE
    pack: Pack | None = None
    """Takes the place of the game's built-in enigmas."""


class Printed(Struct, frozen=True):
    pdf: bytes
    pages: int
    without_emoji: int
    """How many entries had emoji, which were left out."""


def make(order: Order, progress: Callable[[float], None] = lambda _: None) -> Printed | Unprintable:
    # The PDF libraries are large, and the server's own process never needs them.
    from seethrough.printing.box import print_box  # noqa: PLC0415

    return print_box(order, progress)
