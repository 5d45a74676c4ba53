"""What a game of Imagine leaves behind: each finished turn, and each guess that was made in it."""

from collections.abc import Iterable
from typing import Literal, cast

from msgspec import Struct
from msgspec.structs import replace

from seethrough.games.imagine.state import Ending, Over, Revealing, Settings, State, Turn
from seethrough.i18n import DEFAULT_LANGUAGE
from seethrough.judge import Verdict
from seethrough.kernel.contract import Millis, Participants, Record, SeatId
from seethrough.kernel.records import TURN
from seethrough.pictures.dealing import worded
from seethrough.pictures.picture import Picture, has_a_card

GUESS = "guess"
# No person types so many in one turn, and a script must not fill the disk.
MOST_GUESSES_EACH = 200


class PlayedEnigma(Struct, frozen=True, omit_defaults=True):
    id: str | None
    """That of a built-in enigma, whose words here are the English ones."""
    answer: str
    clue: str
    meaning: str = ""
    also: tuple[str, ...] = ()
    """A pack's other answers."""
    invented: bool = False
    """By the giver."""


class Solver(Struct, frozen=True):
    seat: SeatId
    after: Millis | None
    """From the clue. Format 1 did not keep it."""


class TurnRecord(Struct, frozen=True):
    round: int
    giver: SeatId
    guessers: tuple[SeatId, ...] | None
    """Format 1 did not keep them."""
    enigma: PlayedEnigma | None
    """None if it ended before a clue was announced."""
    picture: Picture
    ending: Ending
    solvers: tuple[Solver, ...]
    worth: int
    borrowed: bool = False
    """Whether this was a second showing, to another circle."""
    lap: int = 0
    wrong_guesses_shown: bool = False
    absent: tuple[SeatId, ...] = ()
    """Guessers who were not connected when it ended."""
    cut_short: tuple[SeatId, ...] = ()
    """Guessers for whom it ended before their time was up, and not by their own choice."""
    accepted: str | None = None
    """The guess that a teacher ended it by accepting."""
    at_once: bool = False

    @property
    def work(self) -> int:
        """A giver may have several turns in a lap. In All at once, a picture has several rounds."""
        return self.lap if self.at_once else self.round


class GuessRecord(Struct, frozen=True):
    round: int
    """That of its turn."""
    seat: SeatId
    text: str
    verdict: Literal["right", "close", "wrong"]
    after: Millis | None


TYPES = {TURN: TurnRecord, GUESS: GuessRecord}


def of_guess(
    round_: int, made: dict[SeatId, int], seat: SeatId, text: str, verdict: Verdict, after: Millis
) -> tuple[Record, ...]:
    """`made` counts each seat's earlier guesses at this picture."""
    if made.get(seat, 0) >= MOST_GUESSES_EACH:
        return ()
    said: dict[Verdict, Literal["right", "close", "wrong"]] = {
        Verdict.RIGHT: "right",
        Verdict.CLOSE: "close",
        Verdict.WRONG: "wrong",
    }
    body = GuessRecord(round_, seat, text, said[verdict], max(0, after))
    return (Record(GUESS, round_, body, number=sum(made.values())),)


def of_turn(before: State, after: State, accepted: str | None = None) -> tuple[Record, ...]:
    """The turn that this step has ended, if any."""
    match after.phase:
        case Revealing(turn) | Over(Turn() as turn) if after.round != before.round:
            had_time = turn.ending in ("timed_out", "gave_up") and has_a_card(turn.picture)
            cut_short = () if had_time else turn.guessers
            record = of_played(turn, before.lap, after.settings, after.players, cut_short)
            return (
                replace(record, body=replace(cast("TurnRecord", record.body), accepted=accepted)),
            )
        case _:
            return ()


def of_played(
    turn: Turn,
    lap: int,
    settings: Settings,
    players: Participants,
    cut_short: Iterable[SeatId] = (),
    *,
    borrowed: bool = False,
) -> Record:
    body = replace(
        written(turn, lap, settings),
        borrowed=borrowed,
        absent=tuple(p.seat for p in players if not p.present and p.seat in turn.guessers),
        cut_short=tuple(seat for seat in cut_short if seat not in turn.solvers),
    )
    return Record(TURN, turn.round, body)


def written(turn: Turn, lap: int, settings: Settings) -> TurnRecord:
    enigma = None
    if turn.line is not None:
        words = worded(turn.line, DEFAULT_LANGUAGE)
        id_ = turn.line if isinstance(turn.line, str) else None
        enigma = PlayedEnigma(id_, words.answer, words.clue, words.meaning)
        if id_ is None:
            enigma = replace(enigma, also=words.also, invented=settings.own_enigmas)
    solvers = tuple(Solver(seat, turn.solved_after.get(seat)) for seat in turn.solvers)
    return TurnRecord(
        turn.round,
        turn.giver,
        turn.guessers,
        enigma,
        turn.picture,
        turn.ending,
        solvers,
        turn.worth,
        lap=lap,
        wrong_guesses_shown=settings.show_wrong_guesses,
        at_once=settings.style == "at_once",
    )
