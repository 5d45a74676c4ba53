"""Who built and who guessed each of Imagine's enigmas, for the report."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain

from seethrough.games.imagine.records import GUESS, GuessRecord, PlayedEnigma, Solver, TurnRecord
from seethrough.kernel.contract import SeatId
from seethrough.kernel.records import TURN
from seethrough.pictures.album import Bodies
from seethrough.pictures.dealing import worded
from seethrough.pictures.enigmas import Enigma
from seethrough.pictures.picture import has_a_card
from seethrough.pictures.report import Answer, GiversOutcome, Row, Word


def rows(bodies: Bodies, language: str) -> Iterator[Row]:
    turns: Sequence[TurnRecord] = bodies[TURN]
    guesses: defaultdict[int, list[GuessRecord]] = defaultdict(list)
    for guess in bodies[GUESS]:
        guesses[guess.round].append(guess)
    solved_elsewhere = {(turn.lap, turn.giver) for turn in turns if turn.borrowed and turn.solvers}
    for turn in turns:
        if turn.enigma is None:
            continue
        word = _word(turn.enigma, turn.giver, language)
        if not turn.borrowed:
            outcome: GiversOutcome = "built" if has_a_card(turn.picture) else "not_built"
            if turn.solvers or (turn.lap, turn.giver) in solved_elsewhere:
                outcome = "got_across"
            yield Row(turn.round, turn.giver, word, outcome)
        yield from _guessers(turn, word, guesses[turn.round])


def _word(played: PlayedEnigma, giver: SeatId, language: str) -> Word:
    if played.id:
        return Word(worded(played.id, language))
    enigma = Enigma(played.answer, played.clue, played.also, played.meaning)
    return Word(enigma, author=giver if played.invented else None)


def _guessers(turn: TurnRecord, word: Word, guesses: Sequence[GuessRecord]) -> Iterator[Row]:
    """Whoever guessed was there, even if they had gone by the end."""
    solvers = {solver.seat: solver for solver in turn.solvers}
    there = {*(turn.guessers or ())}.difference(turn.absent).union(solvers)
    made: dict[SeatId, list[GuessRecord]] = {seat: [] for seat in there}
    for guess in guesses:
        made.setdefault(guess.seat, []).append(guess)
    for seat, own in sorted(made.items()):
        right = next((guess for guess in own if guess.verdict == "right"), None)
        taken = _accepted(turn, solvers[seat], own) if seat in solvers and not right else None
        answers = tuple(Answer(guess.text, guess.verdict, guess is taken) for guess in own)
        if got := solvers.get(seat) or right:
            yield Row(turn.round, seat, word, "got", got.after, answers)
        elif seat in turn.cut_short and not own:
            yield Row(turn.round, seat, word, "cut_short")
        else:
            yield Row(turn.round, seat, word, "missed", answers=answers)


def _accepted(turn: TurnRecord, solver: Solver, own: Sequence[GuessRecord]) -> GuessRecord | None:
    """A giver who awards the point to a player names no guess, so it is taken to be their last."""
    named = (guess for guess in own if guess.text == turn.accepted)
    timed = (guess for guess in own if guess.after == solver.after)
    return next(chain(named, timed, reversed(own)), None)
