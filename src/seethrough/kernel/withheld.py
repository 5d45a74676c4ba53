"""What players typed or built that the others are not shown.

States and records keep everything. This is applied whenever a view, a gallery or the album is
built, so what is withheld today also leaves what was made yesterday.
"""

from collections.abc import Callable
from dataclasses import dataclass

BLANK = "…"
"""Stands for words that are withheld."""


def _never(_text: str) -> bool:
    return False


@dataclass(frozen=True)
class Withheld:
    """It names seats by their ids. Two are equal if they withhold the same."""

    removed: frozenset[int] = frozenset()
    muted: frozenset[int] = frozenset()
    texts: frozenset[str] = frozenset()
    """Case-folded, whoever types them."""
    pictures: frozenset[tuple[int, int]] = frozenset()
    """Of one game: each by its maker and its *work*, which tells that maker's pictures apart."""
    rude: Callable[[str], bool] = _never

    def words(self, seat: int, text: str) -> bool:
        return seat in self.removed or seat in self.muted or self.from_anyone(text)

    def from_anyone(self, text: str) -> bool:
        return text.casefold() in self.texts or self.rude(text)

    def picture(self, maker: int, work: int) -> bool:
        return maker in self.removed or (maker, work) in self.pictures
