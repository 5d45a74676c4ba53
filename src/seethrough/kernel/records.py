"""What a game offers when its steps leave records behind."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from seethrough.kernel.contract import SeatId, Viewer

TURN = "turn"
"""The kind of record that a finished game is given back, to show."""
WITHHELD = "…"
"""Stands for words that a removed player typed."""


@dataclass(frozen=True)
class Records:
    types: Mapping[str, type]
    """The type of each kind's body."""
    gallery: Callable[[Sequence[Any], Viewer, Collection[SeatId]], Any]
    """What anyone may see of a finished game's turns, also when its state is long gone.

    The viewer has no seat. It shows nothing that the given seats, being removed, typed or built.
    """
    review: Callable[[Any, Any], Any]
    """Puts that gallery into the view of a game that is over."""
