"""What a game declares so that its box can be printed.

The game says what the pieces are, as plain values, and a Typst template in its folder draws them.
Whoever prints lays them out on sheets, and adds the rules and the cut marks.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, Literal, Protocol, TypeVar

from msgspec import Struct

PackT = TypeVar("PackT")
AnswerT = TypeVar("AnswerT")


class Grid(Struct, frozen=True):
    """Pieces on a sheet, in mm. Both papers hold 190 by 255, so that pieces from either match."""

    columns: int
    rows: int
    width: float
    height: float


class Part(Struct, frozen=True):
    """One kind of piece in the box."""

    kind: str
    """Its key in the template's `parts`, which holds the functions that draw it."""
    name: str
    material: str
    grid: Grid
    pieces: Sequence[object]
    """Each reaches the template as JSON."""
    has_backs: bool = False


class Box(Struct, frozen=True):
    parts: Sequence[Part]
    without_emoji: int = 0
    """How many entries had emoji, which were left out."""


class Unprintable(Struct, frozen=True):
    """An entry that paper cannot show. The catalogue explains it under `print.problem.<code>`."""

    code: Literal["letter", "only_emoji", "too_long"]
    entry: str
    letter: str = ""
    count: int = 1
    """How many entries have to change, this one included."""


class Lettering(Struct, frozen=True, gc=False, omit_defaults=True):
    """A text that a player wrote, made ready for a template's `lettered`."""

    text: str
    font: str
    right_to_left: bool = False
    had_emoji: bool = False
    missing_letter: str = ""
    """The first that no font has."""


class Typesetter(Protocol):
    """What a game can ask while it fills its box."""

    language: str

    def say(self, key: str, **blanks: object) -> str:
        """A message from the catalogue."""

    def letter(self, texts: Iterable[str]) -> dict[str, Lettering]:
        """Leaves out emoji, and finds a font for each text."""

    def measure(
        self, function: str, questions: Sequence[object], answer: type[AnswerT]
    ) -> list[AnswerT]:
        """Puts each question to a function of the game's template, where text can be measured."""


@dataclass(frozen=True)
class Paper(Generic[PackT]):
    """A game's offer of a printed box."""

    template: Path
    box: Callable[[Typesetter, PackT | None], Box | Unprintable]
