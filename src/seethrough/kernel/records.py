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
    gallery: Callable[[Sequence[Any], Viewer], Any]
    """What anyone may see of a finished game's turns, also when its state is long gone."""
    review: Callable[[Any, Any], Any]
    """Puts that gallery into the view of a game that is over."""
