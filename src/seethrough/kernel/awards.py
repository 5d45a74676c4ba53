"""What a game offers when its players can earn awards."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from seethrough.kernel.contract import SeatId

Best: TypeAlias = Callable[[Iterable[int]], int]


class Feat(NamedTuple):
    """Something to be proud of, with a figure for each seat that has done it."""

    name: str
    """The catalogue has its title at `<name>`, its superlative at `<name>.best` and its figure's
    sentence at `<name>.figure`."""
    figures: Mapping[SeatId, int]
    best: Best | None = max
    """None if nobody can be the best at it."""
    of_misses: bool = False
    """Whether it counts wrong answers, which nobody is named for in a classroom."""


@dataclass(frozen=True)
class Feats:
    of: Callable[[Any, Sequence[Any]], Iterable[Feat]]
    """From a finished game's state and the bodies of its records. The finest come first."""


def personal_best(name: str, efforts: Iterable[tuple[SeatId, int]], best: Best) -> Feat:
    figures: dict[SeatId, int] = {}
    for seat, figure in efforts:
        figures[seat] = best((figure, figures.get(seat, figure)))
    return Feat(name, figures, best)
