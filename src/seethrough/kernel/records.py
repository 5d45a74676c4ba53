"""What a game offers when its steps leave records behind."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from seethrough.kernel.contract import Viewer

TURN = "turn"
"""The kind of record that a finished game is given back, to show."""


@dataclass(frozen=True)
class Records:
    types: Mapping[str, type]
    """The type of each kind's body."""
    review: Callable[[Any, Sequence[Any], Viewer], Any]
    """Adds its turns to the view of a game that is over."""
