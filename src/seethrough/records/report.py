"""The host's report as a page is given it: games' rows, added up by word and by pupil."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from statistics import median

from msgspec import Struct

from seethrough.kernel.contract import Millis, SeatId
from seethrough.kernel.withheld import Withheld
from seethrough.pictures.enigmas import Enigma, Marking
from seethrough.pictures.report import Row, Word
from seethrough.records.results import GameResult

WRONG_ANSWERS_A_WORD = 5


class Pupil(Struct, frozen=True):
    id: SeatId
    name: str
    """The last that they had."""
    left: bool
    """Whether they left, or were removed, before the end of their last game."""


class WrongAnswer(Struct, frozen=True):
    text: str
    pupils: int
    close: bool


class WordReport(Struct, frozen=True):
    answer: str
    meaning: str
    passed_on: bool
    met: int
    """How often a pupil had it to guess. Those who neither got nor missed it were cut short."""
    got: int
    missed: int
    built: int
    median_ms: Millis | None
    wrong: tuple[WrongAnswer, ...]
    """The commonest first."""


class Slip(Struct, frozen=True):
    typed: str
    answer: str


class PupilReport(Struct, frozen=True):
    pupil: Pupil
    met: int
    got: tuple[str, ...]
    missed: tuple[str, ...]
    built: tuple[str, ...]
    misspellings: tuple[Slip, ...]
    accepted: tuple[Slip, ...]
    """Guesses that a person took as right."""


class ReportedGame(Struct, frozen=True):
    number: int
    lesson: int
    game: str
    variant: str | None
    finished_at: str


class Report(Struct, frozen=True):
    games: tuple[ReportedGame, ...]
    """All that the host could ask for, oldest first."""
    covers: tuple[int, ...]
    """The numbers of those that the rest is about."""
    words: tuple[WordReport, ...]
    """The hardest first."""
    pupils: tuple[PupilReport, ...]
    to_repeat: tuple[Enigma, ...]
    """The words for a new pack: those that somebody missed, or nobody got."""
    marking: Marking
    """For that pack: the way in which most of its words were last judged."""


def reported_game(result: GameResult) -> ReportedGame:
    return ReportedGame(
        result.number, result.evening, result.game, result.variant, result.finished_at
    )


def pupils_of(
    covered: Sequence[GameResult], games: Sequence[GameResult], seated: Mapping[SeatId, str]
) -> dict[SeatId, Pupil]:
    """Everyone but the bots. Later `games`, and the room itself, may know a later name."""
    names = {member.id: member.name for game in games for member in game.cast} | dict(seated)
    left = {player.id: player.left for game in covered for player in game.players}
    people = sorted({member.id for game in covered for member in game.cast if not member.bot})
    return {id_: Pupil(id_, names[id_], left.get(id_, False)) for id_ in people}


def word_key(word: Word) -> tuple[str, bool]:
    """As in a pack, case does not make another word, and an accent does."""
    return word.enigma.answer.lower(), word.passed_on


def word_report(rows: Sequence[Row], withheld: Withheld) -> WordReport:
    """Of all the rows of one word."""
    word, outcomes = fullest(rows), Counter(row.outcome for row in rows)
    times = [row.after for row in rows if row.after is not None]
    return WordReport(
        answer=word.enigma.answer,
        meaning=word.enigma.meaning,
        passed_on=word.passed_on,
        met=sum(not row.gave for row in rows),
        got=outcomes["got"],
        missed=outcomes["missed"],
        built=outcomes["built"] + outcomes["got_across"],
        median_ms=round(median(times)) if times else None,
        wrong=_commonest_wrong(rows, withheld),
    )


def fullest(rows: Sequence[Row]) -> Word:
    """The word as it was last dealt, since one that a player typed has no meaning."""
    return next((row.word for row in reversed(rows) if row.word.author is None), rows[-1].word)


def _commonest_wrong(rows: Iterable[Row], withheld: Withheld) -> tuple[WrongAnswer, ...]:
    """A pupil who insists counts once. A teacher goes through these with the class."""
    first: dict[str, tuple[str, bool]] = {}
    pupils: dict[str, set[SeatId]] = {}
    for row in rows:
        for answer in row.answers:
            if answer.verdict != "right" and not answer.accepted:
                first.setdefault(answer.text.lower(), (answer.text, answer.verdict == "close"))
                pupils.setdefault(answer.text.lower(), set()).add(row.seat)
    wrong = (WrongAnswer(text, len(pupils[key]), close) for key, (text, close) in first.items())
    ordered = sorted(wrong, key=lambda each: (-each.pupils, not each.close))
    fit = (each for each in ordered if not withheld.from_anyone(each.text))
    return tuple(islice(fit, WRONG_ANSWERS_A_WORD))


def hardest_first(word: WordReport) -> tuple[bool, bool, float, int, bool, int, str]:
    """By the share that missed it, then by how many did, and then by how long it took."""
    share, time = word.missed / max(1, word.met), word.median_ms or 0
    return word.passed_on, not word.met, -share, -word.missed, word.got > 0, -time, word.answer


def is_to_repeat(word: WordReport) -> bool:
    return not word.passed_on and word.met > 0 and (word.missed > 0 or word.got == 0)


def pupil_report(pupil: Pupil, rows: Sequence[Row]) -> PupilReport:
    def words(*outcomes: str) -> tuple[str, ...]:
        return tuple(row.word.enigma.answer for row in rows if row.outcome in outcomes)

    misspelt = (Slip(text, row.word.enigma.answer) for row in rows for text in row.misspellings)
    accepted = (
        Slip(answer.text, row.word.enigma.answer)
        for row in rows
        for answer in row.answers
        if answer.accepted
    )
    return PupilReport(
        pupil=pupil,
        met=sum(not row.gave for row in rows),
        got=words("got"),
        missed=words("missed"),
        built=words("built", "got_across"),
        misspellings=tuple(dict.fromkeys(misspelt)),
        accepted=tuple(dict.fromkeys(accepted)),
    )
