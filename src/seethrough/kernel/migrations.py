"""What a game offers when its saved state has changed shape.

A step works on plain JSON and names no struct, because the structs go on changing after it.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from seethrough.kernel.contract import Memory, Record, SeatId

Json: TypeAlias = dict[str, Any]


@dataclass(frozen=True)
class Migrated:
    """A state in the next format, and whatever has moved out of it."""

    state: Json
    records: tuple[Record, ...] = ()
    memory: Memory = field(default_factory=dict)
    left_with: dict[SeatId, int] = field(default_factory=dict)
    """The score of each seat that is known to have played, and has left."""


@dataclass(frozen=True)
class Migrations:
    steps: Mapping[int, Callable[[Json], Migrated]]
    """By the format that each starts from."""
