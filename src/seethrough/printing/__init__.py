"""Print and play: a game's whole box as a vector PDF, drawn from the same art as the screen."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal, TypeAlias

from msgspec import Struct

from seethrough.i18n import DEFAULT_LANGUAGE
from seethrough.pictures.enigmas import Pack

FONTS = Path(__file__).parent / "fonts"
"""Filled when the page is built."""

Game: TypeAlias = Literal["invisible", "imagine"]
Paper: TypeAlias = Literal["a4", "letter"]


class Order(Struct, frozen=True):
    game: Game
    paper: Paper = "a4"
    language: str = DEFAULT_LANGUAGE
    pack: Pack | None = None
    """Takes the place of Imagine's built-in enigmas."""


class Printed(Struct, frozen=True):
    pdf: bytes
    pages: int
    without_emoji: int
    """How many entries had emoji, which were left out."""


class Unprintable(Struct, frozen=True):
    """An entry that paper cannot show. The catalogue explains it under `print.problem.<code>`."""

    code: Literal["letter", "only_emoji", "too_long"]
    entry: str
    letter: str = ""
    count: int = 1
    """How many entries have to change, this one included."""


def make(order: Order, progress: Callable[[float], None] = lambda _: None) -> Printed | Unprintable:
    # The PDF and font libraries are slow to load, and the server's own process never needs them.
    from seethrough.printing.box import print_box  # noqa: PLC0415

    return print_box(order, progress)
