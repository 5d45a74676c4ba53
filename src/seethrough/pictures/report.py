"""What a game offers so that its enigmas are in the host's report."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from msgspec import Struct

from seethrough.kernel.contract import Millis, SeatId
from seethrough.kernel.withheld import Withheld
from seethrough.pictures.album import Bodies
from seethrough.pictures.enigmas import Enigma

GuessersOutcome: TypeAlias = Literal["got", "missed", "cut_short"]
"""`cut_short` if they had not answered when play moved on, before their time was up."""
GiversOutcome: TypeAlias = Literal["got_across", "built", "not_built"]


class Word(Struct, frozen=True, gc=False):
    """An enigma, and where it came from."""

    enigma: Enigma
    author: SeatId | None = None
    """Who typed it, unless it was dealt."""
    passed_on: bool = False
    """It was somebody's wrong answer, which another player had to build."""

    def is_withheld(self, withheld: Withheld) -> bool:
        """A hidden picture takes its words with it, and a word does not say which is its own."""
        return self.author is not None and (
            withheld.words(self.author, self.enigma.answer)
            or withheld.words(self.author, self.enigma.clue)
            or any(maker == self.author for maker, _ in withheld.pictures)
        )


class Answer(Struct, frozen=True, gc=False):
    """One typed guess."""

    text: str
    verdict: Literal["right", "close", "wrong"]
    accepted: bool = False
    """The giver or the host took it as right, although the judge had not."""


class Row(Struct, frozen=True, gc=False):
    """One player's part in one picture."""

    round: int
    """Tells a game's showings apart."""
    seat: SeatId
    word: Word
    outcome: GuessersOutcome | GiversOutcome
    after: Millis | None = None
    """How long a guesser took to get it."""
    answers: tuple[Answer, ...] = ()

    @property
    def gave(self) -> bool:
        return self.outcome in ("got_across", "built", "not_built")

    @property
    def solved(self) -> bool:
        return self.outcome in ("got", "got_across")

    @property
    def misspellings(self) -> tuple[str, ...]:
        """A word that was passed on may itself be the misspelling."""
        close = (answer.text for answer in self.answers if answer.verdict == "close")
        return () if self.word.passed_on else tuple(dict.fromkeys(close))


@dataclass(frozen=True)
class Reports:
    rows: Callable[[Bodies, str], Iterable[Row]]
    """Takes the reader's language. The game must also offer `Records`.

    A player who was away has no row. Bots have theirs, which the report leaves out.
    """
